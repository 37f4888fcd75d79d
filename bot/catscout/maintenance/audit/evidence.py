"""The evidence on whether a page belongs in a category. The page's own membership is left out of all of it."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import (
    Bools,
    Floats,
    Ints,
    maxima,
    only,
    rank_within,
    rows_of,
    runs,
    shares,
    totals,
    values_at,
    with_values,
)
from catscout.corpus.corpus import Corpus
from catscout.maintenance.audit.name_match import NameMatch
from catscout.maintenance.audit.neighbours import VIEW_NEIGHBOURS, Nearest
from catscout.maintenance.audit.structure import Structure

type Features = dict[str, Floats]

NONE = -1
# How many neighbours share a vote, and the power of their nearness that they share it by.
_BALLOTS = frozendict({"near": (5, 2), "main": (25, 3), "wide": (100, 1)})
_VIEW_BALLOT = (VIEW_NEIGHBOURS, 2)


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
    def of(cls, entries: csr_array) -> Pairs:
        """From a matrix of pages by categories."""
        return cls(rows_of(entries), entries.indices, np.full(entries.nnz, NONE))

    def swapped(self) -> Pairs:
        return Pairs(self.page, self.other, self.category)


class Evidence:
    """For a batch of the model's pages."""

    def __init__(self, corpus: Corpus, structure: Structure, rows: Ints, vectors: csr_array, nearest: Nearest) -> None:
        self.rows = rows
        self.structure = structure
        self.has = corpus.members[rows]
        self.neighbours = nearest.overall
        self._names = NameMatch(corpus, rows, vectors)
        members = corpus.members
        self.votes = {name: _ballot(nearest.overall, *ballot) @ members for name, ballot in _BALLOTS.items()}
        self.votes |= {name: _ballot(view, *_VIEW_BALLOT) @ members for name, view in nearest.views.items()}
        self._similarity = nearest.overall @ members
        self._closeness = maxima(rows_of(nearest.overall), nearest.overall.data, len(rows))
        wide = self.votes["wide"]
        self._votes_below = wide @ structure.ancestors
        self._votes_of_children = wide @ structure.parents

    def is_member(self, page: Ints, category: Ints) -> Floats:
        return values_at(self.has, page, category)

    def features(self, pairs: Pairs) -> Features:
        page = pairs.page
        category = pairs.category
        is_member = self.is_member(page, category)
        size = self.structure.sizes[category] - is_member
        votes = {f"votes/{name}": values_at(votes, page, category) for name, votes in self.votes.items()}
        main = self.votes["main"]
        return {
            **votes,
            "votes/all": sum(votes.values(), np.zeros(len(pairs))),
            "votes/of_best": votes["votes/main"] / (maxima(rows_of(main), main.data, len(self.rows))[page] + 0.01),
            "votes/per_member": votes["votes/wide"] / (size + 1),
            "votes/similarity": values_at(self._similarity, page, category) / (size + 1),
            "votes/below": values_at(self._votes_below, page, category),
            "size": size,
            "closeness": self._closeness[page],
            "expected": main.sum(axis=1)[page],
            **self._relatives(pairs, votes["votes/wide"]),
            **self._context(pairs, is_member),
            **self._names.features(page, category),
        }

    def others(self, pairs: Pairs) -> tuple[Ints, Ints]:
        """The categories that each pair's page is taken to have: the pair, and the category."""
        entry, _, lengths = runs(self.has.indptr, pairs.page)
        pair = np.arange(len(pairs)).repeat(lengths)
        kept = self.has.indices[entry]
        is_kept = (kept != pairs.category[pair]) & (kept != pairs.other[pair])
        return pair[is_kept], kept[is_kept]

    def _relatives(self, pairs: Pairs, own_votes: Floats) -> Features:
        """The votes for the category's parents, and for their other children."""
        parents = self.structure.parents
        entry, _, lengths = runs(parents.indptr, pairs.category)
        pair = np.arange(len(pairs)).repeat(lengths)
        siblings = values_at(self._votes_of_children, pairs.page[pair], parents.indices[entry]) - own_votes[pair]
        return {"relatives/siblings": maxima(pair, siblings, len(pairs))}

    def _context(self, pairs: Pairs, is_member: Floats) -> Features:
        """How the category goes with the page's others."""
        structure = self.structure
        count = len(pairs)
        pair, kept = self.others(pairs)
        page = pairs.page[pair]
        category = pairs.category[pair]
        row = self.rows[page]
        shared = structure.shared_members(category, kept, row, is_member[pair])
        own_size = structure.shared_members(category, category, row, is_member[pair])
        kept_size = structure.shared_members(kept, kept, row, np.ones(len(pair)))
        kept_votes = values_at(self.votes["main"], page, kept)
        related = values_at(structure.ancestors, category, kept) + values_at(structure.ancestors, kept, category)
        return {
            "count": np.bincount(pair, minlength=count).astype(np.float32),
            "beside/shared": totals(pair, shared, count),
            "beside/of_other": maxima(pair, shared / (kept_size + 1), count),
            "beside/of_own": maxima(pair, shared / (own_size + 1), count),
            "beside/related": maxima(pair, related, count),
            "others/votes": maxima(pair, kept_votes, count),
            "others/size": maxima(pair, kept_size, count),
        }


def _ballot(neighbours: csr_array, count: int, power: int) -> csr_array:
    """The first `count` neighbours of a page share one vote; a higher power favours the nearest."""
    voters = only(neighbours, rank_within(rows_of(neighbours)) < count)
    nearness = voters.data / voters.data[voters.indptr[rows_of(voters)]]
    return shares(with_values(voters, nearness**power))
