"""Trains the ranker on held-out pages, each compared with an index that was built without it."""

from collections.abc import Sequence
from itertools import batched
from pathlib import Path

import numpy as np
from joblib import delayed, effective_n_jobs

from catscout.arrays import storage
from catscout.corpus.build.batches import Shard
from catscout.corpus.corpus import Corpus
from catscout.model.holdout import Fold, stripes
from catscout.model.ranker.examples import write_examples
from catscout.model.ranker.indexing import StoredIndex
from catscout.model.ranker.inversion import invert
from catscout.model.ranker.names import Names
from catscout.model.ranker.passes import HeldOutBatch, fit_passes
from catscout.model.ranker.scoring import Ranker
from catscout.model.scores import BATCH, Ranking
from catscout.support.parallel import in_background, parallel_map

_BATCHES_PER_TASK = 3


def train_ranker(
    corpus_path: Path, shards: Sequence[Shard], folds: Sequence[Fold], work: Path
) -> tuple[Ranker, list[Ranking]]:
    """The ranker, and how it ranks each held-out page when it has not been trained on it.

    Indexes that an interrupted training left in `work` are used. The ranker's arrays are mapped from there.
    """
    names_path = work / "names"
    indexes = [StoredIndex(names_path, work / f"index-{number}") for number in range(len(folds) + 1)]
    *fold_indexes, final_index = indexes
    pages = [*(fold.included for fold in folds), Corpus.reopen(corpus_path).categorised()]
    missing = [(index, included) for index, included in zip(indexes, pages, strict=True) if not index.is_built()]
    if not storage.is_saved(names_path):
        _write_names(corpus_path, names_path)
    inverted = invert(corpus_path, shards if missing else [], work)
    builds = [delayed(index.build)(corpus_path, inverted, included) for index, included in missing]
    # No held-out page needs the final index. If building it now would leave other cores idle, it waits for the trees.
    is_odd_one_out = not final_index.is_built() and len(builds) % effective_n_jobs(None) == 1
    later = [builds.pop()] if is_odd_one_out else []
    parallel_map("indexing", builds)
    batches = _try_held_out_pages(corpus_path, folds, fold_indexes, work)
    with in_background(later):
        passes, ranked = fit_passes(batches)
    inverted.delete()
    for batch in batches:
        storage.delete(batch.path)
    return Ranker(*final_index.open(), passes), ranked


def _write_names(corpus_path: Path, path: Path) -> None:
    corpus = Corpus.reopen(corpus_path)
    storage.save(path, Names.of(corpus.categories.learned_names(), corpus.members.sum(axis=0), corpus.titles.lookup))


def _try_held_out_pages(
    corpus_path: Path, folds: Sequence[Fold], indexes: Sequence[StoredIndex], work: Path
) -> list[HeldOutBatch]:
    time_blocks = stripes([page for fold in folds for page in fold.trials])
    batches: list[HeldOutBatch] = []
    tasks = []
    done = 0
    for fold, index in zip(folds, indexes, strict=True):
        own = []
        for pages in batched(fold.trials, BATCH):
            path = work / f"examples-{len(batches)}"
            fitted = np.array([page.fitted for page in pages])
            batches.append(HeldOutBatch(path, index, time_blocks[done : done + len(pages)], fitted))
            own.append((path, pages))
            done += len(pages)
        tasks += [delayed(write_examples)(corpus_path, index, some) for some in batched(own, _BATCHES_PER_TASK)]
    parallel_map("trying held-out pages", tasks)
    return batches
