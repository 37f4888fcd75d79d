"""How wikis in each language spell things. The facts are in the YAML files beside this one, one a language.

tools/conventions.py writes the part of each file that MediaWiki or pywikibot knows, and keeps the rest.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import translate
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

import msgspec

FOLDER = Path(__file__).parent

type Role = Literal["category_redirect", "deletion", "disambiguation", "soft_redirect", "stub", "uncategorised"]


class LanguageFile(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Names of templates, categories and titles may hold the wildcards * and ?, and their case does not matter."""

    templates: dict[Role, list[str]] = {}
    categories: dict[Role, list[str]] = {}
    titles: dict[Role, list[str]] = {}
    extension_words: dict[str, list[str]] = {}  # magic words of extensions that the generator does not have
    # The rest is generated.
    same_as: str | None = None  # for a code that dumps use in place of MediaWiki's own
    fallbacks: list[str] = []
    namespaces: dict[int, list[str]] = {}
    words: dict[str, list[str]] = {}
    letters: str = ""  # each word is a letter, followed by its form in the other script
    letters_as: str | None = None  # the language whose file has the same letters


@dataclass(frozen=True)
class Names:
    """Names with wildcards. `name in names` ignores case."""

    patterns: tuple[str, ...]

    def __contains__(self, name: str) -> bool:
        return self._compiled.match(name) is not None

    def regex(self) -> str:
        return "|".join(map(translate, self.patterns)) or "(?!)"

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.regex(), re.I)

    def plain(self) -> tuple[str, ...]:
        """Those without a wildcard, which a wiki can be asked about."""
        return tuple(name for name in self.patterns if "*" not in name and "?" not in name)


@dataclass(frozen=True)
class Conventions:
    """A language's conventions, then those of the languages it falls back on, the last of which is English."""

    files: tuple[LanguageFile, ...]

    def namespaces(self) -> dict[str, int]:
        """MediaWiki's names and aliases of the namespaces in this language."""
        return {name: number for number, names in self.files[0].namespaces.items() for name in names}

    def words(self, key: str) -> tuple[str, ...]:
        """The spellings of a magic word, by MediaWiki's key for it, such as "redirect" or "hiddencat"."""
        return _joined(file.words.get(key, []) + file.extension_words.get(key, []) for file in self.files)

    def templates(self, role: Role) -> Names:
        return Names(_joined(file.templates.get(role, []) for file in self.files))

    def categories(self, role: Role) -> Names:
        return Names(_joined(file.categories.get(role, []) for file in self.files))

    def titles(self, role: Role) -> Names:
        return Names(_joined(file.titles.get(role, []) for file in self.files))

    def letters(self) -> dict[int, str]:
        """For a language with several scripts, a table for `str.translate` that converts names into one of them."""
        own = self.files[0]
        letters = _read(own.letters_as).letters if own.letters_as else own.letters
        return {ord(pair[0]): pair[1:] for pair in letters.split()}


@cache
def conventions(language: str) -> Conventions:
    """Those of a language code as dumps or the API give it. A language without a file gets the English ones."""
    code = mediawiki_code(language)
    fallbacks = [name for name in _read(code).fallbacks if name in _codes() and name != "en"]
    return Conventions(tuple(_read(name) for name in dict.fromkeys([code, *fallbacks, "en"])))


def mediawiki_code(language: str) -> str:
    """Dumps give a BCP 47 tag, such as pt-BR or zh-Hans-CN, where the API gives MediaWiki's code: pt-br, zh-cn."""
    code = language.lower().replace("_", "-")
    while code and code not in _codes():
        code = code.rpartition("-")[0]
    return (_read(code).same_as or code) if code else "en"


@cache
def _codes() -> frozenset[str]:
    return frozenset(path.stem for path in FOLDER.glob("*.yaml"))


@cache
def _read(code: str) -> LanguageFile:
    return msgspec.yaml.decode((FOLDER / f"{code}.yaml").read_bytes(), type=LanguageFile)


def _joined(lists: Iterable[list[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for names in lists for name in names))
