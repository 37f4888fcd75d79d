"""What all wikis share about the categories that editors add to new pages. It holds numbers, and no words or titles.

`python -m benchmarks.prior` rebuilds it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from pathlib import Path

import numpy as np

from catscout.arrays import storage
from catscout.arrays.sparse import Floats
from catscout.model.ranker.trees import BoostedTrees
from catscout.model.thresholds import NewPageOutcomes
from catscout.suggestions.need.features import Features

PATH = Path(__file__).with_name("prior")


@dataclass(frozen=True)
class Prior:
    features: list[str]
    trees: BoostedTrees
    outcomes: NewPageOutcomes | None = None  # on wikis that the trees had not seen

    def log_odds(self, candidates: Sequence[Features]) -> Floats:
        """That editors will add each candidate."""
        table = np.array(list(map(itemgetter(*self.features), candidates)), np.float32)
        return self.trees.log_odds(table.reshape(len(candidates), len(self.features)))


@cache
def shipped_prior() -> Prior:
    return storage.load(PATH, Prior)
