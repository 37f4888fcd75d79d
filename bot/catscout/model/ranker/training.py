"""Trains the ranker on held-out pages, each compared with an index that was built without it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from joblib import delayed, effective_n_jobs
from scipy.sparse import csr_array, vstack

from catscout.arrays import storage
from catscout.arrays.sparse import Bools, Floats, Ints, values_at
from catscout.corpus.build.batches import Shard
from catscout.corpus.corpus import Corpus
from catscout.model.holdout import Fold, HeldOutPage, stripes
from catscout.model.ranker.columns import Columns, turn
from catscout.model.ranker.context import context_features, shortlist
from catscout.model.ranker.evidence import Evidence
from catscout.model.ranker.familiarity import Familiarity
from catscout.model.ranker.features import describe, table
from catscout.model.ranker.index import Index, build_index
from catscout.model.ranker.names import Names
from catscout.model.ranker.scoring import Passes, Ranker, rankings
from catscout.model.ranker.trees import BoostedTrees
from catscout.model.scores import BATCH, Ranking
from catscout.support.parallel import in_background, in_threads, parallel_map

_TREES = {"max_bin": 63, "min_data_in_leaf": 40, "feature_fraction": 0.2, "lambda_l2": 20, "subsample_for_bin": 20_000}
FIRST_PASS = {**_TREES, "trees": 40, "learning_rate": 0.25, "max_depth": 5, "num_leaves": 20, "max_delta_step": 2}
SECOND_PASS = {**_TREES, "trees": 170, "learning_rate": 0.09, "max_depth": 6, "num_leaves": 28}
# Random thresholds do better on pages about new subjects, and the best ones on familiar pages. Forests take turns.
_SECOND_KINDS = [SECOND_PASS, {**SECOND_PASS, "extra_trees": True}]
_MANY_PAIRS = 60_000
_TRIALS_PER_TASK = 3 * BATCH


@dataclass(frozen=True)
class _Examples:
    """The candidates of some trials."""

    names: list[str]
    features: Floats
    page: Ints
    category: Ints
    right: Floats
    known: csr_array
    familiarity: Floats  # for each page: closeness, known share, twins


def train_ranker(
    corpus_path: Path, shards: Sequence[Shard], folds: Sequence[Fold], work: Path
) -> tuple[Ranker, list[Ranking]]:
    """The ranker, and how it ranks each trial when it has not been trained on it."""
    corpus = Corpus.reopen(corpus_path)
    sizes = corpus.members.sum(axis=0)
    storage.save(
        work / "names", Names.of(corpus.categories.learned_names(), sizes, corpus.titles.lookup), durable=False
    )
    columns = turn(corpus_path, shards, work)
    indexes = [work / f"index-{number}" for number in range(len(folds) + 1)]
    pages = [*(fold.included for fold in folds), corpus.categorised()]
    builds = [delayed(_write_index)(corpus_path, columns, *task) for task in zip(pages, indexes, strict=True)]
    # No trial needs the last index. If building it now would leave the other cores idle, it is built beside the trees.
    later = [builds.pop()] if len(builds) % effective_n_jobs(None) == 1 else []
    parallel_map("indexing", builds)
    tasks = [
        delayed(_examples)(corpus_path, index, trials)
        for fold, index in zip(folds, indexes, strict=False)
        for trials in batched(fold.trials, _TRIALS_PER_TASK)
    ]
    examples = _joined(parallel_map("trying held-out pages", tasks))
    with in_background(later):
        passes, ranked = _fit(examples, folds, indexes)
    for slab in columns.slabs:
        storage.delete(slab)
    return Ranker(*_open(indexes[-1]), passes), ranked


def _open(index: Path) -> tuple[Names, Index]:
    return storage.load(index.with_name("names"), Names, check=False), storage.load(index, Index, check=False)


def _write_index(corpus_path: Path, columns: Columns, included: Bools, path: Path) -> None:
    corpus, names = Corpus.reopen(corpus_path), storage.load(path.with_name("names"), Names, check=False)
    with TemporaryDirectory(dir=path.parent, ignore_cleanup_errors=True) as work:
        storage.save(path, build_index(corpus, names, columns, np.asarray(included), Path(work)), durable=False)


def _examples(corpus_path: Path, index: Path, trials: Sequence[HeldOutPage]) -> _Examples:
    corpus, opened = Corpus.reopen(corpus_path), _open(index)
    found = []
    for batch in batched(trials, BATCH):
        evidence = Evidence(corpus, *opened, [trial.query() for trial in batch])
        features, page, category = describe(evidence), evidence.pairs.page, evidence.pairs.category
        right = values_at(corpus.members[[trial.row for trial in batch]], page, category)
        found.append(
            _Examples(list(features), table(features), page, category, right, evidence.known, evidence.familiarity())
        )
    return _joined(found)


def _joined(parts: Sequence[_Examples]) -> _Examples:
    firsts = np.cumsum([0, *(len(part.familiarity) for part in parts)])
    return _Examples(
        names=parts[0].names,
        features=np.vstack([part.features for part in parts]),
        page=np.concatenate([part.page + first for part, first in zip(parts, firsts, strict=False)]),
        category=np.concatenate([part.category for part in parts]),
        right=np.concatenate([part.right for part in parts]),
        known=vstack([part.known for part in parts], format="csr"),
        familiarity=np.vstack([part.familiarity for part in parts]),
    )


def _fit(examples: _Examples, folds: Sequence[Fold], indexes: Sequence[Path]) -> tuple[Passes, list[Ranking]]:
    stripe = stripes([trial for fold in folds for trial in fold.trials])[examples.page]
    first, probability = _cross_fit(examples.features, examples.right, _thinning(examples), stripe % 2, [FIRST_PASS])
    short = shortlist(examples.page, probability)
    context = _contexts(examples, short, probability, folds, indexes)
    features = np.hstack([examples.features[short], table(context)])
    # Few examples are quick to fit, and too precious to leave half of them out.
    groups = stripe[short] % (2 if len(short) > _MANY_PAIRS else 4)
    second, probability[short] = _cross_fit(features, examples.right[short], np.ones(len(short)), groups, _SECOND_KINDS)
    solved = np.unique(examples.page[(examples.right > 0) & (probability > 0.5)])
    familiarity = Familiarity.fit(*examples.familiarity[solved, :2].T)
    ranked = rankings(examples.page, examples.category, probability, familiarity.judge(*examples.familiarity.T))
    return Passes([*examples.names, *context], first[0], BoostedTrees.mean(second), familiarity), ranked


def _thinning(examples: _Examples) -> Floats:
    """Weights that drop most of the hopeless candidates, and make the rest of them count for more."""
    votes, linear, support = (
        examples.features[:, examples.names.index(name)]
        for name in ("similar/votes25", "linear/score", "word/least_either")
    )
    chance = np.where(examples.right > 0, 1, np.clip(4 * votes + 2 * np.maximum(linear, 0) + 0.4 * support**4, 0.08, 1))
    return (np.random.default_rng(0).random(len(chance)) < chance) / chance


def _contexts(
    examples: _Examples, short: Ints, probability: Floats, folds: Sequence[Fold], indexes: Sequence[Path]
) -> dict[str, Floats]:
    found, first = [], 0
    for fold, index in zip(folds, indexes, strict=False):
        names, built = _open(index)
        for start in range(first, first + len(fold.trials), _TRIALS_PER_TASK):
            end = min(start + _TRIALS_PER_TASK, first + len(fold.trials))
            own = short[slice(*np.searchsorted(examples.page[short], [start, end]))]
            page, known = examples.page[own] - start, examples.known[start:end]
            found.append(context_features(names, built, page, examples.category[own], probability[own], known))
        first += len(fold.trials)
    return {name: np.concatenate([part[name] for part in found]) for name in found[0]}


def _cross_fit(
    features: Floats, right: Floats, weights: Floats, groups: Ints, settings: Sequence[dict[str, Any]]
) -> tuple[list[BoostedTrees], Floats]:
    """One forest without each group, and the scores that each gives to the group it has not seen."""
    labels = np.unique(groups).tolist()
    tasks = (delayed(_fit_without)(features, right, weights, groups, label, settings) for label in labels)
    fitted = in_threads(tasks)
    probability = np.zeros(len(right), np.float32)
    for label, (_, held_out) in zip(labels, fitted, strict=True):
        probability[groups == label] = held_out
    return [forest for forest, _ in fitted], probability


def _fit_without(
    features: Floats, right: Floats, weights: Floats, groups: Ints, label: int, settings: Sequence[dict[str, Any]]
) -> tuple[BoostedTrees, Floats]:
    used = (groups != label) & (weights > 0)
    forest = BoostedTrees.fit(features[used], right[used], weights[used], seed=label, **settings[label % len(settings)])
    pieces = np.array_split(np.flatnonzero(groups == label), 16)  # a copy of all at once would double the memory
    return forest, np.concatenate([forest.probability(features[piece]) for piece in pieces])
