"""A space in which pages about the same kind of thing lie close together, learnt from a wiki without labels.

Each view is reduced by an SVD, and the directions on which the views agree are kept (generalised CCA).
A page's text and its categories are placed separately and added later, because new pages have no categories.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from joblib import delayed
from more_itertools import chunked
from scipy.sparse import csr_array, vstack

from catscout.classes.placing import views
from catscout.classes.placing.points import Placed, Points
from catscout.classes.placing.weights import Batch, Glossary
from catscout.model.sparse import Floats, top_per_row
from catscout.model.terms import MAX_BATCH, Terms, count_terms, split_text
from catscout.pages.article import Article
from catscout.workers import in_threads

DIMENSIONS = 256
_PAGES_PER_DIMENSION = 8  # with fewer, the views of a small wiki agree by chance
_EXACT_TERMS = 24
_BYTE = 127  # points are stored as bytes


@dataclass(frozen=True, slots=True)
class Lens:
    """Takes one view of a page into the space."""

    glossary: Glossary
    matrix: Floats  # terms by dimensions
    centre: Floats

    def place(self, batch: Batch) -> Floats:
        return np.asarray(self.glossary.rows(batch) @ self.matrix - self.centre)


@dataclass(frozen=True, slots=True)
class Space:
    language: str
    prose: Lens
    structure: Lens
    definition: Lens
    filing: Lens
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
                for some in chunked(articles, MAX_BATCH)
            ]
        )

    def place_filing(self, categories: Sequence[Sequence[str]]) -> Points:
        batch = views.filing_terms(categories, self.language)
        dense = self.filing.place(batch) * np.array([bool(names) for names in categories], np.float32)[:, None]
        return _rounded(dense, self.exact_filing.rows(batch, hashed=True))


def learn_space(texts: Sequence[Batch], filings: Sequence[Batch], language: str) -> Space:
    """Both samples describe the same pages."""
    size = int(np.clip(sum(batch[0].counts.shape[0] for batch in texts) // _PAGES_PER_DIMENSION, 16, DIMENSIONS))
    tasks = [(views.PROSE, texts), (views.STRUCTURE, texts), (views.DEFINITION, texts), (views.FILING, filings)]
    reduced = in_threads(delayed(_reduce)(view, sample, size) for view, sample in tasks)
    side_by_side = np.hstack([pages for _, pages in reduced])
    agreement, axes = _axes(side_by_side)
    axes = axes[:, :size] * np.sqrt(agreement[:size])
    axes *= _BYTE / np.quantile(np.abs(side_by_side[::4] @ axes).max(axis=1, initial=1e-9), 0.99)
    parts = np.split(axes, np.cumsum([pages.shape[1] for _, pages in reduced])[:-1])
    prose, structure, definition, filing = (
        Lens(lens.glossary, lens.matrix @ part, lens.centre @ part)
        for (lens, _), part in zip(reduced, parts, strict=True)
    )
    exact = Glossary.of(views.EXACT_TEXT, texts), Glossary.of(views.EXACT_FILING, filings)
    return Space(language, prose, structure, definition, filing, *exact)


def _reduce(view: views.View, sample: Sequence[Batch], size: int) -> tuple[Lens, Floats]:
    """A randomised SVD. Its axes are nearly whitened, so that what matters is agreement, not frequency."""
    glossary = Glossary.of(view, sample)
    rows = vstack([glossary.rows(batch) for batch in sample], format="csr")
    start = np.random.default_rng(0).standard_normal((rows.shape[0], size), np.float32)
    basis = _orthonormal(rows.T @ (rows @ _orthonormal(rows.T @ start)))
    pages = rows @ basis
    centre = pages.mean(axis=0)
    pages -= centre
    spread, axes = _axes(pages)
    axes /= np.sqrt(spread + np.median(spread) if len(spread) else spread)
    return Lens(glossary, basis @ axes, centre @ axes), pages @ axes


def _axes(rows: Floats) -> tuple[Floats, Floats]:
    """Sums of squares and principal axes, largest first, without those that are only rounding errors."""
    squares, axes = np.linalg.eigh(rows.T @ rows)
    kept = np.flatnonzero(squares > 1e-6 * squares.max(initial=1e-3))[::-1]
    return squares[kept], axes[:, kept]


def _orthonormal(columns: Floats) -> Floats:
    squares, axes = _axes(columns)
    return columns @ (axes / np.sqrt(squares))


def _rounded(dense: Floats, exact: csr_array) -> Points:
    exact = top_per_row(exact, _EXACT_TERMS)
    weights = np.ceil(exact.data * (_BYTE - 1)).astype(np.int8)
    return Points(
        np.rint(dense).clip(-_BYTE, _BYTE).astype(np.int8),
        csr_array((weights, exact.indices, exact.indptr), exact.shape),
    )
