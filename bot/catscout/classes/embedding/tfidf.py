"""Weighs the terms of one view. The model's own vectors favour rare terms; kinds of page show in common ones."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, find, unit_rows
from catscout.classes.embedding.points import HASHED_COLUMNS
from catscout.classes.embedding.views import TermSets, View, count_pages
from catscout.corpus.terms import Terms, field_of
from catscout.corpus.words import Keys

MIN_PAGES = 3
MAX_TERMS_PER_FIELD = 5_000
_PRIME = np.uint64(HASHED_COLUMNS - 5)


@dataclass(frozen=True, slots=True)
class Tfidf:
    """The commonest terms of a view, weighed by (1 + ln tf) · (1 + ln(N / df)) within each field."""

    view: View
    keys: Keys  # sorted
    idf: Floats  # with a last entry for every other term

    @classmethod
    def fit(cls, view: View, sample: Sequence[TermSets]) -> Tfidf:
        keys, pages_with = _document_frequencies(sample)
        kept = commonest_terms(keys, pages_with, list(view))
        pages = sum(map(count_pages, sample))
        idf = 1 + np.log(pages / np.append(pages_with[kept], 1))
        weights = {int(field): weight for field, weight in view.items()}
        return cls(weights, keys[kept], idf.astype(np.float32))

    def transform(self, term_sets: TermSets, *, hashed: bool = False) -> csr_array:
        """Rows of length one. Their columns are the commonest terms or, if hashed, stand for any term."""
        shape = count_pages(term_sets), HASHED_COLUMNS if hashed else len(self.keys)
        total = csr_array(shape, dtype=np.float32)
        for terms in term_sets:
            fields = field_of(terms.keys)
            for field, weight in self.view.items():
                columns = np.flatnonzero(fields == field)
                if len(columns):
                    weighed = csr_array(self._weigh(terms, columns, hashed), shape)
                    total += unit_rows(weighed, weight)
        return unit_rows(total)

    def _weigh(self, terms: Terms, columns: Ints, hashed: bool) -> tuple[Floats, Ints, Ints]:
        """The data, indices and row starts of a CSR matrix."""
        keys = terms.keys[columns]
        positions = find(self.keys, keys)  # -1 for any other term, which so takes the last IDF
        targets = (keys % _PRIME if hashed else positions).astype(np.int32)
        kept = targets >= 0
        counts = terms.counts[:, columns[kept]]
        idf = self.idf[positions[kept]]
        weights = (1 + np.log(counts.data, dtype=np.float32)) * idf[counts.indices]
        return weights, targets[kept][counts.indices], counts.indptr.astype(np.int32)


def commonest_terms(keys: Keys, pages_with: Ints | Floats, fields: Sequence[int]) -> Ints:
    """The positions, rising, of each field's terms that most pages have."""
    common = np.flatnonzero(pages_with >= MIN_PAGES)
    field_of_term = field_of(keys[common])
    chosen = []
    for field in fields:
        in_field = common[field_of_term == field]
        order = np.argsort(-pages_with[in_field], kind="stable")
        chosen.append(in_field[order[:MAX_TERMS_PER_FIELD]])
    return np.sort(np.concatenate(chosen))


def _document_frequencies(sample: Sequence[TermSets]) -> tuple[Keys, Floats]:
    all_terms = [terms for term_sets in sample for terms in term_sets]
    counts = [np.bincount(terms.counts.indices, minlength=len(terms.keys)) for terms in all_terms]
    keys, positions = np.unique(np.concatenate([terms.keys for terms in all_terms]), return_inverse=True)
    return keys, np.bincount(positions, np.concatenate(counts), len(keys))
