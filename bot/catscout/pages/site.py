"""A wiki's names and case rules, and the titles that follow from them."""

import html
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import unquote

from catscout.pages.page import CATEGORY, MAIN

MAX_TITLE_BYTES = 255

# Every wiki understands these beside its own names.
_CANONICAL = {
    -2: "Media", -1: "Special", 1: "Talk", 2: "User", 3: "User talk", 4: "Project", 5: "Project talk",
    6: "File", 7: "File talk", 8: "MediaWiki", 9: "MediaWiki talk", 10: "Template", 11: "Template talk",
    12: "Help", 13: "Help talk", 14: "Category", 15: "Category talk",
}  # fmt: skip
_DOTTED_I = {"az", "kaa", "kk", "tr"}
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
    name: str = ""  # the database name, such as "enwiki"
    language: str = "en"
    base: str = ""  # the main page's URL
    namespaces: dict[int, str] = field(default_factory=dict)
    aliases: dict[str, int] = field(default_factory=dict)
    case_sensitive: frozenset[int] = frozenset()  # namespaces whose titles may start in lower case

    @cached_property
    def _prefixes(self) -> dict[str, int]:
        names = [(name, number) for number, name in (*_CANONICAL.items(), *self.namespaces.items()) if name]
        return {name.lower(): number for name, number in (("Image", 6), *names, *self.aliases.items())}

    def __str__(self) -> str:
        return self.name or self.base or "one without a name"

    def is_same_wiki(self, other: SiteInfo) -> bool:
        # Wikis with a table prefix add it to their name in the API, but not in dumps.
        return self.language == other.language and other.name in (self.name, self.name.partition("-")[0])

    def parse(self, text: str, default: int = MAIN) -> Title | None:
        """Reads a link target as MediaWiki does; None if it is no valid title. Interwiki prefixes are not known."""
        if not (plain := _PLAIN.fullmatch(text)):
            text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), unquote(text))
            text = _SPACES.sub(" ", _DIRECTION_MARKS.sub("", unicodedata.normalize("NFC", text))).strip(" ")
        if text.startswith(":"):
            text, default = text[1:].lstrip(" "), MAIN
        prefix, colon, rest = text.partition(":")
        namespace = self._prefixes.get(prefix.rstrip(" ").lower()) if colon else None
        name = (text if namespace is None else rest).partition("#")[0].strip(" ")
        if not name or (not plain and _ILLEGAL.search(name)) or len(name.encode()) > MAX_TITLE_BYTES:
            return None
        namespace = default if namespace is None else namespace
        return Title(namespace, name if namespace in self.case_sensitive else self._capitalise(name))

    def may_be_category_link(self, target: str) -> bool:
        """A quick look that rules out links with a leading colon, and most links to files and other wikis."""
        prefix = target.partition(":")[0].strip(" ")
        return self._prefixes.get(prefix.lower()) == CATEGORY if prefix.isascii() and prefix.isalpha() else bool(prefix)

    def category(self, text: str) -> str | None:
        """The name of a category that was typed with or without its prefix."""
        title = self.parse(text, CATEGORY)
        if title and title.namespace != CATEGORY:  # a name such as "Help:Contents"
            title = self.parse(f"Category:{text}")
        return title.name if title else None

    def full(self, title: Title) -> str:
        prefix = self.namespaces.get(title.namespace) or _CANONICAL.get(title.namespace)
        return f"{prefix}:{title.name}" if prefix else title.name

    def _capitalise(self, name: str) -> str:
        if name[0] == "i" and self.language in _DOTTED_I:
            return "İ" + name[1:]
        # Title case, unlike upper case, leaves Georgian alone. "ß" would become two letters.
        first = name[0].upper() if name[0].title() != name[0] else name[0]
        return first + name[1:] if len(first) == 1 else name


def is_english(language: str) -> bool:
    return language.partition("-")[0] in ("en", "simple")
