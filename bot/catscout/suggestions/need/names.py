"""Compares the names of categories with a page's words, and with each other."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import compress, pairwise

import numpy as np

from catscout.arrays.sparse import find, run_starts
from catscout.corpus.terms import Field, Text, term_keys
from catscout.corpus.vocabulary import Vocabulary
from catscout.corpus.words import Keys, split_words, word_spans
from catscout.suggestions.letters import Grams, letter_grams

_LEAST_WEIGHT = 0.05  # of a word that every page has


@dataclass(frozen=True, slots=True)
class Name:
    """A category's name. Its words' weights are their IDF, and sum to one."""

    stems: dict[int, float]
    roots: dict[int, float]
    telling_root: int  # that of its rarest word
    proper_root: int | None  # that of its rarest proper noun, such as the place that sets it apart
    has_number: bool

    def share_in(self, other: Name) -> float:
        return weight_in(self.stems, other.stems)


@dataclass(frozen=True, slots=True)
class PageWords:
    stems: set[int]
    roots: set[int]
    title_roots: set[int]
    opening_roots: set[int]  # of the title and the first sentence
    opening_grams: Grams


def split_names(vocabulary: Vocabulary, categories: list[str]) -> Iterator[Name]:
    words = split_words(categories)
    term = find(vocabulary.keys, term_keys(words.stem, Field.BODY))
    pages_with = np.where(term >= 0, vocabulary.pages_with[term], 1)
    rarity = np.log(vocabulary.pages / pages_with) + _LEAST_WEIGHT
    weights = (rarity / np.bincount(words.text, rarity)[words.text]).tolist()
    stems = words.stem.tolist()
    roots = words.root.tolist()
    numbers = words.number.tolist()
    starts = np.searchsorted(words.text, np.arange(len(categories) + 1)).tolist()
    for category, (start, end) in zip(categories, pairwise(starts), strict=True):
        root_weights = _summed(roots[start:end], weights[start:end])
        proper_roots = compress(roots[start:end], _are_proper(category))
        yield Name(
            stems=_summed(stems[start:end], weights[start:end]),
            roots=root_weights,
            telling_root=max(root_weights, key=root_weights.__getitem__, default=0),
            proper_root=max(proper_roots, key=root_weights.__getitem__, default=None),
            has_number=max(numbers[start:end], default=-1) >= 0,
        )


def page_words(text: Text) -> Iterator[PageWords]:
    starts = np.searchsorted(text.page, np.arange(len(text.articles) + 1))
    for article, (start, end) in zip(text.articles, pairwise(starts), strict=True):
        roots = text.words.root[start:end]
        field = text.field[start:end]
        yield PageWords(
            stems=_distinct(text.words.stem[start:end]),
            roots=_distinct(roots),
            title_roots=set(roots[field == Field.TITLE].tolist()),
            opening_roots=set(roots[field <= Field.SENTENCE].tolist()),
            opening_grams=letter_grams(f"{article.title} {article.sentence}"),
        )


def _distinct(keys: Keys) -> set[int]:
    """Most words come again, and sorting them out is quicker than making a Python number of each."""
    keys = np.sort(keys)
    return set(keys.take(run_starts(keys)).tolist())


def weight_in(weights: dict[int, float], present: Collection[int]) -> float:
    return sum([weight for word, weight in weights.items() if word in present])


def _are_proper(name: str) -> Iterator[bool]:
    """For each word. The first has a capital in any title."""
    for start, _ in word_spans(name):
        yield start > 0 and name[start].isupper()


def _summed(words: list[int], weights: list[float]) -> dict[int, float]:
    totals: dict[int, float] = {}
    for word, weight in zip(words, weights, strict=True):
        totals[word] = totals.get(word, 0) + weight
    return totals
