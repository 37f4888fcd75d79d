"""Counts the pages that have each term: first within each shard, then across the shards, a range of keys at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from joblib import delayed
from numpy.typing import NDArray

from catscout.arrays import storage
from catscout.arrays.sparse import run_starts
from catscout.corpus.build.batches import Batch, Shard
from catscout.corpus.terms import KEY_LIMIT
from catscout.corpus.vocabulary import Vocabulary
from catscout.corpus.words import Keys
from catscout.errors import ModelError
from catscout.support.parallel import parallel_map

MAX_VOCABULARY = 2**24
_MIN_PAGES = 2
_KEYS_AT_ONCE = 2**21


@dataclass(frozen=True)
class _Tally:
    keys: Keys  # sorted
    pages_with: NDArray[np.integer[Any]]


def count_vocabulary(shards: Sequence[Shard], pages: int, work: Path) -> Vocabulary:
    """The terms of two or more pages or, if those are too many, the commonest."""
    paths = [work / f"tally-{number}" for number in range(len(shards))]
    tallied = parallel_map("counting terms", map(delayed(_write_tally), shards, paths, strict=True))
    ranges = 1 + sum(tallied) // _KEYS_AT_ONCE
    edges = [KEY_LIMIT * step // ranges for step in range(ranges + 1)]  # keys are hashes, so they are spread evenly
    tasks = (delayed(_commonest)(paths, ends, MAX_VOCABULARY // ranges) for ends in pairwise(edges))
    chosen = _joined(parallel_map("choosing terms", tasks))
    for path in paths:
        storage.delete(path)
    if not len(chosen.keys):
        raise ModelError("no two articles share a word, so there is nothing to learn from")
    return Vocabulary(chosen.keys, chosen.pages_with.astype(np.int32), pages)


def _write_tally(shard: Shard, path: Path) -> int:
    """Returns its number of terms."""
    tally = _summed(map(_count, shard))
    narrow = np.min_scalar_type(tally.pages_with.max(initial=0))
    storage.save(path, _Tally(tally.keys, tally.pages_with.astype(narrow)), durable=False)
    return len(tally.keys)


def _count(batch: Batch) -> _Tally:
    terms = batch.terms()
    return _Tally(terms.keys.copy(), np.bincount(terms.counts.indices, minlength=len(terms.keys)).astype(np.int32))


def _commonest(paths: Sequence[Path], ends: tuple[int, int], room: int) -> _Tally:
    tally = _summed(_between(storage.load(path, _Tally, check=False), ends) for path in paths)
    least = _MIN_PAGES
    if len(tally.keys) > room:
        least = max(least, np.partition(tally.pages_with, -room)[-room] + 1)
    kept = tally.pages_with >= least
    return _Tally(tally.keys[kept], tally.pages_with[kept])


def _between(tally: _Tally, ends: tuple[int, int]) -> _Tally:
    inside = slice(*np.searchsorted(tally.keys, np.array(ends, np.uint64)))
    return _Tally(tally.keys[inside].copy(), tally.pages_with[inside].copy())


def _summed(tallies: Iterable[_Tally]) -> _Tally:
    joined = _joined(list(tallies))
    order = np.argsort(joined.keys, kind="stable")  # this kind merges the sorted runs
    keys = joined.keys[order]
    begins = run_starts(keys)
    return _Tally(keys[begins], np.add.reduceat(joined.pages_with[order], begins, dtype=np.int32))


def _joined(tallies: Sequence[_Tally]) -> _Tally:
    keys = np.concatenate([tally.keys for tally in tallies])
    return _Tally(keys, np.concatenate([tally.pages_with for tally in tallies]))
