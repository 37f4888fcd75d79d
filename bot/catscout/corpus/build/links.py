"""Links from pages to categories, collected a few at a time as pairs of numbers."""

from array import array
from collections.abc import Iterable

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Ints

SEPARATOR = "|"  # between a page's categories where they are one string; no title can hold it


class Numbering(dict[str, int]):
    """Gives each name the next number when it is first asked for."""

    def __missing__(self, name: str) -> int:
        self[name] = len(self)
        return self[name]


class Links:
    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering
        self._rows = array("i")
        self._numbers = array("i")

    def add_names(self, rows: Iterable[int], joined_names: Iterable[str]) -> None:
        for row, joined in zip(rows, joined_names, strict=True):
            if joined:
                numbers = [self._numbering[name] for name in joined.split(SEPARATOR)]
                self._numbers.extend(numbers)
                self._rows.extend([row] * len(numbers))

    def add_numbers(self, rows: Ints, numbers: Ints) -> None:
        self._rows.frombytes(rows.astype(np.int32).tobytes())
        self._numbers.frombytes(numbers.astype(np.int32).tobytes())

    def matrix(self, shape: tuple[int, int], column_of_number: Ints) -> csr_array:
        """Booleans. Several numbers may share a column, as a category and a redirect to it do."""
        columns = column_of_number[np.asarray(self._numbers)].astype(np.int32)
        return csr_array((np.ones(len(columns), bool), (np.asarray(self._rows), columns)), shape=shape)
