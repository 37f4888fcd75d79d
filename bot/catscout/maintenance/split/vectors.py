"""Describes the pages of one category by what tells them from each other, not from the rest of the wiki."""

from collections.abc import Collection

import numpy as np

from catscout.arrays.sparse import Floats, Ints
from catscout.classes.embedding import views
from catscout.classes.embedding.points import Points
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.embedding.tfidf import Tfidf
from catscout.classes.embedding.views import ExtraField, TermSets
from catscout.corpus.terms import Field

_VIEW: views.View = {
    Field.SENTENCE: 1.0,
    Field.TITLE: 0.5,
    ExtraField.NOUN: 0.5,
    ExtraField.CATEGORY_WORD: 0.5,
    ExtraField.CATEGORY_NAME: 0.5,
}


class LocalVectors:
    """The embedding is centred on these pages, and terms are weighed by how rare they are among them.

    The `hidden` categories are left out, as they would give away which pages have been sorted already.
    """

    def __init__(self, embeddings: PageEmbeddings, sample: Ints, hidden: Collection[str]) -> None:
        self._embeddings = embeddings
        self._hidden = hidden
        self._centre = self._dense(sample).mean(axis=0)
        self._tfidf = Tfidf.fit(_VIEW, [self._terms(sample)])

    def points(self, rows: Ints) -> Points:
        """Rows must rise."""
        return Points(self._dense(rows) - self._centre, self._tfidf.transform(self._terms(rows))).normalised()

    def _dense(self, rows: Ints) -> Floats:
        text = self._embeddings.take(rows).text
        categories = self._embeddings.embedder.embed_categories(self._categories(rows))
        return np.add(text.dense, categories.dense, dtype=np.float32)

    def _terms(self, rows: Ints) -> TermSets:
        corpus = self._embeddings.corpus
        return [*views.opening_terms(corpus, rows), *views.category_terms(self._categories(rows), corpus.site.language)]

    def _categories(self, rows: Ints) -> list[list[str]]:
        all_categories = self._embeddings.corpus.categories_of(rows)
        return [[name for name in names if name not in self._hidden] for names in all_categories]
