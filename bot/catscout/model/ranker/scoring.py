"""The default method: two passes of boosted trees, shared by all categories, over the evidence for each candidate."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from catscout.arrays.sparse import Bools, Floats, Ints
from catscout.corpus.corpus import Corpus
from catscout.model.ranker import reasons
from catscout.model.ranker.context import context_features, shortlist
from catscout.model.ranker.evidence import Evidence
from catscout.model.ranker.familiarity import Familiarity
from catscout.model.ranker.features import describe, table
from catscout.model.ranker.index import Index
from catscout.model.ranker.names import Names
from catscout.model.ranker.trees import BoostedTrees
from catscout.model.scores import Query, Ranking, Reason, Scores


@dataclass(frozen=True)
class Passes:
    features: list[str]  # the columns of the second pass; those of the first are the start of it
    first: BoostedTrees
    second: BoostedTrees
    familiarity: Familiarity


@dataclass(frozen=True)
class Ranker:
    names: Names
    index: Index
    passes: Passes

    def score(self, corpus: Corpus, queries: Sequence[Query]) -> Scores:
        evidence = Evidence(corpus, self.names, self.index, queries)
        page, category = evidence.pairs.page, evidence.pairs.category
        features = table(describe(evidence))
        probability = self.passes.first.probability(features)
        short = shortlist(page, probability)
        context = context_features(
            self.names, self.index, page[short], category[short], probability[short], evidence.known
        )
        features = np.hstack([features[short], table(context)])
        probability[short] = self.passes.second.probability(features)
        familiar = self.passes.familiarity.judge(*evidence.familiarity().T)
        return Scores(
            rankings(page, category, probability, familiar), partial(self._reasons, evidence, short, features)
        )

    def _reasons(
        self, evidence: Evidence, short: Ints, features: Floats, wanted: Sequence[tuple[int, int]]
    ) -> list[tuple[Reason, ...]]:
        """A reason drove the score as far as the score falls without its features."""
        pairs = zip(evidence.pairs.page[short].tolist(), evidence.pairs.category[short].tolist(), strict=True)
        places = {pair: place for place, pair in enumerate(pairs)}
        listed = [pair for pair in wanted if pair in places]
        rows = features[[places[pair] for pair in listed]]
        whole = self.passes.second.log_odds(rows)
        falls = np.array([whole - self._without(rows, groups) for groups in reasons.GROUPS.values()]).T
        found = dict(zip(listed, reasons.explain(evidence, listed, falls), strict=True))
        return [found.get(pair, ()) for pair in wanted]

    def _without(self, rows: Floats, groups: tuple[str, ...]) -> Floats:
        return self.passes.second.log_odds(
            rows * np.array([not name.startswith(groups) for name in self.passes.features])
        )


def rankings(page: Ints, category: Ints, probability: Floats, familiar: Bools) -> list[Ranking]:
    order = np.lexsort((-probability, page))
    columns, probabilities = category[order].tolist(), probability[order].tolist()
    edges = pairwise(np.searchsorted(page[order], np.arange(len(familiar) + 1)).tolist())
    return [Ranking(columns[a:b], probabilities[a:b], ok) for (a, b), ok in zip(edges, familiar.tolist(), strict=True)]
