"""Measures a model on a split's test pages, under each threshold."""

import random
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import batched
from statistics import fmean

from catscout.corpus.corpus import Corpus
from catscout.evaluation.measures import Measures, Tally, measure
from catscout.evaluation.split import Split
from catscout.model.scores import BATCH, Query, Scores
from catscout.model.store import Method, MethodName, Model
from catscout.pages.page import Page
from catscout.suggestions.advice import Advice
from catscout.suggestions.scout import Scout
from catscout.support.progress import progress

TOP = 50
MAX_T = 15
PROMISES = (0.6, 0.7, 0.8, 0.9)


@dataclass(frozen=True)
class Result:
    method: MethodName
    advice: list[Advice]  # the bot as it would run, with the next best candidates
    rows: dict[str, Measures]  # by threshold, over the scored categories
    offered: Measures  # the bot's suggestions, over all categories
    pages_helped: float
    curve: list[Tally]  # as one cut on probability falls
    by_t: list[Measures]
    promised: dict[float, Tally]
    with_existing: tuple[float, float] | None  # best micro-F1 for the missing half: using the other half, ignoring it


@dataclass
class _Remembering:
    """Scouts that differ only in their precision ask a method the same, one after another."""

    method: Method
    last: tuple[Sequence[Query], Scores] | None = None

    def score(self, corpus: Corpus, queries: Sequence[Query]) -> Scores:
        if self.last is None or self.last[0] != queries:
            self.last = queries, self.method.score(corpus, queries)
        return self.last[1]


def backtest(split: Split, model: Model, precision: float) -> Result:
    advised = _advise(model, split.test, {*PROMISES, precision})
    advice = advised[precision]
    ranked = [
        [(one.category, one.probability) for one in page.candidates if one.category in split.scored] for page in advice
    ]
    by_t = [
        measure([[name for name, _ in page[:t]] for page in ranked], split.truth, split.scored)
        for t in range(1, MAX_T + 1)
    ]
    offers = _offers(advice, split)
    return Result(
        method=model.calibration.method,
        advice=advice,
        rows={
            **_papers_thresholds(model, advice, split),
            f"precision {precision:g}": measure(offers, split.truth, split.scored),
        },
        offered=measure(offers, split.truth, None),
        pages_helped=fmean(bool(wanted & set(names)) for names, wanted in zip(offers, split.truth, strict=True)),
        curve=_curve(advice, split.truth, split.scored),
        by_t=by_t,
        promised={promise: measure(_offers(advised[promise], split), split.truth, None).micro for promise in PROMISES},
        with_existing=_second_problem(model, advice, split),
    )


def _advise(model: Model, pages: Sequence[Page], precisions: Collection[float]) -> dict[float, list[Advice]]:
    shared = replace(model, method=_Remembering(model.method))
    scouts, advised = [Scout(shared, precision) for precision in precisions], defaultdict[float, list[Advice]](list)
    for batch in batched(progress("testing", pages, unit="pages"), BATCH):
        for scout in scouts:
            advised[scout.precision] += scout.advise(batch, TOP)
    return advised


def _offers(advice: Sequence[Advice], split: Split) -> list[list[str]]:
    return [
        [one.category for one in page.suggestions if one.category in (split.inside or (one.category,))]
        for page in advice
    ]


def _papers_thresholds(model: Model, advice: Sequence[Advice], split: Split) -> dict[str, Measures]:
    """Without the rules on what may be offered, as in the paper. Both were chosen on the training pages."""
    cuts, columns = model.calibration.cuts, model.corpus.categories.columns
    names = sorted(split.scored)
    cut_of = dict(zip(names, cuts.per_category[columns(names)].tolist(), strict=True))
    top = [[one.category for one in page.candidates[: cuts.top]] for page in advice]
    above = [
        [one.category for one in page.candidates if one.probability >= cut_of.get(one.category, 1)] for page in advice
    ]
    return {
        f"RCut t={cuts.top}": measure(top, split.truth, split.scored),
        "SCut": measure(above, split.truth, split.scored),
    }


def _curve(advice: Sequence[Advice], truth: Sequence[frozenset[str]], scored: frozenset[str]) -> list[Tally]:
    pairs = [
        (one.probability, one.category in wanted)
        for page, wanted in zip(advice, truth, strict=True)
        for one in page.candidates
        if one.category in scored
    ]
    pairs.sort(key=lambda pair: -pair[0])
    curve, right, total = [], 0, sum(len(wanted & scored) for wanted in truth)
    for said, (probability, is_right) in enumerate(pairs, 1):
        right += is_right
        if said == len(pairs) or pairs[said][0] < probability:
            curve.append(Tally(right, said, total))
    return curve


def _second_problem(model: Model, advice: Sequence[Advice], split: Split) -> tuple[float, float] | None:
    """Pages with several categories are given half of them."""
    chance, given, missing, ignoring = random.Random(0), list[Page](), [], []
    for page, wanted in zip(advice, split.truth, strict=True):
        if shown := chance.sample(sorted(wanted), len(wanted) // 2):
            given.append(replace(page.page, text="".join(f"[[Category:{name}]]" for name in shown) + page.page.text))
            missing.append(wanted - set(shown))
            ignoring.append(
                replace(page, candidates=tuple(one for one in page.candidates if one.category not in shown))
            )
    curves = [_curve(found, missing, split.scored) for found in (Scout(model).advise(given, TOP), ignoring)]
    return (max(tally.f1 for tally in curves[0]), max(tally.f1 for tally in curves[1])) if all(curves) else None
