"""How a wiki's categories stand to each other: above and below, and side by side on pages."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import msgspec
import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, matrix, only, rows_of, with_values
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
    parents: csr_array
    children: csr_array
    ancestors: csr_array  # one or two steps up
    together: Table  # how many counted pages are in both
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
        ancestors.sum_duplicates()  # workers get it read-only, and could not sort it
        sizes = np.bincount(members.indices, minlength=learned)
        return cls(members, sizes, all_parents, parents, parents.T.tocsr(), ancestors, together, step)

    def shared_members(self, first: Ints, second: Ints, row: Ints, has_both: Floats | int) -> Floats:
        """How many counted pages are in both categories, leaving out the page in `row`."""
        return np.asarray(self.together.at(first, second) - has_both * (row % self.step == 0))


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
