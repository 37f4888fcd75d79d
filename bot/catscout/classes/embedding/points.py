"""Pages as points: a place in the space, and a few exact terms."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from catscout.arrays.sparse import Bools, Floats, Ints, packed, unit_rows

HASHED_COLUMNS = 2**18
_EXACT_WEIGHT = 0.7
_OTHERS_AT_ONCE = 256


@dataclass(frozen=True, slots=True)
class Points:
    """One row a page."""

    dense: NDArray[np.number]
    exact: csr_array

    def __len__(self) -> int:
        return len(self.dense)

    def __getitem__(self, rows: Ints | Bools | slice) -> Points:
        return Points(self.dense[rows], self.exact[rows])

    def __add__(self, other: Points) -> Points:
        return Points(np.add(self.dense, other.dense, dtype=np.float32), self.exact.astype(np.float32) + other.exact)

    @classmethod
    def stacked(cls, parts: Sequence[Points]) -> Points:
        return cls(np.vstack([part.dense for part in parts]), vstack([part.exact for part in parts], format="csr"))

    def unit(self) -> Points:
        dense = self.dense.astype(np.float32)
        dense /= np.maximum(np.sqrt(np.einsum("ij,ij->i", dense, dense)), 1e-9)[:, None]
        return Points(dense, unit_rows(self.exact, _EXACT_WEIGHT))

    def similarity(self, other: Points) -> Floats:
        found = np.asarray(self.dense @ other.dense.T)
        # Most pairs share some term, so a sparse product would be several times slower.
        for start in range(0, len(other), _OTHERS_AT_ONCE):
            used, exact = packed(other.exact[start : start + _OTHERS_AT_ONCE])
            found[:, start : start + _OTHERS_AT_ONCE] += self.exact[:, used] @ exact.T.toarray(order="C")
        return found


@dataclass(frozen=True, slots=True)
class Placed:
    """The two halves of some pages. A page without categories has a second half of zeros."""

    text: Points
    filing: Points

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, rows: Ints | Bools | slice) -> Placed:
        return Placed(self.text[rows], self.filing[rows])

    @classmethod
    def stacked(cls, parts: Sequence[Placed]) -> Placed:
        return cls(Points.stacked([part.text for part in parts]), Points.stacked([part.filing for part in parts]))

    def has_categories(self) -> Bools:
        return np.array(np.diff(self.filing.exact.indptr), bool)

    def whole(self) -> Points:
        return (self.text + self.filing).unit()

    def bare(self) -> Points:
        """As if no page had categories."""
        return self.text.unit()
