"""Learns the space from a wiki, without labels.

Each view is reduced by an SVD, and the directions on which the views agree are kept (generalised CCA).
"""

from collections.abc import Sequence

import numpy as np
from joblib import delayed
from scipy.sparse import vstack

from catscout.arrays.sparse import Floats
from catscout.classes.embedding import views
from catscout.classes.embedding.embedder import BYTE, Embedder, Projection
from catscout.classes.embedding.weights import Batch, Glossary
from catscout.support.parallel import in_threads

DIMENSIONS = 256
_PAGES_PER_DIMENSION = 8  # with fewer, the views of a small wiki agree by chance


def learn_space(texts: Sequence[Batch], filings: Sequence[Batch], language: str) -> Embedder:
    """Both samples describe the same pages."""
    size = int(np.clip(sum(batch[0].counts.shape[0] for batch in texts) // _PAGES_PER_DIMENSION, 16, DIMENSIONS))
    tasks = [(views.PROSE, texts), (views.STRUCTURE, texts), (views.DEFINITION, texts), (views.FILING, filings)]
    reduced = in_threads(delayed(_reduce)(view, sample, size) for view, sample in tasks)
    side_by_side = np.hstack([pages for _, pages in reduced])
    agreement, axes = _axes(side_by_side)
    axes = axes[:, :size] * np.sqrt(agreement[:size])
    axes *= BYTE / np.quantile(np.abs(side_by_side[::4] @ axes).max(axis=1, initial=1e-9), 0.99)
    parts = np.split(axes, np.cumsum([pages.shape[1] for _, pages in reduced])[:-1])
    prose, structure, definition, filing = (
        Projection(lens.glossary, lens.matrix @ part, lens.centre @ part)
        for (lens, _), part in zip(reduced, parts, strict=True)
    )
    exact = Glossary.of(views.EXACT_TEXT, texts), Glossary.of(views.EXACT_FILING, filings)
    return Embedder(language, prose, structure, definition, filing, *exact)


def _reduce(view: views.View, sample: Sequence[Batch], size: int) -> tuple[Projection, Floats]:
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
    return Projection(glossary, basis @ axes, centre @ axes), pages @ axes


def _axes(rows: Floats) -> tuple[Floats, Floats]:
    """Sums of squares and principal axes, largest first, without those that are only rounding errors."""
    squares, axes = np.linalg.eigh(rows.T @ rows)
    kept = np.flatnonzero(squares > 1e-6 * squares.max(initial=1e-3))[::-1]
    return squares[kept], axes[:, kept]


def _orthonormal(columns: Floats) -> Floats:
    squares, axes = _axes(columns)
    return np.asarray(columns @ (axes / np.sqrt(squares)))
