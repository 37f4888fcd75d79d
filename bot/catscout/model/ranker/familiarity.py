"""Tells pages unlike any that the model knows. What it learned about precision does not hold for those."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Floats, unit_rows, with_values

FLOOD = 10  # pages
_NEAR_DUPLICATE = 0.6  # the cosine of two pages' sets of terms
_LOW_QUANTILE = 0.01
_FLOOD_QUANTILE = 0.1
_SLACK = 0.8  # of the low quantile
# However uniform a wiki is, no more than this is asked of a page.
_ENOUGH_CLOSENESS = 0.2
_ENOUGH_KNOWN_SHARE = 0.55
_ENOUGH_FLOOD_CLOSENESS = 0.35


@dataclass(frozen=True)
class Likeness:
    """One entry per page."""

    closeness: Floats  # to the nearest known page
    known_share: Floats  # of its words
    near_duplicates: Floats  # in its batch, itself included


@dataclass(frozen=True)
class Familiarity:
    least_closeness: float
    least_known_share: float
    flood_closeness: float

    @classmethod
    def fit(cls, closeness: Floats, known_share: Floats) -> Self:
        """From held-out pages that the model got right."""
        if not len(closeness):
            return cls(0, 0, 0)
        return cls(
            least_closeness=min(_SLACK * float(np.quantile(closeness, _LOW_QUANTILE)), _ENOUGH_CLOSENESS),
            least_known_share=min(_SLACK * float(np.quantile(known_share, _LOW_QUANTILE)), _ENOUGH_KNOWN_SHARE),
            flood_closeness=min(float(np.quantile(closeness, _FLOOD_QUANTILE)), _ENOUGH_FLOOD_CLOSENESS),
        )

    def judge(self, pages: Likeness) -> Bools:
        """For each page, whether it is familiar: in its batch, alone, and in a flood."""
        has_known_words = pages.known_share >= self.least_known_share
        alone = has_known_words & (pages.closeness > self.least_closeness)
        # A flood repeats one mistake many times, so its pages must be closer to known ones than a lone page need be.
        in_flood = has_known_words & (pages.closeness > self.flood_closeness)
        return np.column_stack([np.where(pages.near_duplicates >= FLOOD, in_flood, alone), alone, in_flood])


def count_near_duplicates(counts: csr_array) -> Floats:
    """For each page of a batch, how many of its pages are made from the same mould."""
    if counts.shape[0] < FLOOD:  # too few for the answer to matter
        return np.ones(counts.shape[0], np.float32)
    vectors = unit_rows(with_values(counts, 1))
    return np.asarray(((vectors @ vectors.T) >= _NEAR_DUPLICATE).sum(axis=1), np.float32)
