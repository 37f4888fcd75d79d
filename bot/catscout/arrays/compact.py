"""Sparse weights in one byte each, on a logarithmic scale: a weight is off by at most 1.7%."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, take_rows

_STEPS_PER_DOUBLING = 21
_CODE_OF_ONE = 223  # so the codes reach from 0.0006 to 2.9
_WEIGHT_OF_CODE = np.exp2((np.arange(256) - _CODE_OF_ONE) / _STEPS_PER_DOUBLING).astype(np.float32)


def encode(weights: Floats) -> NDArray[np.uint8]:
    """Weights are above zero."""
    steps = np.log2(weights, dtype=np.float32)
    steps *= _STEPS_PER_DOUBLING
    steps += _CODE_OF_ONE + 0.5
    return np.asarray(steps.clip(0, 255).astype(np.uint8))


def decode(codes: NDArray[np.uint8]) -> Floats:
    return _WEIGHT_OF_CODE.take(codes, mode="clip")


@dataclass(frozen=True)
class CompactRows:
    """A large matrix of which a few rows are read at a time."""

    entries: csr_array  # codes; a model of format 1 has the weights themselves

    @property
    def shape(self) -> tuple[int, int]:
        rows, columns = self.entries.shape
        return rows, columns

    @property
    def starts(self) -> Ints:
        return np.asarray(self.entries.indptr)

    def take(self, rows: Ints) -> csr_array:
        taken = take_rows(self.entries, rows)
        if taken.dtype == np.uint8:
            taken.data = decode(taken.data)
        return taken
