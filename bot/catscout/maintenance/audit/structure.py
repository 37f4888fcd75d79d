"""How a wiki's categories stand to each other: above and below, and side by side on pages."""

from array import array
from collections.abc import Iterator

import msgspec
import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, matrix, only, rows_of, values_at, with_values
from catscout.corpus.corpus import Corpus
from catscout.corpus.words import exact_keys

MAX_PAGES_COUNTED = 100_000  # an even sample of a larger wiki shows which categories go together


class _Parents(msgspec.Struct):
    parents: tuple[str, ...] = ()


class Structure:
    """Rows and columns are those of `corpus.categories`: first the learned ones, then those without articles."""

    def __init__(self, corpus: Corpus) -> None:
        members = corpus.members
        learned = members.shape[1]
        self.sizes = np.bincount(members.indices, minlength=learned)
        all_parents = _parent_links(corpus)
        self.parents = all_parents[:learned]  # learned categories by all
        self.learned_parents = self.parents[:, :learned]
        self.children = self.learned_parents.T.tocsr()
        grandparents = (self.parents @ all_parents)[:, :learned]
        self.ancestors = with_values(grandparents + self.learned_parents, 1)  # one or two steps up
        self._step = -(-members.shape[0] // MAX_PAGES_COUNTED)
        counted = members[:: self._step]
        self._together = (counted.T @ counted).tocsr()

    def shared_members(self, first: Ints, second: Ints, row: Ints, has_both: Floats) -> Floats:
        """How many counted pages are in both categories, leaving out the page in `row`."""
        return values_at(self._together, first, second) - has_both * (row % self._step == 0)


def _parent_links(corpus: Corpus) -> csr_array:
    categories = corpus.categories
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
