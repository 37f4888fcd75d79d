"""Small operations on sparse matrices and on runs of an array."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array, csr_matrix
from sparse_dot_topn import sp_matmul_topn

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]


def matrix(rows: Ints, columns: Ints, values: ArrayLike, shape: tuple[int, int]) -> csr_array:
    """Values given for one place add up. Entries with a negative column are left out."""
    found = columns >= 0
    data = np.broadcast_to(np.asarray(values, np.float32), found.shape)[found]
    return csr_array((data, (rows[found].astype(np.int32), columns[found].astype(np.int32))), shape=shape)


def rows_of(entries: csr_array) -> Ints:
    return np.repeat(np.arange(entries.shape[0], dtype=np.int32), np.diff(entries.indptr))


def with_values(entries: csr_array, values: ArrayLike) -> csr_array:
    """The same places with other values."""
    data = np.array(np.broadcast_to(values, entries.data.shape), np.float32)
    return csr_array((data, entries.indices.copy(), entries.indptr.copy()), shape=entries.shape)


def only(entries: csr_array, kept: Bools) -> csr_array:
    places = np.flatnonzero(kept)
    starts = np.searchsorted(places, entries.indptr).astype(entries.indptr.dtype)
    return csr_array((entries.data[places], entries.indices[places], starts), shape=entries.shape)


def shares(entries: csr_array) -> csr_array:
    """Each row scaled to a sum of one."""
    rows = rows_of(entries)
    return with_values(entries, entries.data / np.maximum(np.bincount(rows, entries.data), 1e-12)[rows])


def unit_rows(entries: csr_array, length: float = 1.0) -> csr_array:
    """Each row scaled to the same length."""
    data = entries.data.astype(np.float32)
    squares = np.add.reduceat(np.append(data * data, np.float32(0)), entries.indptr[:-1])
    data *= np.repeat(length / np.sqrt(np.maximum(squares, 1e-12)), np.diff(entries.indptr))
    return csr_array((data, entries.indices.copy(), entries.indptr.copy()), shape=entries.shape)


def top_per_row(entries: csr_array, count: int) -> csr_array:
    """The largest of each row's positive values. Among equal ones the later columns stay."""
    long = np.flatnonzero(np.diff(entries.indptr) > count)
    if not len(long):
        return entries
    places, starts, lengths = runs(entries.indptr, long)
    # Row, value and place in one integer: a plain sort is several times faster than an indirect one.
    place_bits, row_bits = int(lengths.max()).bit_length(), len(long).bit_length()
    value_bits = min(31, 63 - place_bits - row_bits)
    values = entries.data[places].astype(np.float32).view(np.int32) >> (31 - value_bits)
    within = np.arange(len(places)) - np.repeat(starts, lengths)
    ranked = np.sort((((np.repeat(np.arange(len(long)), lengths) << value_bits) | values) << place_bits) | within)
    best = ranked[(starts + lengths)[:, None] - np.arange(1, count + 1)] & (2**place_bits - 1)
    kept = np.ones(entries.nnz, bool)
    kept[places] = False
    kept[entries.indptr[long, None] + best] = True
    return only(entries, kept)


def top_product(left: csr_array, right: csr_array, count: int) -> csr_array:
    """The largest values in each row of left @ right, best first."""
    if not (left.nnz and right.nnz):
        return csr_array((left.shape[0], right.shape[1]), dtype=np.float32)
    # sparse_dot_topn copies the whole of its right side, so it gets only the rows that matter.
    used, left = packed(left)
    product = sp_matmul_topn(
        csr_matrix(left, dtype=np.float32), csr_matrix(right[used]), count, threshold=0.0, sort=True
    )
    return csr_array(product)


def packed(entries: csr_array) -> tuple[Ints, csr_array]:
    """The columns that have values, and the matrix of just those."""
    used, places = np.unique(entries.indices, return_inverse=True)
    return used, csr_array((entries.data, places.astype(np.int32), entries.indptr), shape=(entries.shape[0], len(used)))


def values_at(entries: csr_array, rows: Ints, columns: Ints) -> Floats:
    if not len(rows):
        return np.zeros(0, np.float32)
    entries.sum_duplicates()  # sorts each row, so that a value is found by bisection
    return np.asarray(entries[rows, columns])


def totals(groups: Ints, values: ArrayLike, count: int) -> Floats:
    """The sum of the values in each of `count` groups."""
    return np.bincount(groups, np.asarray(values), count).astype(np.float64, copy=False)


def runs(starts: Ints, chosen: Ints) -> tuple[Ints, Ints, Ints]:
    """The places of the chosen runs one after another, with where each begins among them and its length."""
    lengths = starts[chosen + 1] - starts[chosen]
    begins = np.cumsum(lengths) - lengths
    return np.repeat(starts[chosen] - begins, lengths) + np.arange(lengths.sum()), begins, lengths


def rank_within(groups: Ints) -> Ints:
    """0, 1, 2 ... along each run of equal values."""
    begins = np.flatnonzero(np.diff(groups, prepend=-1))
    return np.arange(len(groups)) - np.repeat(begins, np.diff(begins, append=len(groups)))


def find(keys: NDArray[Any], wanted: NDArray[Any]) -> Ints:
    """Where each wanted key is among sorted keys, or -1."""
    if not len(keys):
        return np.full(len(wanted), -1)
    places = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    return np.where(keys[places] == wanted, places, -1)


def directory(keys: NDArray[np.uint64]) -> NDArray[np.int32]:
    """For sorted hashes, where those with each pattern of top bits begin."""
    bits = len(keys).bit_length() + 2
    return np.asarray(
        np.searchsorted(keys, np.arange(2**bits, dtype=np.uint64) << np.uint64(64 - bits)).astype(np.int32)
    )


def find_hashed(keys: NDArray[np.uint64], starts: NDArray[np.int32], wanted: NDArray[np.uint64]) -> Ints:
    """As `find`, several times faster with the keys' `directory`."""
    places = starts.take((wanted >> np.uint64(65 - len(starts).bit_length())).view(np.int64))
    found = keys.take(places, mode="clip")
    further = np.flatnonzero(found < wanted)
    while len(further):
        places[further] += 1
        found[further] = keys.take(places[further], mode="clip")
        further = further[(found[further] < wanted[further]) & (places[further] < len(keys))]
    return np.where(found == wanted, places, np.int64(-1))


def largest(values: Floats | Ints, count: int, least: float) -> NDArray[np.int64]:
    """The places of the largest values, in order of place."""
    places = np.argsort(-values, kind="stable")[:count]
    return np.sort(places[values[places] >= least])
