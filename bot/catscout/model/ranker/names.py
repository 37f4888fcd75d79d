"""The names of all categories, cut into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.sparse import (
    Floats,
    Ints,
    directory,
    find_hashed,
    matrix,
    shares_within,
    small_product,
    top_per_row,
)
from catscout.corpus.catalog import Lookup, family_of
from catscout.corpus.words import Keys, Words, join, loose_keys, split_words

MAX_CATEGORIES_PER_WORD = 400
_SIZE_BONUS = 0.05  # among a word's categories, larger ones are kept first


@dataclass(frozen=True)
class Names:
    """The words of all names, one name after another. A word is known by the place of its key."""

    keys: Keys
    directory: NDArray[np.int32]
    starts: NDArray[np.int64]
    forms: NDArray[np.int32]  # for each word: its stem, its root, and itself with the next word (or -1)
    share: NDArray[np.float32]  # of its name's weight; rare words weigh more
    words: csr_array  # categories by stems, holding the shares
    categories: csr_array  # stems by categories, pruned
    number: NDArray[np.int32]  # in each name, or -1
    family: NDArray[np.int32]  # the same for names that differ only in their digits
    lookup: Lookup  # of whole names, by loose key
    has_article: NDArray[np.bool_]  # of the same name

    @classmethod
    def of(cls, names: Sequence[str], sizes: Floats, articles: Lookup) -> Self:
        words = _words_of_names(names)
        keys, forms = _forms(words)
        stem = forms[:, 0]
        rarity = np.log1p(len(names) / np.bincount(stem)[stem])
        share = shares_within(words.text, rarity)
        favoured = share * (1 + _SIZE_BONUS * np.log1p(sizes))[words.text]
        categories = matrix(stem, words.text, favoured, (len(keys), len(names)))
        number = np.full(len(names), -1, np.int32)
        np.maximum.at(number, words.text, words.number)
        _, family = np.unique(loose_keys([family_of(name) for name in names]), return_inverse=True)
        whole = loose_keys(names)
        return cls(
            keys=keys,
            directory=directory(keys),
            starts=np.searchsorted(words.text, np.arange(len(names) + 1)),
            forms=forms,
            share=share,
            words=matrix(words.text, stem, share, (len(names), len(keys))),
            categories=top_per_row(categories, MAX_CATEGORIES_PER_WORD),
            number=number,
            family=family.astype(np.int32),
            lookup=Lookup.of(whole),
            has_article=articles(whole) >= 0,
        )

    def find(self, keys: Keys) -> Ints:
        return find_hashed(self.keys, self.directory, keys)

    def words_of(self, members: csr_array) -> csr_array:
        """Pages by the stems in the names of their categories."""
        words = small_product(members, self.words)
        words.data[:] = 1
        return words


def _words_of_names(names: Sequence[str]) -> Words:
    """Every name has a word, even one of punctuation alone."""
    words = split_words(names)
    has_words = np.bincount(words.text, minlength=len(names)) > 0
    if has_words.all():
        return words
    return split_words([name if worded else "wordless" for name, worded in zip(names, has_words, strict=True)])


def _forms(words: Words) -> tuple[Keys, NDArray[np.int32]]:
    """The sorted keys of all forms, and the places of each word's forms among them."""
    pairs = join(words.stem, np.roll(words.stem, -1))
    keys, places = np.unique(np.column_stack([words.stem, words.root, pairs]), return_inverse=True)
    forms = places.reshape(-1, 3).astype(np.int32)
    ends_name = np.diff(words.text, append=-1) != 0
    forms[ends_name, 2] = -1
    return keys, forms
