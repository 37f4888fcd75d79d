"""Tells whether a page is about a person. It errs towards yes."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from catscout.languages.people.lists import Definition, word_lists
from catscout.languages.people.phrases import plain_words
from catscout.pages.article import Article
from catscout.rules.dates import date_claim
from catscout.rules.facts import NAMES_REMEMBERED

_OPENING = 400  # characters of the lead
_WORDS_IN_NAME = range(2, 6)
_CHARACTERS_IN_NAME = range(2, 5)  # in Chinese and Korean
_YEAR_IN_BRACKETS = re.compile(r"[(（][^()（）]{0,120}?(?<![\d.,])\d{3,4}(?!\d|[.,]\d)")
_SPAN_OF_YEARS = re.compile(r"[(（][^()（）]{0,120}?\d{3}\D{1,60}?\d{3}")
_BIRTH_OR_DEATH_SIGN = re.compile(r"[(,;] ?[*°] ?\d|[†✝✞]")
_BRACKETS = re.compile(r"[(（][^()（）]*+[)）]")
_DASH = re.compile(r"\s[-–—]\s")
_PROPER_NOUN = re.compile(r"(?<!\w)[^\W\d_a-z]\w*")


class Subject(Enum):
    """What a page shows itself to be about."""

    PERSON = auto()
    NAMED = auto()  # no sign either way, and the title could be a person's name
    UNCLEAR = auto()
    THING = auto()


def subject_of(article: Article, categories: Sequence[str] = ()) -> Subject:
    if any(map(is_of_people, categories)) or _has_biography_markup(article):
        return Subject.PERSON
    if word_lists().pronouns.occur_in(plain_words(article.lead[:_OPENING])):
        return Subject.PERSON
    return subject_of_sentence(article.title, article.sentence)


def subject_of_sentence(title: str, sentence: str) -> Subject:
    lists = word_lists()
    words = plain_words(sentence)
    if lists.born.occur_in(words) or _BIRTH_OR_DEATH_SIGN.search(sentence):
        return Subject.PERSON
    if _defines_a_thing(sentence) and not _is_east_asian_name(title):
        return Subject.THING
    if _has_dates_of_life(title, sentence) or lists.died.occur_in(words) or _has_noun_for_person(words):
        return Subject.PERSON
    return Subject.NAMED if _could_be_name(title, sentence) else Subject.UNCLEAR


@lru_cache(NAMES_REMEMBERED)
def is_of_people(category: str) -> bool:
    """Whether the name of a category shows that it holds people."""
    claim = date_claim(category)
    return claim.living or claim.birth or claim.death or word_lists().people.occur_in(plain_words(category))


def _has_dates_of_life(title: str, sentence: str) -> bool:
    """A lone year that follows a figure dates the figure, as in "1.004 inhabitants (2001)"."""
    brackets = _YEAR_IN_BRACKETS.search(sentence)
    if brackets is None:
        return False
    follows_figure = any(map(str.isdecimal, sentence[: brackets.start()].replace(title, "")))
    return not follows_figure or bool(_SPAN_OF_YEARS.search(sentence))


def _has_noun_for_person(words: str) -> bool:
    """One that follows a number counts people, as in "a population of 300 persons"."""
    return any(not words[: span.start].rstrip()[-1:].isdecimal() for span in word_lists().people.spans(words))


def _has_biography_markup(article: Article) -> bool:
    return any(_is_field_of_life(key) for key, _ in article.fields) or any(map(_is_for_people, article.templates))


@lru_cache(NAMES_REMEMBERED)
def _is_field_of_life(key: str) -> bool:
    words = plain_words(key)
    return word_lists().born.occur_in(words) or word_lists().died.occur_in(words)


@lru_cache(NAMES_REMEMBERED)
def _is_for_people(template: str) -> bool:
    return word_lists().templates.occur_in(plain_words(template))


def _defines_a_thing(sentence: str) -> bool:
    """Whether the sentence's defining noun is listed as a thing: "village" in "X is a small village in Y"."""
    sentence = _DASH.sub(" dash ", _BRACKETS.sub("", sentence)).replace("-", "")
    all_words = plain_words(sentence)
    # In "a Church of England priest", "Church" is no common noun.
    common_words = plain_words(_PROPER_NOUN.sub(lambda word: "" if word[0][0].isupper() else word[0], sentence))
    return any(
        _names_a_thing(all_words if definition.capitalised else common_words, definition)
        for definition in word_lists().definitions
    )


def _names_a_thing(words: str, definition: Definition) -> bool:
    if definition.noun == "end":
        return not words.isascii() and _ends_with_thing(words.rstrip(), definition)
    verb = min(definition.verbs.spans(words), default=None)
    if verb is None:
        return False
    rest = words[verb.end - 1 :]
    if definition.noun == "first":
        return any(span.start == 0 or " " not in rest[1 : span.start + 1] for span in definition.things.spans(rest))
    noun = ""
    for word in rest.split():
        if word in definition.ends:
            break
        noun = word
    return definition.things.occur_in(f" {noun} ")


def _ends_with_thing(words: str, definition: Definition) -> bool:
    endings = ["", *(verb.strip() for verb in definition.verbs.needles)]
    things = tuple(thing.strip() for thing in definition.things.needles)
    if not any(words.removesuffix(ending).endswith(things) for ending in endings):
        return False
    # "X，演员，居北京市": such a sentence may end with a place whatever it is about.
    return not word_lists().people.occur_in(words)


def _is_east_asian_name(title: str) -> bool:
    """A sentence about such a name may well end with a thing: the person's school, or their firm."""
    name = _BRACKETS.sub("", title).strip()
    if len(name) not in _CHARACTERS_IN_NAME or name[0] not in word_lists().surnames:
        return False
    return not any(_ends_with_thing(name, definition) for definition in word_lists().definitions)


def _could_be_name(title: str, sentence: str) -> bool:
    name = _BRACKETS.sub("", title).strip()
    if "・" in name or "·" in name or _is_east_asian_name(title):
        return True
    words = name.split()
    # A script without case passes this test, as it should.
    if len(words) in _WORDS_IN_NAME and not words[-1][0].islower() and not any(map(str.isdigit, name)):
        return True
    # The title of a page that is not saved yet may be no more than the name of a file.
    opening = sentence.split(maxsplit=2)[:2]
    return len(opening) == 2 and all(word[0].isupper() and word not in name for word in opening)
