"""How far a category's members usually resemble each other. Where they hardly do, an unlike page proves nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array, vstack

from catscout.arrays.sparse import Floats, Ints, rows_of, totals, values_at
from catscout.maintenance.audit.centroids import Centroids, profiles
from catscout.maintenance.audit.name_match import NameMatch
from catscout.maintenance.audit.neighbours import Neighbourhood

MAX_PAGES_SAMPLED = 5_000
_CLEAR_SUPPORT = 0.1  # of the votes
_PRIOR = 0.5  # one more member is counted, with half the support that a page can have


@dataclass(frozen=True)
class UsualSupport:
    """Sums over the members of each category among a sample of the pages."""

    step: int  # from one sampled page to the next
    sampled: Floats
    sums: dict[str, Floats]
    centroids: dict[str, Centroids]

    @staticmethod
    def step_for(pages: int) -> int:
        return -(-pages // MAX_PAGES_SAMPLED)

    @classmethod
    def of(cls, members: csr_array, sample: Sequence[tuple[Neighbourhood, NameMatch]]) -> Self:
        count = members.shape[1]
        sampled = np.zeros(count)
        sums: dict[str, Floats] = {}
        for batch, names in sample:
            has = members[batch.rows]
            page = rows_of(has)
            votes = values_at(batch.voters["main"] @ members, page, has.indices)
            sampled += np.bincount(has.indices, minlength=count)
            for name, values in _measures(votes, names.features(page, has.indices)).items():
                sums[name] = sums.get(name, 0) + totals(has.indices, values, count)
        return cls(cls.step_for(members.shape[0]), sampled, sums, _centroids(members, [batch for batch, _ in sample]))

    def likeness(
        self, vectors: dict[str, csr_array], page: Ints, row: Ints, category: Ints, is_member: Floats
    ) -> dict[str, Floats]:
        """To the other members. `vectors` are the profiles of a batch, and `page` is a place in it."""
        is_sampled = is_member * (row % self.step == 0)
        others = self.sampled[category] - is_sampled
        features = {"usual/sampled": others}
        for space, centroids in self.centroids.items():
            found = centroids.features(vectors[space], page, category, is_sampled, others)
            features |= {f"centroid/{name}/{space}": values for name, values in found.items()}
        return features

    def features(
        self, row: Ints, category: Ints, is_member: Floats, votes: Floats, names: dict[str, Floats]
    ) -> dict[str, Floats]:
        """The means over the other members. `votes` and `names` are those of the page itself."""
        is_sampled = is_member * (row % self.step == 0)
        others = self.sampled[category] - is_sampled
        own = _measures(votes, names)
        usual = {
            f"usual/{name}": (self.sums[name][category] - is_sampled * values + _PRIOR) / (others + 1)
            for name, values in own.items()
        }
        return {
            **usual,
            "usual/votes_reached": votes / usual["usual/votes"],
            "usual/name_lacking": usual["usual/opening"] - own["opening"],
            "usual/text_lacking": usual["usual/anywhere"] - own["anywhere"],
        }


def _centroids(members: csr_array, batches: Sequence[Neighbourhood]) -> dict[str, Centroids]:
    has = members[np.concatenate([batch.rows for batch in batches])]
    parts = [profiles(batch, members) for batch in batches]
    return {space: Centroids.of(has, vstack([part[space] for part in parts], "csr")) for space in parts[0]}


def _measures(votes: Floats, names: dict[str, Floats]) -> dict[str, Floats]:
    return {
        "votes": votes,
        "clear": (votes >= _CLEAR_SUPPORT).astype(np.float32),
        "opening": names["name/opening"],
        "anywhere": names["name/anywhere"],
    }
