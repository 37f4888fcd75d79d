"""How far a category's members usually resemble each other. Where they hardly do, an unlike page proves nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array, vstack

from catscout.arrays.sparse import Floats, Ints, rows_of, totals, values_at
from catscout.maintenance.audit import ridge
from catscout.maintenance.audit.centroids import Centroids, profiles
from catscout.maintenance.audit.neighbours import Neighbourhood
from catscout.maintenance.audit.topics import TopicCentroids, Topics
from catscout.maintenance.audit.votes import Features

MAX_PAGES_SAMPLED = ridge.MAX_PAGES  # so a small wiki has all its pages sampled
_CLEAR_SUPPORT = 0.1  # of the votes
_PRIOR = 0.5  # one more member is counted, with half the support that a page can have
_FEW_VOTES = 1e-3


@dataclass(frozen=True)
class UsualSupport:
    """Sums over the members of each category among a sample of the pages."""

    step: int  # from one sampled page to the next
    pages: int
    sampled: Floats
    sums: dict[str, Floats]
    stray_squares: Floats  # of the sharp votes that a category gets on the pages outside it
    centroids: dict[str, Centroids]
    topics: Topics
    topic_centroids: dict[str, TopicCentroids]

    @staticmethod
    def step_for(pages: int) -> int:
        return -(-pages // MAX_PAGES_SAMPLED)

    @classmethod
    def of(cls, members: csr_array, step: int, sample: Sequence[Neighbourhood], topics: Topics) -> Self:
        count = members.shape[1]
        sums: dict[str, Floats] = {}
        squares = np.zeros(count)
        for batch in sample:
            has = members[batch.rows]
            page = rows_of(has)
            votes = {name: batch.voters[name] @ members for name in ("main", "sharp")}
            features = {f"votes/{name}": values_at(some, page, has.indices) for name, some in votes.items()}
            for name, values in _measures(features | batch.names.features(page, has.indices)).items():
                sums[name] = sums.get(name, 0) + totals(has.indices, values, count)
            squares += totals(votes["sharp"].indices, votes["sharp"].data ** 2, count)
            squares -= totals(has.indices, features["votes/sharp"] ** 2, count)
        has = members[np.concatenate([batch.rows for batch in sample])]
        places = topics.places(vstack([batch.vectors for batch in sample], "csr"))
        return cls(
            step=step,
            pages=has.shape[0],
            sampled=np.bincount(has.indices, minlength=count).astype(np.float32),
            sums={name: values.astype(np.float32) for name, values in sums.items()},
            stray_squares=squares.astype(np.float32),
            centroids=_centroids(has, members, sample),
            topics=topics,
            topic_centroids={space: TopicCentroids.of(has, some) for space, some in places.items()},
        )

    def is_sampled(self, row: Ints) -> Floats:
        return (row % self.step == 0).astype(np.float32)

    def likeness(self, vectors: dict[str, csr_array], page: Ints, category: Ints, is_counted: Floats) -> Features:
        """To the other members. `vectors` are the profiles of a batch, and `page` is a place in it."""
        others = self.sampled[category] - is_counted
        features = {"usual/sampled": others}
        for space, centroids in self.centroids.items():
            found = centroids.features(vectors[space], page, category, is_counted, others)
            features |= {f"centroid/{name}/{space}": values for name, values in found.items()}
        return features

    def features(self, category: Ints, is_sampled: Floats, is_member: Floats, features: Features) -> Features:
        """The means over the other members, and how the page's own `features` stand to them."""
        is_counted = is_sampled * is_member
        others = self.sampled[category] - is_counted
        own = _measures(features)
        usual = {
            name: (self.sums[name][category] - is_counted * values + _PRIOR) / (others + 1)
            for name, values in own.items()
        }
        stray_squares = self.stray_squares[category] - (is_sampled - is_counted) * own["sharp"] ** 2
        return {
            **{f"usual/{name}": values for name, values in usual.items()},
            "usual/votes_reached": own["votes"] / usual["votes"],
            "usual/sharp_reached": own["sharp"] / np.maximum(usual["sharp"], _FEW_VOTES),
            "usual/deviations": own["sharp"] / (np.sqrt(np.maximum(stray_squares, 0) / self.pages) + _FEW_VOTES),
            "usual/name_lacking": usual["opening"] - own["opening"],
            "usual/text_lacking": usual["anywhere"] - own["anywhere"],
        }


def _centroids(has: csr_array, members: csr_array, sample: Sequence[Neighbourhood]) -> dict[str, Centroids]:
    parts = [profiles(batch, members) for batch in sample]
    return {space: Centroids.of(has, vstack([part[space] for part in parts], "csr")) for space in parts[0]}


def _measures(features: Features) -> Features:
    return {
        "votes": features["votes/main"],
        "sharp": features["votes/sharp"],
        "clear": (features["votes/main"] >= _CLEAR_SUPPORT).astype(np.float32),
        "opening": features["name/opening"],
        "anywhere": features["name/anywhere"],
    }
