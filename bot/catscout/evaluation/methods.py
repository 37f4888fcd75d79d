"""Compares methods as Gantner and Schmidt-Thieme do: on pages without their categories, under their thresholds."""

import random
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import batched

import numpy as np

from catscout.corpus.corpus import Corpus
from catscout.evaluation.measures import Measures, Tally, measure
from catscout.evaluation.outcomes import CANDIDATES, judge, measure_outcomes
from catscout.evaluation.split import Split
from catscout.evaluation.survey import Survey
from catscout.model.scores import BATCH, Query, Ranking
from catscout.model.store import MethodName
from catscout.suggestions.ranking import RankedPage
from catscout.suggestions.scout import Scout
from catscout.support.progress import progress

AS_THE_BOT_RUNS = "as the bot runs"

_RANKED = 50  # categories of each page
_MAX_T = 15

type _Ranking = list[tuple[str, float]]  # categories and their probabilities, best first


@dataclass(frozen=True)
class MethodResult:
    method: MethodName
    by_threshold: dict[str, Measures]
    curve: list[Tally]  # as one cut on probability falls
    by_t: list[Measures]  # of each page's top category, its top two, and so on
    given_half: tuple[float, float] | None  # the best micro-F1 for a page's other categories: using these, and not


def scored_categories(corpus: Corpus, survey: Survey, min_members: int) -> frozenset[str]:
    """Those with enough members to learn from."""
    sizes = np.bincount(corpus.members.indices)
    return survey.counted(corpus.categories.names.take(np.flatnonzero(sizes >= min_members)))


class MethodTest:
    """One method on the test pages. They are ranked once, for the bot and for the paper's thresholds alike."""

    def __init__(self, scout: Scout, split: Split, survey: Survey, scored: Collection[str]) -> None:
        self._model = scout.model
        self._survey = survey
        self._scored = scored
        self._truth = [split.truth[page.title] for page in split.test]
        self._pages: list[RankedPage] = []
        advice = []
        for pages in batched(progress("ranking", split.test, unit="pages"), BATCH):
            batch = scout.first_stage.rank(pages)
            self._pages += batch.pages
            advice += scout.select(batch, dict(enumerate(pages)), CANDIDATES, guesses=True)
        self.outcomes = list(judge(advice, split, survey))

    def result(self, *, second_problem: bool) -> MethodResult:
        """The paper's second problem is to complete a page's categories."""
        rankings = [self._named(page.ranking) for page in self._pages]
        cuts = self._model.calibration.cuts
        cut_of = dict(zip(self._names(range(len(cuts.per_category))), cuts.per_category.tolist(), strict=True))
        top_t = [[name for name, _ in ranking[: cuts.top]] for ranking in rankings]
        above_cut = [[name for name, probability in ranking if probability >= cut_of[name]] for ranking in rankings]
        scored_only = [[name for name, _ in ranking if name in self._scored] for ranking in rankings]
        return MethodResult(
            method=self._model.calibration.method,
            by_threshold={
                f"RCut t={cuts.top}": self._measure(top_t),
                "SCut": self._measure(above_cut),
                AS_THE_BOT_RUNS: measure_outcomes(self.outcomes, self._scored),
            },
            curve=self._curve(rankings, self._truth),
            by_t=[self._measure([names[:t] for names in scored_only]) for t in range(1, _MAX_T + 1)],
            given_half=self._given_half(rankings) if second_problem else None,
        )

    def _rank(self, queries: Sequence[Query]) -> Iterator[_Ranking]:
        for batch in batched(progress("ranking", queries, unit="pages"), BATCH):
            yield from map(self._named, self._model.method.score(self._model.corpus, batch).rankings)

    def _named(self, ranking: Ranking) -> _Ranking:
        return list(zip(self._names(ranking.columns[:_RANKED]), ranking.probabilities, strict=False))

    def _names(self, columns: Sequence[int]) -> list[str]:
        return list(map(self._survey.target, self._model.corpus.categories.names.take(np.array(columns, int))))

    def _measure(self, suggested: Sequence[Collection[str]]) -> Measures:
        return measure(suggested, self._truth, self._scored)

    def _curve(self, rankings: Sequence[_Ranking], truth: Sequence[frozenset[str]]) -> list[Tally]:
        pairs = [
            (probability, name in chosen)
            for ranking, chosen in zip(rankings, truth, strict=True)
            for name, probability in ranking
            if name in self._scored
        ]
        pairs.sort(reverse=True)
        true = sum(len(chosen.intersection(self._scored)) for chosen in truth)
        at_cut = {}  # of pairs with one probability the last stays, as no cut can part them
        right = 0
        for suggested, (probability, is_right) in enumerate(pairs, 1):
            right += is_right
            at_cut[probability] = Tally(right, suggested, true)
        return list(at_cut.values())

    def _given_half(self, rankings: Sequence[_Ranking]) -> tuple[float, float] | None:
        chance = random.Random(0)
        queries = []
        remaining = []
        ignoring = []
        for page, ranking, chosen in zip(self._pages, rankings, self._truth, strict=True):
            if given := chance.sample(sorted(chosen), len(chosen) // 2):
                queries.append(replace(page.parsed.query(), categories=(*page.parsed.categories, *given)))
                remaining.append(chosen.difference(given))
                ignoring.append([(name, probability) for name, probability in ranking if name not in given])
        curve_using = self._curve(list(self._rank(queries)), remaining)
        curve_ignoring = self._curve(ignoring, remaining)
        if not (curve_using and curve_ignoring):
            return None
        return max(tally.f1 for tally in curve_using), max(tally.f1 for tally in curve_ignoring)
