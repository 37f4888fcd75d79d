"""The stages from dumps to a version of the model. Each leaves files, so an interrupted training resumes after it.

reading    one batch at a time        parts/
joining    the corpus                 VERSION/corpus, shards
page terms for the classes            VERSION/classes/, page-terms
inverting  one shard at a time        fitting/inverted-N
indexing   one index at a time        fitting/index-N
fitting    trees and calibration      VERSION/method, VERSION/calibration

Files are deleted as soon as the next stage has used them.
"""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_hexdigest

from catscout.arrays import storage
from catscout.classes.embedding.page_terms import keep_page_terms
from catscout.corpus.build.batches import Batch, Shard
from catscout.corpus.build.joining import gather
from catscout.corpus.build.reading import Part, fingerprint, read_parts
from catscout.model import versions
from catscout.model.store import MethodName
from catscout.pages.dump import Dump
from catscout.support.memory import release_memory
from catscout.training.data import TrainingData

_SHARDS = "shards"
_VERSION = "version"


def build_version(dumps: Sequence[Dump], namespaces: Sequence[int], method: MethodName, work: Path) -> Path:
    """The folder of a finished version, inside `work`. Nothing else may keep files in `work`."""
    scratch = _open_scratch(dumps, namespaces, method, work)
    staged = _staged_in(scratch) or scratch / _VERSION / versions.new_version()
    staged.mkdir(parents=True, exist_ok=True)
    if storage.is_saved(staged / "calibration"):
        return staged
    try:
        parts = read_parts(dumps, namespaces, work / "parts")
        shards = _join(dumps, parts, namespaces, staged / "corpus", scratch)
        release_memory()
        if not (kept := scratch / "page-terms").exists():
            keep_page_terms(staged / "corpus", shards, staged)
            kept.touch()
        fitted, calibration = TrainingData.of_corpus(staged / "corpus", parts, shards, scratch / "fitting").fit(method)
    except storage.DamagedError:
        shutil.rmtree(work)  # resuming would only meet the same file again
        raise
    storage.save(staged / "method", fitted)
    storage.save(staged / "calibration", calibration)
    shutil.rmtree(scratch / "fitting", ignore_errors=True)
    return staged


def _open_scratch(dumps: Sequence[Dump], namespaces: Sequence[int], method: MethodName, work: Path) -> Path:
    """The folder of the stages after reading. Those of a training from anything else are removed."""
    inputs = [fingerprint(dump, namespaces) for dump in dumps]
    recipe = (inputs, method, str(work), versions.FORMAT, metadata.version("catscout"))
    scratch = work / f"stages-{xxh3_64_hexdigest(repr(recipe).encode())}"
    for other in list(work.glob("stages-*")):
        if other == scratch and _staged_in(scratch):  # a finished version may have been moved away
            continue
        if storage.is_saved(other / _SHARDS):  # it has begun to delete the batches
            shutil.rmtree(work / "parts", ignore_errors=True)
        shutil.rmtree(other)
    return scratch


def _staged_in(scratch: Path) -> Path | None:
    return next((scratch / _VERSION).glob("*"), None)


def _join(
    dumps: Sequence[Dump], parts: Sequence[Part], namespaces: Sequence[int], corpus_path: Path, scratch: Path
) -> list[Shard]:
    if storage.is_saved(scratch / _SHARDS):
        return storage.load(scratch / _SHARDS, _StoredShards).shards()
    pieces = scratch / "joining"
    pieces.mkdir(exist_ok=True)
    shards = gather(dumps, parts, namespaces, corpus_path, pieces)
    storage.save(scratch / _SHARDS, _StoredShards.of(shards))
    shutil.rmtree(pieces, ignore_errors=True)
    for part in parts:
        for path in part.batch_paths:
            storage.delete(path)  # the corpus now has all of a batch but its terms
    return shards


@dataclass(frozen=True)
class _StoredBatch:
    path: str
    first_row: int
    kept: tuple[int, int]  # where its flags begin and end


@dataclass(frozen=True)
class _StoredShards:
    batches: list[list[_StoredBatch]]
    kept: NDArray[np.bool_]

    @classmethod
    def of(cls, shards: Sequence[Shard]) -> Self:
        stored: list[list[_StoredBatch]] = []
        start = 0
        for shard in shards:
            stored.append([])
            for batch in shard:
                stored[-1].append(_StoredBatch(str(batch.path), batch.first_row, (start, start + len(batch.kept))))
                start += len(batch.kept)
        return cls(stored, np.concatenate([batch.kept for shard in shards for batch in shard]))

    def shards(self) -> list[Shard]:
        return [
            [Batch(Path(batch.path), self.kept[slice(*batch.kept)].copy(), batch.first_row) for batch in shard]
            for shard in self.batches
        ]
