"""Boosted trees. LightGBM grows them; they are kept and walked as plain arrays, since importing it takes a second."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
lazy import lightgbm

from catscout.arrays.sparse import Floats

_VISITS_AT_ONCE = 2**16  # rows times trees that stay in the processor's cache


@dataclass(frozen=True)
class BoostedTrees:
    """Complete trees of one depth. Node 1 is the root, and node n has the children 2n and 2n + 1."""

    feature: NDArray[np.int32]  # trees by nodes
    threshold: NDArray[np.float32]
    value: NDArray[np.float32]  # trees by leaves

    @classmethod
    def fit(cls, features: Floats, right: Floats, weights: Floats | None, trees: int, **settings: Any) -> Self:

        if not len(right):  # a wiki of a page or two
            return cls.of([{"tree_structure": {"leaf_value": 0}}], settings["max_depth"])
        settings |= {
            "objective": "binary",
            "verbose": -1,
            "num_threads": 1,
            "deterministic": True,
            "force_col_wise": True,
            "is_enable_sparse": False,  # quicker, though many features are mostly zero
        }
        booster = lightgbm.train(settings, lightgbm.Dataset(features, right, weight=weights), trees)
        return cls.of(booster.dump_model()["tree_info"], settings["max_depth"])

    @classmethod
    def of(cls, trees: Sequence[dict[str, Any]], depth: int) -> Self:
        shape = (len(trees), 2**depth)
        feature, threshold, value = np.zeros(shape, np.int32), np.full(shape, np.inf), np.zeros(shape, np.float32)
        waiting = [(tree, 1, grown["tree_structure"]) for tree, grown in enumerate(trees)]
        while waiting:
            tree, place, node = waiting.pop()
            if "leaf_value" in node:  # below an early leaf, infinite thresholds lead always to the left
                value[tree, (place << depth + 1 - place.bit_length()) - 2**depth] = node["leaf_value"]
            else:
                feature[tree, place], threshold[tree, place] = node["split_feature"], node["threshold"]
                waiting += [(tree, 2 * place, node["left_child"]), (tree, 2 * place + 1, node["right_child"])]
        rounded = threshold.astype(np.float32)
        return cls(feature, np.where(rounded > threshold, np.nextafter(rounded, -np.inf), rounded), value)

    @classmethod
    def mean(cls, forests: Sequence[BoostedTrees]) -> Self:
        feature, threshold, value = (np.vstack([vars(one)[part] for one in forests]) for part in vars(forests[0]))
        return cls(feature, threshold, value / np.float32(len(forests)))

    def log_odds(self, features: Floats) -> Floats:
        step = max(1, _VISITS_AT_ONCE // len(self.value))
        scores = [self._walk(features[start : start + step]) for start in range(0, len(features), step)]
        return np.concatenate([np.zeros(0, np.float32), *scores])

    def probability(self, features: Floats) -> Floats:
        return np.asarray(1 / (1 + np.exp(-self.log_odds(features))))

    def _walk(self, features: Floats) -> Floats:
        trees, width = self.value.shape
        # Row by row, a tree would jump about in memory. Turned, it reads along one feature at a time.
        turned, rows = np.ascontiguousarray(features.T), np.arange(len(features))
        roots, column = np.arange(trees)[:, None] * width, self.feature.astype(np.intp) * len(features)
        place = roots + 2 + (turned[self.feature[:, 1]] > self.threshold[:, 1:2])
        for _ in range(width.bit_length() - 2):
            cell = column.take(place, mode="clip")
            cell += rows
            right = turned.take(cell, mode="clip") > self.threshold.take(place, mode="clip")
            place += place
            place -= roots
            place += right
        return np.asarray(self.value.take(place - width, mode="clip").sum(axis=0))
