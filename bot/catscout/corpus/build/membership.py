"""Which articles are in which categories: by the links in their text, and by what knows better.

The truth about an article comes from the categorylinks table, else from the live wiki, else from following templates.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import batched
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Ints, find
from catscout.arrays.spill import SpilledStrings
from catscout.arrays.storage import Strings
from catscout.corpus.build.category_pages import CategoryPages
from catscout.corpus.build.links import Links, Numbering
from catscout.corpus.build.tables import Tables
from catscout.corpus.catalog import Categories, Lookup
from catscout.corpus.words import exact_keys
from catscout.errors import ModelError
from catscout.support.progress import progress

SELDOM_ALONE = 0.8  # share of a category's members that also have a category by hand
LEAST_BY_HAND = 0.1  # a category with a smaller share of its articles linked by hand is one that templates fill
_AT_ONCE = 10_000  # categories


class Membership:
    def __init__(self, articles: int, categories: CategoryPages, work: Path) -> None:
        self.in_table = np.zeros(articles, bool)
        self._categories = categories
        self._work = work
        self._numbering = Numbering()
        self._written = Links(self._numbering)
        self._true = Links(self._numbering)
        self._is_true = np.zeros(articles, bool)
        self._table = Links(self._numbering)

    def add_written(self, rows: Ints, joined_names: Iterable[str]) -> None:
        self._written.add_names(rows.tolist(), joined_names)

    def add_true(self, rows: Ints, joined_names: Iterable[str]) -> None:
        """All the categories of these articles."""
        self._true.add_names(rows.tolist(), joined_names)
        self._is_true[rows] = True

    def add_tables(self, tables: Tables, article_ids: Ints, other_ids: Ints) -> None:
        """A page without rows may be newer than the table, so it keeps what its text says."""
        pages = self._categories
        pages.hidden.update(pages.name_of_id[page] for page in tables.hidden if page in pages.name_of_id)
        for page, english in tables.english_categories.items():
            if page in pages.name_of_id:
                pages.english[pages.name_of_id[page]] = english
        names = list(tables.names.values())
        is_hidden = np.array([name in pages.hidden for name in names], bool)
        articles = Lookup.of(article_ids.astype(np.uint64))
        category_ids = np.sort(np.fromiter(pages.name_of_id, np.int64))
        other_ids = np.sort(other_ids)
        others = np.zeros(len(names), int)
        files = np.zeros(len(names), int)
        for ids, places, is_file in tables.links():
            rows = articles(ids.astype(np.uint64))
            self.in_table[rows[rows >= 0]] = True
            kept = (rows >= 0) & ~is_hidden[places]  # most of a large wiki's links, and nothing to learn from
            used, which = np.unique(places[kept], return_inverse=True)
            numbers = np.array([self._numbering[names[place]] for place in used.tolist()], int)
            self._table.add_numbers(rows[kept], numbers[which])
            files += np.bincount(places[is_file], minlength=len(names))
            others += np.bincount(places[(find(other_ids, ids) >= 0) & ~is_file], minlength=len(names))
            is_category = find(category_ids, ids) >= 0
            for page, place in zip(ids[is_category].tolist(), places[is_category].tolist(), strict=True):
                pages.parents.setdefault(pages.name_of_id[page], []).append(names[place])
        pages.other_pages |= Counter(dict(zip(names, others.tolist(), strict=True)))
        pages.files |= Counter(dict(zip(names, files.tolist(), strict=True)))

    def finish(self) -> tuple[Categories, csr_array, csr_array]:
        """The categories, the articles by the learned ones, and by all the memberships that only templates make."""
        targets = self._categories.targets(self._numbering)
        names = sorted({*self._numbering, *targets, *self._categories.names()})
        place_of = {name: place for place, name in enumerate(names)}
        written, by_template = self._links(names, np.array([place_of[name] for name in targets], int))
        by_hand = _column_sums(written)
        sizes = by_hand + _column_sums(by_template)
        if not by_hand.any():
            remark = " by hand" if sizes.any() else ""
            raise ModelError(
                f"none of the {written.shape[0]:,} articles links to a category{remark},"
                " so there is nothing to learn from"
            )
        filled_by_templates = by_hand < LEAST_BY_HAND * sizes
        filed_by_hand_too = _column_sums(_without_rows(by_template, np.diff(written.indptr) == 0))
        seldom_alone = filled_by_templates & (filed_by_hand_too >= SELDOM_ALONE * sizes)
        members = written + _without_columns(by_template, filled_by_templates)
        order = np.argsort(by_hand == 0, kind="stable")  # the learned ones first
        learned = int(np.count_nonzero(by_hand))
        ordered = [names[place] for place in order.tolist()]
        categories = self._described(ordered, learned, sizes[order], filled_by_templates[order], seldom_alone[order])
        return categories, _reordered(members, order, learned), _reordered(by_template, order, len(order))

    def _links(self, names: list[str], column_of_number: Ints) -> tuple[csr_array, csr_array]:
        """The links in the text that really file the page, and the memberships that have no such link."""
        shape = (len(self.in_table), len(names))
        written = self._written.matrix(shape, column_of_number)
        true = _without_rows(self._true.matrix(shape, column_of_number), self.in_table)
        true += self._table.matrix(shape, column_of_number)
        is_hidden = np.array([name in self._categories.hidden for name in names], bool)
        true = _without_columns(true, is_hidden)
        # A link may sit in an argument that its template throws away.
        doubted = _without_columns(_without_rows(written, ~(self._is_true | self.in_table)), is_hidden)
        return written > (doubted > true), true > written

    def _described(
        self, names: list[str], learned: int, sizes: Ints, filled_by_templates: Bools, seldom_alone: Bools
    ) -> Categories:
        records = SpilledStrings(self._work / "categories")
        described = self._categories.describe(
            progress("describing", names, unit="categories"), sizes, filled_by_templates, seldom_alone
        )
        for some in batched(described, _AT_ONCE):
            records.append(Strings.as_json(some))
        site = self._categories.site
        variants = Lookup.empty()
        if site.has_variants:
            with_page = set(self._categories.names())
            places = np.flatnonzero([name in with_page for name in names])
            variants = Lookup.of(exact_keys(site.in_common_script(names[place]) for place in places), places)
        return Categories(Strings.of(names), records.strings(), Lookup.of(exact_keys(names)), learned, variants)


def _column_sums(matrix: csr_array) -> Ints:
    return np.bincount(matrix.indices, minlength=matrix.shape[1])


def _without_rows(matrix: csr_array, dropped: Bools) -> csr_array:
    return _only(matrix, ~np.repeat(dropped, np.diff(matrix.indptr)))


def _without_columns(matrix: csr_array, dropped: Bools) -> csr_array:
    return _only(matrix, ~dropped[matrix.indices])


def _only(matrix: csr_array, entries: Bools) -> csr_array:
    kept = csr_array((entries, matrix.indices.copy(), matrix.indptr.copy()), shape=matrix.shape)
    kept.eliminate_zeros()
    return kept


def _reordered(matrix: csr_array, order: Ints, columns: int) -> csr_array:
    """As numbers, with the columns in this order. None after the first `columns` may have entries."""
    indices = np.argsort(order).astype(np.int32)[matrix.indices]
    ones = np.ones(len(indices), np.float32)
    reordered = csr_array((ones, indices, matrix.indptr.astype(np.int32)), shape=(matrix.shape[0], columns))
    reordered.sum_duplicates()  # this sorts them
    return reordered
