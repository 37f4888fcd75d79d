"""A backtest as text for the terminal, and as one HTML page that needs no other file."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from jinja2 import Environment, PackageLoader, StrictUndefined
from tabulate import tabulate

from catscout.evaluation import plots
from catscout.evaluation.backtest import Backtest
from catscout.evaluation.outcomes import Outcome, measure_outcomes
from catscout.model.thresholds import Figure
from catscout.suggestions.advice import Candidate
from catscout.suggestions.listing import say
from catscout.support.listing import percent

_METHOD_HEADERS = (
    "method", "threshold", "micro P", "micro R", "micro F1", "macro P", "macro R", "macro F1", "suggestions",
)  # fmt: skip
_RECORD_HEADERS = "new pages that", "pages", "suggestions", "right", "precision", "needed a category", "helped", "reach"
_OUTLOOK_HEADERS = "new pages that", "get a suggestion", "editors go on to add"
_RIGHT_SHOWN = 8
_WRONG_SHOWN = 30
_MISSED_SHOWN = 10
_CATEGORIES_SHOWN = 500


@dataclass(frozen=True, slots=True)
class _Example:
    outcome: Outcome
    candidate: Candidate


def summary(backtest: Backtest) -> str:
    paragraphs = [f"Backtest on {backtest.scope}.\n{backtest.setting()}\n{backtest.finding()}"]
    paragraphs.append(backtest.caveat())
    headers, *rows = _new_pages_table(backtest)
    paragraphs.append(tabulate(rows, headers, disable_numparse=True))
    if not backtest.is_replay:
        paragraphs.append(backtest.source_of_outlook())
    paragraphs.append(tabulate(_method_rows(backtest), _METHOD_HEADERS, floatfmt=".3f"))
    paragraphs.append("\n".join([backtest.why_the_table_differs(), *_second_problem(backtest)]))
    return "\n\n".join(paragraphs)


def html(backtest: Backtest) -> str:
    outcomes = backtest.outcomes
    suggestions = [_Example(outcome, candidate) for outcome in outcomes for candidate in outcome.suggestions]
    right = [example for example in suggestions if example.candidate.category in example.outcome.added]
    wrong = [example for example in suggestions if example.candidate.category not in example.outcome.added]
    missed = [outcome for outcome in outcomes if outcome.added and outcome.added.isdisjoint(outcome.suggested)]
    by_category = measure_outcomes(outcomes).by_category
    categories = sorted(by_category.items(), key=lambda item: (-item[1].suggested, -item[1].true, item[0]))
    environment = Environment(loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined)
    environment.filters |= {"reason": say, "chance": percent, "share": _share, "number": "{:,}".format}
    return environment.get_template("report.html").render(
        backtest=backtest,
        total=backtest.total,
        date=datetime.now(UTC).date(),
        new_pages=_new_pages_table(backtest),
        right=_sample(right, _RIGHT_SHOWN),
        wrong=_sample(wrong, _WRONG_SHOWN),
        missed=_sample(missed, _MISSED_SHOWN),
        method_headers=_METHOD_HEADERS,
        method_rows=_method_rows(backtest),
        second_problem=_second_problem(backtest),
        reliability_plot=plots.reliability(outcomes),
        precision_recall_plot=plots.precision_recall(backtest.methods),
        top_t_plot=plots.top_t(backtest.methods),
        categories=categories[:_CATEGORIES_SHOWN],
        category_count=len(categories),
    )


def _new_pages_table(backtest: Backtest) -> list[Sequence[str]]:
    """The first row has the headers."""
    if backtest.is_replay:
        return [_RECORD_HEADERS, *_record_rows(backtest)]
    outlook = backtest.outlook
    return [
        _OUTLOOK_HEADERS,
        ["come without categories", *_expected(outlook.uncategorised)],
        ["come with categories", *_expected(outlook.categorised)],
    ]


def _expected(figure: Figure | None) -> list[str]:
    if figure is None:
        return ["next to none", _share(None)]
    return [f"{figure.reach:.1%}", f"{figure.precision:.0%} of those"]


def _record_rows(backtest: Backtest) -> list[list[str]]:
    rows = []
    for kind, record in (backtest.by_kind_of_page | {"all": backtest.total}).items():
        suggestions = [f"{record.suggestions:,}", f"{record.right:,}", _share(record.precision)]
        reach = [f"{record.pages_in_need:,}", f"{record.pages_helped:,}", _share(record.reach)]
        rows.append([kind, f"{record.pages:,}", *suggestions, *reach])
    return rows


def _method_rows(backtest: Backtest) -> list[list[object]]:
    return [
        [result.method, threshold, *measures.figures(), measures.micro.suggested]
        for result in backtest.methods
        for threshold, measures in result.by_threshold.items()
    ]


def _second_problem(backtest: Backtest) -> list[str]:
    return [
        f"Given half of a page's categories, the {result.method}'s best micro-F1 for the rest is"
        f" {result.given_half[0]:.3f} using them and {result.given_half[1]:.3f} ignoring them."
        for result in backtest.methods
        if result.given_half
    ]


def _sample[T](items: Sequence[T], count: int) -> list[T]:
    return random.Random(0).sample(items, min(count, len(items)))


def _share(value: float | None) -> str:
    return "–" if value is None else f"{value:.0%}"
