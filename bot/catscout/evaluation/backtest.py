"""Trains each method on a split and measures it under each threshold."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from catscout.evaluation.measures import Measures, Tally, measure
from catscout.evaluation.split import Split
from catscout.model.store import MethodName, Model
from catscout.offering.advice import Advice
from catscout.pages.page import Page
from catscout.scout import Scout
from catscout.training import train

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


def backtest(
    split: Split, method: MethodName, folder: Path, namespaces: Sequence[int], precision: float, jobs: int
) -> Result:
    model = train([split.train], folder, method=method, namespaces=namespaces, jobs=jobs).model
    advice = Scout(model, precision).advise(split.test, TOP)
    ranked = [
        [(one.category, one.probability) for one in page.candidates if one.category in split.scored] for page in advice
    ]
    by_t = [
        measure([[name for name, _ in page[:t]] for page in ranked], split.truth, split.scored)
        for t in range(1, MAX_T + 1)
    ]
    offers = _offers(advice, split)
    return Result(
        method=method,
        advice=advice,
        rows={
            **_papers_thresholds(model, advice, split),
            f"precision {precision:g}": measure(offers, split.truth, split.scored),
        },
        offered=measure(offers, split.truth, None),
        pages_helped=sum(bool(wanted & set(names)) for names, wanted in zip(offers, split.truth, strict=True))
        / len(offers),
        curve=_curve(advice, split.truth, split.scored),
        by_t=by_t,
        promised={
            promise: measure(_offers(Scout(model, promise).advise(split.test, 0), split), split.truth, None).micro
            for promise in PROMISES
        },
        with_existing=_second_problem(model, advice, split),
    )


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
