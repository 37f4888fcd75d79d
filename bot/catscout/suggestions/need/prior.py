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
from catscout.suggestions.need.features import FIRST_STAGE, Features

PATH = Path(__file__).with_name("prior")
_CLOSE_PRECEDENT = 0.3  # cosine similarity


@dataclass(frozen=True)
class Prior:
    features: list[str]
    trees: BoostedTrees
    blend: Floats  # a coefficient for each of `blend_terms`
    outcomes: NewPageOutcomes | None = None  # on wikis that the trees had not seen

    def log_odds(self, candidates: Sequence[Features]) -> Floats:
        """That editors will add each candidate."""
        table = np.array(list(map(itemgetter(*self.features), candidates)), np.float32)
        return self.table_log_odds(table.reshape(len(candidates), len(self.features)))

    def table_log_odds(self, table: Floats) -> Floats:
        return np.asarray(self.blend_terms(table) @ self.blend)

    def blend_terms(self, table: Floats) -> Floats:
        """Stacking (Wolpert 1992) of the trees and the first stage.

        The trees know best where similar pages were filed lately. Otherwise the first stage knows as much, since it
        was trained on this very wiki. Pages with and without categories have coefficients of their own.
        """
        column = dict(zip(self.features, table.T, strict=True))
        opinions = np.column_stack([np.ones(len(table)), self.trees.log_odds(table), column[FIRST_STAGE]])
        precedent = np.minimum(column["recent/nearest"] / _CLOSE_PRECEDENT, 1)
        has_categories = column["page/categories"] > 0
        shares = [kind * share for kind in (~has_categories, has_categories) for share in (1 - precedent, precedent)]
        return np.hstack([opinions * share[:, None] for share in shares])


@cache
def shipped_prior() -> Prior:
    return storage.load(PATH, Prior)
