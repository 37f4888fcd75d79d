"""The terms of a batch as they wait on disk. On a large wiki they are most of the work files."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.sparse import Ints
from catscout.corpus.terms import Terms
from catscout.corpus.words import Keys


@dataclass(frozen=True)
class PackedTerms:
    """Gap encoding: with the matrix's rows laid end to end, each entry is so far from the one before."""

    keys: Keys
    gaps: NDArray[np.unsignedinteger[Any]]  # nearly always of two bytes
    counts: NDArray[np.uint8]
    starts: NDArray[np.int32]

    @classmethod
    def of(cls, terms: Terms) -> Self:
        counts = terms.counts
        gaps = np.diff(counts.indices + _row_offsets(counts.indptr, len(terms.keys)), prepend=0)
        return cls(terms.keys, gaps.astype(np.min_scalar_type(gaps.max(initial=0))), counts.data, counts.indptr)

    def unpack(self) -> Terms:
        columns = self.gaps.cumsum(dtype=np.int64)
        columns -= _row_offsets(self.starts, len(self.keys))
        shape = (len(self.starts) - 1, len(self.keys))
        return Terms(self.keys, csr_array((self.counts, columns.astype(np.int32), self.starts), shape=shape))


def _row_offsets(starts: Ints, width: int) -> Ints:
    """For each entry, where its row begins."""
    return (np.arange(len(starts) - 1) * width).repeat(np.diff(starts))
