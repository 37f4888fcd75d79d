"""Evidence from a category's name: which of its words a page uses, and where."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.model.catalog import Lookup
from catscout.model.sparse import (
    Floats,
    Ints,
    directory,
    find,
    find_hashed,
    matrix,
    rank_within,
    runs,
    top_per_row,
    with_values,
)
from catscout.model.terms import Field, Text
from catscout.model.words import Keys, join, loose_keys, split_words

MAX_CATEGORIES_PER_WORD = 400
_PASSAGE = 12  # words
# How much a word says about a page when it stands in a field; a word in several fields counts for the best.
_TRUST_OF_FIELD = {
    Field.TITLE: 1, Field.SENTENCE: 1, Field.LEAD: 0.8, Field.BODY: 0.45,
    Field.BOX: 0.8, Field.LINKS: 0.6, Field.STRUCTURE: 0.7,
}  # fmt: skip
TRUST = np.array(
    [max((trust for field, trust in _TRUST_OF_FIELD.items() if bits >> field & 1), default=0) for bits in range(128)],
    np.float32,
)
_OPENING = 1 << Field.TITLE | 1 << Field.SENTENCE
_PROMINENT = _OPENING | 1 << Field.LEAD | 1 << Field.BOX | 1 << Field.STRUCTURE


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


def family_of(name: str) -> str:
    return re.sub(r"\d+", "#", name)


class Mentions:
    """Where a batch of pages uses the words of names."""

    def __init__(self, names: Names, text: Text) -> None:
        self.names, self.pages = names, len(text.articles)
        words = text.words
        passage = (rank_within(words.text) // _PASSAGE + 3 * words.text) % 64
        place = (text.page.astype(np.int64) * len(names.keys) << 9) | (text.field.astype(np.int64) << 6) | passage
        stems = names.find(words.stem)
        paired = np.flatnonzero((stems[:-1] >= 0) & (stems[1:] >= 0))
        pairs = names.find(join(words.stem[paired], words.stem[paired + 1]))
        found = ((place, stems), (place, names.find(words.root)), (place[paired], pairs))
        entries = np.sort(np.concatenate([at[word >= 0] + (word[word >= 0] << 9) for at, word in found]))
        begins = np.flatnonzero(np.diff(entries >> 9, prepend=-1))
        field = entries >> 6 & 7
        passages = np.where(field < Field.LINKS, 1 << (entries & 63), 0)
        self._keys = entries[begins] >> 9
        # Each ends with a zero, which is what a word that is not found reads.
        self._fields = np.append(np.bitwise_or.reduceat(1 << field, begins), 0)
        self._passages = np.append(np.bitwise_or.reduceat(passages, begins), 0)
        self._counts = np.append(np.diff(begins, append=len(entries)), 0)

    def trust(self) -> csr_array:
        """Pages by words."""
        pages, words = np.divmod(self._keys, len(self.names.keys))
        return matrix(pages, words, TRUST[self._fields[:-1]], (self.pages, len(self.names.keys)))

    def match(self, page: Ints, category: Ints) -> "Match":
        places, begins, lengths = runs(self.names.starts, category)
        pages, forms = np.repeat(page, lengths), self.names.forms[places]
        keys = np.where(forms >= 0, pages[:, None].astype(np.int64) * len(self.names.keys) + forms, -1)
        found = find(self._keys, keys.ravel()).reshape(-1, 3)
        fields, root = self._fields[found.T], found[:, 1]
        share = self.names.share[places]
        return Match(pages, forms[:, 0], begins, lengths, share, fields, self._passages[root], self._counts[root])


@dataclass(frozen=True)
class Match:
    """One entry per word of each candidate's name."""

    page: Ints
    word: Ints
    begins: Ints  # of each candidate's words
    lengths: Ints
    share: Floats
    fields: Ints  # three rows: the fields that hold its stem, its root, and its pair with the next word
    passages: Ints
    counts: Ints

    def mean(self, values: NDArray[np.generic]) -> Floats:
        return np.add.reduceat(self.share * values.astype(np.float32), self.begins)

    def least(self, values: NDArray[np.generic]) -> Floats:
        return np.minimum.reduceat(values.astype(np.float32), self.begins)

    def trust(self) -> Floats:
        return np.asarray(np.maximum(TRUST[self.fields[0]], 0.8 * TRUST[self.fields[1]]))

    def features(self) -> dict[str, Floats]:
        stem, root, pair = self.fields
        rarest = self.share == np.repeat(-self.least(-self.share), self.lengths)
        anchor = np.bitwise_or.reduceat(self.passages * rarest, self.begins)
        pairs = np.maximum(self.lengths - 1, 1)
        return {
            **{f"name/{field.name.lower()}": self.mean(stem >> field & 1) for field in Field},
            "name/anywhere": self.mean(stem > 0),
            "name/root_opening": self.mean(root & _OPENING > 0),
            "name/root_prominent": self.mean(root & _PROMINENT > 0),
            "name/root_anywhere": self.mean(root > 0),
            "name/weakest": self.least(self.trust()),
            "name/fewest": self.least(self.counts),
            "name/repeats": self.mean(np.log1p(self.counts)),
            "name/together": self.mean(self.passages & np.repeat(anchor, self.lengths) != 0),
            "name/passages": np.bitwise_count(np.bitwise_and.reduceat(self.passages.view(np.uint64), self.begins)),
            "name/pairs_prominent": np.add.reduceat((pair & _PROMINENT > 0) * 1, self.begins) / pairs,
            "name/pairs_anywhere": np.add.reduceat((pair > 0) * 1, self.begins) / pairs,
        }
