"""A space in which pages about the same kind of thing lie close together.

A page's text and its categories are placed separately and added later, because new pages have no categories.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, top_per_row
from catscout.classes.embedding import views
from catscout.classes.embedding.points import Placed, Points
from catscout.classes.embedding.weights import Batch, Glossary
from catscout.corpus.terms import MAX_BATCH, Terms, count_terms, split_text
from catscout.pages.article import Article

_EXACT_TERMS = 24
BYTE = 127  # points are stored as bytes


@dataclass(frozen=True, slots=True)
class Projection:
    """Takes one view of a page into the space."""

    glossary: Glossary
    matrix: Floats  # terms by dimensions
    centre: Floats

    def place(self, batch: Batch) -> Floats:
        return np.asarray(self.glossary.rows(batch) @ self.matrix - self.centre)


@dataclass(frozen=True, slots=True)
class Embedder:
    language: str
    prose: Projection
    structure: Projection
    definition: Projection
    filing: Projection
    exact_text: Glossary
    exact_filing: Glossary

    def place(self, terms: Terms, sentences: Sequence[str], categories: Sequence[Sequence[str]]) -> Placed:
        batch = views.text_terms(terms, sentences, self.language)
        dense = self.prose.place(batch) + self.structure.place(batch) + self.definition.place(batch)
        return Placed(_rounded(dense, self.exact_text.rows(batch, hashed=True)), self.place_filing(categories))

    def place_articles(self, articles: Sequence[Article]) -> Placed:
        return Placed.stacked(
            [
                self.place(count_terms(split_text(some)), [a.sentence for a in some], [a.categories for a in some])
                for some in batched(articles, MAX_BATCH)
            ]
        )

    def place_filing(self, categories: Sequence[Sequence[str]]) -> Points:
        batch = views.filing_terms(categories, self.language)
        dense = self.filing.place(batch) * np.array([bool(names) for names in categories], np.float32)[:, None]
        return _rounded(dense, self.exact_filing.rows(batch, hashed=True))


def _rounded(dense: Floats, exact: csr_array) -> Points:
    exact = top_per_row(exact, _EXACT_TERMS)
    weights = np.ceil(exact.data * (BYTE - 1)).astype(np.int8)
    return Points(
        np.rint(dense).clip(-BYTE, BYTE).astype(np.int8),
        csr_array((weights, exact.indices, exact.indptr), exact.shape),
    )
