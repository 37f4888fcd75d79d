"""Boosted trees. LightGBM grows them; they are kept and walked as plain arrays, since importing it takes a second."""

import importlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
lazy import lightgbm

from catscout.arrays.sparse import Floats, Ints

_VISITS_AT_ONCE = 2**17  # rows times trees, or times tests, that stay in the processor's cache
_ROOT = 1
_BYTE = 8  # bits
_ALL_ROWS = np.uint8(0b1111_1111)
_FIXED_SETTINGS = frozendict(
    objective="binary",
    verbose=-1,
    num_threads=1,
    deterministic=True,
    force_col_wise=True,
    is_enable_sparse=False,  # quicker, though many features are mostly zero
)


@dataclass(frozen=True)
class BoostedTrees:
    """Complete trees of one depth, laid out as binary heaps: node n has the children 2n and 2n + 1."""

    feature: NDArray[np.int32]  # trees by nodes
    threshold: NDArray[np.float32]  # a greater value goes to the right
    value: NDArray[np.float32]  # trees by leaves, in log odds

    @classmethod
    def fit(cls, features: Floats, right: Floats, weights: Floats | None, trees: int, **settings: Any) -> Self:
        """Gradient boosting on the log loss. `settings` are LightGBM's, and must have a `max_depth`."""
        if not len(right):  # a wiki of a page or two
            return cls.of([{"tree_structure": {"leaf_value": 0}}], settings["max_depth"])
        booster = lightgbm.train(
            {**settings, **_FIXED_SETTINGS}, lightgbm.Dataset(features, right, weight=weights), trees
        )
        return cls.of(booster.dump_model()["tree_info"], settings["max_depth"])

    @classmethod
    def of(cls, trees: Sequence[dict[str, Any]], depth: int) -> Self:
        """From LightGBM's description of its trees."""
        leaves = 2**depth
        feature = np.zeros((len(trees), leaves), np.int32)
        threshold = np.full((len(trees), leaves), np.inf)
        value = np.zeros((len(trees), leaves), np.float32)
        waiting = [(tree, _ROOT, grown["tree_structure"]) for tree, grown in enumerate(trees)]
        while waiting:
            tree, place, node = waiting.pop()
            if "leaf_value" in node:
                # Below an early leaf, infinite thresholds lead always to the left.
                levels_left = depth + 1 - place.bit_length()
                value[tree, (place << levels_left) - leaves] = node["leaf_value"]
            else:
                feature[tree, place] = node["split_feature"]
                threshold[tree, place] = node["threshold"]
                waiting.append((tree, 2 * place, node["left_child"]))
                waiting.append((tree, 2 * place + 1, node["right_child"]))
        return cls(feature, _rounded_down(threshold), value)

    @classmethod
    def mean(cls, models: Sequence[BoostedTrees]) -> Self:
        """One model whose log odds are the mean of theirs."""
        return cls(
            feature=np.vstack([model.feature for model in models]),
            threshold=np.vstack([model.threshold for model in models]),
            value=np.vstack([model.value for model in models]) / np.float32(len(models)),
        )

    def log_odds(self, features: Floats) -> Floats:
        log_odds = np.empty(len(features), np.float32)
        trees, leaves = self.value.shape
        tree_start = np.arange(trees)[:, None] * leaves
        step = max(1, _VISITS_AT_ONCE // trees)
        for start in range(0, len(features), step):
            leaf = self._leaves(features[start : start + step])
            log_odds[start : start + step] = self.value.take(tree_start + leaf, mode="clip").sum(axis=0)
        return log_odds

    def probability(self, features: Floats) -> Floats:
        return np.asarray(1 / (1 + np.exp(-self.log_odds(features))))

    def _leaves(self, features: Floats) -> Ints:
        """Trees by rows. Rows are bits, so that one operation takes many of them through a node (bit slicing)."""
        *_, test_of_node = self._tests
        passed = self._passed(features)
        trees, leaves = self.value.shape
        leaf = np.zeros((trees, _BYTE * passed.shape[1]), np.min_scalar_type(leaves - 1))
        reached = np.full((1, trees, passed.shape[1]), _ALL_ROWS)  # by the nodes of one level
        while (level := len(reached)) < leaves:
            went_right = passed.take(test_of_node[level : 2 * level], axis=0)
            went_right &= reached
            leaf += leaf
            leaf += np.unpackbits(np.bitwise_or.reduce(went_right)).reshape(leaf.shape)
            children = np.concatenate([reached ^ went_right, went_right], axis=1)
            reached = children.reshape(2 * level, trees, -1)
        return leaf[:, : len(features)]

    def _passed(self, features: Floats) -> NDArray[np.uint8]:
        """Tests by rows, as bits. Rows are filled up to whole bytes, so that all bits can be packed in one run."""
        feature, threshold, _ = self._tests
        rows = len(features)
        by_feature = np.zeros((features.shape[1], rows + -rows % _BYTE), features.dtype)
        by_feature[:, :rows] = features.T
        passed = np.empty((len(feature), by_feature.shape[1]), bool)
        step = max(1, _VISITS_AT_ONCE // by_feature.shape[1])
        for start in range(0, len(feature), step):
            tests = slice(start, start + step)
            np.greater(by_feature.take(feature[tests], axis=0), threshold[tests, None], out=passed[tests])
        return np.packbits(passed).reshape(len(feature), -1)

    @cached_property
    def _tests(self) -> tuple[Ints, Floats, Ints]:
        """Most nodes repeat another's test. The features and thresholds of the distinct ones, and nodes by trees."""
        keys = self.feature.astype(np.int64) << 32 | self.threshold.view(np.uint32)
        _, first, test_of_node = np.unique(keys, return_index=True, return_inverse=True)
        return self.feature.take(first), self.threshold.take(first), test_of_node.T.copy()


def load_lightgbm() -> None:
    """For a moment when this process would otherwise only wait."""
    importlib.import_module("lightgbm")


def _rounded_down(thresholds: Floats) -> NDArray[np.float32]:
    """A float32 is above the result just if it is above the threshold."""
    rounded = thresholds.astype(np.float32)
    return np.where(rounded > thresholds, np.nextafter(rounded, -np.inf), rounded)
