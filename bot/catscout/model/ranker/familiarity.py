"""Tells pages unlike any that the model knows. What it learned about precision does not hold for those."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Floats, unit_rows, with_values

FLOOD = 10  # pages
_TWIN = 0.6  # share of terms in common
_SLACK = 0.8
_ENOUGH = (0.2, 0.55, 0.35)  # however uniform a wiki is, no more than this is asked of a page


@dataclass(frozen=True)
class Familiarity:
    least_closeness: float  # to the nearest known page
    least_known_share: float  # of its words
    flood_closeness: float

    @classmethod
    def fit(cls, closeness: Floats, known_share: Floats) -> Self:
        """From held-out pages that the model got right."""
        if not len(closeness):
            return cls(0, 0, 0)
        low, flood = np.quantile(closeness, [0.01, 0.1])
        found = (_SLACK * low, _SLACK * np.quantile(known_share, 0.01), flood)
        return cls(*np.minimum(found, _ENOUGH).tolist())

    def judge(self, closeness: Floats, known_share: Floats, twins: Floats) -> Bools:
        # A flood repeats one mistake many times, so its pages must be closer to known ones than a lone page need be.
        least = np.where(twins >= FLOOD, self.flood_closeness, self.least_closeness)
        return np.asarray((closeness > least) & (known_share >= self.least_known_share))


def count_twins(counts: csr_array) -> Floats:
    """For each page of a batch, how many of its pages are made from the same mould."""
    vectors = unit_rows(with_values(counts, 1))
    return np.asarray(((vectors @ vectors.T) >= _TWIN).sum(axis=1), np.float32)
