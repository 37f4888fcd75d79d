"""All the evidence on whether a page belongs in a category. The page's own membership is left out of it."""

from typing import override

import numpy as np

from catscout.arrays.sparse import Floats, maxima, rows_of, runs, top_per_row, totals, values_at
from catscout.maintenance.audit.centroids import profiles
from catscout.maintenance.audit.neighbours import Neighbourhood
from catscout.maintenance.audit.structure import Structure
from catscout.maintenance.audit.support import UsualSupport
from catscout.maintenance.audit.topics import cosines
from catscout.maintenance.audit.votes import Features, Pairs, Votes


class Evidence(Votes):
    def __init__(self, structure: Structure, usual: UsualSupport, batch: Neighbourhood) -> None:
        super().__init__(structure, batch)
        self.linked = batch.voters["linked"]
        self._usual = usual
        self._votes_below = self.all_votes @ structure.ancestors
        self._profiles = profiles(batch, structure.members)
        self._places = usual.topics.places(batch.vectors)
        self._rivals = top_per_row(self.votes_for_absent(), 1)
        self._rival_names = self.names.features(rows_of(self._rivals), self._rivals.indices)

    @override
    def features(self, pairs: Pairs) -> Features:
        features = super().features(pairs)
        is_member = self.is_member(pairs.page, pairs.category)
        is_sampled = self._usual.is_sampled(self.rows[pairs.page])
        is_counted = is_member * is_sampled
        return {
            **features,
            **self._relatives(pairs),
            **self._context(pairs, is_member),
            **self._habits(pairs, is_member),
            **self._rival(pairs, features),
            **self._usual.features(pairs.category, is_sampled, is_member, features),
            **self._usual.likeness(self._profiles, pairs.page, pairs.category, is_counted),
            **self._topics(pairs, is_counted),
            **self._topics_of_others(pairs, is_sampled, is_counted),
        }

    def _relatives(self, pairs: Pairs) -> Features:
        """The votes for the categories below this one, and above it."""
        pair, above = pairs.along(self.structure.ancestors)
        return {
            "relatives/below": values_at(self._votes_below, pairs.page, pairs.category),
            "relatives/above": maxima(pair, values_at(self.all_votes, pairs.page[pair], above), len(pairs)),
        }

    def _rival(self, pairs: Pairs, names: Features) -> Features:
        """The best category that the page is not in. A slip or a copied page puts it in a sibling of that one."""
        entry, _, lengths = runs(self._rivals.indptr, pairs.page)
        pair = np.arange(len(pairs)).repeat(lengths)
        is_sibling = self.structure.are_siblings(pairs.category[pair], self._rivals.indices[entry])
        features = {"rival/votes": self._rivals.data[entry], "rival/is_sibling": is_sibling}
        for name in ("name/title", "name/opening"):
            features[f"rival/{name}"] = self._rival_names[name][entry] - names[name][pair]
        return {name: totals(pair, values, len(pairs)) for name, values in features.items()}

    def _context(self, pairs: Pairs, is_member: Floats) -> Features:
        """How the category goes with the page's others."""
        structure = self.structure
        count = len(pairs)
        pair, kept = self.others(pairs)
        category = pairs.category[pair]
        row = self.rows[pairs.page[pair]]
        shared = structure.shared_members(category, kept, row, is_member[pair])
        own_size = structure.counted_members(category, row, is_member[pair])
        kept_size = structure.counted_members(kept, row, 1)
        related = values_at(structure.ancestors, category, kept) + values_at(structure.ancestors, kept, category)
        return {
            "others/size": maxima(pair, kept_size, count),
            "beside/shared": totals(pair, shared, count),
            "beside/of_other": maxima(pair, shared / (kept_size + 1), count),
            "beside/of_own": maxima(pair, shared / (own_size + 1), count),
            "beside/related": maxima(pair, related, count),
            "beside/sibling": maxima(pair, structure.are_siblings(category, kept), count),
        }

    def _habits(self, pairs: Pairs, is_member: Floats) -> Features:
        """Whether a second category is usual, for the members of this one and for those of the page's others."""
        share_with_several = self.structure.share_with_several
        row = self.rows[pairs.page]
        pair, kept = self.others(pairs)
        return {
            "several/own": share_with_several(pairs.category, row, is_member),
            "several/other": maxima(pair, share_with_several(kept, row[pair], 1), len(pairs)),
        }

    def _topics(self, pairs: Pairs, is_counted: Floats) -> Features:
        """How near the page lies to the category's other members."""
        others = self._usual.sampled[pairs.category] - is_counted
        features: Features = {}
        for space, centroids in self._usual.topic_centroids.items():
            place = self._places[space][pairs.page]
            found = centroids.features(place, centroids.without(place, pairs.category, is_counted), others)
            features |= {f"topics/{name}/{space}": values for name, values in found.items()}
        return features

    def _topics_of_others(self, pairs: Pairs, is_sampled: Floats, is_counted: Floats) -> Features:
        """How near the page's other categories lie to this one, and to the page. Zero means that it has none."""
        centroids = self._usual.topic_centroids["broad"]
        place = self._places["broad"][pairs.page]
        pair, kept = self.others(pairs)
        own_sums = centroids.without(place, pairs.category, is_counted)
        kept_sums = centroids.without(place[pair], kept, is_sampled[pair])
        return {
            "beside/topics": maxima(pair, 1 + cosines(own_sums[pair], kept_sums), len(pairs)),
            "others/topics": maxima(pair, 1 + cosines(place[pair], kept_sums), len(pairs)),
        }
