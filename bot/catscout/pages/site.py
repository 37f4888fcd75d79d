"""A wiki's names and case rules, and the titles that follow from them."""

import html
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, lru_cache
from typing import Self
from urllib.parse import unquote

from catscout.languages.conventions import Conventions, conventions, mediawiki_code
from catscout.pages.page import CATEGORY, MAIN

MAX_TITLE_BYTES = 255
# Parser functions without a "#", which we only tell from templates.
OTHER_FUNCTIONS = (
    *("anchorencode", "canonicalurl", "filepath", "formatnum", "fullurl", "gender", "grammar", "int", "localurl"),
    *("padleft", "padright", "pagesincategory", "plural", "urlencode"),
)
# The magic words that the reader or the template expander acts on, by MediaWiki's keys for them.
KEPT_WORDS = (
    *("redirect", "hiddencat", "disambiguation", "defaultsort", "displaytitle", "subst", "safesubst", "!", "="),
    *("if", "ifeq", "iferror", "ifexist", "ifexpr", "expr", "switch", "default", "tag", "invoke"),
    *("lc", "uc", "lcfirst", "ucfirst", "ns", "namespace", "namespacenumber"),
    *("pagename", "fullpagename", "basepagename", "rootpagename", "subpagename"),
    *OTHER_FUNCTIONS,
)

# Every wiki understands these beside its own names.
_CANONICAL = {
    -2: "Media", -1: "Special", 1: "Talk", 2: "User", 3: "User talk", 4: "Project", 5: "Project talk",
    6: "File", 7: "File talk", 8: "MediaWiki", 9: "MediaWiki talk", 10: "Template", 11: "Template talk",
    12: "Help", 13: "Help talk", 14: "Category", 15: "Category talk",
}  # fmt: skip
_REMEMBERED_LINKS = 20_000
_OLD_NAMES = {"Image": 6, "Image talk": 7}
_DOTTED_I = {"az", "kaa", "kk", "tr"}
# What follows a wiki's address in that of its main page, with short URLs or without.
_MAIN_PAGE = re.compile(r"/index\.php.*|/[^/]*$")
_ENTITY = re.compile(r"&(?:\w{1,32}|#\d{1,8}|#[xX][0-9a-fA-F]{1,8});")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e]")
_SPACES = re.compile("[ _\xa0\u1680\u180e\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")
_PLAIN = re.compile(r"[A-Za-z0-9,'()-]++(?:[ :][A-Za-z0-9,'()-]++)*+")  # most titles: nothing to tidy or refuse
_ILLEGAL = re.compile(r"[\x00-\x1f\x7f<>\[\]{}|\ud800-\udfff\ufffd]|~~~|%[0-9A-Fa-f]{2}|&\w+;|(?:^|/)\.\.?(?:/|$)|^:")


@dataclass(frozen=True, slots=True)
class Title:
    namespace: int
    name: str  # without the namespace prefix


@dataclass(frozen=True)
class SiteInfo:
    """What a dump or the API says of a wiki. MediaWiki's names for the wiki's language fill the gaps."""

    name: str = ""  # the database name, such as "enwiki"
    language: str = "en"
    base: str = ""  # the main page's URL
    namespaces: dict[int, str] = field(default_factory=dict)
    aliases: dict[str, int] = field(default_factory=dict)
    case_sensitive: frozenset[int] = frozenset()  # namespaces whose titles may start in lower case
    magic_words: dict[str, list[str]] = field(default_factory=dict)  # the wiki's own spellings, by MediaWiki's key

    def __str__(self) -> str:
        return self.name or self.base or "one without a name"

    @property
    def conventions(self) -> Conventions:
        return conventions(self.language)

    def is_same_wiki(self, other: SiteInfo) -> bool:
        # Wikis with a table prefix add it to their name in the API, but not in dumps.
        same_name = other.name in (self.name, self.name.partition("-")[0])
        return same_name and mediawiki_code(self.language) == mediawiki_code(other.language)

    def is_surely_same_wiki(self, other: SiteInfo) -> bool:
        """Many wikis keep the installer's name for their database, so here the address counts too."""
        addresses = {self._address, other._address} - {""}
        return len(addresses) <= 1 and (self.is_same_wiki(other) or other.is_same_wiki(self))

    def describe(self) -> str:
        return f"{self} ({self.language}, {self._address or 'no address'})"

    def with_names_of(self, other: SiteInfo) -> Self:
        """Adds the aliases and magic words that only the live wiki can tell, and that a model remembers."""
        return replace(
            self,
            namespaces=self.namespaces or other.namespaces,  # some exports have no <siteinfo>
            aliases=other.aliases | self.aliases,
            magic_words=other.magic_words | self.magic_words,
        )

    def words(self, key: str) -> tuple[str, ...]:
        """The spellings of a magic word, by MediaWiki's key for it, such as "redirect" or "hiddencat"."""
        return tuple(dict.fromkeys([*self.magic_words.get(key, ()), *self.conventions.words(key)]))

    def parse(self, text: str, default: int = MAIN) -> Title | None:
        """Reads a link target as MediaWiki does; None if it is no valid title. Interwiki prefixes are not known."""
        is_plain = _PLAIN.fullmatch(text) is not None
        if not is_plain:
            text = _tidied(text)
        if text.startswith(":"):
            text = text[1:].lstrip(" ")
            default = MAIN
        prefix, colon, rest = text.partition(":")
        namespace = self.namespace_named(prefix.rstrip(" ")) if colon else None
        name = (text if namespace is None else rest).partition("#")[0].strip(" ")
        if not name or (not is_plain and _ILLEGAL.search(name)) or len(name.encode()) > MAX_TITLE_BYTES:
            return None
        if namespace is None:
            namespace = default
        return Title(namespace, name if namespace in self.case_sensitive else self._capitalise(name))

    def namespace_named(self, prefix: str) -> int | None:
        return self._prefixes.get(prefix.lower())

    def namespace_number(self, typed: str) -> int | None:
        """From a namespace's name or its number."""
        if re.fullmatch(r"-?[0-9]{1,9}", typed):
            return int(typed)
        return self.namespace_named(typed.replace("_", " "))

    def prefixes_of(self, namespace: int) -> list[str]:
        """In lower case."""
        return [prefix for prefix, number in self._prefixes.items() if number == namespace]

    def linked_category(self, target: str) -> str | None:
        """The category that a link with this target files a page in."""
        if not self._may_be_category_link(target):
            return None
        return self._linked_category(target) if len(target) <= MAX_TITLE_BYTES else self._parsed_category(target)

    def _parsed_category(self, target: str) -> str | None:
        title = self.parse(target)
        return title.name if title and title.namespace == CATEGORY else None

    def _may_be_category_link(self, target: str) -> bool:
        """A quick look that rules out links with a leading colon, and most links to files and other wikis."""
        prefix = target.partition(":")[0].strip(" ")
        if prefix.isascii() and prefix.isalpha():
            return self.namespace_named(prefix) == CATEGORY
        return bool(prefix)

    def category(self, text: str) -> str | None:
        """The name of a category that was typed with or without its prefix."""
        title = self.parse(text, CATEGORY)
        if title and title.namespace != CATEGORY:  # a name such as "Help:Contents"
            title = self.parse(f"Category:{text}")
        return title.name if title else None

    def prefix(self, namespace: int) -> str:
        return self.namespaces.get(namespace) or _CANONICAL.get(namespace, "")

    def full(self, title: Title) -> str:
        prefix = self.prefix(title.namespace)
        return f"{prefix}:{title.name}" if prefix else title.name

    def redirect_target(self, text: str) -> str | None:
        """The title that wikitext such as `#REDIRECT [[Cod]]` leads to."""
        link = self._redirect.match(text)
        title = self.parse(link[1]) if link else None
        return self.full(title) if title else None

    @property
    def has_variants(self) -> bool:
        """Whether a link may be written in another script than its target's title, as in Chinese and Serbian."""
        return bool(self._letters)

    def in_common_script(self, name: str) -> str:
        """The same for names that differ only in their script."""
        return name.translate(self._letters)

    def __getstate__(self) -> dict[str, object]:
        """Workers are sent the fields without the caches."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def _address(self) -> str:
        """Without the scheme and the main page's name, which a wiki may change."""
        return _MAIN_PAGE.sub("", self.base.partition("//")[2].lower())

    @cached_property
    def _linked_category(self) -> Callable[[str], str | None]:
        return lru_cache(_REMEMBERED_LINKS)(self._parsed_category)

    @cached_property
    def _letters(self) -> dict[int, str]:
        return self.conventions.letters()

    @cached_property
    def _prefixes(self) -> dict[str, int]:
        """Later ones win, so the wiki's own names come last."""
        canonical = {name: number for number, name in _CANONICAL.items()}
        own = {name: number for number, name in self.namespaces.items() if name}
        names = self.conventions.namespaces() | _OLD_NAMES | canonical | own | self.aliases
        return {name.lower(): number for name, number in names.items()}

    @cached_property
    def _redirect(self) -> re.Pattern[str]:
        words = "|".join(map(re.escape, self.words("redirect")))
        return re.compile(rf"\s*+(?:{words})\s*+:?\s*+\[\[([^\[\]|\n]++)(?:\|.*?)?\]\]", re.I)

    def _capitalise(self, name: str) -> str:
        if name[0] == "i" and self.language in _DOTTED_I:
            return "İ" + name[1:]
        # Title case, unlike upper case, leaves Georgian alone. "ß" would become two letters.
        first = name[0].upper() if name[0].title() != name[0] else name[0]
        return first + name[1:] if len(first) == 1 else name


def _tidied(text: str) -> str:
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), unquote(text))
    text = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFC", text))
    return _SPACES.sub(" ", text).strip(" ")


def is_english(language: str) -> bool:
    return language.partition("-")[0] in ("en", "simple")
