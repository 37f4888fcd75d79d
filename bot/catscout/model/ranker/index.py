"""What every source of evidence may know of the pages that it was fitted to."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Index:
    included: NDArray[np.bool_]  # the pages it was built from
    sizes: NDArray[np.float32]  # of categories, among those pages
    growth: NDArray[np.float32]  # above zero for a category that newer pages are in more than older ones
    term_weights: NDArray[np.float32]  # how far pages that share a term also share categories
    lengths: NDArray[np.float32]  # of page vectors, with those weights
