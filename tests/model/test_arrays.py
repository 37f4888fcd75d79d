"""Narrow forms of arrays give back what was put in."""

from dataclasses import dataclass
from typing import TypedDict

import numpy as np
import pytest
from scipy.sparse import csr_array

from catscout.arrays import compact, sparse, storage
from catscout.arrays.spill import SpilledCompactRows
from catscout.corpus.packed_terms import PackedTerms
from catscout.corpus.terms import Terms
from catscout.corpus.words import split_words


def drawn_matrix(chance, shape, share):
    return csr_array((chance.integers(1, 50, shape) * (chance.random(shape) < share)).astype(np.float32))


def assert_same(ours, scipys):
    ours.check_format(full_check=True)
    assert np.array_equal(ours.toarray(), scipys.toarray())


def test_an_unchecked_matrix_has_all_that_scipy_gives_one():
    checked = csr_array(np.eye(3, 4, dtype=np.float32))
    unchecked = sparse.from_rows(checked.data, checked.indices, checked.indptr, 4)
    assert vars(unchecked).keys() <= vars(checked).keys()
    assert repr(unchecked) == repr(checked)
    assert_same(unchecked @ unchecked.T, checked @ checked.T)


@pytest.mark.parametrize("share", [0, 0.05, 0.5])
@pytest.mark.parametrize("seed", range(5))
def test_the_quick_operations_agree_with_scipy(seed, share):
    chance = np.random.default_rng(seed)
    left = drawn_matrix(chance, (7, 20), share)
    right = drawn_matrix(chance, (20, 30), 0.2)
    rows = chance.integers(0, 7, int(100 * share))
    columns = chance.integers(-1, 5, len(rows))
    kept = columns >= 0
    summed = csr_array((np.ones(kept.sum()), (rows[kept], columns[kept])), shape=(7, 5))
    assert_same(sparse.matrix(rows, columns, 1, (7, 5)), summed)
    assert_same(sparse.take_rows(left, rows), left[rows])
    assert_same(sparse.small_product(left, right), left @ right)
    assert_same(sparse.top_product(left, right, 30), left @ right)
    assert all(map(np.array_equal, sparse.distinct(rows), np.unique(rows, return_inverse=True), strict=True))


@pytest.mark.parametrize(("row", "column"), [(-1, 0), (2, 0), (0, 3)])
def test_an_entry_outside_its_matrix_is_refused(row, column):
    with pytest.raises(ValueError, match="outside"):
        sparse.matrix(np.array([1, row]), np.array([1, column]), 1, (2, 3))


@pytest.mark.parametrize("keys", [[], [7]])
def test_keys_are_found_in_the_shape_they_are_asked_in(keys):
    assert sparse.find(np.array(keys, int), np.zeros((3, 2), int)).tolist() == [[-1, -1]] * 3


def test_a_weight_in_one_byte_is_nearly_the_same():
    weights = np.geomspace(0.001, 2.5, 5_000, dtype=np.float32)
    assert compact.decode(compact.encode(weights)) == pytest.approx(weights, rel=0.017)
    assert compact.encode(np.array([1e-9, 1e9])).tolist() == [0, 255]


def test_compact_rows_are_written_in_pieces_and_read_in_any_order(tmp_path):
    chance = np.random.default_rng(0)
    dense = ((0.01 + chance.random((20, 9))) * (chance.random((20, 9)) < 0.3)).astype(np.float32)
    spilled = SpilledCompactRows(tmp_path / "rows")
    for piece in np.array_split(dense, 3):
        spilled.append(csr_array(piece))
    rows = np.array([19, 0, 7, 7])
    assert spilled.matrix(9).take(rows).toarray() == pytest.approx(dense[rows], rel=0.017)


@pytest.mark.parametrize(("pages", "keys", "share"), [(0, 0, 0), (5, 9, 0), (30, 50, 0.2), (6, 200_000, 2e-6)])
def test_packed_terms_unpack_whole(pages, keys, share):
    chance = np.random.default_rng(1)
    dense = (chance.integers(1, 256, (pages, keys)) * (chance.random((pages, keys)) < share)).astype(np.uint8)
    unpacked = PackedTerms.of(Terms(np.arange(keys, dtype=np.uint64), csr_array(dense))).unpack()
    assert np.array_equal(unpacked.counts.toarray(), dense)


def test_words_do_not_depend_on_how_many_are_split_at_once(monkeypatch):
    texts = ["In 1947, 江西省", "", "a" * 50, "ประเทศไทย 서울에서 12345"] * 3
    whole = split_words(texts)
    monkeypatch.setattr("catscout.corpus.words._UNITS_AT_ONCE", 16)
    pieces = split_words(texts)
    assert all(np.array_equal(getattr(whole, name), getattr(pieces, name)) for name in whole.__slots__)


@dataclass(frozen=True)
class Part:
    values: np.ndarray


class Parts(TypedDict, total=False):
    first: Part
    second: Part


@dataclass(frozen=True)
class Whole:
    parts: Parts
    spare: Part | None = None


@pytest.mark.parametrize("spare", [None, Part(np.array([4]))])
def test_parts_may_be_missing_from_what_is_stored(tmp_path, spare):
    whole = Whole({"second": Part(np.array([3]))}, spare)
    storage.save(tmp_path / "whole", whole)
    assert storage.load(tmp_path / "whole", Whole) == whole
