"""What all wikis share about the look of a mistake. It holds numbers, and no words or titles.

`python -m benchmarks.audit_weights` rebuilds it.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from catscout.arrays import storage
from catscout.arrays.sparse import Floats
from catscout.maintenance.audit.evidence import Features
from catscout.maintenance.audit.findings import Kind
from catscout.model.ranker.trees import BoostedTrees

FOLDER = Path(__file__).with_name("trees")
PLANTED_SHARE = 0.03  # of the categorised pages, for each kind of mistake


@dataclass(frozen=True)
class Weights:
    features: list[str]
    trees: BoostedTrees

    def log_odds(self, features: Features) -> Floats:
        """That each mistake was planted, in a wiki where `PLANTED_SHARE` of the pages have one of its kind."""
        return self.trees.log_odds(np.array([features[name] for name in self.features], np.float32).T)


@cache
def shipped_weights(kind: Kind) -> Weights:
    return storage.load(FOLDER / kind, Weights)
