"""Evidence from a category's name: which of its words a page uses, and where."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.sparse import (
    Floats,
    Ints,
    find,
    matrix,
    rank_within,
    runs,
)
from catscout.corpus.terms import Field, Text
from catscout.corpus.words import join
from catscout.model.ranker.names import Names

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

    def match(self, page: Ints, category: Ints) -> Match:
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
