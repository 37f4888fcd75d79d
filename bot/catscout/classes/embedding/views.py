"""An article seen in several ways. What the views agree on is the kind of thing that it is about."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import chain

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Ints
from catscout.classes import nouns
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import Field, Terms, split_text, term_keys
from catscout.corpus.words import Keys, loose_keys, split_words
from catscout.pages.article import read_article
from catscout.pages.page import Page
from catscout.pages.site import is_english


class ExtraField(IntEnum):
    """Kinds of term beside the model's fields, numbered down from the last that a key can hold."""

    NOUN = 15  # one term whether a category or the first sentence says it, so that the two meet
    MODIFIER = 14
    CATEGORY_WORD = 13
    CATEGORY_NAME = 12
    SUBJECT = 11


View = dict[int, float]  # the weight of each field
type TermSets = Sequence[Terms]  # several sets of terms for the same pages

PROSE: View = {Field.LEAD: 0.7, Field.BODY: 1.0}
STRUCTURE: View = {Field.STRUCTURE: 1.0}
DEFINITION: View = {
    ExtraField.NOUN: 1.0,
    ExtraField.MODIFIER: 0.7,
    ExtraField.SUBJECT: 0.8,
    Field.SENTENCE: 1.0,
    Field.TITLE: 0.3,
}
CATEGORIES: View = {ExtraField.NOUN: 1.0, ExtraField.MODIFIER: 0.5, ExtraField.CATEGORY_WORD: 0.6}
# These are kept term by term, since a rare kind has no dense direction of its own.
EXACT_TEXT: View = {ExtraField.NOUN: 1.0, Field.SENTENCE: 0.6, Field.TITLE: 0.5}
EXACT_CATEGORIES: View = {ExtraField.NOUN: 1.0, ExtraField.CATEGORY_WORD: 0.5, ExtraField.CATEGORY_NAME: 0.5}


def count_pages(term_sets: TermSets) -> int:
    return int(term_sets[0].counts.shape[0])


def opening_terms(corpus: Corpus, rows: Ints) -> list[Terms]:
    """The terms of the title and the first sentence, which a model keeps as text."""
    titles = corpus.titles.names.take(rows)
    sentences = corpus.sentences.take(rows)
    blank = read_article(Page("", ""), corpus.site)
    openings = [replace(blank, title=title, sentence=text) for title, text in zip(titles, sentences, strict=True)]
    return [split_text(openings).terms, *definition_terms(sentences, corpus.site.language)]


def definition_terms(sentences: Sequence[str], language: str) -> list[Terms]:
    """In English, what the first sentence says the subject is."""
    if not is_english(language):
        return []
    signs = [nouns.subject_signs(sentence) for sentence in sentences]
    types = [nouns.definition_types(sentence) for sentence in sentences]
    return [_terms_of_strings(signs, ExtraField.SUBJECT), *_phrase_terms(types)]


def category_terms(categories: Sequence[Sequence[str]], language: str) -> list[Terms]:
    """The terms in the names of each page's categories."""
    membership, names = _membership(categories)
    types = [nouns.category_types(name) if is_english(language) else [] for name in names]
    words = split_words(names)
    per_name = [
        *_phrase_terms(types),
        _terms_of_hashes(words.text, words.stem, ExtraField.CATEGORY_WORD, len(names)),
        _terms_of_hashes(np.arange(len(names)), loose_keys(names), ExtraField.CATEGORY_NAME, len(names)),
    ]
    return [Terms(terms.keys, membership @ terms.counts) for terms in per_name]


def _membership(categories: Sequence[Sequence[str]]) -> tuple[csr_array, list[str]]:
    """Pages by the distinct names, and those names."""
    column_of: dict[str, int] = {}
    columns = [column_of.setdefault(name, len(column_of)) for name in chain.from_iterable(categories)]
    starts = np.cumsum([0, *map(len, categories)])
    ones = np.ones(len(columns), np.float32)
    membership = csr_array((ones, np.array(columns, np.int32), starts), (len(categories), len(column_of)))
    return membership, list(column_of)


def _phrase_terms(rows: Sequence[Sequence[nouns.Phrase]]) -> list[Terms]:
    heads = [[nouns.singular(phrase[-1]) for phrase in row] for row in rows]
    # Capitalised modifiers mostly say where a thing is from, not what it is.
    modifiers = [[word for phrase in row for word in phrase if word.islower()] for row in rows]
    return [_terms_of_strings(heads, ExtraField.NOUN), _terms_of_strings(modifiers, ExtraField.MODIFIER)]


def _terms_of_strings(rows: Sequence[Sequence[str]], field: ExtraField) -> Terms:
    lengths = np.fromiter(map(len, rows), np.int64)
    row_of_string = np.repeat(np.arange(len(rows)), lengths)
    hashes = loose_keys(list(chain.from_iterable(rows)))
    return _terms_of_hashes(row_of_string, hashes, field, len(rows))


def _terms_of_hashes(rows: Ints, hashes: Keys, field: ExtraField, row_count: int) -> Terms:
    keys, columns = np.unique(term_keys(hashes, np.array(field, np.int8)), return_inverse=True)
    ones = np.ones(len(rows), np.float32)
    return Terms(keys, csr_array((ones, (rows, columns)), (row_count, len(keys))))
