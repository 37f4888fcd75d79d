"""Counts the pages that have each term: first within each shard, then across the shards, a range of keys at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from joblib import delayed
from numpy.typing import NDArray

from catscout.arrays import storage
from catscout.corpus.build.batches import Batch, Shard
from catscout.corpus.terms import KEY_LIMIT
from catscout.corpus.vocabulary import Vocabulary
from catscout.corpus.words import Keys
from catscout.errors import ModelError
from catscout.support.parallel import parallel_map

MAX_VOCABULARY = 2**24
_KEYS_AT_ONCE = 2**22


@dataclass(frozen=True)
class _Tally:
    keys: Keys  # sorted
    pages_with: NDArray[np.int32]


def count_vocabulary(shards: Sequence[Shard], pages: int, work: Path) -> Vocabulary:
    """The terms of two or more pages or, if those are too many, the commonest."""
    paths = [work / f"tally-{number}" for number in range(len(shards))]
    ranges = (
        1
        + sum(parallel_map("counting terms", map(delayed(_write_tally), shards, paths, strict=False))) // _KEYS_AT_ONCE
    )
    edges = pairwise(KEY_LIMIT * step // ranges for step in range(ranges + 1))  # keys are spread evenly
    common = parallel_map("choosing terms", (delayed(_common)(paths, ends, MAX_VOCABULARY // ranges) for ends in edges))
    for path in paths:
        storage.delete(path)
    whole = _joined(common)
    if not len(whole.keys):
        raise ModelError("no two articles share a word, so there is nothing to learn from")
    return Vocabulary(whole.keys, whole.pages_with, pages)


def _write_tally(shard: Shard, path: Path) -> int:
    tally = _summed(map(_count, shard))
    storage.save(path, tally, durable=False)
    return len(tally.keys)


def _count(batch: Batch) -> _Tally:
    terms = batch.terms()
    return _Tally(terms.keys.copy(), np.bincount(terms.counts.indices, minlength=len(terms.keys)).astype(np.int32))


def _common(paths: Sequence[Path], ends: tuple[int, int], room: int) -> _Tally:
    tally = _summed(_between(storage.load(path, _Tally, check=False), ends) for path in paths)
    least = 2 if len(tally.keys) <= room else max(2, np.partition(tally.pages_with, -room)[-room] + 1)
    kept = tally.pages_with >= least
    return _Tally(tally.keys[kept], tally.pages_with[kept])


def _between(tally: _Tally, ends: tuple[int, int]) -> _Tally:
    inside = slice(*np.searchsorted(tally.keys, np.array(ends, np.uint64)))
    return _Tally(tally.keys[inside].copy(), tally.pages_with[inside].copy())


def _summed(tallies: Iterable[_Tally]) -> _Tally:
    joined = _joined(list(tallies))
    order = np.argsort(joined.keys, kind="stable")  # this kind merges the sorted runs
    keys = joined.keys[order]
    begins = np.flatnonzero(np.diff(keys, prepend=np.uint64(KEY_LIMIT)))
    return _Tally(keys[begins], np.add.reduceat(joined.pages_with[order], begins, dtype=np.int32))


def _joined(tallies: Sequence[_Tally]) -> _Tally:
    return _Tally(np.concatenate([one.keys for one in tallies]), np.concatenate([one.pages_with for one in tallies]))
