"""Embedded pages. Each is a dense vector, and a sparse one of a few exact terms."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from catscout.arrays.sparse import Bools, Floats, Ints, packed, unit_rows

HASHED_COLUMNS = 2**18
_EXACT_LENGTH = 0.7  # of the sparse part, where the dense part has length one
_TINY = 1e-9
_COLUMNS_AT_ONCE = 256

type Selection = Ints | Bools | slice


@dataclass(frozen=True, slots=True)
class Points:
    """One row a page."""

    dense: NDArray[np.number]
    exact: csr_array

    def __len__(self) -> int:
        return len(self.dense)

    def __getitem__(self, rows: Selection) -> Points:
        return Points(self.dense[rows], self.exact[rows])

    @classmethod
    def stacked(cls, parts: Sequence[Points]) -> Points:
        dense = np.vstack([part.dense for part in parts])
        exact = vstack([part.exact for part in parts], format="csr")
        return cls(dense, exact)

    def normalised(self) -> Points:
        dense = self.dense.astype(np.float32)
        lengths = np.sqrt(np.einsum("ij,ij->i", dense, dense))
        dense /= np.maximum(lengths, _TINY)[:, None]
        return Points(dense, unit_rows(self.exact, _EXACT_LENGTH))

    def similarity(self, other: Points) -> Floats:
        """The dot product of each of these points with each of the other's."""
        products = np.asarray(self.dense @ other.dense.T)
        # Most pairs share some term, so a sparse product would be several times slower.
        for start in range(0, len(other), _COLUMNS_AT_ONCE):
            block = slice(start, start + _COLUMNS_AT_ONCE)
            used_terms, other_exact = packed(other.exact[block])
            products[:, block] += self.exact[:, used_terms] @ other_exact.T.toarray(order="C")
        return products


@dataclass(frozen=True, slots=True)
class Embeddings:
    """The text and the categories of some pages, embedded apart because new pages often have no categories.

    The values are bytes. They are normalised only a block at a time, as floats take four times the memory.
    """

    text: Points
    filing: Points  # of the categories; zero for a page without any

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, rows: Selection) -> Embeddings:
        return Embeddings(self.text[rows], self.filing[rows])

    @classmethod
    def stacked(cls, parts: Sequence[Embeddings]) -> Embeddings:
        text = Points.stacked([part.text for part in parts])
        filing = Points.stacked([part.filing for part in parts])
        return cls(text, filing)

    def has_categories(self) -> Bools:
        return np.asarray(np.diff(self.filing.exact.indptr) > 0)

    def with_categories(self) -> Points:
        dense = np.add(self.text.dense, self.filing.dense, dtype=np.int16)
        exact = self.text.exact.astype(np.int16) + self.filing.exact
        return Points(dense, exact)

    def without_categories(self) -> Points:
        return self.text
