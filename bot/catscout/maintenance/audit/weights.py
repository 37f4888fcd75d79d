"""What all wikis share about the look of a mistake. It holds numbers, and no words or titles.

`python -m benchmarks.audit_weights` rebuilds it.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from math import log
from pathlib import Path

import numpy as np

from catscout.arrays import storage
from catscout.arrays.sparse import Floats
from catscout.maintenance.audit.findings import Kind
from catscout.maintenance.audit.votes import Features
from catscout.model.ranker.candidates import table
from catscout.model.ranker.trees import BoostedTrees

FOLDER = Path(__file__).with_name("trees")
PLANTED_SHARE = 0.03  # of the categorised pages, for each kind of mistake
SWAPPED_SHARE = 0.15  # of misfiled pages, those that are taken to have lost a category to the wrong one


class Trees(StrEnum):
    """Each set has learned from the evidence that it will be given."""

    SMALL = "small"  # for a wiki that has the regression, and whose every page is in the sample
    LARGE = "large"
    FIRST_PASS = "first-pass"  # from the nearest neighbours' votes and the names alone


@dataclass(frozen=True)
class Weights:
    features: list[str]
    trees: BoostedTrees
    # A wrong category may also stand in place of the right one. One set of trees would hardly learn the rarer case.
    trees_for_swaps: BoostedTrees | None = None

    def log_odds(self, features: Features) -> Floats:
        """That each mistake was planted, in a wiki where `PLANTED_SHARE` of the pages have one of its kind."""
        questions = table(features, self.features)
        log_odds = self.trees.log_odds(questions)
        if self.trees_for_swaps is None:
            return log_odds
        of_swap = self.trees_for_swaps.log_odds(questions)
        return np.asarray(np.logaddexp(log_odds + log(1 - SWAPPED_SHARE), of_swap + log(SWAPPED_SHARE)))


@cache
def shipped_weights(trees: Trees, kind: Kind) -> Weights:
    return storage.load(FOLDER / trees / kind, Weights)
