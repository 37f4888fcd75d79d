"""The third step of training: page vectors are turned on their side, so that each term lists its pages.

Everything is read and written in order, a bounded piece at a time.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from joblib import delayed
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from catscout.arrays import storage
from catscout.arrays.sparse import Ints, matrix, rows_of
from catscout.corpus.build.batches import Shard
from catscout.corpus.corpus import Corpus
from catscout.support.parallel import parallel_map

ENTRIES_PER_BLOCK = 1_500_000
SAMPLE_PAGES = 24_000  # whose vectors are also kept by row, for the linear model


@dataclass(frozen=True)
class _Slab:
    """The entries of some pages, in the order of their terms."""

    terms: Ints
    pages: NDArray[np.int32]
    weights: NDArray[np.float16]
    sample_rows: NDArray[np.int64]
    sample: csr_array


@dataclass(frozen=True)
class Columns:
    slabs: list[Path]
    edges: list[int]  # the terms at which blocks begin and end
    pages: int

    def blocks(self) -> Iterator[tuple[slice, csr_array]]:
        """Ranges of terms, each with its matrix of terms by pages."""
        for low, high in zip(self.edges, self.edges[1:], strict=False):
            pieces = []
            for slab in self._opened():
                start, end = np.searchsorted(slab.terms, np.array([low, high], np.int32))
                pieces.append(
                    (slab.terms[start:end] - low, slab.pages[start:end].copy(), slab.weights[start:end].copy())
                )
            terms, pages, weights = map(np.concatenate, zip(*pieces, strict=True))
            yield slice(low, high), matrix(terms, pages, weights, (high - low, self.pages))

    def sample(self, terms: Ints) -> tuple[Ints, csr_array]:
        """The rows of evenly spread pages, and their weights for the given terms."""
        rows, vectors = zip(*((slab.sample_rows.copy(), slab.sample[:, terms]) for slab in self._opened()), strict=True)
        return np.concatenate(rows), vstack(vectors, format="csr")

    def _opened(self) -> Iterator[_Slab]:
        return (storage.load(path, _Slab, check=False) for path in self.slabs)


def turn(corpus_path: Path, shards: Sequence[Shard], work: Path) -> Columns:
    """Each shard becomes a slab."""
    vocabulary = Corpus.reopen(corpus_path).vocabulary
    paths = [work / f"slab-{number}" for number in range(len(shards))]
    parallel_map(
        "weighing terms", (delayed(_write_slab)(corpus_path, *task) for task in zip(shards, paths, strict=True))
    )
    filled = vocabulary.pages_with.cumsum(dtype=np.int64)
    edges = np.searchsorted(filled, np.arange(0, filled[-1], ENTRIES_PER_BLOCK))
    return Columns(paths, [*np.unique(edges).tolist(), len(filled)], vocabulary.pages)


def _write_slab(corpus_path: Path, shard: Shard, path: Path) -> None:
    vocabulary, first = Corpus.reopen(corpus_path).vocabulary, shard[0].first_row
    vectors = vstack([vocabulary.vectors(vocabulary.counts(batch.terms())) for batch in shard], format="csr")
    rows = first + np.arange(vectors.shape[0])
    sampled = rows % -(-vocabulary.pages // SAMPLE_PAGES) == 0
    turned = vectors.T.tocsr()
    pages = (turned.indices + first).astype(np.int32)
    storage.save(
        path,
        _Slab(rows_of(turned), pages, turned.data.astype(np.float16), rows[sampled], vectors[sampled]),
        durable=False,
    )
