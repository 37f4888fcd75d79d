"""The known pages that are most like each page of a batch, and their votes."""

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import (
    Floats,
    Ints,
    only,
    rank_within,
    rows_of,
    shares,
    top_per_row,
    top_product,
    with_values,
)
from catscout.corpus.terms import Field, field_of
from catscout.corpus.words import Keys
from catscout.model.ranker.index import Index

QUERY_TERMS = 150
NEIGHBOURS = 100
VIEW_NEIGHBOURS = 15
# Wikis differ in which part of a page gives its subject away, so each part also finds neighbours of its own.
_VIEWS = {
    "title": (Field.TITLE,),
    "sentence": (Field.SENTENCE,),
    "text": (Field.LEAD, Field.BODY),
    "box": (Field.BOX,),
    "links": (Field.LINKS,),
    "structure": (Field.STRUCTURE,),
}
_VIEW_OF_FIELD = np.array([view for field in Field for view, fields in enumerate(_VIEWS.values()) if field in fields])


class Neighbours:
    """Each matrix is pages by known pages, holding similarities, best first."""

    def __init__(self, index: Index, keys: Keys, vectors: csr_array, own_rows: Ints) -> None:
        self._index, self._own_rows = index, own_rows
        query = top_per_row(vectors, QUERY_TERMS)
        view = _VIEW_OF_FIELD[field_of(keys[query.indices])]
        self.overall = self._nearest(query, NEIGHBOURS)
        self.views = {name: self._nearest(only(query, view == n), VIEW_NEIGHBOURS) for n, name in enumerate(_VIEWS)}
        weights = votes(self.overall, 25, 3)
        self.voters = only(with_values(self.overall, weights), weights > 0)
        self.closeness = np.zeros(len(own_rows), np.float32)
        np.maximum.at(self.closeness, rows_of(self.overall), self.overall.data)

    def _nearest(self, query: csr_array, count: int) -> csr_array:
        found = top_product(query, self._index.postings, count)
        found = only(found, found.indices != self._own_rows[rows_of(found)])
        similarity = found.data / self._index.lengths[found.indices]
        order = np.argsort(rows_of(found) * 4.0 - similarity, kind="stable")
        return csr_array((similarity[order], found.indices[order], found.indptr), shape=found.shape)


def votes(neighbours: csr_array, count: int, power: int) -> Floats:
    """The first `count` neighbours of a page share one vote; a higher power favours the nearest."""
    rows = rows_of(neighbours)
    nearness = neighbours.data / neighbours.data[neighbours.indptr[rows]]
    return np.asarray(shares(with_values(neighbours, (rank_within(rows) < count) * nearness**power)).data)
