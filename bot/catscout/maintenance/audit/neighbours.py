"""The pages most like each page of the model. A model keeps no text, so its search index is read backwards."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.compact import decode
from catscout.arrays.sparse import Ints, only, packed, rows_of, top_per_row, top_whole_product, unit_rows
from catscout.corpus.terms import Field, field_of
from catscout.errors import ModelError
from catscout.model.ranker.evidence.neighbours import Neighbours
from catscout.model.ranker.scoring import Ranker
from catscout.model.store import Model

QUERY_TERMS = 150
NEIGHBOURS = 100
VIEW_NEIGHBOURS = 20
# Wikis differ in which part of a page gives its subject away, so each part also finds neighbours of its own.
VIEWS = frozendict(
    title=(Field.TITLE,),
    sentence=(Field.SENTENCE,),
    links=(Field.LINKS,),
    structure=(Field.BOX, Field.STRUCTURE),
)
_ENTRIES_AT_ONCE = 2**22


@dataclass(frozen=True)
class Nearest:
    """Pages by the model's pages: cosine similarities, the greatest of each row first. No page is its own neighbour."""

    overall: csr_array
    views: dict[str, csr_array]


class PageIndex:
    def __init__(self, model: Model) -> None:
        if not isinstance(model.method, Ranker):
            raise ModelError("an audit needs a model of the default method; train one without --method")
        source = model.method.sources["neighbours"]
        assert isinstance(source, Neighbours)
        self._postings = source.postings
        self._lengths = model.method.index.lengths
        self._keys = model.corpus.vocabulary.keys

    def vectors(self, rows: Ints) -> csr_array:
        """These pages by terms. It takes one pass over the whole index, so ask for many pages at once."""
        terms, pages = self._postings.shape
        entries = self._postings.entries
        place_of_row = np.full(pages, -1, np.int32)
        place_of_row[rows] = np.arange(len(rows))
        is_wanted = place_of_row >= 0
        blocks = [
            start + np.flatnonzero(is_wanted.take(entries.indices[start : start + _ENTRIES_AT_ONCE]))
            for start in range(0, max(entries.nnz, 1), _ENTRIES_AT_ONCE)
        ]
        wanted = np.concatenate(blocks).astype(entries.indptr.dtype)
        weights = entries.data[wanted]
        if weights.dtype == np.uint8:
            weights = decode(weights)
        starts = wanted.searchsorted(entries.indptr).astype(np.int32)
        by_term = csr_array((weights, place_of_row[entries.indices[wanted]], starts), shape=(terms, len(rows)))
        return by_term.T.tocsr()

    def nearest(self, rows: Ints, vectors: csr_array) -> Nearest:
        terms, query = packed(unit_rows(top_per_row(vectors, QUERY_TERMS)))
        postings = self._postings.take(terms)
        postings.data /= self._lengths[postings.indices]
        field = field_of(self._keys[terms])[query.indices]
        views = {
            name: _search(only(query, np.isin(field, fields)), postings, rows, VIEW_NEIGHBOURS)
            for name, fields in VIEWS.items()
        }
        return Nearest(_search(query, postings, rows, NEIGHBOURS), views)


def _search(query: csr_array, postings: csr_array, own_rows: Ints, count: int) -> csr_array:
    similar = top_whole_product(query, postings, count + 1)
    return only(similar, similar.indices != own_rows[rows_of(similar)])
