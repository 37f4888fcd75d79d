"""Learns which categories cannot both be true of a page, such as two years of birth."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, largest, matrix, row_lengths, rows_of, totals, with_values
from catscout.corpus.catalog import family_of

MAX_FAMILIES = 1_000
_MIN_NAMES = 3  # in a family that a page is in only once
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
        families = list(places)
        counts = matrix(rows_of(members), family[members.indices], 1, (members.shape[0], len(families)))
        pages = totals(counts.indices, counts.data >= 1, len(families))
        pages_twice = totals(counts.indices, counts.data >= 2, len(families))
        is_single = (np.bincount(family) >= _MIN_NAMES) & (pages >= _MIN_PAGES) & (pages_twice <= _SLIPS * pages)
        large = largest(pages, MAX_FAMILIES, _MIN_PAGES)
        categorised = np.count_nonzero(row_lengths(members))
        return cls(
            single=[families[place] for place in np.flatnonzero(is_single)],
            families=[families[place] for place in large],
            apart=_apart(with_values(counts[:, large], 1), pages[large], int(categorised)),
        )

    def is_single(self, name: str) -> bool:
        return family_of(name) in self._single

    def between(self, name: str, other: str) -> bool:
        family = family_of(name)
        other_family = family_of(other)
        if family == other_family:
            return name != other and family in self._single
        return other_family in self._apart.get(family, ())

    @cached_property
    def _single(self) -> frozenset[str]:
        return frozenset(self.single)

    @cached_property
    def _apart(self) -> dict[str, set[str]]:
        rows = np.split(self.apart.indices, self.apart.indptr[1:-1])
        return {
            name: {self.families[other] for other in row.tolist()}
            for name, row in zip(self.families, rows, strict=False)
        }


def _apart(present: csr_array, pages: Floats, categorised: int) -> csr_array:
    """Pairs of families that share far fewer pages than they would if they were independent."""
    expected = np.outer(pages, pages) / categorised
    shared = (present.T @ present).toarray()
    return csr_array((expected >= _MIN_EXPECTED) & (shared <= _SLIPS * expected))
