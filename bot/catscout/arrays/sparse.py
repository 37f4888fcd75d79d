"""Small operations on sparse matrices and on runs of an array.

On a single page, SciPy's checks of a new matrix cost more than the sums in it, so these avoid them where they can.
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
_HALF_BITS = 32
_BLANK = frozendict(vars(csr_array((1, 1))))  # whatever SciPy sets in a new matrix
# Beyond these, SciPy's quicker indexing makes up for its checks.
_FEW_ROWS = 1_000
_FEW_ENTRIES = 1_000


def from_rows(values: NDArray[Any], columns: Ints, starts: Ints, width: int) -> csr_array:
    """The matrix of these arrays, which are neither copied nor checked. `starts` ends with the number of values."""
    entries = object.__new__(csr_array)
    vars(entries).update(_BLANK, _shape=(len(starts) - 1, int(width)))
    entries.data = values
    entries.indices = columns.astype(np.int32, copy=False)
    entries.indptr = starts.astype(np.int32, copy=False)
    return entries


def matrix(rows: Ints, columns: Ints, values: ArrayLike, shape: tuple[int, int]) -> csr_array:
    """Values given for one place add up. Entries with a negative column are left out."""
    if not len(rows):
        return _empty(shape)
    data = np.full(len(columns), values, np.float32)
    if not (kept := columns >= 0).all():
        rows, columns, data = rows[kept], columns[kept], data[kept]
    if (rows[1:] < rows[:-1]).any():
        order = rows.argsort(kind="stable")
        rows, columns, data = rows[order], columns[order], data[order]
    if len(rows) and not (rows[0] >= 0 and rows[-1] < shape[0] and columns.max() < shape[1]):
        raise ValueError(f"an entry lies outside a matrix of shape {shape}")
    starts = rows.searchsorted(np.arange(shape[0] + 1, dtype=rows.dtype))
    entries = from_rows(data, columns.astype(np.int32), starts, shape[1])
    entries.sum_duplicates()
    return entries


def _empty(shape: tuple[int, int]) -> csr_array:
    return from_rows(np.zeros(0, np.float32), np.zeros(0, np.int32), np.zeros(shape[0] + 1, np.int32), shape[1])


def take_rows(entries: csr_array, rows: Ints) -> csr_array:
    if len(rows) > _FEW_ROWS:
        return entries[rows]
    places, begins, _ = runs(entries.indptr, rows)
    starts = np.concatenate([begins, [len(places)]])
    return from_rows(entries.data.take(places), entries.indices.take(places), starts, entries.shape[1])


def small_product(left: csr_array, right: csr_array) -> csr_array:
    """left @ right, where that has few terms. SciPy's own takes time for every column of `right`."""
    places, _, lengths = runs(right.indptr, left.indices)
    terms = left.data.repeat(lengths) * right.data.take(places)
    return matrix(rows_of(left).repeat(lengths), right.indices.take(places), terms, (left.shape[0], right.shape[1]))


def row_lengths(entries: csr_array) -> Ints:
    """How many entries each row has."""
    return np.asarray(entries.indptr[1:] - entries.indptr[:-1])


def rows_of(entries: csr_array) -> Ints:
    """The row of each entry."""
    return np.arange(entries.shape[0], dtype=np.int32).repeat(row_lengths(entries))


def with_values(entries: csr_array, values: ArrayLike) -> csr_array:
    """The same places with other values."""
    data = np.full(len(entries.data), values, np.float32)
    return from_rows(data, entries.indices.copy(), entries.indptr.copy(), entries.shape[1])


def only(entries: csr_array, kept: Bools) -> csr_array:
    """The entries that are marked as kept."""
    places = kept.nonzero()[0]
    starts = places.searchsorted(entries.indptr)
    return from_rows(entries.data.take(places), entries.indices.take(places), starts, entries.shape[1])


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
    return from_rows(data, entries.indices.copy(), entries.indptr.copy(), entries.shape[1])


def top_per_row(entries: csr_array, count: int) -> csr_array:
    """The largest of each row's positive values. Among equal ones the later columns stay."""
    long_rows = (row_lengths(entries) > count).nonzero()[0]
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
    # sparse_dot_topn copies the whole of its right side, so it gets only the rows that matter.
    used, left = packed(left)
    return top_whole_product(left, take_rows(right, used), count)


def top_whole_product(left: csr_array, right: csr_array, count: int) -> csr_array:
    """As `top_product`, for a right side that is already cut down to the rows that matter."""
    if not (left.nnz and right.nnz):
        return _empty((left.shape[0], right.shape[1]))
    product = sp_matmul_topn(_as_operand(left), _as_operand(right), count, threshold=0.0, sort=True)
    return from_rows(product.data, product.indices, product.indptr, right.shape[1])


def _as_operand(entries: csr_array) -> csr_matrix:
    """sparse_dot_topn takes only SciPy's older class."""
    operand = object.__new__(csr_matrix)
    vars(operand).update(vars(entries), data=entries.data.astype(np.float32, copy=False))
    return operand


def packed(entries: csr_array) -> tuple[Ints, csr_array]:
    """The columns that have values, and the matrix of just those."""
    used, places = distinct(entries.indices)
    return used, from_rows(entries.data, places, entries.indptr, len(used))


def distinct(values: Ints) -> tuple[Ints, Ints]:
    """As `np.unique` with its inverse, in half the time, for values from 0 to 2**31."""
    keys = values.astype(np.int64) << _HALF_BITS
    keys |= np.arange(len(values))
    keys.sort()
    rising = keys >> _HALF_BITS
    begins = run_starts(rising)
    places = np.empty(len(values), np.int32)
    places[keys.astype(np.uint32)] = np.arange(len(begins), dtype=np.int32).repeat(run_lengths(begins, len(values)))
    return rising.take(begins), places


def values_at(entries: csr_array, rows: Ints, columns: Ints) -> Floats:
    if not (len(rows) and entries.nnz):
        return np.zeros(len(rows), np.float32)
    entries.sum_duplicates()  # sorts each row, so that a value is found by bisection
    if len(entries.data) > _FEW_ENTRIES:
        return np.asarray(entries[rows, columns])
    places = places_of(entries, rows, columns)
    return np.asarray(entries.data.take(places) * (places >= 0))


def places_of(entries: csr_array, rows: Ints, columns: Ints) -> Ints:
    """Where each pair is among the entries of a matrix with sorted rows, or -1."""
    width = np.int64(entries.shape[1])
    return find(rows_of(entries) * width + entries.indices, rows * width + columns)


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
    is_first = np.empty(len(groups), bool)
    is_first[:1] = True
    np.not_equal(groups[1:], groups[:-1], out=is_first[1:])
    return is_first.nonzero()[0]


def run_lengths(begins: Ints, total: int) -> Ints:
    """The lengths of runs that fill `total` places."""
    ends = np.empty_like(begins)
    ends[:-1] = begins[1:]
    ends[-1:] = total
    return ends - begins


def rank_within(groups: Ints) -> Ints:
    """0, 1, 2 ... along each run of equal values."""
    begins = run_starts(groups)
    return np.asarray(np.arange(len(groups)) - begins.repeat(run_lengths(begins, len(groups))))


def find(keys: NDArray[Any], wanted: NDArray[Any]) -> Ints:
    """Where each wanted key is among sorted keys, or -1."""
    if not len(keys):
        return np.full(wanted.shape, -1)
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
    behind = (reached < wanted).nonzero()[0]
    while len(behind):
        places[behind] += 1
        reached[behind] = keys.take(places[behind], mode="clip")
        behind = behind[(reached[behind] < wanted[behind]) & (places[behind] < len(keys))]
    return np.where(reached == wanted, places, np.int64(-1))


def largest(values: Floats | Ints, count: int, least: float) -> NDArray[np.int64]:
    """The places of the largest values, in order of place."""
    places = np.argsort(-values, kind="stable")[:count]
    return np.sort(places[values[places] >= least])
