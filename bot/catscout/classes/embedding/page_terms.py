"""What training keeps of each article's text, so that it can be embedded if a class ever needs that.

A model has each article's title, first sentence and categories anyway. This adds the counts of the terms that are
common in the wiki's prose and structure, which are all that an embedding reads of the rest, at about a byte each.
"""

from collections.abc import Sequence
from compression import zstd
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from joblib import delayed
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from catscout.arrays import storage
from catscout.arrays.sparse import Ints, find, only
from catscout.classes.embedding import views
from catscout.classes.embedding.tfidf import commonest_terms
from catscout.corpus.build.batches import Shard
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import Terms
from catscout.corpus.words import Keys
from catscout.support.parallel import parallel_map

FOLDER = "classes"  # inside a model's version

_PAGES_PER_BLOCK = 1_000
_ZSTD_LEVEL = 1  # higher ones gain nothing, as the gaps hardly repeat


@dataclass(frozen=True)
class TermIndex:
    keys: Keys  # of the common terms, sorted; there are fewer than 2**16
    starts: Ints  # the first row of each shard, and the number of rows


@dataclass(frozen=True)
class _CompressedShard:
    blocks: NDArray[np.uint8]  # one after another
    block_starts: Ints
    row_starts: Ints  # as in a CSR matrix


def keep_page_terms(corpus_path: Path, shards: Sequence[Shard], version_folder: Path) -> None:
    corpus = Corpus.reopen(corpus_path)
    folder = version_folder / FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    vocabulary = corpus.vocabulary
    keys = vocabulary.keys[commonest_terms(vocabulary.keys, vocabulary.pages_with, [*views.PROSE, *views.STRUCTURE])]
    tasks = (delayed(_write_shard)(shard, keys, folder / f"terms-{number}") for number, shard in enumerate(shards))
    parallel_map("keeping terms", tasks)
    starts = np.array([*(shard[0].first_row for shard in shards), len(corpus.ids)])
    storage.save(folder / "terms", TermIndex(keys, starts))


def read_index(folder: Path) -> TermIndex:
    return storage.load(folder / "terms", TermIndex)


def read_terms(folder: Path, index: TermIndex, rows: Ints) -> Terms:
    """Rows must rise."""
    parts = []
    for number, rows_in_shard in by_part(index.starts, rows):
        shard = storage.load(folder / f"terms-{number}", _CompressedShard)
        first_rows = np.arange(len(shard.block_starts)) * _PAGES_PER_BLOCK
        for block, rows_in_block in by_part(first_rows, rows_in_shard):
            parts.append(_decompress(shard, block, len(index.keys))[rows_in_block])
    return Terms(index.keys, vstack(parts, format="csr"))


def by_part(starts: Ints, rows: Ints) -> list[tuple[int, Ints]]:
    """The number of each shard or block that has some of these rising rows, and their positions in it."""
    parts = np.split(rows, np.searchsorted(rows, starts[1:-1]))
    return [(number, part - starts[number]) for number, part in enumerate(parts) if len(part)]


def _write_shard(shard: Shard, keys: Keys, path: Path) -> None:
    counts = vstack([_counts_of(keys, batch.terms()) for batch in shard], format="csr")
    first_rows = range(0, counts.shape[0], _PAGES_PER_BLOCK)
    blocks = [_compress(counts[first : first + _PAGES_PER_BLOCK]) for first in first_rows]
    block_starts = np.cumsum([0, *map(len, blocks)])
    storage.save(path, _CompressedShard(np.frombuffer(b"".join(blocks), np.uint8), block_starts, counts.indptr))


def _counts_of(keys: Keys, terms: Terms) -> csr_array:
    columns = find(keys, terms.keys).astype(np.int32)
    common = only(terms.counts, (columns >= 0)[terms.counts.indices])
    return csr_array((common.data, columns[common.indices], common.indptr), (common.shape[0], len(keys)))


def _compress(counts: csr_array) -> bytes:
    """Columns become gaps, modulo 2**16. Their low bytes, their high bytes and the counts are compressed apart."""
    gaps = np.diff(counts.indices, prepend=0).astype("<u2")
    low_bytes, high_bytes = gaps.view(np.uint8).reshape(-1, 2).T
    planes = low_bytes, high_bytes, counts.data.astype(np.uint8)
    return b"".join(zstd.compress(plane.tobytes(), _ZSTD_LEVEL) for plane in planes)


def _decompress(shard: _CompressedShard, block: int, term_count: int) -> csr_array:
    planes = zstd.decompress(shard.blocks[shard.block_starts[block] : shard.block_starts[block + 1]].data)
    low_bytes, high_bytes, counts = np.split(np.frombuffer(planes, np.uint8), 3)
    gaps = low_bytes | (high_bytes.astype(np.uint16) << 8)
    columns = np.cumsum(gaps, dtype=np.uint16)
    starts = shard.row_starts[block * _PAGES_PER_BLOCK :][: _PAGES_PER_BLOCK + 1]
    return csr_array((counts, columns, starts - starts[0]), (len(starts) - 1, term_count))
