"""Fits the two passes of trees by cross-fitting: each held-out page is ranked by trees that have not seen it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from joblib import delayed

from catscout.arrays.sparse import Bools, Floats, Ints
from catscout.model.ranker.candidates import table
from catscout.model.ranker.context import context_features, shortlist
from catscout.model.ranker.examples import Examples, importance_weights
from catscout.model.ranker.familiarity import Familiarity, Likeness
from catscout.model.ranker.indexing import StoredIndex
from catscout.model.ranker.scoring import Passes, rankings
from catscout.model.ranker.trees import BoostedTrees
from catscout.model.scores import Ranking
from catscout.support.parallel import in_threads

_TREES = frozendict(max_bin=63, min_data_in_leaf=40, feature_fraction=0.2, lambda_l2=20, subsample_for_bin=20_000)
FIRST_PASS: Mapping[str, Any] = _TREES | {
    "trees": 40,
    "learning_rate": 0.25,
    "max_depth": 5,
    "num_leaves": 20,
    "max_delta_step": 2,
}
SECOND_PASS = _TREES | {"trees": 170, "learning_rate": 0.09, "max_depth": 6, "num_leaves": 28}
# Random thresholds do better on pages about new subjects, and the best ones on familiar pages. The folds take turns.
_SECOND_KINDS = (SECOND_PASS, SECOND_PASS | {"extra_trees": True})
_FOLDS = 2
_FOLDS_FOR_FEW = 4  # few examples are quick to fit, and too precious to leave half of them out
_FEW_PAIRS = 60_000
# Where examples are many, the second pass learns from all probable and all right ones, and from a share of the others.
_ALWAYS_LEARNED = 0.1
_LEAST_CHANCE = 0.35
_SOLVED = 0.5  # the probability of a right candidate, for its page to count as one that the model got right


@dataclass(frozen=True)
class HeldOutBatch:
    path: Path  # of its examples
    index: StoredIndex
    time_block: Ints  # of each page; pages of one block are alike, so they share a fold
    fitted: Bools  # for each page, whether the trees may learn from it


@dataclass(frozen=True)
class _Shortlisted:
    """A batch after the first pass."""

    page: Ints  # these four have an entry for each pair
    category: Ints
    right: Floats
    probability: Floats
    short: Ints  # these four for each pair of the second pass
    features: Floats
    time_block: Ints
    weights: Floats  # zero for a pair that is not learned from
    feature_names: list[str]
    likeness: Likeness


def fit_passes(batches: Sequence[HeldOutBatch]) -> tuple[Passes, list[Ranking]]:
    first = in_threads(delayed(_fit_first)(batches, fold) for fold in range(_FOLDS))
    shortlists = in_threads(delayed(_shortlist)(batch, first) for batch in batches)
    time_blocks = np.concatenate([batch.time_block for batch in shortlists])
    fitted_pairs = sum(np.count_nonzero(batch.weights) for batch in shortlists)
    folds = _FOLDS_FOR_FEW
    if fitted_pairs > _FEW_PAIRS:
        folds = _FOLDS
        shortlists = list(map(_thinned, shortlists))
    present = np.unique(time_blocks % folds).tolist() or [0]
    second = in_threads(delayed(_fit_second)(shortlists, fold, folds) for fold in present)
    familiarity = _fit_familiarity(shortlists)
    ranked = []
    for batch in shortlists:
        ranked += rankings(batch.page, batch.category, batch.probability, familiarity.judge(batch.likeness))
    return Passes(shortlists[0].feature_names, first[0], BoostedTrees.mean(second), familiarity), ranked


def _fit_first(batches: Sequence[HeldOutBatch], left_out: int) -> BoostedTrees:
    pieces = []
    for batch in batches:
        examples = Examples.open(batch.path)
        used_pages = batch.fitted & (batch.time_block % _FOLDS != left_out)
        used = np.flatnonzero(used_pages[examples.page] & (examples.weights > 0))
        pieces.append((examples.rows(used), examples.right[used], examples.weights[used]))
    features, right, weights = map(np.concatenate, zip(*pieces, strict=True))
    del pieces
    return BoostedTrees.fit(features, right, weights, seed=left_out, **FIRST_PASS)


def _shortlist(batch: HeldOutBatch, first: Sequence[BoostedTrees]) -> _Shortlisted:
    examples = Examples.open(batch.path)
    time_block = batch.time_block[examples.page]
    probability = np.zeros(len(time_block), np.float32)
    for fold, trees in enumerate(first):
        unseen = np.flatnonzero(time_block % _FOLDS == fold)
        probability[unseen] = trees.probability(examples.rows(unseen))
    short = shortlist(examples.page, probability)
    names, index, sources = batch.index.open()
    shortlisted = (examples.page[short], examples.category[short], probability[short])
    context = context_features(names, index, sources["cooccurrence"], shortlisted, examples.existing)
    likeness = examples.likeness
    return _Shortlisted(  # with copies, so that the file leaves memory
        page=examples.page.copy(),
        category=examples.category.copy(),
        right=examples.right.copy(),
        probability=probability,
        short=short,
        features=np.hstack([examples.rows(short), table(context, list(context))]),
        time_block=time_block[short],
        weights=batch.fitted[examples.page[short]].astype(np.float32),
        feature_names=[*examples.feature_names, *context],
        likeness=Likeness(likeness.closeness.copy(), likeness.known_share.copy(), likeness.near_duplicates.copy()),
    )


def _thinned(batch: _Shortlisted) -> _Shortlisted:
    chance = (batch.probability[batch.short] / _ALWAYS_LEARNED).clip(_LEAST_CHANCE, 1)
    return replace(batch, weights=batch.weights * importance_weights(chance, batch.right[batch.short], len(chance)))


def _fit_second(shortlists: Sequence[_Shortlisted], left_out: int, folds: int) -> BoostedTrees:
    """Also gives the pairs that were left out their probabilities."""
    used = [(batch, (batch.weights > 0) & (batch.time_block % folds != left_out)) for batch in shortlists]
    features = np.concatenate([batch.features[pairs] for batch, pairs in used])
    right = np.concatenate([batch.right[batch.short[pairs]] for batch, pairs in used])
    weights = np.concatenate([batch.weights[pairs] for batch, pairs in used])
    settings: Mapping[str, Any] = _SECOND_KINDS[left_out % len(_SECOND_KINDS)]
    trees = BoostedTrees.fit(features, right, weights, seed=left_out, **settings)
    for batch in shortlists:
        unseen = batch.time_block % folds == left_out
        batch.probability[batch.short[unseen]] = trees.probability(batch.features[unseen])
    return trees


def _fit_familiarity(shortlists: Sequence[_Shortlisted]) -> Familiarity:
    closeness = []
    known_share = []
    for batch in shortlists:
        pairs = batch.short[batch.weights > 0]
        solved = np.unique(batch.page[pairs][(batch.right[pairs] > 0) & (batch.probability[pairs] > _SOLVED)])
        closeness.append(batch.likeness.closeness[solved])
        known_share.append(batch.likeness.known_share[solved])
    return Familiarity.fit(np.concatenate(closeness), np.concatenate(known_share))
