"""Builds an index, and fits each source of evidence, in one pass over the terms of the included pages."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays import storage
from catscout.arrays.sparse import Bools, Floats, only, row_lengths, rows_of, totals
from catscout.arrays.spill import SpilledRows
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import Field, field_of
from catscout.model.ranker.evidence import SOURCE_TYPES, Sources
from catscout.model.ranker.evidence.source import KnownPages, TermBlock
from catscout.model.ranker.index import Index
from catscout.model.ranker.inversion import InvertedPages
from catscout.model.ranker.names import Names
from catscout.support.memory import release_memory
from catscout.support.progress import progress

_MIN_SHARED = 2  # pages with a term, for it to say anything of them or of their category
_RECENT_SHARE = 0.15  # of all pages, over which the weight of being new falls by a factor of e
_PRIOR_PAGES = 3  # that a term is taken to have beside its own, as telling as the rare terms of its field
_LEAST_TELLING = 0.02
_WEIGHT_POWER = 0.25
_LEAST_LENGTH = 1e-6
_PAGES_AT_ONCE = 200_000


@dataclass(frozen=True)
class _Fitted:
    index: Index
    sources: Sources


@dataclass(frozen=True)
class StoredIndex:
    """An index and its sources among the work files. Workers are sent this, and share the files' pages of memory."""

    names_path: Path
    path: Path

    def is_built(self) -> bool:
        return storage.is_saved(self.path)

    def build(self, corpus_path: Path, inverted: InvertedPages, included: Bools) -> None:
        pieces = self.path.with_name(f"{self.path.name}-pieces")
        pieces.mkdir(exist_ok=True)
        storage.save(self.path, _fit(Corpus.reopen(corpus_path), self._names(), inverted, np.asarray(included), pieces))
        shutil.rmtree(pieces, ignore_errors=True)
        release_memory()

    def open(self) -> tuple[Names, Index, Sources]:
        fitted = storage.load(self.path, _Fitted, check=False)
        return self._names(), fitted.index, fitted.sources

    def _names(self) -> Names:
        return storage.load(self.names_path, Names, check=False)


def _fit(corpus: Corpus, names: Names, inverted: InvertedPages, included: Bools, work: Path) -> _Fitted:
    """Large arrays of the result are mapped from files in `work`."""
    sizes = corpus.members.T @ included.astype(np.float32)
    known = KnownPages(corpus, names, included, sizes, work)
    known.readers.extend(reader(known) for source in SOURCE_TYPES.values() for reader in source.readers)
    weighting = _TermWeighting(known)
    for terms, vectors in progress("indexing", inverted.read(included), total=len(inverted.blocks), unit="blocks"):
        block = weighting.weigh(terms, vectors)
        for reader in known.readers:
            reader.add(block)
    lengths = np.sqrt(weighting.squared_lengths + np.float32(_LEAST_LENGTH**2))
    index = Index(included, sizes, _growth(corpus, included, sizes), weighting.weights, lengths)
    del weighting
    sources = {name: source.fit(known, index) for name, source in SOURCE_TYPES.items()}
    return _Fitted(index, cast(Sources, sources))


class _TermWeighting:
    """Supervised term weights: the surprise, log(pages / members), of the categories that a term's pages share."""

    def __init__(self, known: KnownPages) -> None:
        self._keys = known.corpus.vocabulary.keys
        # Many categories have one page, and would only slow the counting.
        self._members = _memberships_in(known.corpus.members, known.sizes >= _MIN_SHARED, known.work)
        self._surprise = np.log(known.count / np.maximum(known.sizes, 1)).astype(np.float32)
        self.weights = np.zeros(len(self._keys), np.float32)
        self.squared_lengths = np.zeros(len(known.included), np.float32)

    def weigh(self, terms: slice, vectors: csr_array) -> TermBlock:
        """`vectors` is terms by pages, and is changed in place."""
        pages_with = row_lengths(vectors).astype(np.float32)
        present = csr_array((np.ones_like(vectors.data), vectors.indices, vectors.indptr), shape=vectors.shape)
        members_with = present @ self._members
        members_with = only(members_with, members_with.data >= _MIN_SHARED)
        self.weights[terms] = self._weights(members_with, pages_with, field_of(self._keys[terms]))
        vectors.data *= self.weights[terms].repeat(row_lengths(vectors))
        vectors.eliminate_zeros()
        np.add.at(self.squared_lengths, vectors.indices, vectors.data**2)
        return TermBlock(terms, vectors, pages_with, members_with)

    def _weights(self, members_with: csr_array, pages_with: Floats, field: NDArray[np.int8]) -> Floats:
        page_pairs = members_with.data * (members_with.data - 1)
        surprise = totals(rows_of(members_with), page_pairs * self._surprise[members_with.indices], len(field))
        surprise_per_page = surprise / np.maximum(pages_with, 1)
        rare = pages_with == _MIN_SHARED
        rare_terms = np.maximum(totals(field, rare, len(Field)), 1)
        prior = totals(field, surprise_per_page * rare, len(Field)) / rare_terms
        other_pages = pages_with - 1
        telling = (surprise_per_page + _PRIOR_PAGES * prior[field]) / (other_pages + _PRIOR_PAGES)
        return np.asarray((telling + _LEAST_TELLING) ** _WEIGHT_POWER * (pages_with >= _MIN_SHARED))


def _memberships_in(members: csr_array, categories: Bools, work: Path) -> csr_array:
    memberships = SpilledRows(work / "memberships")
    for start in range(0, members.shape[0], _PAGES_AT_ONCE):
        piece = members[start : start + _PAGES_AT_ONCE]
        memberships.append(only(piece, categories[piece.indices]))
    return memberships.matrix(len(categories))


def _growth(corpus: Corpus, included: Bools, sizes: Floats) -> NDArray[np.float32]:
    """The log of a category's size by its recent members over its real size."""
    rows = np.flatnonzero(included)
    newest_first = rows[np.argsort(-corpus.ids[rows], kind="stable")]
    recency = np.zeros(len(included), np.float32)
    recency[newest_first] = np.exp(-np.arange(len(rows)) / len(rows) / _RECENT_SHARE)
    recent_sizes = corpus.members.T @ recency / _RECENT_SHARE
    return np.asarray(np.log((recent_sizes + 1) / (sizes + 1)), np.float32)
