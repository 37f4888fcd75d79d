"""Evidence from links: the categories of linked pages, and categories named like a linked page or the page itself."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import matrix, rank_within, row_lengths, top_product
from catscout.corpus.terms import MAX_LINKS
from catscout.corpus.words import loose_keys
from catscout.model.ranker.batch import QueryBatch, flatten, once_per_batch
from catscout.model.ranker.evidence.source import Features, KnownPages, Source
from catscout.model.ranker.index import Index
from catscout.model.ranker.pairs import Pairs, Paths
from catscout.model.scores import MAX_ITEMS

CANDIDATES = 10
_HALVING_LINKS = 3  # a link after so many others weighs half as much as the first


@dataclass(frozen=True)
class _Targets:
    """Each matrix has a row for each page. Earlier links have larger values."""

    pages: csr_array  # the known pages that it links to
    categories: csr_array  # named like a page that it links to
    namesake: csr_array  # the category named like itself


@dataclass(frozen=True)
class Links(Source):
    shows = "linked"
    credits = frozendict({"linked": ("linked/",), "name": ("name/linked", "name/namesake")})

    @classmethod
    def fit(cls, known: KnownPages, index: Index) -> Self:
        """The corpus has all that it needs."""
        return cls()

    def candidates(self, batch: QueryBatch) -> list[csr_array]:
        targets = self._targets(batch)
        return [top_product(targets.pages, batch.corpus.members, CANDIDATES), targets.categories, targets.namesake]

    def features(self, batch: QueryBatch, pairs: Pairs) -> Features:
        targets = self._targets(batch)
        paths = self._paths(batch, pairs)
        linked_members = paths.total(paths.value)
        return {
            "linked/early": paths.total(targets.pages.data[paths.step]),
            "linked/of_links": linked_members / (row_lengths(targets.pages)[pairs.page] + 1),
            "linked/of_members": linked_members / (batch.index.sizes[pairs.category] + 1),
            "name/linked": pairs.values(targets.categories),
            "name/namesake": pairs.values(targets.namesake),
        }

    def explain(self, batch: QueryBatch, pairs: Pairs, pair: int) -> list[str]:
        """The members that the page links to first."""
        linked = self._targets(batch).pages
        steps, _ = self._paths(batch, pairs).steps_to(pair)
        earliest = steps[np.argsort(-linked.data[steps], kind="stable")[:MAX_ITEMS]]
        return batch.corpus.titles.names.take(linked.indices[earliest])

    @once_per_batch
    def _targets(self, batch: QueryBatch) -> _Targets:
        page, titles = flatten([query.article.links[:MAX_LINKS] for query in batch.queries])
        keys = loose_keys(titles)
        earliness = 1 / (1 + rank_within(page) / _HALVING_LINKS)
        included = batch.index.included
        rows = batch.corpus.titles.lookup(keys)
        rows[~included[rows] | (rows == batch.own_rows[page])] = -1
        namesakes = batch.names.lookup(loose_keys([query.article.title for query in batch.queries]))
        return _Targets(
            pages=matrix(page, rows, earliness, (len(batch.queries), len(included))),
            categories=matrix(page, batch.names.lookup(keys), earliness, batch.shape),
            namesake=matrix(np.arange(len(namesakes)), namesakes, 1, batch.shape),
        )

    @once_per_batch
    def _paths(self, batch: QueryBatch, pairs: Pairs) -> Paths:
        return pairs.through(self._targets(batch).pages, batch.corpus.members)
