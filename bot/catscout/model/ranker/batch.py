"""A batch of pages to be ranked, in the forms that all sources of evidence share."""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import wraps
from typing import Any, Concatenate

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, matrix, only, packed, rows_of, totals, unit_rows
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import Field, field_of, split_text
from catscout.corpus.words import Keys
from catscout.model.ranker.index import Index
from catscout.model.ranker.names import Names
from catscout.model.scores import Query


class QueryBatch:
    """A page is known by its place among the queries."""

    def __init__(
        self, corpus: Corpus, names: Names, index: Index, sources: Sequence[object], queries: Sequence[Query]
    ) -> None:
        self.corpus = corpus
        self.names = names
        self.index = index
        self.queries = queries
        self.shape = (len(queries), corpus.members.shape[1])  # pages by categories
        self.own_rows = np.array([query.row for query in queries])
        self.text = split_text([query.article for query in queries], links=True)
        terms = self.text.terms
        counts = corpus.vocabulary.counts(terms)
        counts = only(counts, index.term_weights[counts.indices] > 0)
        self.vectors = self._vectors(counts)  # pages by terms
        self.packed_vectors = packed(self.vectors)  # the batch's terms, and the vectors over just those
        known_words = _body_words(counts, corpus.vocabulary.keys)
        self.known_share = (known_words + 1) / (_body_words(terms.counts, terms.keys) + 1)
        self.categories = self._existing_categories()  # pages by the categories they have
        self.remembered: dict[Hashable, Any] = {}
        self._sources = {type(source): source for source in sources}

    def source[Kind](self, kind: type[Kind]) -> Kind:
        """For a source that builds on another's findings."""
        source = self._sources[kind]
        assert isinstance(source, kind)
        return source

    def _vectors(self, counts: csr_array) -> csr_array:
        vectors = self.corpus.vocabulary.vectors(counts)
        vectors.data *= self.index.term_weights[vectors.indices]
        return unit_rows(vectors)

    def _existing_categories(self) -> csr_array:
        page, names = flatten([dict.fromkeys(query.categories) for query in self.queries])
        columns = self.corpus.categories.columns(names)
        return matrix(page, np.where(self.index.sizes[columns] > 0, columns, -1), 1, self.shape)


def flatten(names_by_page: Sequence[Collection[str]]) -> tuple[Ints, list[str]]:
    """The page of each name, and the names."""
    page = np.arange(len(names_by_page)).repeat([len(names) for names in names_by_page])
    return page, [name for names in names_by_page for name in names]


def once_per_batch[Source, **Rest, Result](
    method: Callable[Concatenate[Source, QueryBatch, Rest], Result],
) -> Callable[Concatenate[Source, QueryBatch, Rest], Result]:
    """Keeps the result with the batch: candidates, features and reasons often need the same search."""

    @wraps(method)
    def remembering(source: Source, batch: QueryBatch, /, *arguments: Rest.args, **options: Rest.kwargs) -> Result:
        key = (method, *arguments, *options.items())
        if key not in batch.remembered:
            batch.remembered[key] = method(source, batch, *arguments, **options)
        result: Result = batch.remembered[key]
        return result

    return remembering


def _body_words(counts: csr_array, keys: Keys) -> Floats:
    return totals(rows_of(counts), field_of(keys[counts.indices]) == int(Field.BODY), counts.shape[0])
