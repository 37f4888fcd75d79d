"""Finds where a class ends, without any page that is known to lie outside it."""

import numpy as np

from catscout.arrays.sparse import Floats

_CUTS_TRIED = 50
_BEST_PAGES = 10  # the score that so many pages reach sets the scale
_LEAST_SCALE = 0.05
_PSEUDO_PAGES = 3.0  # added to each count, so that the first few pages do not look like a cliff
_USUAL_GAP = 0.45  # how far below the examples a cut usually belongs, on that scale
_GAP_WEIGHT = 4.0
_DENSITY_WEIGHT = 5.0
_SMOOTHING = np.array([1, 4, 7, 8, 7, 4, 1]) / 32


def find_cut(example_scores: Floats, wiki_scores: Floats) -> float:
    """The cut with the lowest sum of three costs.

    They favour a small class, a cut some way below the examples' leave-one-out scores, and a valley in the scores of
    the whole wiki. The last is low-density separation, as in semi-supervised learning.
    """
    scores = np.sort(wiki_scores)
    scale = max(float(scores[-min(_BEST_PAGES, len(example_scores))]), _LEAST_SCALE)
    cuts = np.linspace(0, scale, _CUTS_TRIED)

    accepted = _pages_above(scores, cuts)
    half_the_class = _pages_above(scores, np.median(example_scores, keepdims=True))
    size_cost = np.log(accepted + half_the_class)

    gap = (example_scores.mean() - cuts) / scale
    gap_cost = _GAP_WEIGHT * (gap - _USUAL_GAP) ** 2

    relative_density = -np.gradient(np.log(accepted))
    padded = np.pad(relative_density, len(_SMOOTHING) // 2, "edge")
    density_cost = _DENSITY_WEIGHT * np.convolve(padded, _SMOOTHING, "valid")

    return float(cuts[np.argmin(size_cost + gap_cost + density_cost)])


def _pages_above(sorted_scores: Floats, cuts: Floats) -> Floats:
    return len(sorted_scores) - np.searchsorted(sorted_scores, cuts) + _PSEUDO_PAGES
