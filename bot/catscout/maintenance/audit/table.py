"""A sparse matrix with long rows, for looking values up. SciPy would scan a whole row for each."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, find, rows_of


@dataclass(frozen=True)
class Table:
    width: int
    places: Ints  # of the entries, counted row by row
    values: Floats  # ends with a zero, for what is not found

    @classmethod
    def of(cls, entries: csr_array) -> Self:
        entries.sum_duplicates()  # sorts each row
        width = entries.shape[1]
        places = rows_of(entries).astype(np.int64) * width + entries.indices
        return cls(width, places, np.append(entries.data, np.float32(0)))

    def at(self, rows: Ints, columns: Ints) -> Floats:
        return self.values[find(self.places, rows.astype(np.int64) * self.width + columns)]
