"""Trains the ranker on held-out pages, each compared with an index that was built without it."""

from collections.abc import Sequence
from itertools import batched
from pathlib import Path
from typing import Any

import numpy as np
from joblib import delayed

from catscout.arrays import storage
from catscout.arrays.sparse import Bools
from catscout.corpus.build.batches import Shard
from catscout.corpus.corpus import Corpus
from catscout.model.holdout import Fold, stripes
from catscout.model.ranker.examples import write_examples
from catscout.model.ranker.indexing import StoredIndex
from catscout.model.ranker.inversion import invert
from catscout.model.ranker.names import Names
from catscout.model.ranker.passes import HeldOutBatch, fit_passes
from catscout.model.ranker.scoring import Ranker
from catscout.model.ranker.trees import load_lightgbm
from catscout.model.scores import BATCH, Ranking
from catscout.support.parallel import in_background, parallel_map

_BATCHES_PER_TASK = 2


def train_ranker(
    corpus_path: Path, shards: Sequence[Shard], folds: Sequence[Fold], work: Path
) -> tuple[Ranker, list[Ranking]]:
    """The ranker, and how it ranks each held-out page when it has not been trained on it.

    Indexes that an interrupted training left in `work` are used. The ranker's arrays are mapped from there.
    """
    names_path = work / "names"
    indexes = [StoredIndex(names_path, work / f"index-{number}") for number in range(len(folds) + 1)]
    *fold_indexes, final_index = indexes
    with in_background([] if storage.is_saved(names_path) else [delayed(_write_names)(corpus_path, names_path)]):
        inverted = invert(corpus_path, [] if all(index.is_built() for index in indexes) else shards, work)

    def build(index: StoredIndex, included: Bools) -> list[Any]:
        return [] if index.is_built() else [delayed(index.build)(corpus_path, inverted, included)]

    # No held-out page needs the final index, so they need not wait for it.
    with in_background(build(final_index, Corpus.reopen(corpus_path).categorised())):
        builds = [task for fold, index in zip(folds, fold_indexes, strict=True) for task in build(index, fold.included)]
        with in_background(builds):
            load_lightgbm()
        batches = _try_held_out_pages(corpus_path, folds, fold_indexes, work)
    inverted.delete()
    passes, ranked = fit_passes(batches)
    for batch in batches:
        storage.delete(batch.path)
    return Ranker(*final_index.open(), passes), ranked


def _write_names(corpus_path: Path, path: Path) -> None:
    corpus = Corpus.reopen(corpus_path)
    storage.save(path, Names.of(corpus.categories.learned_names(), corpus.members.sum(axis=0), corpus.titles.lookup))


def _try_held_out_pages(
    corpus_path: Path, folds: Sequence[Fold], indexes: Sequence[StoredIndex], work: Path
) -> list[HeldOutBatch]:
    time_blocks = stripes([page for fold in folds for page in fold.pages])
    batches: list[HeldOutBatch] = []
    tasks = []
    done = 0
    for fold, index in zip(folds, indexes, strict=True):
        own = []
        for pages in batched(fold.pages, BATCH):
            path = work / f"examples-{len(batches)}"
            fitted = np.array([page.fitted for page in pages])
            batches.append(HeldOutBatch(path, index, time_blocks[done : done + len(pages)], fitted))
            own.append((path, pages))
            done += len(pages)
        tasks += [delayed(write_examples)(corpus_path, index, some) for some in batched(own, _BATCHES_PER_TASK)]
    parallel_map("trying held-out pages", tasks)
    return batches
