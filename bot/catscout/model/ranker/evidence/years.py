"""Evidence from years: the one in a category's name, and those that open a page."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Floats, Ints, rows_of
from catscout.corpus.years import page_years
from catscout.model.ranker.batch import QueryBatch
from catscout.model.ranker.evidence.source import Features, KnownPages, Source
from catscout.model.ranker.index import Index
from catscout.model.ranker.pairs import Pairs

_LEAST_YEAR = 100  # a smaller number in a name is more likely a century
_LEAST_SURE_YEAR = 1000
_NO_CENTURY = -9999
# Priors, which count as this many members beside the real ones.
_PRIOR_HITS = 0.3
_PRIOR_DATED = 1.5
_PRIOR_SPREAD = 30  # years, for one member
_PAGES_AT_ONCE = 500_000


@dataclass(frozen=True)
class YearStatistics(Source):
    """What the first sentences of each category's members say about time."""

    place_rates: NDArray[np.float32]  # how often its family's year comes first, and second: births first, deaths second
    mean: NDArray[np.float32]  # of the first year; 0 if unknown
    spread: NDArray[np.float32]
    ended: NDArray[np.float32]  # share of members with a second year

    credits = frozendict({"name": ("year/place", "year/usual_place", "year/decade")})

    @classmethod
    def fit(cls, known: KnownPages, index: Index) -> Self:
        return cls.of(known.corpus.members, known.included, known.corpus.years, known.names.number, known.names.family)

    @classmethod
    def of(cls, members: csr_array, included: Bools, years: NDArray[np.int16], number: Ints, family: Ints) -> Self:
        pieces = np.array_split(np.flatnonzero(included), 1 + len(included) // _PAGES_AT_ONCE)
        moments = sum(_moments(members[rows], years[rows]) for rows in pieces)
        size, dated, total, squared, with_second = np.transpose(moments)
        mean = total / np.maximum(dated, 1)
        squared_deviations = np.maximum(squared - dated * mean**2, 0)
        spread = np.sqrt((squared_deviations + _PRIOR_SPREAD**2) / (dated + 1))
        ended = (with_second + (years[:, 1] >= 0).mean()) / (size + 1)
        rates = []
        for place in range(years.shape[1]):
            counts = sum(_named_years(members[rows], years[rows, place], number) for rows in pieces)
            hits, named = (np.bincount(family, count)[family] for count in np.asarray(counts))
            rates.append((hits + _PRIOR_HITS) / (named + _PRIOR_DATED))
        return cls(*(np.array(part, np.float32) for part in (np.transpose(rates), mean, spread, ended)))

    def features(self, batch: QueryBatch, pairs: Pairs) -> Features:
        years = page_years(batch.text)[pairs.page]
        number = batch.names.number[pairs.category]
        first = years[:, 0]
        second = years[:, 1]
        mean = self.mean[pairs.category]
        deviations = abs(first - mean) / self.spread[pairs.category]
        return {
            **self._place_features(years, number, pairs.category),
            **_distance_features(years, number),
            "year/named": (number >= 0).astype(np.float32) + (number >= _LEAST_YEAR),
            "year/era": np.where((first >= _LEAST_SURE_YEAR) & (mean > 0), deviations, -1),
            "year/ended": (self.ended[pairs.category] - 0.5) * np.where(second >= 0, 1, -1),
        }

    def _place_features(self, years: NDArray[np.int32], number: Ints, category: Ints) -> Features:
        """Whether the name's year stands in each place, and whether that is where its family has it."""
        both_dated = (years.T >= 0) & (number >= 0)
        same = both_dated & (number == years.T)
        other = both_dated & ~same
        first_rate, second_rate = self.place_rates[category].T
        return {
            **{f"year/place{place}": matches for place, matches in enumerate(same)},
            "year/usual_place": np.maximum(first_rate * same[0], second_rate * same[1]),
            "year/other_in_place": np.maximum(first_rate * other[0], second_rate * other[1]),
        }


def _distance_features(years: NDArray[np.int32], number: Ints) -> Features:
    """How far the page's years are from the year, decade or century in the name."""
    first, second, in_title, in_box, _, in_body = years.T
    start = np.where(in_box >= 0, in_box, in_body)
    start = np.where(first >= 0, first, start)
    start = np.where(in_title >= _LEAST_YEAR, in_title, start)
    names_year = number >= _LEAST_YEAR
    names_century = (number >= 0) & ~names_year
    mid_century = number * 100 - 50
    return {
        "year/decade": (start >= 0) & (number % 10 == 0) & (start // 10 == number // 10),
        "year/distance": np.where((start >= 0) & names_year, number - start, 0),
        "year/century_of_start": np.where((start >= 0) & names_century, start - mid_century, _NO_CENTURY),
        "year/century_of_end": np.where((second >= 0) & names_century, second - mid_century, _NO_CENTURY),
    }


def _moments(members: csr_array, years: NDArray[np.int16]) -> Floats:
    """For each category: its members, those with a first year, its sum and sum of squares, and those with a second."""
    first = np.where(years[:, 0] >= _LEAST_SURE_YEAR, years[:, 0], 0).astype(np.float64)
    return np.asarray(members.T @ np.column_stack([np.ones(len(first)), first > 0, first, first**2, years[:, 1] >= 0]))


def _named_years(members: csr_array, page_year: NDArray[np.int16], number: Ints) -> Floats:
    """Two rows over the categories that name a year: members that have that very year, and those that have any."""
    named = number[members.indices]
    year = page_year[rows_of(members)]
    dated = (year >= 0) & (named >= 0)
    return np.array(
        [np.bincount(members.indices, counted, len(number)) for counted in (dated & (year == named), dated)]
    )
