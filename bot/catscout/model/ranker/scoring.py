"""The default method: two passes of boosted trees, shared by all categories, over the evidence for each candidate."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

import numpy as np

from catscout.arrays.sparse import Bools, Floats, Ints
from catscout.corpus.corpus import Corpus
from catscout.model.ranker import context
from catscout.model.ranker.candidates import Candidates, table
from catscout.model.ranker.evidence import Sources
from catscout.model.ranker.familiarity import Familiarity
from catscout.model.ranker.index import Index
from catscout.model.ranker.names import Names
from catscout.model.ranker.reasons import explain
from catscout.model.ranker.trees import BoostedTrees
from catscout.model.scores import Query, Ranking, Reason, Scores


@dataclass(frozen=True)
class Passes:
    features: list[str]  # the columns of the second pass: those of the first, and then the context's
    first: BoostedTrees
    second: BoostedTrees
    familiarity: Familiarity

    @cached_property
    def first_features(self) -> list[str]:
        return [name for name in self.features if not name.startswith(context.GROUP)]

    @cached_property
    def context_features(self) -> list[str]:
        return [name for name in self.features if name.startswith(context.GROUP)]


@dataclass(frozen=True)
class _Scored:
    """What is kept of a batch, in case reasons are asked for."""

    candidates: Candidates
    first_table: Floats
    short: Ints  # the pairs of the second table
    second_table: Floats


@dataclass(frozen=True)
class Ranker:
    names: Names
    index: Index
    sources: Sources
    passes: Passes

    def score(self, corpus: Corpus, queries: Sequence[Query]) -> Scores:
        passes = self.passes
        candidates = Candidates(corpus, self.names, self.index, self.sources, queries)
        page = candidates.pairs.page
        category = candidates.pairs.category
        first_table = table(candidates.features(), passes.first_features)
        probability = passes.first.probability(first_table)
        short = context.shortlist(page, probability)
        shortlisted = (page[short], category[short], probability[short])
        around = context.context_features(
            self.names, self.index, self.sources["cooccurrence"], shortlisted, candidates.batch.categories
        )
        second_table = np.hstack([first_table[short], table(around, passes.context_features)])
        probability[short] = passes.second.probability(second_table)
        familiar = passes.familiarity.judge(candidates.likeness())
        scored = _Scored(candidates, first_table, short, second_table)
        ranked = rankings(page, category, probability, familiar)
        return Scores(ranked, partial(self._reasons, scored), candidates.batch.text)

    def _reasons(self, scored: _Scored, wanted: Sequence[tuple[int, int]]) -> list[tuple[Reason, ...]]:
        """Each candidate is explained by the pass that gave it its probability."""
        passes = self.passes
        page, category = np.array(wanted, np.int64).reshape(-1, 2).T
        is_learned = (category >= 0) & (category < len(self.index.sizes))
        pairs = np.where(is_learned, scored.candidates.pairs.find(page, category * is_learned), -1)
        is_wanted = np.zeros(len(scored.first_table), bool)
        is_wanted[pairs[pairs >= 0]] = True
        rows = is_wanted[scored.short].nonzero()[0]
        is_wanted[scored.short] = False
        others = is_wanted.nonzero()[0]
        reasons: dict[int, tuple[Reason, ...]] = {}
        for chosen, trees, features, names in (
            (scored.short[rows], passes.second, scored.second_table[rows], passes.features),
            (others, passes.first, scored.first_table[others], passes.first_features),
        ):
            if len(chosen):
                reasons.update(
                    zip(chosen.tolist(), explain(scored.candidates, chosen, trees, features, names), strict=True)
                )
        return [reasons.get(pair, ()) for pair in pairs.tolist()]


def rankings(page: Ints, category: Ints, probability: Floats, familiar: Bools) -> list[Ranking]:
    order = context.best_first(page, probability)
    columns = category[order].tolist()
    probabilities = probability[order].tolist()
    starts = page[order].searchsorted(np.arange(len(familiar) + 1)).tolist()
    return [
        Ranking(columns[start:end], probabilities[start:end], *verdicts)
        for (start, end), verdicts in zip(pairwise(starts), familiar.tolist(), strict=True)
    ]
