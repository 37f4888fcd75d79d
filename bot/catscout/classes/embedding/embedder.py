"""Turns the terms of pages into points."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, top_per_row
from catscout.classes.embedding import views
from catscout.classes.embedding.points import Embeddings, Points
from catscout.classes.embedding.tfidf import Tfidf
from catscout.classes.embedding.views import TermSets
from catscout.corpus.terms import MAX_BATCH, split_text
from catscout.pages.article import Article

BYTE_MAX = 127  # points are stored as signed bytes
_EXACT_TERMS = 24


@dataclass(frozen=True, slots=True)
class Projection:
    """The linear map from one view of a page to its dense vector."""

    glossary: Tfidf
    matrix: Floats  # terms by dimensions
    centre: Floats

    def transform(self, term_sets: TermSets) -> Floats:
        return np.asarray(self.glossary.transform(term_sets) @ self.matrix - self.centre)


@dataclass(frozen=True, slots=True)
class Embedder:
    language: str
    prose: Projection
    structure: Projection
    definition: Projection
    filing: Projection  # of the categories
    exact_text: Tfidf
    exact_filing: Tfidf

    def embed(self, text: TermSets, categories: Sequence[Sequence[str]]) -> Embeddings:
        dense = self.prose.transform(text) + self.structure.transform(text) + self.definition.transform(text)
        exact = self.exact_text.transform(text, hashed=True)
        return Embeddings(_as_bytes(dense, exact), self.embed_categories(categories))

    def embed_articles(self, articles: Sequence[Article]) -> Embeddings:
        parts = []
        for batch in batched(articles, MAX_BATCH):
            definitions = views.definition_terms([article.sentence for article in batch], self.language)
            text = [split_text(batch).terms, *definitions]
            parts.append(self.embed(text, [article.categories for article in batch]))
        return Embeddings.stacked(parts)

    def embed_categories(self, categories: Sequence[Sequence[str]]) -> Points:
        terms = views.category_terms(categories, self.language)
        dense = self.filing.transform(terms)
        dense[np.array([not names for names in categories], bool)] = 0
        return _as_bytes(dense, self.exact_filing.transform(terms, hashed=True))


def _as_bytes(dense: Floats, exact: csr_array) -> Points:
    exact = top_per_row(exact, _EXACT_TERMS)
    weights = np.ceil(exact.data * (BYTE_MAX - 1)).astype(np.int8)
    return Points(
        np.rint(dense).clip(-BYTE_MAX, BYTE_MAX).astype(np.int8),
        csr_array((weights, exact.indices, exact.indptr), exact.shape),
    )
