"""Evidence from the categories that a page has: which others their members are also in."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, only, row_lengths, rows_of, top_per_row, top_product, values_at
from catscout.arrays.spill import SpilledRows
from catscout.model.ranker.batch import QueryBatch, once_per_batch
from catscout.model.ranker.evidence.source import Features, KnownPages, Source
from catscout.model.ranker.index import Index
from catscout.model.ranker.pairs import Pairs, Paths
from catscout.model.scores import MAX_ITEMS

MAX_PER_CATEGORY = 60
CANDIDATES = 15
# What a reason means by "often goes with": so many pages have both, and so large a share of the smaller category.
_OFTEN_PAGES = 2
_OFTEN_SHARE = 0.1
_CATEGORIES_AT_ONCE = 20_000


@dataclass(frozen=True)
class Cooccurrence(Source):
    counts: csr_array  # categories by categories: members in common

    shows = "beside"
    credits = frozendict({"beside": ("beside/",)})

    @classmethod
    def fit(cls, known: KnownPages, index: Index) -> Self:
        members = known.corpus.members
        by_category = members.T.tocsr()
        counts = SpilledRows(known.work / "cooccurrence")
        for start in range(0, members.shape[1], _CATEGORIES_AT_ONCE):
            piece = by_category[start : start + _CATEGORIES_AT_ONCE]
            shared = only(piece, known.included[piece.indices]) @ members
            shared = only(shared, shared.indices != start + rows_of(shared))
            counts.append(top_per_row(shared, MAX_PER_CATEGORY).sorted_indices())
        return cls(counts.matrix(members.shape[1]))

    def candidates(self, batch: QueryBatch) -> list[csr_array]:
        return [top_product(batch.categories, self.counts, CANDIDATES)] if batch.categories.nnz else []

    def features(self, batch: QueryBatch, pairs: Pairs) -> Features:
        paths = self._paths(batch, pairs)
        sizes = batch.index.sizes
        share_of_existing = paths.value / (sizes[batch.categories.indices[paths.step]] + 1)
        existing = row_lengths(batch.categories)[pairs.page]
        return {
            "page/known": existing,
            "beside/best": paths.best(share_of_existing),
            "beside/mean": paths.total(share_of_existing) / np.maximum(existing, 1),
            "beside/back": paths.best(paths.value) / (sizes[pairs.category] + 1),
        }

    def explain(self, batch: QueryBatch, pairs: Pairs, pair: int) -> list[str]:
        """The page's categories that have the most members in common with the candidate."""
        steps, shared = self._paths(batch, pairs).steps_to(pair)
        existing = batch.categories.indices[steps]
        smaller = np.minimum(batch.index.sizes[existing], batch.index.sizes[pairs.category[pair]])
        often = shared >= np.maximum(_OFTEN_PAGES, _OFTEN_SHARE * smaller)
        best = np.argsort(-shared[often], kind="stable")[:MAX_ITEMS]
        return batch.corpus.categories.names.take(existing[often][best])

    def shared(self, first: Ints, second: Ints) -> Floats:
        """The members that pairs of categories have in common, if either lists the other."""
        return np.maximum(values_at(self.counts, first, second), values_at(self.counts, second, first))

    @once_per_batch
    def _paths(self, batch: QueryBatch, pairs: Pairs) -> Paths:
        return pairs.through(batch.categories, self.counts)
