"""The evidence on whether a page belongs in a category. The page's own membership is left out of it."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Floats, Ints, maxima, only, rows_of, runs, top_per_row, totals, values_at
from catscout.maintenance.audit.centroids import profiles
from catscout.maintenance.audit.name_match import NameMatch
from catscout.maintenance.audit.neighbours import Neighbourhood
from catscout.maintenance.audit.structure import Structure
from catscout.maintenance.audit.support import UsualSupport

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

    def swapped(self) -> Pairs:
        return Pairs(self.page, self.other, self.category)

    def along(self, links: csr_array) -> tuple[Ints, Ints]:
        """Follows `links` from each pair's category. For each step: the pair, and the category reached."""
        return _steps(links, self.category)


class Evidence:
    """For a batch of the model's pages."""

    def __init__(self, structure: Structure, usual: UsualSupport, batch: Neighbourhood, names: NameMatch) -> None:
        members = structure.members
        self.structure = structure
        self.rows = batch.rows
        self.similar = batch.similar
        self.names = names
        self.has = members[batch.rows]
        self.votes = {name: _positive(voters @ members) for name, voters in batch.voters.items()}
        self.all_votes: csr_array = sum(self.votes.values())
        self._usual = usual
        self._best = {name: _row_maxima(votes) for name, votes in self.votes.items()}
        self._similarity = batch.similar @ members
        self._closeness = _row_maxima(batch.similar)
        self._votes_below = self.all_votes @ structure.ancestors
        self._votes_of_children = self.all_votes @ structure.all_parents
        self._profiles = profiles(batch, members)
        self._rivals = top_per_row(self.votes_for_absent(), 1)
        self._rival_names = names.features(rows_of(self._rivals), self._rivals.indices)

    def votes_for_absent(self) -> csr_array:
        """For the categories that each page is not in."""
        votes = self.all_votes
        return only(votes, self.is_member(rows_of(votes), votes.indices) == 0)

    def is_member(self, page: Ints, category: Ints) -> Floats:
        return values_at(self.has, page, category)

    def features(self, pairs: Pairs) -> Features:
        page = pairs.page
        category = pairs.category
        is_member = self.is_member(page, category)
        size = self.structure.sizes[category] - is_member
        votes = {name: values_at(votes, page, category) for name, votes in self.votes.items()}
        all_votes = values_at(self.all_votes, page, category)
        names = self.names.features(page, category)
        return {
            **{f"votes/{name}": values for name, values in votes.items()},
            **{f"of_best/{name}": values / (self._best[name][page] + _FEW_VOTES) for name, values in votes.items()},
            "votes/all": all_votes,
            "votes/per_member": all_votes / (size + 1),
            "votes/lift": all_votes / (size + 1) * self.structure.members.shape[0],
            "votes/similarity": values_at(self._similarity, page, category) / (size + 1),
            "of_best/all": all_votes / (_row_maxima(self.all_votes)[page] + _FEW_VOTES),
            "size": size,
            "page/closeness": self._closeness[page],
            "page/best": self._best["main"][page],
            "page/expected": self.votes["main"].sum(axis=1)[page],
            **self._relatives(pairs, all_votes),
            **self._context(pairs, is_member),
            **names,
            **self._usual.features(self.rows[page], category, is_member, votes["main"], names),
            **self._usual.likeness(self._profiles, page, self.rows[page], category, is_member),
            **self._rival(pairs, names),
        }

    def others(self, pairs: Pairs) -> tuple[Ints, Ints]:
        """The categories that each pair's page is taken to have: the pair, and the category."""
        pair, kept = _steps(self.has, pairs.page)
        is_kept = (kept != pairs.category[pair]) & (kept != pairs.other[pair])
        return pair[is_kept], kept[is_kept]

    def _relatives(self, pairs: Pairs, own_votes: Floats) -> Features:
        """The votes for the categories below this one, and for the other children of its parents."""
        pair, parent = pairs.along(self.structure.all_parents)
        siblings = values_at(self._votes_of_children, pairs.page[pair], parent) - own_votes[pair]
        pair_above, above = pairs.along(self.structure.ancestors)
        page_above = pairs.page[pair_above]
        cousins = values_at(self._votes_below, page_above, above) - own_votes[pair_above]
        return {
            "relatives/below": values_at(self._votes_below, pairs.page, pairs.category),
            "relatives/siblings": maxima(pair, siblings, len(pairs)),
            "relatives/above": maxima(pair_above, values_at(self.all_votes, page_above, above), len(pairs)),
            "relatives/cousins": maxima(pair_above, cousins, len(pairs)),
        }

    def _rival(self, pairs: Pairs, names: Features) -> Features:
        """The best category that the page is not in. A slip or a copied page puts it in a sibling of that one."""
        entry, _, lengths = runs(self._rivals.indptr, pairs.page)
        pair = np.arange(len(pairs)).repeat(lengths)
        parents = self.structure.all_parents
        shared_parents = parents[pairs.category[pair]].multiply(parents[self._rivals.indices[entry]]).sum(axis=1)
        features = {"rival/votes": self._rivals.data[entry], "rival/is_sibling": shared_parents > 0}
        for name in ("name/title", "name/opening"):
            features[f"rival/{name}"] = self._rival_names[name][entry] - names[name][pair]
        return {name: totals(pair, values, len(pairs)) for name, values in features.items()}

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
        kept_size = structure.shared_members(kept, kept, row, 1)
        kept_votes = values_at(self.all_votes, page, kept)
        related = values_at(structure.ancestors, category, kept) + values_at(structure.ancestors, kept, category)
        others = np.bincount(pair, minlength=count).astype(np.float32)
        return {
            "others/count": others,
            "others/lacking": self.votes["main"].sum(axis=1)[pairs.page] - others,
            "others/votes": maxima(pair, kept_votes, count),
            "others/of_best": maxima(pair, kept_votes / (_row_maxima(self.all_votes)[page] + _FEW_VOTES), count),
            "others/size": maxima(pair, kept_size, count),
            "beside/shared": totals(pair, shared, count),
            "beside/of_other": maxima(pair, shared / (kept_size + 1), count),
            "beside/of_own": maxima(pair, shared / (own_size + 1), count),
            "beside/related": maxima(pair, related, count),
        }


def _steps(links: csr_array, starts: Ints) -> tuple[Ints, Ints]:
    entry, _, lengths = runs(links.indptr, starts)
    return np.arange(len(starts)).repeat(lengths), links.indices[entry]


def _positive(entries: csr_array) -> csr_array:
    return only(entries, entries.data > 0)


def _row_maxima(entries: csr_array) -> Floats:
    return maxima(rows_of(entries), entries.data, entries.shape[0])
