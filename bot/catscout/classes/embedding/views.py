"""An article seen in several ways. What the views agree on is the kind of thing that it is about."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.classes import nouns
from catscout.corpus.terms import Field, Terms, term_keys
from catscout.corpus.words import Keys, loose_keys, split_words
from catscout.pages.site import is_english


class Group(IntEnum):
    """Kinds of term beside the model's fields, numbered down from the last that a key can hold."""

    NOUN = 15  # one term whether a category or the first sentence says it, so that the two meet
    MODIFIER = 14
    WORD = 13
    NAME = 12
    SUBJECT = 11


View = dict[int, float]  # the weight of each field or group

PROSE: View = {Field.LEAD: 0.7, Field.BODY: 1.0}
STRUCTURE: View = {Field.STRUCTURE: 1.0}
DEFINITION: View = {Group.NOUN: 1.0, Group.MODIFIER: 0.7, Group.SUBJECT: 0.8, Field.SENTENCE: 1.0, Field.TITLE: 0.3}
FILING: View = {Group.NOUN: 1.0, Group.MODIFIER: 0.5, Group.WORD: 0.6}
# These are kept term by term, since a rare kind has no direction of its own in the space.
EXACT_TEXT: View = {Group.NOUN: 1.0, Field.SENTENCE: 0.6, Field.TITLE: 0.5}
EXACT_FILING: View = {Group.NOUN: 1.0, Group.WORD: 0.5, Group.NAME: 0.5}


def text_terms(terms: Terms, sentences: Sequence[str], language: str) -> list[Terms]:
    """The model's terms, and in English what the first sentence says the subject is."""
    if not is_english(language):
        return [terms]
    signs = _named(list(map(nouns.subject_signs, sentences)), Group.SUBJECT)
    return [terms, signs, *_phrase_terms(list(map(nouns.definition_types, sentences)))]


def filing_terms(categories: Sequence[Sequence[str]], language: str) -> list[Terms]:
    """The terms in the names of each page's categories."""
    filed, names = _listed(categories)
    words, english = split_words(names), is_english(language)
    per_name = [
        *_phrase_terms([nouns.category_types(name) if english else [] for name in names]),
        _counted(words.text, words.stem, Group.WORD, len(names)),
        _counted(np.arange(len(names)), loose_keys(names), Group.NAME, len(names)),
    ]
    return [Terms(terms.keys, filed @ terms.counts) for terms in per_name]


def _listed(rows: Sequence[Sequence[str]]) -> tuple[csr_array, list[str]]:
    """Which of the distinct names each row holds."""
    numbers: dict[str, int] = {}
    columns = np.array([numbers.setdefault(name, len(numbers)) for name in chain.from_iterable(rows)], np.int32)
    starts = np.cumsum([0, *map(len, rows)])
    return csr_array((np.ones(len(columns), np.float32), columns, starts), (len(rows), len(numbers))), list(numbers)


def _phrase_terms(rows: Sequence[Sequence[nouns.Phrase]]) -> list[Terms]:
    heads = [[nouns.singular(phrase[-1]) for phrase in row] for row in rows]
    # Capitalised modifiers mostly say where a thing is from, not what it is.
    modifiers = [[word for phrase in row for word in phrase if word.islower()] for row in rows]
    return [_named(heads, Group.NOUN), _named(modifiers, Group.MODIFIER)]


def _named(rows: Sequence[Sequence[str]], group: Group) -> Terms:
    places = np.repeat(np.arange(len(rows)), np.fromiter(map(len, rows), np.int64))
    return _counted(places, loose_keys(list(chain.from_iterable(rows))), group, len(rows))


def _counted(rows: NDArray[np.integer], hashes: Keys, group: Group, size: int) -> Terms:
    keys, columns = np.unique(term_keys(hashes, np.array(group, np.int8)), return_inverse=True)
    return Terms(keys, csr_array((np.ones(len(rows), np.float32), (rows, columns)), (size, len(keys))))
