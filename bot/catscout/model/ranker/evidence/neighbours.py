"""Evidence from the known pages that are most like a page: k nearest neighbours by cosine, over an inverted index."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.compact import CompactRows
from catscout.arrays.sparse import (
    Floats,
    Ints,
    from_rows,
    maxima,
    packed,
    rank_within,
    rows_of,
    shares_within,
    top_per_row,
    top_product,
    top_whole_product,
    totals,
)
from catscout.arrays.spill import SpilledCompactRows
from catscout.corpus.terms import Field, field_of
from catscout.model.ranker.batch import QueryBatch, once_per_batch
from catscout.model.ranker.evidence.source import Features, KnownPages, Source, TermBlock
from catscout.model.ranker.index import Index
from catscout.model.ranker.pairs import Pairs, Paths
from catscout.model.scores import MAX_ITEMS

MAX_PAGES_PER_TERM = 250
QUERY_TERMS = 150
NEIGHBOURS = 100
VIEW_NEIGHBOURS = 15
CANDIDATES = 40
# How many neighbours share a vote, and the power of their nearness that they share it by.
_BALLOTS = ((1, 1), (5, 2), (25, 3), (100, 1))
_MAIN_BALLOT = (25, 3)
_VIEW_BALLOT = (VIEW_NEIGHBOURS, 2)
_ABOVE_ANY_SIMILARITY = 4.0
# Wikis differ in which part of a page gives its subject away, so each part also finds neighbours of its own.
_VIEWS = frozendict(
    title=(Field.TITLE,),
    sentence=(Field.SENTENCE,),
    text=(Field.LEAD, Field.BODY),
    box=(Field.BOX,),
    links=(Field.LINKS,),
    structure=(Field.STRUCTURE,),
)
_VIEW_OF_FIELD = np.array([view for field in Field for view, fields in enumerate(_VIEWS.values()) if field in fields])


@dataclass(frozen=True)
class Nearest:
    """The results of some searches, one after another, each with its nearest page first."""

    search: Ints
    page: Ints  # that searched
    row: Ints  # of the known page
    similarity: Floats
    rank: Ints

    def votes(self, count: int, power: int) -> Floats:
        """The first `count` results of a search share one vote; a higher power favours the nearest."""
        nearest = self.similarity[np.arange(len(self.rank)) - self.rank]
        return shares_within(self.search, (self.rank < count) * (self.similarity / nearest) ** power)


class _Postings:
    def __init__(self, known: KnownPages) -> None:
        self.rows = SpilledCompactRows(known.work / "postings")

    def add(self, block: TermBlock) -> None:
        self.rows.append(top_per_row(block.vectors, MAX_PAGES_PER_TERM))


@dataclass(frozen=True)
class Neighbours(Source):
    postings: CompactRows  # terms by the pages they weigh most in
    query_terms: int = 150  # the weightiest of a page, with which it searches; format 1 did not store it

    readers = (_Postings,)
    shows = "similar"
    credits = frozendict({"similar": ("similar/", "view/")})

    @classmethod
    def fit(cls, known: KnownPages, index: Index) -> Self:
        return cls(known.reader(_Postings).rows.matrix(len(known.included)), QUERY_TERMS)

    def candidates(self, batch: QueryBatch) -> list[csr_array]:
        return [top_product(self.voters(batch), batch.corpus.members, CANDIDATES)]

    def features(self, batch: QueryBatch, pairs: Pairs) -> Features:
        overall, by_view = self._search(batch)
        paths, view_paths = self._paths(batch, pairs)
        features: Features = {
            "page/closeness": self.closeness(batch)[pairs.page],
            "page/expected": self._expected_categories(batch)[pairs.page],
            "similar/nearest": paths.best(overall.similarity[paths.step]),
            "similar/of_members": paths.total(paths.value) / (batch.index.sizes[pairs.category] + 1),
        }
        for count, power in _BALLOTS:
            features[f"similar/votes{count}"] = paths.total(overall.votes(count, power)[paths.step])
        view = by_view.search[view_paths.step] % len(_VIEWS)
        votes = by_view.votes(*_VIEW_BALLOT)[view_paths.step]
        votes_by_view = totals(view * len(pairs) + view_paths.pair, votes, len(_VIEWS) * len(pairs))
        for name, values in zip(_VIEWS, votes_by_view.reshape(len(_VIEWS), len(pairs)), strict=True):
            features[f"view/{name}"] = values
        return features

    def explain(self, batch: QueryBatch, pairs: Pairs, pair: int) -> list[str]:
        """The most similar members; after them, those that are similar in one part."""
        rows: list[int] = []
        for nearest, paths in zip(self._search(batch), self._paths(batch, pairs), strict=True):
            steps, _ = paths.steps_to(pair)
            rows += nearest.row[steps[np.argsort(-nearest.similarity[steps], kind="stable")]].tolist()
        return [batch.corpus.titles.names[row] for row in list(dict.fromkeys(rows))[:MAX_ITEMS]]

    @once_per_batch
    def voters(self, batch: QueryBatch) -> csr_array:
        """Pages by known pages: the share that each has in the page's vote."""
        overall, _ = self._search(batch)
        votes = overall.votes(*_MAIN_BALLOT)
        voting = votes > 0
        starts = overall.page[voting].searchsorted(np.arange(len(batch.queries) + 1))
        return from_rows(votes[voting], overall.row[voting], starts, self.postings.shape[1])

    @once_per_batch
    def closeness(self, batch: QueryBatch) -> Floats:
        """Each page's similarity to its nearest neighbour."""
        overall, _ = self._search(batch)
        return maxima(overall.page, overall.similarity, len(batch.queries))

    def _expected_categories(self, batch: QueryBatch) -> Floats:
        voters = self.voters(batch)
        starts = batch.corpus.members.indptr
        categories = starts[voters.indices + 1] - starts[voters.indices]
        return totals(rows_of(voters), voters.data * categories, len(batch.queries))

    @once_per_batch
    def _search(self, batch: QueryBatch) -> tuple[Nearest, Nearest]:
        """One search for each page as a whole, and one for each view of each page."""
        terms, query = packed(top_per_row(batch.vectors, self.query_terms))
        postings = self.postings.take(terms)
        view_of_term = _VIEW_OF_FIELD[field_of(batch.corpus.vocabulary.keys[terms])]
        overall = top_whole_product(query, postings, NEIGHBOURS)
        by_view = top_whole_product(_split_by_view(query, view_of_term), postings, VIEW_NEIGHBOURS)
        return _nearest(batch, overall, 1), _nearest(batch, by_view, len(_VIEWS))

    @once_per_batch
    def _paths(self, batch: QueryBatch, pairs: Pairs) -> list[Paths]:
        return [pairs.along(nearest.page, nearest.row, batch.corpus.members) for nearest in self._search(batch)]


def _split_by_view(query: csr_array, view_of_term: Ints) -> csr_array:
    """Each row becomes one row for each view."""
    search = rows_of(query) * len(_VIEWS) + view_of_term[query.indices]
    order = np.argsort(search, kind="stable")
    searches = query.shape[0] * len(_VIEWS)
    starts = search[order].searchsorted(np.arange(searches + 1))
    return from_rows(query.data[order], query.indices[order], starts, query.shape[1])


def _nearest(batch: QueryBatch, products: csr_array, searches_per_page: int) -> Nearest:
    search = rows_of(products)
    page = search // searches_per_page
    row = products.indices
    similarity = products.data / batch.index.lengths[row]
    order = np.argsort(search * _ABOVE_ANY_SIMILARITY - similarity, kind="stable")
    order = order[row[order] != batch.own_rows[page]]  # a page must not vote for itself
    return Nearest(search[order], page[order], row[order], similarity[order], rank_within(search[order]))
