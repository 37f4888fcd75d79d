"""Evidence from single terms: association rules from a term to a category, and the terms typical of a category."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.compact import CompactRows
from catscout.arrays.sparse import (
    Floats,
    Ints,
    find,
    only,
    rank_within,
    row_lengths,
    rows_of,
    run_starts,
    runs,
    take_rows,
    top_per_row,
    top_whole_product,
    totals,
    with_values,
)
from catscout.arrays.spill import SpilledCompactRows
from catscout.corpus.terms import Field, field_of
from catscout.model.ranker.batch import QueryBatch, once_per_batch
from catscout.model.ranker.evidence.source import Features, KnownPages, Source, TermBlock
from catscout.model.ranker.index import Index
from catscout.model.ranker.pairs import Pairs

MAX_RULES_PER_TERM = 20
SIGNATURE_TERMS = 20
QUERY_TERMS = 100
CANDIDATES = 20
_MIN_CONFIDENCE = 0.03
_MIN_SIGNATURE_SHARE = 0.2  # of a category's members
# A rule's confidence is shrunk, since two pages out of two prove little.
_DOUBTED_MEMBERS = 0.5
_UNSEEN_PAGES = 1.5
_TERM_BITS = 32


class _Rules:
    def __init__(self, known: KnownPages) -> None:
        self.rows = SpilledCompactRows(known.work / "rules")

    def add(self, block: TermBlock) -> None:
        members_with = block.members_with
        pages_with = block.pages_with.repeat(row_lengths(members_with))
        rules = with_values(members_with, (members_with.data - _DOUBTED_MEMBERS) / (pages_with + _UNSEEN_PAGES))
        self.rows.append(top_per_row(only(rules, rules.data >= _MIN_CONFIDENCE), MAX_RULES_PER_TERM))


class _Signatures:
    """A term's weight is the square of the share of members that have it, times the log of its lift."""

    def __init__(self, known: KnownPages) -> None:
        self._sizes = known.sizes
        self._pages = known.count
        self.best = BestTerms(len(known.sizes))

    def add(self, block: TermBlock) -> None:
        members_with = block.members_with
        share = members_with.data / (self._sizes[members_with.indices] + 1)
        common = np.flatnonzero(share >= _MIN_SIGNATURE_SHARE)
        term = rows_of(members_with)[common]
        lift = share[common] * self._pages / block.pages_with[term]
        weights = share[common] ** 2 * np.log(lift)
        typical = weights > 0
        self.best.add(members_with.indices[common[typical]], block.terms.start + term[typical], weights[typical])


class BestTerms:
    """Keeps each category's best terms as they come. The work for a term does not grow with the categories."""

    def __init__(self, categories: int) -> None:
        # A weight's bits above its term's column, so that a plain sort ranks both. Each row rises.
        self._best = np.zeros((categories, SIGNATURE_TERMS), np.int64)

    def add(self, categories: Ints, terms: Ints, weights: Floats) -> None:
        """Weights are above zero."""
        entries = weights.astype(np.float32).view(np.int32).astype(np.int64) << _TERM_BITS | terms
        better = np.flatnonzero(entries > self._best[categories, 0])
        better = better[np.argsort(-entries[better])]
        better = better[np.argsort(categories[better], kind="stable")]
        category = categories[better]
        touched = category[run_starts(category)]
        rank = rank_within(category)
        kept = rank < SIGNATURE_TERMS
        new = np.zeros((len(touched), SIGNATURE_TERMS), np.int64)
        new[touched.searchsorted(category[kept]), rank[kept]] = entries[better[kept]]
        self._best[touched] = np.sort(np.hstack([self._best[touched], new]))[:, SIGNATURE_TERMS:]

    def matrix(self, terms: int) -> csr_array:
        """Categories by terms; each row sums to one."""
        filled = self._best > 0
        entries = self._best[filled]
        lengths = filled.sum(axis=1)
        weights = (entries >> _TERM_BITS).astype(np.int32).view(np.float32)
        starts = np.concatenate([[0], lengths.cumsum()]).astype(np.int32)
        signatures = csr_array((weights, entries.astype(np.int32), starts), shape=(len(lengths), terms))
        signatures.data /= signatures.sum(axis=1).repeat(lengths)
        return signatures


@dataclass(frozen=True)
class TermRules(Source):
    rules: CompactRows  # terms by categories: the share of the term's pages that are members
    signatures: csr_array  # categories by terms: what most members have and other pages lack

    readers = (_Rules, _Signatures)
    credits = frozendict({"similar": ("rule/",)})

    @classmethod
    def fit(cls, known: KnownPages, index: Index) -> Self:
        rules = known.reader(_Rules).rows.matrix(len(known.sizes))
        return cls(rules, known.reader(_Signatures).best.matrix(len(index.term_weights)))

    def candidates(self, batch: QueryBatch) -> list[csr_array]:
        vectors, rules = self._rules_of(batch)
        return [top_whole_product(top_per_row(vectors, QUERY_TERMS), rules, CANDIDATES)]

    def features(self, batch: QueryBatch, pairs: Pairs) -> Features:
        rules = pairs.through(*self._rules_of(batch))
        field = field_of(batch.corpus.vocabulary.keys[batch.vectors.indices[rules.step]])
        return {
            "rule/all": rules.total(rules.value**2),
            "rule/best": rules.best(rules.value),
            "rule/opening": rules.best(rules.value * (field <= Field.SENTENCE)),
            "rule/box": rules.best(rules.value * ((field == Field.BOX) | (field == Field.STRUCTURE))),
            "rule/links": rules.best(rules.value * (field == Field.LINKS)),
            "rule/signature": self._signature_shares(batch, pairs),
        }

    @once_per_batch
    def _rules_of(self, batch: QueryBatch) -> tuple[csr_array, csr_array]:
        """The page vectors over just the batch's terms, and the rules of those terms."""
        terms, vectors = batch.packed_vectors
        return vectors, self.rules.take(terms)

    def _signature_shares(self, batch: QueryBatch, pairs: Pairs) -> Floats:
        terms, vectors = batch.packed_vectors
        width = len(terms) + 1  # a term that no page has is found at -1, which is a spare column
        has_term = np.zeros(pairs.pages * width, bool)
        has_term[rows_of(vectors) * width + vectors.indices] = True
        signatures = take_rows(self.signatures, pairs.categories)
        column = find(terms, signatures.indices)
        entries, _, lengths = runs(signatures.indptr, pairs.category_place)
        present = has_term.take((pairs.page * width).repeat(lengths) + column.take(entries)).nonzero()[0]
        pair = np.arange(len(pairs)).repeat(lengths)
        return totals(pair.take(present), signatures.data.take(entries.take(present)), len(pairs))
