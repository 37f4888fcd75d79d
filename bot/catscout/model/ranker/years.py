"""Evidence from years: the one in a category's name, and those that open a page."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Floats, Ints, rows_of

_PAGES_AT_ONCE = 500_000


@dataclass(frozen=True)
class YearStatistics:
    """What the first sentences of each category's members say about time."""

    place_rates: NDArray[np.float32]  # how often its family's year comes first, and second: births first, deaths second
    mean: NDArray[np.float32]  # of the first year; 0 if unknown
    spread: NDArray[np.float32]
    ended: NDArray[np.float32]  # share of members with a second year

    @classmethod
    def fit(cls, members: csr_array, included: Bools, years: NDArray[np.int16], number: Ints, family: Ints) -> Self:
        pieces = np.array_split(np.flatnonzero(included), 1 + len(included) // _PAGES_AT_ONCE)
        sums = sum(_sums(members[rows], years[rows], number) for rows in pieces)
        size, dated_members, total, squared, seconds, *places = np.transpose(sums)
        of_family = [np.bincount(family, count)[family] for count in places]
        rates = [(hits + 0.3) / (dated + 1.5) for hits, dated in (of_family[:2], of_family[2:])]
        mean = total / np.maximum(dated_members, 1)
        squares = np.maximum(squared - dated_members * mean**2, 0)
        ended = (seconds + (years[:, 1] >= 0).mean()) / (size + 1)
        spread = np.sqrt((squares + 30**2) / (dated_members + 1))
        return cls(*(np.array(part, np.float32) for part in (np.transpose(rates), mean, spread, ended)))

    def features(self, years: NDArray[np.int32], category: Ints, number: Ints) -> dict[str, Floats]:
        """All arguments have one entry per pair of page and category."""
        same = (years == number[:, None]) & (years >= 0)
        other = (years[:, :2] >= 0) & (number[:, None] >= 0) & ~same[:, :2]
        first, second, title, box, _, body = years.T
        start = np.select([title >= 100, first >= 0, box >= 0], [title, first, box], body)
        dated, mean = (start >= 0) & (number >= 0), self.mean[category]
        century = np.where(number < 100, number, np.nan) * 100 - 50
        return {
            **{f"year/place{place}": same[:, place] for place in range(years.shape[1])},
            "year/named": (number >= 0).astype(np.float32) + (number >= 100),
            "year/usual_place": (self.place_rates[category] * same[:, :2]).max(axis=1),
            "year/other_in_place": (self.place_rates[category] * other).max(axis=1),
            "year/decade": dated & (number % 10 == 0) & (start // 10 == number // 10),
            "year/distance": np.where(dated & (number >= 100), number - start, 0),
            "year/century_of_start": np.where(dated & (number < 100), start - century, -9999),
            "year/century_of_end": np.where((second >= 0) & (number >= 0) & (number < 100), second - century, -9999),
            "year/era": np.where((first >= 1000) & (mean > 0), abs(first - mean) / self.spread[category], -1),
            "year/ended": (self.ended[category] - 0.5) * np.where(second >= 0, 1, -1),
        }


def _sums(members: csr_array, years: NDArray[np.int16], number: Ints) -> Floats:
    """For each category, sums over its members. The last four count, for each place, its own year and any year."""
    first = np.where(years[:, 0] >= 1000, years[:, 0], 0).astype(np.float64)
    sums = [members.T @ np.column_stack([np.ones(len(first)), first > 0, first, first**2, years[:, 1] >= 0])]
    named = number[members.indices]
    for year in years[rows_of(members)].T:
        dated = (year >= 0) & (named >= 0)
        sums += [np.bincount(members.indices, some, len(number)) for some in (dated & (year == named), dated)]
    return np.column_stack(sums)
