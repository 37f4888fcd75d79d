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
    top_per_row,
    with_values,
)
from catscout.corpus.catalog import Lookup, family_of
from catscout.corpus.words import Keys, join, loose_keys, split_words

MAX_CATEGORIES_PER_WORD = 400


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
        wordless = np.bincount(split_words(names).text, minlength=len(names)) == 0
        words = split_words(["wordless" if empty else name for name, empty in zip(names, wordless, strict=True)])
        pairs = join(words.stem, np.roll(words.stem, -1))
        keys, places = np.unique(np.column_stack([words.stem, words.root, pairs]), return_inverse=True)
        forms = places.reshape(-1, 3).astype(np.int32)
        forms[np.diff(words.text, append=-1) != 0, 2] = -1
        rarity = np.log1p(len(names) / np.bincount(forms[:, 0])[forms[:, 0]])
        share = (rarity / np.bincount(words.text, rarity)[words.text]).astype(np.float32)
        favoured = share * (1 + 0.05 * np.log1p(sizes))[words.text]
        number = np.full(len(names), -1, np.int32)
        np.maximum.at(number, words.text, words.number)
        whole = loose_keys(names)
        return cls(
            keys=keys,
            directory=directory(keys),
            starts=np.searchsorted(words.text, np.arange(len(names) + 1)),
            forms=forms,
            share=share,
            words=matrix(words.text, forms[:, 0], share, (len(names), len(keys))),
            categories=top_per_row(
                matrix(forms[:, 0], words.text, favoured, (len(keys), len(names))), MAX_CATEGORIES_PER_WORD
            ),
            number=number,
            family=np.unique(loose_keys([family_of(name) for name in names]), return_inverse=True)[1].astype(np.int32),
            lookup=Lookup.of(whole),
            has_article=articles(whole) >= 0,
        )

    def find(self, keys: Keys) -> Ints:
        return find_hashed(self.keys, self.directory, keys)

    def words_of(self, members: csr_array) -> csr_array:
        """Pages by the stems in the names of their categories."""
        return with_values(members @ self.words, 1)
