"""The third step of training: page vectors are inverted, so that each term lists its pages.

Everything is read and written in order, a bounded piece at a time.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from joblib import delayed
from numpy.typing import NDArray
from scipy.sparse import coo_array, csr_array, vstack

from catscout.arrays import compact, storage
from catscout.arrays.sparse import Bools, Ints, row_lengths
from catscout.corpus.build.batches import Shard
from catscout.corpus.corpus import Corpus
from catscout.support.parallel import parallel_map

ENTRIES_PER_BLOCK = 750_000


@dataclass(frozen=True)
class _InvertedShard:
    """The entries of some consecutive pages, in the order of their terms. An entry takes three bytes."""

    first_row: int
    terms: NDArray[np.int32]  # those that its pages have
    starts: NDArray[np.int32]  # of each term's entries
    pages: NDArray[np.unsignedinteger[Any]]  # counted from the first row
    codes: NDArray[np.uint8]  # of the weights

    def entries(self, terms: slice, included: Bools) -> tuple[Ints, Ints, NDArray[np.uint8]]:
        """Terms counted from the start of the range, rows and codes."""
        first, last = self.terms.searchsorted(np.array([terms.start, terms.stop], np.int32))
        starts = self.starts[first : last + 1]
        inside = slice(starts[0], starts[-1])
        term = (self.terms[first:last] - terms.start).repeat(np.diff(starts))
        rows = self.pages[inside].astype(np.int32) + self.first_row
        kept = included.take(rows)
        return term[kept], rows[kept], self.codes[inside][kept]


@dataclass(frozen=True)
class InvertedPages:
    shards: list[Path]
    blocks: list[slice]  # ranges of terms that fit in memory

    def read(self, included: Bools) -> Iterator[tuple[slice, csr_array]]:
        """Each block of terms, with its matrix of terms by pages."""
        for terms in self.blocks:
            # Shards are opened anew each time, so that what has been read does not stay in memory.
            pieces = [storage.load(path, _InvertedShard, check=False).entries(terms, included) for path in self.shards]
            term, rows, codes = map(np.concatenate, zip(*pieces, strict=True))
            shape = (terms.stop - terms.start, len(included))
            yield terms, coo_array((compact.decode(codes), (term, rows)), shape=shape).tocsr()

    def delete(self) -> None:
        for path in self.shards:
            storage.delete(path)


def invert(corpus_path: Path, shards: Sequence[Shard], work: Path) -> InvertedPages:
    """Deletes the shards' own terms. A shard that is inverted already is left as it is."""
    paths = [work / f"inverted-{number}" for number in range(len(shards))]
    tasks = [
        delayed(_invert_shard)(corpus_path, shard, path)
        for shard, path in zip(shards, paths, strict=True)
        if not storage.is_saved(path)
    ]
    parallel_map("weighing terms", tasks)
    entries_so_far = Corpus.reopen(corpus_path).vocabulary.pages_with.cumsum(dtype=np.int64)
    starts = np.unique(entries_so_far.searchsorted(np.arange(0, entries_so_far[-1], ENTRIES_PER_BLOCK)))
    return InvertedPages(paths, [slice(*ends) for ends in pairwise([*starts.tolist(), len(entries_so_far)])])


def _invert_shard(corpus_path: Path, shard: Shard, path: Path) -> None:
    vocabulary = Corpus.reopen(corpus_path).vocabulary
    pieces = []
    for batch in shard:
        vectors = vocabulary.vectors(vocabulary.counts(batch.terms()))
        vectors.data = compact.encode(vectors.data)
        pieces.append(vectors)
    by_term = vstack(pieces, format="csr").T.tocsr()
    terms = np.flatnonzero(row_lengths(by_term)).astype(np.int32)
    starts = np.concatenate([by_term.indptr[terms], by_term.indptr[-1:]]).astype(np.int32)
    pages = by_term.indices.astype(np.min_scalar_type(by_term.shape[1]))
    storage.save(path, _InvertedShard(shard[0].first_row, terms, starts, pages, by_term.data))
    for batch in shard:
        batch.discard_terms()
