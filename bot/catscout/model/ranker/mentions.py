"""Where a batch of pages uses the words of categories' names."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, find, from_rows, rank_within, run_lengths, run_starts, runs
from catscout.corpus.terms import Field, Text
from catscout.corpus.words import join
from catscout.model.ranker.names import Names

# A mention is one integer, so that a plain sort groups them: page and word, then field, then passage.
_PASSAGE_BITS = 6
_FIELD_BITS = 3
_PLACE_BITS = _FIELD_BITS + _PASSAGE_BITS
_PASSAGES = 2**_PASSAGE_BITS  # one bit of a mask each; a long text starts over
_PASSAGE_WORDS = 12
_PASSAGES_BETWEEN_TEXTS = 3  # keeps the openings of a page's fields apart
# How much a word says about a page when it stands in a field; a word in several fields counts for the best.
_TRUST_OF_FIELD = frozendict(
    {
        Field.TITLE: 1,
        Field.SENTENCE: 1,
        Field.LEAD: 0.8,
        Field.BODY: 0.45,
        Field.BOX: 0.8,
        Field.LINKS: 0.6,
        Field.STRUCTURE: 0.7,
    }
)
_TRUST_OF_ROOT = 0.8  # where only the word's first few letters match


def field_bits(*fields: Field) -> int:
    """A set of fields as a mask."""
    return sum(1 << field for field in fields)


def _best_trust(fields: int) -> float:
    return max((trust for field, trust in _TRUST_OF_FIELD.items() if fields & field_bits(field)), default=0)


_TRUST_OF_FIELDS = np.array([_best_trust(fields) for fields in range(2 ** len(Field))], np.float32)


class Mentions:
    """For each page and each word of a name that it uses: in which fields and passages, and how often."""

    def __init__(self, names: Names, text: Text) -> None:
        self._names = names
        self._pages = len(text.articles)
        mentions = _sorted_mentions(names, text)
        page_word = mentions >> _PLACE_BITS
        begins = run_starts(page_word)
        field = (mentions >> _PASSAGE_BITS).astype(np.uint8) & (2**_FIELD_BITS - 1)
        is_prose = field < int(Field.LINKS)  # the order of links and templates says nothing
        passage_bit = is_prose.astype(np.uint64) << (mentions.view(np.uint64) & (_PASSAGES - 1))
        self._keys = page_word[begins]
        # Each ends with a zero, which is what a word that is not found reads.
        self._fields = np.append(np.bitwise_or.reduceat(1 << field, begins), np.uint8(0))
        self._passages = np.append(np.bitwise_or.reduceat(passage_bit, begins), np.uint64(0))
        self._counts = np.append(run_lengths(begins, len(mentions)), np.int64(0))

    def trust(self) -> csr_array:
        """Pages by words."""
        words = len(self._names.keys)
        starts = self._keys.searchsorted(np.arange(self._pages + 1) * words)
        return from_rows(_TRUST_OF_FIELDS[self._fields[:-1]], self._keys % words, starts, words)

    def match(self, page: Ints, category: Ints) -> Match:
        places, begins, lengths = runs(self._names.starts, category)
        page = page.repeat(lengths)
        forms = self._names.forms.take(places, axis=0).T
        of_stem, of_root, of_pair = self._find(page, forms)
        return Match(
            page=page,
            word=forms[0],
            begins=begins,
            lengths=lengths,
            share=self._names.share[places],
            stem_fields=self._fields[of_stem],
            root_fields=self._fields[of_root],
            pair_fields=self._fields[of_pair],
            passages=self._passages[of_root],
            counts=self._counts[of_root],
        )

    def _find(self, page: Ints, word: Ints) -> Ints:
        keys = page.astype(np.int64) * len(self._names.keys) + word
        return find(self._keys, np.where(word >= 0, keys, -1))


def _sorted_mentions(names: Names, text: Text) -> Ints:
    words = text.words
    passage = (rank_within(words.text) // _PASSAGE_WORDS + _PASSAGES_BETWEEN_TEXTS * words.text) & (_PASSAGES - 1)
    place = text.page * np.int64(len(names.keys) << _PLACE_BITS)
    place |= text.field.astype(np.int16) << _PASSAGE_BITS
    place |= passage
    stems, roots = names.find(np.concatenate([words.stem, words.root])).reshape(2, -1)
    paired = np.flatnonzero((stems[:-1] >= 0) & (stems[1:] >= 0))
    pairs = names.find(join(words.stem[paired], words.stem[paired + 1]))
    mentions = np.concatenate([_mentions(place, stems), _mentions(place, roots), _mentions(place[paired], pairs)])
    mentions.sort()
    return mentions


def _mentions(place: Ints, word: Ints) -> Ints:
    return np.asarray(place + (word << _PLACE_BITS)).compress(word >= 0)


@dataclass(frozen=True)
class Match:
    """One entry per word of each candidate's name. Its methods give one value per candidate."""

    page: Ints
    word: Ints
    begins: Ints  # of each candidate's words
    lengths: Ints
    share: Floats  # of its name's weight
    stem_fields: Ints  # masks of the fields that hold its stem,
    root_fields: Ints  # its root,
    pair_fields: Ints  # and its pair with the next word
    passages: Ints  # a mask of those that hold its root
    counts: Ints  # of its root

    @cached_property
    def trust(self) -> Floats:
        by_root = _TRUST_OF_ROOT * _TRUST_OF_FIELDS[self.root_fields]
        return np.maximum(_TRUST_OF_FIELDS[self.stem_fields], by_root)

    def total(self, values: NDArray[Any]) -> Floats:
        """Several rows of values give as many rows of totals."""
        return np.add.reduceat(values.astype(np.float32, copy=False), self.begins, axis=-1)

    def mean(self, values: NDArray[Any]) -> Floats:
        return self.total(self.share * values.astype(np.float32, copy=False))

    def least(self, values: NDArray[Any]) -> Floats:
        return np.minimum.reduceat(values.astype(np.float32, copy=False), self.begins)
