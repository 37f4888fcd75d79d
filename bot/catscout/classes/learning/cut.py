"""Finds where a class ends, without any page that is known to lie outside it."""

import numpy as np

from catscout.arrays.sparse import Floats

_STEPS = 50
_BELOW_EXAMPLES = 0.45  # where the cut usually belongs, as a share of the best pages' score
_PULL = 4.0  # towards that place
_VALLEY = 5.0  # towards a score that few pages have
_SMOOTHING = np.array([1, 4, 7, 8, 7, 4, 1]) / 32


def find_cut(examples: Floats, wiki: Floats) -> float:
    """Starts some way below the examples' held-out scores, and moves to a valley in the whole wiki's."""
    scores = np.sort(wiki)
    top = max(float(scores[-min(10, len(examples))]), 0.05)
    cuts = np.linspace(0, top, _STEPS)
    counts = len(scores) - np.searchsorted(scores, np.append(cuts, np.median(examples))) + 3.0
    accepted, half_the_class = counts[:-1], counts[-1]
    steepness = np.convolve(np.pad(-np.gradient(np.log(accepted)), 3, "edge"), _SMOOTHING, "valid")
    distance = (cuts - examples.mean()) / top + _BELOW_EXAMPLES
    return float(cuts[np.argmin(np.log(accepted + half_the_class) + _PULL * distance**2 + _VALLEY * steepness)])
