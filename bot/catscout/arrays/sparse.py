"""Small operations on sparse matrices and on runs of an array.

On a single page, making a SciPy matrix costs more than the sums in it, so these make as few as they can.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array, csr_matrix
from sparse_dot_topn import sp_matmul_topn

type Ints = NDArray[np.integer[Any]]
type Floats = NDArray[np.floating[Any]]
type Bools = NDArray[np.bool_]

_TINY = 1e-12  # stands in for zero in a divisor
_FLOAT_BITS = 31  # of a positive float32, whose bits sort as its value does
_KEY_BITS = 63  # of a positive int64


def matrix(rows: Ints, columns: Ints, values: ArrayLike, shape: tuple[int, int]) -> csr_array:
    """Values given for one place add up. Entries with a negative column are left out."""
    kept = columns >= 0
    if not kept.any():
        return csr_array(shape, dtype=np.float32)
    data = np.full(len(kept), values, np.float32)[kept]
    return csr_array((data, (rows[kept].astype(np.int32), columns[kept].astype(np.int32))), shape=shape)


def row_lengths(entries: csr_array) -> Ints:
    """How many entries each row has."""
    return np.asarray(entries.indptr[1:] - entries.indptr[:-1])


def rows_of(entries: csr_array) -> Ints:
    """The row of each entry."""
    return np.arange(entries.shape[0], dtype=np.int32).repeat(row_lengths(entries))


def with_values(entries: csr_array, values: ArrayLike) -> csr_array:
    """The same places with other values."""
    data = np.full(len(entries.data), values, np.float32)
    return csr_array((data, entries.indices.copy(), entries.indptr.copy()), shape=entries.shape)


def only(entries: csr_array, kept: Bools) -> csr_array:
    """The entries that are marked as kept."""
    places = kept.nonzero()[0]
    starts = places.searchsorted(entries.indptr).astype(entries.indptr.dtype)
    return csr_array((entries.data.take(places), entries.indices.take(places), starts), shape=entries.shape)


def shares(entries: csr_array) -> csr_array:
    """Each row scaled to a sum of one."""
    return with_values(entries, shares_within(rows_of(entries), entries.data))


def shares_within(groups: Ints, values: Floats) -> NDArray[np.float32]:
    """Each value as a share of its group's sum."""
    sums = np.maximum(np.bincount(groups, values), _TINY)
    return np.asarray(values / sums[groups], np.float32)


def unit_rows(entries: csr_array, length: float = 1.0) -> csr_array:
    """Each row scaled to the same Euclidean length."""
    data = entries.data.astype(np.float32)
    squares = np.append(data * data, np.float32(0))  # an empty last row starts past the end
    norms = np.sqrt(np.maximum(np.add.reduceat(squares, entries.indptr[:-1]), _TINY))
    data *= np.repeat(length / norms, row_lengths(entries))
    return csr_array((data, entries.indices.copy(), entries.indptr.copy()), shape=entries.shape)


def top_per_row(entries: csr_array, count: int) -> csr_array:
    """The largest of each row's positive values. Among equal ones the later columns stay."""
    long_rows = np.flatnonzero(row_lengths(entries) > count)
    if not len(long_rows):
        return entries
    places, begins, lengths = runs(entries.indptr, long_rows)
    ranked = _rank_runs(entries.data.take(places), begins, lengths)
    last_of_each_run = (begins + lengths)[:, None] - np.arange(1, count + 1)
    kept = np.ones(entries.nnz, bool)
    kept[places] = False
    kept[entries.indptr[long_rows, None] + ranked[last_of_each_run]] = True
    return only(entries, kept)


def _rank_runs(values: Floats, begins: Ints, lengths: Ints) -> Ints:
    """The places within each run, from its least value to its greatest.

    Run, value and place are packed into one integer, since a plain sort is several times faster than `lexsort`.
    """
    place_bits = int(lengths.max()).bit_length()
    run_bits = len(lengths).bit_length()
    value_bits = min(_FLOAT_BITS, _KEY_BITS - place_bits - run_bits)
    keys = np.arange(len(lengths)).repeat(lengths)
    keys <<= value_bits
    keys |= values.astype(np.float32, copy=False).view(np.int32) >> (_FLOAT_BITS - value_bits)
    keys <<= place_bits
    keys |= np.arange(len(values)) - begins.repeat(lengths)
    keys.sort()
    keys &= 2**place_bits - 1
    return keys


def top_product(left: csr_array, right: csr_array, count: int) -> csr_array:
    """The largest values in each row of left @ right, best first."""
    if not left.nnz:
        return csr_array((left.shape[0], right.shape[1]), dtype=np.float32)
    # sparse_dot_topn copies the whole of its right side, so it gets only the rows that matter.
    used, left = packed(left)
    return top_whole_product(left, right[used], count)


def top_whole_product(left: csr_array, right: csr_array, count: int) -> csr_array:
    """As `top_product`, for a right side that is already cut down to the rows that matter."""
    if not (left.nnz and right.nnz):
        return csr_array((left.shape[0], right.shape[1]), dtype=np.float32)
    product = sp_matmul_topn(csr_matrix(left, dtype=np.float32), csr_matrix(right), count, threshold=0.0, sort=True)
    return csr_array(product)


def packed(entries: csr_array) -> tuple[Ints, csr_array]:
    """The columns that have values, and the matrix of just those."""
    used, places = np.unique(entries.indices, return_inverse=True)
    return used, csr_array((entries.data, places.astype(np.int32), entries.indptr), shape=(entries.shape[0], len(used)))


def values_at(entries: csr_array, rows: Ints, columns: Ints) -> Floats:
    if not (len(rows) and entries.nnz):
        return np.zeros(len(rows), np.float32)
    entries.sum_duplicates()  # sorts each row, so that a value is found by bisection
    return np.asarray(entries[rows, columns])


def totals(groups: Ints, values: ArrayLike, count: int) -> Floats:
    """The sum of the values in each of `count` groups."""
    return np.bincount(groups, np.asarray(values), count).astype(np.float64, copy=False)


def maxima(groups: Ints, values: Floats, count: int) -> Floats:
    """The greatest value in each of `count` groups, or zero if that is greater."""
    greatest = np.zeros(count, np.float32)
    np.maximum.at(greatest, groups, values.astype(np.float32, copy=False))
    return greatest


def runs(starts: Ints, chosen: Ints) -> tuple[Ints, Ints, Ints]:
    """The places of the chosen runs one after another, with where each begins among them and its length."""
    first = starts[chosen]
    lengths = starts[chosen + 1] - first
    begins = lengths.cumsum() - lengths
    places = (first - begins).repeat(lengths)
    places += np.arange(len(places))
    return places, begins, lengths


def run_starts(groups: NDArray[Any]) -> Ints:
    """Where each run of equal values begins."""
    is_first = np.ones(len(groups), bool)
    np.not_equal(groups[1:], groups[:-1], out=is_first[1:])
    return is_first.nonzero()[0]


def run_lengths(begins: Ints, total: int) -> Ints:
    """The lengths of runs that fill `total` places."""
    return np.concatenate([begins[1:], [total]])[: len(begins)] - begins


def rank_within(groups: Ints) -> Ints:
    """0, 1, 2 ... along each run of equal values."""
    begins = run_starts(groups)
    return np.asarray(np.arange(len(groups)) - begins.repeat(run_lengths(begins, len(groups))))


def find(keys: NDArray[Any], wanted: NDArray[Any]) -> Ints:
    """Where each wanted key is among sorted keys, or -1."""
    if not len(keys):
        return np.full(len(wanted), -1)
    places = keys.searchsorted(wanted)
    return np.asarray(np.where(keys.take(places, mode="clip") == wanted, places, -1))


def directory(keys: NDArray[np.uint64]) -> NDArray[np.int32]:
    """For sorted hashes, where those with each pattern of top bits begin. Most patterns have no hash or one."""
    bits = len(keys).bit_length() + 2
    patterns = np.arange(2**bits, dtype=np.uint64) << np.uint64(64 - bits)
    return np.asarray(keys.searchsorted(patterns), np.int32)


def find_hashed(keys: NDArray[np.uint64], starts: NDArray[np.int32], wanted: NDArray[np.uint64]) -> Ints:
    """As `find`, several times faster with the keys' `directory`: a hash table with linear probing."""
    bits = len(starts).bit_length() - 1
    places = starts.take((wanted >> np.uint64(64 - bits)).view(np.int64))
    reached = keys.take(places, mode="clip")
    behind = np.flatnonzero(reached < wanted)
    while len(behind):
        places[behind] += 1
        reached[behind] = keys.take(places[behind], mode="clip")
        behind = behind[(reached[behind] < wanted[behind]) & (places[behind] < len(keys))]
    return np.where(reached == wanted, places, np.int64(-1))


def largest(values: Floats | Ints, count: int, least: float) -> NDArray[np.int64]:
    """The places of the largest values, in order of place."""
    places = np.argsort(-values, kind="stable")[:count]
    return np.sort(places[values[places] >= least])
