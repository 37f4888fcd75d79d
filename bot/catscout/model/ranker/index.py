"""What the categorised pages of a wiki say about each term and each category."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Floats, largest, only, rows_of, top_per_row, with_values
from catscout.arrays.spill import SpilledRows
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import Field, field_of
from catscout.model.ranker.columns import Columns
from catscout.model.ranker.linear import TERMS, Linear
from catscout.model.ranker.names import Names
from catscout.model.ranker.signatures import Signatures
from catscout.model.ranker.years import YearStatistics
from catscout.support.progress import progress

MAX_PAGES_PER_TERM = 250
MAX_RULES_PER_TERM = 20
MAX_COMPANIONS = 60
_MIN_SHARED = 2  # members with a term, for it to say anything of their category
_MIN_RULE = 0.03
_MIN_SIGNATURE_SHARE = 0.2
_RECENT_SHARE = 0.15
_CATEGORIES_AT_ONCE = 20_000
_PAGES_AT_ONCE = 200_000


@dataclass(frozen=True)
class Index:
    included: NDArray[np.bool_]  # the pages it was built from
    sizes: NDArray[np.float32]
    growth: NDArray[np.float32]  # above zero for a category that newer pages are in more than older ones
    gain: NDArray[np.float32]  # how far pages that share a term also share categories
    lengths: NDArray[np.float32]  # of page vectors after that gain
    postings: csr_array  # terms by the pages they weigh most in
    rules: csr_array  # terms by categories: the share of the term's pages that are members
    signatures: csr_array  # categories by terms: what most members have and other pages lack
    companions: csr_array  # categories by categories: members in common
    linear: Linear
    eras: YearStatistics


def build_index(corpus: Corpus, names: Names, columns: Columns, included: Bools, work: Path) -> Index:
    """The index's large arrays are mapped from files in `work`."""
    members, sizes = corpus.members, corpus.members.T @ included.astype(np.float32)
    eras = YearStatistics.fit(members, included, corpus.years, names.number, names.family)
    companions = _companions(members, included, work)  # these two need room that the terms will take
    terms = _TermStatistics(corpus, sizes, int(included.sum()), work)
    for place, block in progress("indexing", columns.blocks(), total=len(columns.edges) - 1, unit="blocks"):
        terms.add(place, only(block, included[block.indices]))
    lengths = np.sqrt(terms.squared_lengths + 1e-12).astype(np.float32)
    weightiest = largest(terms.energy, TERMS, 0)
    rows, sample = columns.sample(weightiest)
    sample = with_values(sample, sample.data * terms.gain[weightiest][sample.indices] / lengths[rows][rows_of(sample)])
    sample, rows = sample[included[rows]], rows[included[rows]]
    return Index(
        included=included,
        sizes=sizes,
        growth=_growth(corpus, included, sizes),
        gain=terms.gain,
        lengths=lengths,
        postings=terms.postings.matrix(len(included)),
        rules=terms.rules.matrix(len(sizes)),
        signatures=terms.signatures.matrix(len(terms.keys)),
        companions=companions,
        linear=Linear.fit(weightiest, sample, members[rows], names.words_of(members[rows])),
        eras=eras,
    )


class _TermStatistics:
    """Gathers, a block of terms at a time, all that needs to know which pages have a term."""

    def __init__(self, corpus: Corpus, sizes: Floats, pages: int, work: Path) -> None:
        self.members = _memberships_in(corpus.members, sizes >= _MIN_SHARED, work)  # many categories have one page
        self.keys, self.sizes, self.pages = corpus.vocabulary.keys, sizes, pages
        self.surprise = np.log(pages / np.maximum(sizes, 1))
        self.gain, self.energy = np.zeros((2, len(self.keys)), np.float32)
        self.squared_lengths = np.zeros(len(corpus.ids), np.float32)
        self.postings, self.rules = SpilledRows(work / "postings"), SpilledRows(work / "rules")
        self.signatures = Signatures(len(sizes))

    def add(self, place: slice, block: csr_array) -> None:
        pages_with = np.diff(block.indptr).astype(np.float32)
        counts = with_values(block, 1) @ self.members
        counts = only(counts, counts.data >= _MIN_SHARED)
        self.gain[place] = self._gain(counts, pages_with, field_of(self.keys[place])) * (pages_with >= 2)
        term = rows_of(block)
        block = with_values(block, block.data * self.gain[place][term])
        self.energy[place] = np.bincount(term, block.data**2, len(pages_with))
        np.add.at(self.squared_lengths, block.indices, block.data**2)
        self.postings.append(top_per_row(only(block, block.data > 0), MAX_PAGES_PER_TERM))
        of_term = pages_with[rows_of(counts)]
        rules = with_values(counts, (counts.data - 0.5) / (of_term + 1.5))
        self.rules.append(top_per_row(only(rules, rules.data >= _MIN_RULE), MAX_RULES_PER_TERM))
        share = counts.data / (self.sizes[counts.indices] + 1)
        weights = share**2 * np.log(share * self.pages / of_term)
        typical = (share >= _MIN_SIGNATURE_SHARE) & (weights > 0)
        self.signatures.add(counts.indices[typical], place.start + rows_of(counts)[typical], weights[typical])

    def _gain(self, counts: csr_array, pages_with: Floats, field: NDArray[np.int8]) -> Floats:
        pairs = counts.data * (counts.data - 1) * self.surprise[counts.indices]
        shared = np.bincount(rows_of(counts), pairs, len(pages_with)) / np.maximum(pages_with, 1)
        rare = pages_with == 2  # a rare term is taken to be as telling as its field's rare terms are
        usual = np.bincount(field, shared * rare, len(Field)) / np.maximum(np.bincount(field, rare, len(Field)), 1)
        return np.asarray(((shared + 3 * usual[field]) / (pages_with + 2) + 0.02) ** 0.25)


def _memberships_in(members: csr_array, categories: Bools, work: Path) -> csr_array:
    found = SpilledRows(work / "memberships")
    for start in range(0, members.shape[0], _PAGES_AT_ONCE):
        some = members[start : start + _PAGES_AT_ONCE]
        found.append(only(some, categories[some.indices]))
    return found.matrix(len(categories))


def _growth(corpus: Corpus, included: Bools, sizes: Floats) -> NDArray[np.float32]:
    rows = np.flatnonzero(included)
    newest_first, recency = rows[np.argsort(-corpus.ids[rows], kind="stable")], np.zeros(len(included), np.float32)
    recency[newest_first] = np.exp(-np.arange(len(rows)) / len(rows) / _RECENT_SHARE)
    return np.asarray(np.log((corpus.members.T @ recency / _RECENT_SHARE + 1) / (sizes + 1)), np.float32)


def _companions(members: csr_array, included: Bools, work: Path) -> csr_array:
    by_category, found = members.T.tocsr(), SpilledRows(work / "companions")
    for start in range(0, members.shape[1], _CATEGORIES_AT_ONCE):
        some = by_category[start : start + _CATEGORIES_AT_ONCE]
        shared = only(some, included[some.indices]) @ members
        shared = only(shared, shared.indices != start + rows_of(shared))
        found.append(top_per_row(shared, MAX_COMPANIONS).sorted_indices())
    return found.matrix(members.shape[1])
