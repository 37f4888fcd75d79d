"""Asks every source of evidence about a batch of pages: for about a hundred candidates a page, and their features."""

from collections.abc import Sequence

import numpy as np

from catscout.arrays.sparse import Floats, rows_of, run_starts, values_at
from catscout.corpus.corpus import Corpus
from catscout.model.ranker.batch import QueryBatch
from catscout.model.ranker.evidence import Sources, each_source
from catscout.model.ranker.evidence.source import Features
from catscout.model.ranker.familiarity import Likeness, count_near_duplicates
from catscout.model.ranker.index import Index
from catscout.model.ranker.names import Names
from catscout.model.ranker.pairs import Pairs
from catscout.model.scores import Query


class Candidates:
    def __init__(self, corpus: Corpus, names: Names, index: Index, sources: Sources, queries: Sequence[Query]) -> None:
        self.sources = each_source(sources)
        self.batch = QueryBatch(corpus, names, index, self.sources, queries)
        self.pairs = self._gather()
        self._neighbours = sources["neighbours"]

    def features(self) -> Features:
        batch = self.batch
        page = self.pairs.page
        features: Features = {
            "page/size": np.array([query.article.size for query in batch.queries], np.float32)[page],
            "page/new": np.array([query.new for query in batch.queries], np.float32)[page],
            "page/known_share": batch.known_share[page],
            "category/size": batch.index.sizes[self.pairs.category],
            "category/growth": batch.index.growth[self.pairs.category],
        }
        for source in self.sources:
            features |= source.features(batch, self.pairs)
        return features

    def likeness(self) -> Likeness:
        batch = self.batch
        near_duplicates = count_near_duplicates(batch.text.terms.counts)
        return Likeness(self._neighbours.closeness(batch), batch.known_share, near_duplicates)

    def _gather(self) -> Pairs:
        """All sources' candidates, but for the categories that a page has and those without known members."""
        batch = self.batch
        categories = np.int64(batch.shape[1])
        proposals = [proposal for source in self.sources for proposal in source.candidates(batch)]
        keys = np.sort(np.concatenate([rows_of(proposal) * categories + proposal.indices for proposal in proposals]))
        page, category = np.divmod(keys[run_starts(keys)], categories)
        kept = (batch.index.sizes[category] > 0) & (values_at(batch.categories, page, category) == 0)
        return Pairs(page[kept], category[kept], batch.shape)


def table(features: Features, names: Sequence[str]) -> Floats:
    """Pairs by the named features. Each feature lies together in memory, which is how trees read them."""
    return np.array([features[name] for name in names], np.float32).T
