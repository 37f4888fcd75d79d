"""What a page's neighbours and its own words say of a category. It is the part of the evidence that costs little."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Floats, Ints, maxima, only, rows_of, values_at
from catscout.maintenance.audit.neighbours import Neighbourhood
from catscout.maintenance.audit.structure import Structure, steps

type Features = dict[str, Floats]

NONE = -1
_FEW_VOTES = 0.01  # keeps a share of next to nothing from looking large


@dataclass(frozen=True)
class Pairs:
    """Pages and categories. Each page is taken to be in neither `category` nor `other`, and in the rest of its own."""

    page: Ints  # its place in the batch
    category: Ints
    other: Ints  # or NONE

    def __len__(self) -> int:
        return len(self.page)

    def __getitem__(self, chosen: Bools | Ints) -> Pairs:
        return Pairs(self.page[chosen], self.category[chosen], self.other[chosen])

    @classmethod
    def of(cls, entries: csr_array) -> Self:
        """From a matrix of pages by categories."""
        return cls(rows_of(entries), entries.indices, np.full(entries.nnz, NONE))

    def along(self, links: csr_array) -> tuple[Ints, Ints]:
        """Follows `links` from each pair's category. For each step: the pair, and the category reached."""
        return steps(links, self.category)

    def from_pages(self, links: csr_array) -> tuple[Ints, Ints]:
        """The same from each pair's page, for a matrix with a row for each page of the batch."""
        return steps(links, self.page)


class Votes:
    """For a batch of the model's pages."""

    def __init__(self, structure: Structure, batch: Neighbourhood) -> None:
        members = structure.members
        self.structure = structure
        self.rows = batch.rows
        self.similar = batch.similar
        self.names = batch.names
        self.has = members[batch.rows]
        self.votes = {name: voters @ members for name, voters in batch.voters.items()}
        self.all_votes: csr_array = sum(map(_positive, self.votes.values())) / len(self.votes)
        self._best = {name: _row_maxima(votes) for name, votes in self._ballots().items()}
        self._similarity = batch.similar @ members
        self._closeness = _row_maxima(batch.similar)
        self._expected = self.votes["main"].sum(axis=1)

    def votes_for_absent(self) -> csr_array:
        """For the categories that each page is not in."""
        votes = self.all_votes
        return only(votes, self.is_member(rows_of(votes), votes.indices) == 0)

    def is_member(self, page: Ints, category: Ints) -> Floats:
        return values_at(self.has, page, category)

    def others(self, pairs: Pairs) -> tuple[Ints, Ints]:
        """The categories that each pair's page is taken to have: the pair, and the category."""
        pair, kept = pairs.from_pages(self.has)
        is_kept = (kept != pairs.category[pair]) & (kept != pairs.other[pair])
        return pair[is_kept], kept[is_kept]

    def features(self, pairs: Pairs) -> Features:
        page = pairs.page
        category = pairs.category
        size = self.structure.sizes[category] - self.is_member(page, category)
        votes = {name: values_at(votes, page, category) for name, votes in self._ballots().items()}
        return {
            **{f"votes/{name}": values for name, values in votes.items()},
            **{f"of_best/{name}": values / (self._best[name][page] + _FEW_VOTES) for name, values in votes.items()},
            "votes/per_member": votes["all"] / (size + 1),
            "votes/lift": votes["all"] / (size + 1) * self.structure.members.shape[0],
            "votes/similarity": values_at(self._similarity, page, category) / (size + 1),
            "size": size,
            "page/closeness": self._closeness[page],
            "page/best": self._best["main"][page],
            "page/expected": self._expected[page],
            **self._other_categories(pairs),
            **self.names.features(page, category),
        }

    def _other_categories(self, pairs: Pairs) -> Features:
        """Whether the page is well enough filed without the category."""
        pair, kept = self.others(pairs)
        count = np.bincount(pair, minlength=len(pairs)).astype(np.float32)
        votes = maxima(pair, values_at(self.all_votes, pairs.page[pair], kept), len(pairs))
        return {
            "others/count": count,
            "others/lacking": self._expected[pairs.page] - count,
            "others/votes": votes,
            "others/of_best": votes / (self._best["all"][pairs.page] + _FEW_VOTES),
        }

    def _ballots(self) -> dict[str, csr_array]:
        return {**self.votes, "all": self.all_votes}


def _positive(entries: csr_array) -> csr_array:
    return only(entries, entries.data > 0)


def _row_maxima(entries: csr_array) -> Floats:
    return maxima(rows_of(entries), entries.data, entries.shape[0])
