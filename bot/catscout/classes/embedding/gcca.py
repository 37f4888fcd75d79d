"""Learns the embedding from a wiki, without labels.

This is generalised canonical correlation analysis in Carroll's MAXVAR form: each view is reduced and whitened, and the
principal axes of the views side by side are the directions on which they agree.
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array, vstack

from catscout.arrays.sparse import Floats
from catscout.classes.embedding import views
from catscout.classes.embedding.embedder import BYTE_MAX, Embedder, Projection
from catscout.classes.embedding.tfidf import Tfidf
from catscout.classes.embedding.views import TermSets

_MIN_DIMENSIONS = 16
_MAX_DIMENSIONS = 256
_PAGES_PER_DIMENSION = 8  # with fewer, the views of a small wiki agree by chance
_UNCLIPPED_PAGES = 0.99  # the share whose every coordinate fits in a byte
_ROUNDING_ERROR = 1e-6  # as a share of the largest eigenvalue
_TINY = 1e-3


def fit_embedder(texts: Sequence[TermSets], categories: Sequence[TermSets], language: str) -> Embedder:
    """Both samples describe the same pages."""
    pages = sum(map(views.count_pages, texts))
    dimensions = int(np.clip(pages // _PAGES_PER_DIMENSION, _MIN_DIMENSIONS, _MAX_DIMENSIONS))
    reduced = [
        _reduce(views.PROSE, texts, dimensions),
        _reduce(views.STRUCTURE, texts, dimensions),
        _reduce(views.DEFINITION, texts, dimensions),
        _reduce(views.CATEGORIES, categories, dimensions),
    ]
    shared_axes = _shared_axes(np.hstack([vectors for _, vectors in reduced]), dimensions)
    projections = []
    for projection, vectors in reduced:
        axes, shared_axes = np.split(shared_axes, [vectors.shape[1]])
        projections.append(Projection(projection.glossary, projection.matrix @ axes, projection.centre @ axes))
    prose, structure, definition, filing = projections
    exact_text = Tfidf.fit(views.EXACT_TEXT, texts)
    exact_filing = Tfidf.fit(views.EXACT_CATEGORIES, categories)
    return Embedder(language, prose, structure, definition, filing, exact_text, exact_filing)


def _shared_axes(side_by_side: Floats, dimensions: int) -> Floats:
    """Each is weighted by how far the views agree on it, and all are scaled to the range of a byte."""
    agreement, axes = _principal_axes(side_by_side)
    axes = axes[:, :dimensions] * np.sqrt(agreement[:dimensions])
    largest_coordinates = np.abs(side_by_side @ axes).max(axis=1, initial=_TINY)
    axes *= BYTE_MAX / np.quantile(largest_coordinates, _UNCLIPPED_PAGES)
    return axes


def _reduce(view: views.View, sample: Sequence[TermSets], dimensions: int) -> tuple[Projection, Floats]:
    """One view's projection, and the sample's vectors under it."""
    tfidf = Tfidf.fit(view, sample)
    rows = vstack([tfidf.transform(term_sets) for term_sets in sample], format="csr")
    basis = _randomised_basis(rows, dimensions)
    vectors = rows @ basis
    centre = vectors.mean(axis=0)
    vectors -= centre
    variances, axes = _principal_axes(vectors)
    if len(variances):
        # Whitening makes agreement count, not frequency. The median is a ridge that keeps noise from being blown up.
        axes /= np.sqrt(variances + np.median(variances))
    return Projection(tfidf, basis @ axes, centre @ axes), vectors @ axes


def _randomised_basis(rows: csr_array, dimensions: int) -> Floats:
    """The range finder of Halko, Martinsson and Tropp (2011), with one power iteration."""
    noise = np.random.default_rng(0).standard_normal((rows.shape[0], dimensions), np.float32)
    basis = _orthonormal(rows.T @ noise)
    return _orthonormal(rows.T @ (rows @ basis))


def _principal_axes(rows: Floats) -> tuple[Floats, Floats]:
    """The eigenvalues and eigenvectors of XᵀX, largest first, without those that are only rounding errors."""
    eigenvalues, axes = np.linalg.eigh(rows.T @ rows)
    kept = np.flatnonzero(eigenvalues > _ROUNDING_ERROR * eigenvalues.max(initial=_TINY))[::-1]
    return eigenvalues[kept], axes[:, kept]


def _orthonormal(columns: Floats) -> Floats:
    eigenvalues, axes = _principal_axes(columns)
    return np.asarray(columns @ (axes / np.sqrt(eigenvalues)))
