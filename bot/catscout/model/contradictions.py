"""Learns which categories cannot both be true of a page, such as two years of birth."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import largest, matrix, rows_of, with_values
from catscout.corpus.catalog import family_of

MAX_FAMILIES = 1_000
_MIN_PAGES = 15
_MIN_EXPECTED = 6  # pages that would have both by chance
_SLIPS = 0.04  # editors make mistakes too


@dataclass(frozen=True)
class Contradictions:
    """A family is all the names that differ only in their digits."""

    single: list[str]  # families that a page is in at most once
    families: list[str]  # the largest ones
    apart: csr_array  # which of those never share a page

    @classmethod
    def fit(cls, members: csr_array, names: list[str]) -> Self:
        places: dict[str, int] = {}
        family = np.array([places.setdefault(family_of(name), len(places)) for name in names])
        counts = matrix(rows_of(members), family[members.indices], 1, (members.shape[0], len(places)))
        pages, twice = (np.bincount(counts.indices, counts.data >= least, len(places)) for least in (1, 2))
        single = (np.bincount(family) >= 3) & (pages >= _MIN_PAGES) & (twice <= _SLIPS * pages)
        large = largest(pages, MAX_FAMILIES, _MIN_PAGES)
        present = with_values(counts[:, large], 1)
        expected = np.outer(pages[large], pages[large]) / np.count_nonzero(np.diff(members.indptr))
        apart = (expected >= _MIN_EXPECTED) & ((present.T @ present).toarray() <= _SLIPS * expected)
        named = list(places)
        return cls(
            [named[place] for place in np.flatnonzero(single)], [named[place] for place in large], csr_array(apart)
        )

    def is_single(self, name: str) -> bool:
        return family_of(name) in self._single

    def between(self, one: str, other: str) -> bool:
        first, second = family_of(one), family_of(other)
        if first == second:
            return one != other and first in self._single
        return second in self._apart.get(first, ())

    @cached_property
    def _single(self) -> frozenset[str]:
        return frozenset(self.single)

    @cached_property
    def _apart(self) -> dict[str, set[str]]:
        rows = np.split(self.apart.indices, self.apart.indptr[1:-1])
        return {name: {self.families[other] for other in row} for name, row in zip(self.families, rows, strict=False)}
