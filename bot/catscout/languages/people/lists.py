"""The word lists of all languages, as one.

Every list is used on every wiki: many wikis are in several languages, state the wrong one, or are in a language that
has no list and shares words with one that has.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from catscout.languages.people.phrases import Phrases, plain_words

type Topic = Literal["ethnicity", "gender", "religion", "sexuality", "health", "death", "crime", "extremism"]
type NounPlace = Literal["first", "last", "end"]

_SHORT = 6  # letters


class _DefinitionFile(msgspec.Struct, forbid_unknown_fields=True):
    noun: NounPlace
    things: str
    is_: str = msgspec.field(default="", name="is")
    was: str = ""
    ends: str = ""
    capitalised: bool = False


class LanguageFile(msgspec.Struct, forbid_unknown_fields=True):
    """One YAML file. A string holds entries separated by commas."""

    sensitive: dict[Topic, str] = {}
    harmless: str = ""
    living: str = ""
    born: str = ""
    died: str = ""
    templates: str = ""
    pronouns: str = ""
    persons: str = ""
    people: str = ""
    neutral: str = ""
    nationalities: str = ""
    surnames: str = ""
    endings: dict[str, str] = {}
    borne_out_by: dict[str, str] = {}
    definition: _DefinitionFile | None = None


@dataclass(frozen=True)
class Definition:
    """How a language's first sentences say what a thing is, as in "X is a village in Y"."""

    verbs: Phrases
    noun: NounPlace  # in the phrase after the verb, or at the end of the sentence
    things: Phrases
    ends: frozenset[str]  # words that end the phrase
    capitalised: bool  # whether common nouns are


@dataclass(frozen=True)
class SensitiveWords:
    accents: bool  # whether they must match
    topics: dict[Topic, Phrases]
    harmless: Phrases  # phrases that hold a sensitive word and mean something else


@dataclass(frozen=True)
class WordLists:
    sensitive: tuple[SensitiveWords, ...]
    living: Phrases
    born: Phrases
    died: Phrases
    is_: Phrases
    was: Phrases
    templates: Phrases  # of biographies
    pronouns: Phrases
    people: Phrases  # nouns for people: "person", "painter"
    neutral: Phrases  # words of a category's name that claim nothing
    nationalities: frozenset[str]
    surnames: frozenset[str]  # of one character
    endings: tuple[tuple[str, str], ...]  # as in names of categories, and as in articles
    borne_out_by: dict[str, Phrases]  # for words of a name, others that say the same
    with_synonyms: Phrases  # the keys of `borne_out_by`
    definitions: tuple[Definition, ...]


def language_files() -> dict[str, LanguageFile]:
    paths = sorted(Path(__file__).parent.glob("*.yaml"))
    return {path.stem: msgspec.yaml.decode(path.read_bytes(), type=LanguageFile) for path in paths}


@cache
def word_lists() -> WordLists:
    files = list(language_files().values())
    definitions = [file.definition for file in files if file.definition]
    borne_out_by = _borne_out_by(files)
    return WordLists(
        sensitive=(_sensitive_words(files, short=True), _sensitive_words(files, short=False)),
        living=_phrases(file.living for file in files),
        born=_phrases(file.born for file in files),
        died=_phrases(file.died for file in files),
        is_=_phrases(definition.is_ for definition in definitions),
        was=_phrases(definition.was for definition in definitions),
        templates=_phrases(file.templates for file in files),
        pronouns=_phrases(file.pronouns for file in files),
        people=_phrases(f"{file.persons}, {file.people}" for file in files),
        neutral=_phrases(f"{file.persons}, {file.neutral}, {file.living}, {file.born}, {file.died}" for file in files),
        nationalities=frozenset(entry for file in files for entry in _entries(file.nationalities)),
        surnames=frozenset("".join(file.surnames for file in files)),
        endings=tuple((_plain(old), _plain(new)) for file in files for old, new in file.endings.items()),
        borne_out_by=borne_out_by,
        with_synonyms=Phrases(borne_out_by),
        definitions=tuple(map(_definition, definitions)),
    )


def _sensitive_words(files: list[LanguageFile], *, short: bool) -> SensitiveWords:
    """Only accents keep short words of different languages apart: "Romani" and "români", "gang" and "gång"."""
    entries: dict[Topic, list[str]] = {}
    for file in files:
        for topic, listed in file.sensitive.items():
            chosen = (entry for entry in _entries(listed) if (len(entry.strip("*")) <= _SHORT) == short)
            entries.setdefault(topic, []).extend(chosen)
    topics = {topic: Phrases(chosen, accents=short) for topic, chosen in entries.items()}
    harmless = Phrases((entry for file in files for entry in _entries(file.harmless)), accents=short)
    return SensitiveWords(short, topics, harmless)


def _definition(file: _DefinitionFile) -> Definition:
    ends = frozenset(map(_plain, _entries(file.ends)))
    return Definition(_phrases([file.is_, file.was]), file.noun, _phrases([file.things]), ends, file.capitalised)


def _borne_out_by(files: list[LanguageFile]) -> dict[str, Phrases]:
    alternatives: dict[str, list[str]] = {}
    for file in files:
        for named, others in file.borne_out_by.items():
            for entry in _entries(named):
                alternatives.setdefault(_plain(entry), []).append(others)
    return {entry: _phrases(others) for entry, others in alternatives.items()}


def _phrases(lists: Iterable[str]) -> Phrases:
    return Phrases(entry for listed in lists for entry in _entries(listed))


def _entries(listed: str) -> list[str]:
    return [entry.strip() for entry in listed.split(",") if entry.strip()]


def _plain(entry: str) -> str:
    return plain_words(entry).strip()
