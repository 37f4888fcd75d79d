"""The little that training keeps of each article's text, so that it can be embedded if a class ever needs that.

A model has each article's title, first sentence and categories anyway. This adds its weightiest terms among those that
are common in the wiki's prose and structure, at two bytes each.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from joblib import delayed
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from catscout.arrays import storage
from catscout.arrays.sparse import Floats, Ints, find, only, runs, top_per_row
from catscout.classes.embedding import views
from catscout.classes.embedding.tfidf import commonest_terms
from catscout.corpus.build.batches import Shard
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import Field, Terms, field_of
from catscout.corpus.words import Keys
from catscout.support.parallel import parallel_map

FOLDER = "classes"  # inside a model's version

_TERMS_PER_PAGE = {Field.LEAD: 40, Field.BODY: 64, Field.STRUCTURE: 32}
_COUNT_BITS = 2  # which leaves 14 for the term
_COUNTS = np.array([1, 2, 4, 10], np.uint8)  # what those bits stand for; only a count's logarithm matters
_LEAST_COUNTS = [2, 3, 7]  # that are stored as the second, third and fourth of them


@dataclass(frozen=True)
class TermIndex:
    keys: Keys  # of the common terms, sorted
    starts: Ints  # the first row of each shard, and the number of rows


@dataclass(frozen=True)
class _PackedTerms:
    """The rows of one shard."""

    entries: NDArray[np.uint16]  # a term's position in the index, then its count
    starts: NDArray[np.int32]


def keep_page_terms(corpus_path: Path, shards: Sequence[Shard], version_folder: Path) -> None:
    corpus = Corpus.reopen(corpus_path)
    folder = version_folder / FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    vocabulary = corpus.vocabulary
    common = commonest_terms(vocabulary.keys, vocabulary.pages_with, [*views.PROSE, *views.STRUCTURE])
    keys = vocabulary.keys[common]
    idf = 1 + np.log(len(corpus.ids) / vocabulary.pages_with[common], dtype=np.float32)
    tasks = (delayed(_pack)(shard, keys, idf, folder / f"terms-{number}") for number, shard in enumerate(shards))
    parallel_map("keeping terms", tasks)
    starts = np.array([*(shard[0].first_row for shard in shards), len(corpus.ids)])
    storage.save(folder / "terms", TermIndex(keys, starts))


def read_index(folder: Path) -> TermIndex:
    return storage.load(folder / "terms", TermIndex)


def read_terms(folder: Path, index: TermIndex, rows: Ints) -> Terms:
    """Rows must rise."""
    parts = []
    for shard, rows_in_shard in by_shard(index.starts, rows):
        packed = storage.load(folder / f"terms-{shard}", _PackedTerms)
        positions, _, lengths = runs(packed.starts, rows_in_shard)
        columns, levels = np.divmod(packed.entries[positions], 2**_COUNT_BITS)
        starts = np.cumsum([0, *lengths])
        parts.append(csr_array((_COUNTS[levels], columns, starts), (len(rows_in_shard), len(index.keys))))
    return Terms(index.keys, vstack(parts, format="csr"))


def by_shard(starts: Ints, rows: Ints) -> list[tuple[int, Ints]]:
    """The number of each shard that has some of these rising rows, and their positions in it."""
    parts = np.split(rows, np.searchsorted(rows, starts[1:-1]))
    return [(shard, part - starts[shard]) for shard, part in enumerate(parts) if len(part)]


def _pack(shard: Shard, keys: Keys, idf: Floats, path: Path) -> None:
    counts = vstack([_weightiest(batch.terms(), keys, idf) for batch in shard], format="csr")
    entries = (counts.indices << _COUNT_BITS) | np.digitize(counts.data, _LEAST_COUNTS)
    storage.save(path, _PackedTerms(entries.astype(np.uint16), counts.indptr.astype(np.int32)))


def _weightiest(terms: Terms, keys: Keys, idf: Floats) -> csr_array:
    """Pages by common terms: the counts of the terms with the highest TF-IDF in each field."""
    columns = find(keys, terms.keys).astype(np.int32)
    fields = np.where(columns >= 0, field_of(terms.keys), np.int8(-1))[terms.counts.indices]
    shape = terms.counts.shape[0], len(keys)
    kept = csr_array(shape, dtype=np.uint8)
    for field, limit in _TERMS_PER_PAGE.items():
        in_field = only(terms.counts, fields == field)
        counts = csr_array((in_field.data, columns[in_field.indices], in_field.indptr), shape)
        weights = (1 + np.log(counts.data, dtype=np.float32)) * idf[counts.indices]
        best = top_per_row(csr_array((weights, counts.indices, counts.indptr), shape), limit)
        kept += counts.multiply(best > 0)
    return kept
