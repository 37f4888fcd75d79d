"""The simplest baseline: every page gets the wiki's largest categories."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from catscout.arrays.sparse import Bools
from catscout.corpus.corpus import Corpus
from catscout.model.scores import Query, Ranking, Reason, Scores

CANDIDATES = 100


@dataclass(frozen=True)
class MostFrequent:
    columns: list[int]
    sizes: list[int]
    pages: int

    @classmethod
    def fit(cls, corpus: Corpus, included: Bools) -> Self:
        sizes = (corpus.members.T @ included).astype(int)
        columns = np.argsort(-sizes, kind="stable")[:CANDIDATES]
        return cls(columns.tolist(), sizes[columns].tolist(), int(included.sum()))

    def score(self, corpus: Corpus, queries: Sequence[Query]) -> Scores:
        sizes = dict(zip(self.columns, self.sizes, strict=True))
        rankings = []
        for query in queries:
            known = corpus.categories.columns(query.categories).tolist()
            columns = [column for column in self.columns if column not in known]
            rankings.append(Ranking(columns, [sizes[column] / self.pages for column in columns]))
        reasons: dict[int, tuple[Reason, ...]] = {
            column: (Reason("frequent", (str(size),)),) for column, size in sizes.items()
        }
        return Scores(rankings, lambda pairs: [reasons.get(column, ()) for _, column in pairs])
