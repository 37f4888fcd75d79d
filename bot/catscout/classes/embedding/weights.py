"""Weighs the terms of one view. The model's own vectors favour rare terms; kinds of page show in common ones."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, find, unit_rows
from catscout.classes.embedding.points import HASHED_COLUMNS
from catscout.classes.embedding.views import View
from catscout.corpus.terms import Terms, field_of
from catscout.corpus.words import Keys

_MIN_PAGES = 3
_MAX_TERMS_PER_FIELD = 5_000

Batch = Sequence[Terms]  # several sets of terms for the same pages


@dataclass(frozen=True, slots=True)
class Glossary:
    """The commonest terms of a view, among a sample of pages."""

    view: View
    keys: Keys  # sorted
    idf: Floats  # with a last entry for every other term

    @classmethod
    def of(cls, view: View, sample: Sequence[Batch]) -> Glossary:
        seen = [_pages_with(terms, view) for batch in sample for terms in batch]
        keys, columns = np.unique(np.concatenate([keys for keys, _ in seen]), return_inverse=True)
        pages = np.bincount(columns, np.concatenate([pages for _, pages in seen]))
        common = np.flatnonzero(pages >= _MIN_PAGES)
        common = common[np.argsort(-pages[common], kind="stable")]
        kept = np.sort(np.concatenate([common[field_of(keys[common]) == f][:_MAX_TERMS_PER_FIELD] for f in view]))
        idf = 1 + np.log(sum(batch[0].counts.shape[0] for batch in sample) / np.append(pages[kept], 1))
        return cls({int(field): weight for field, weight in view.items()}, keys[kept], idf.astype(np.float32))

    def rows(self, batch: Batch, *, hashed: bool = False) -> csr_array:
        """TF-IDF rows of length one. Their columns are the glossary's terms or, if hashed, stand for any term."""
        total = csr_array((batch[0].counts.shape[0], HASHED_COLUMNS if hashed else len(self.keys)), dtype=np.float32)
        for terms in batch:
            for field, weight in self.view.items():
                if len(columns := np.flatnonzero(field_of(terms.keys) == field)):
                    total += unit_rows(csr_array(self._weigh(terms, columns, hashed), total.shape), weight)
        return unit_rows(total)

    def _weigh(self, terms: Terms, columns: Ints, hashed: bool) -> tuple[Floats, Ints, Ints]:
        places = targets = find(self.keys, terms.keys[columns])
        if hashed:
            targets = (terms.keys[columns] % np.uint64(HASHED_COLUMNS - 5)).astype(np.int32)  # a prime
        kept = targets >= 0
        counts = terms.counts[:, columns[kept]]
        data = (1 + np.log(counts.data, dtype=np.float32)) * self.idf[places[kept]][counts.indices]
        return data, targets[kept].astype(np.int32)[counts.indices], counts.indptr.astype(np.int32)


def _pages_with(terms: Terms, view: View) -> tuple[Keys, Ints]:
    pages = np.bincount(terms.counts.indices, minlength=len(terms.keys))
    wanted = np.isin(field_of(terms.keys), list(view)) & (pages > 0)
    return terms.keys[wanted], pages[wanted]
