"""How a wiki's categories stand to each other: above and below, and side by side on pages."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import msgspec
import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import (
    Floats,
    Ints,
    matrix,
    maxima,
    only,
    row_lengths,
    rows_of,
    runs,
    values_at,
    with_values,
)
from catscout.corpus.catalog import Categories
from catscout.corpus.words import exact_keys
from catscout.maintenance.audit.table import Table

MAX_PAGES_COUNTED = 100_000  # an even sample of a larger wiki shows which categories go together


class _Parents(msgspec.Struct):
    parents: tuple[str, ...] = ()


@dataclass(frozen=True)
class Structure:
    """Rows and columns are learned categories, unless a comment says otherwise."""

    members: csr_array  # pages by categories
    sizes: Ints
    all_parents: csr_array  # its columns include the categories that hold no article
    children: csr_array
    ancestors: csr_array  # one or two steps up
    with_several: Floats  # how many members have another category too
    several_anywhere: float  # the share of all categorised pages that have several
    together: Table  # how many counted pages are in both
    counted: Ints  # how many counted pages are in each
    step: int  # from one counted page to the next

    @classmethod
    def of(cls, members: csr_array, links: csr_array) -> Self:
        """`links` is all categories by their parents, the learned ones first."""
        learned = members.shape[1]
        all_parents = links[:learned]
        parents = all_parents[:, :learned]
        ancestors = with_values((all_parents @ links)[:, :learned] + parents, 1)
        ancestors = only(ancestors, ancestors.indices != rows_of(ancestors))
        step = -(-members.shape[0] // MAX_PAGES_COUNTED)
        counted = members[::step]
        together = Table.of((counted.T @ counted).tocsr())
        for looked_up in (ancestors, all_parents):
            looked_up.sum_duplicates()  # workers get it read-only, and could not sort it
        has_several = row_lengths(members) > 1
        return cls(
            members=members,
            sizes=np.bincount(members.indices, minlength=learned),
            all_parents=all_parents,
            children=parents.T.tocsr(),
            ancestors=ancestors,
            with_several=members.T @ has_several.astype(np.float32),
            several_anywhere=float(has_several.sum()) / max(int(np.count_nonzero(row_lengths(members))), 1),
            together=together,
            counted=np.bincount(counted.indices, minlength=learned),
            step=step,
        )

    def are_siblings(self, first: Ints, second: Ints) -> Floats:
        pair, parent = steps(self.all_parents, first)
        return maxima(pair, values_at(self.all_parents, second[pair], parent), len(first))

    def share_with_several(self, category: Ints, row: Ints, is_member: Floats | int) -> Floats:
        """Of the members but for the page in `row`, and of one more that is like any page."""
        starts = self.members.indptr
        others = self.with_several[category] - is_member * (starts[row + 1] - starts[row] > 1)
        return np.asarray((others + self.several_anywhere) / (self.sizes[category] - is_member + 1))

    def counted_members(self, category: Ints, row: Ints, is_member: Floats | int) -> Floats:
        """How many counted pages are in the category, leaving out the page in `row`."""
        return np.asarray(self.counted[category] - is_member * (row % self.step == 0), np.float32)

    def shared_members(self, first: Ints, second: Ints, row: Ints, has_both: Floats | int) -> Floats:
        """How many counted pages are in both categories, leaving out the page in `row`."""
        return np.asarray(self.together.at(first, second) - has_both * (row % self.step == 0))


def steps(links: csr_array, starts: Ints) -> tuple[Ints, Ints]:
    """Follows `links` from these rows. For each step: the place of its start, and the column reached."""
    entry, _, lengths = runs(links.indptr, starts)
    return np.arange(len(starts)).repeat(lengths), links.indices[entry]


def parent_links(categories: Categories) -> csr_array:
    decoder = msgspec.json.Decoder(_Parents)
    children = array("i")

    def parent_names() -> Iterator[str]:
        for child, record in enumerate(categories.records):
            for parent in decoder.decode(record).parents:
                children.append(child)
                yield parent

    parents = categories.lookup(exact_keys(parent_names()))
    count = len(categories.names)
    links = matrix(np.array(children, np.int32), parents, 1, (count, count))
    return only(links, links.indices != rows_of(links))
