"""The results of a backtest: a table for the terminal, and one HTML page that needs no other file."""

import random
from collections.abc import Sequence
from datetime import UTC, datetime

from jinja2 import Environment, PackageLoader
from tabulate import tabulate

from catscout.evaluation.backtest import Result
from catscout.evaluation.plots import plots
from catscout.evaluation.split import Split
from catscout.suggestions.listing import say

HEADERS = ("method", "threshold", "micro P", "micro R", "micro F1", "macro P", "macro R", "macro F1")
SAMPLE_ERRORS = 30
MAX_CATEGORIES = 500


def summary(split: Split, results: Sequence[Result]) -> str:
    table = tabulate(_rows(results), HEADERS, floatfmt=".3f")
    return "\n\n".join([_describe(split), table, "\n".join(line for result in results for line in _findings(result))])


def html(split: Split, results: Sequence[Result]) -> str:
    first, chance = results[0], random.Random(0)
    pages = list(zip(first.advice, split.truth, strict=True))
    wrong = [(page, one, wanted) for page, wanted in pages for one in page.suggestions if one.category not in wanted]
    missed = [
        (page, name, next((one.probability for one in page.candidates if one.category == name), None))
        for page, wanted in pages
        for name in sorted((wanted & split.scored) - {one.category for one in page.suggestions})
    ]
    categories = sorted(first.offered.by_category.items(), key=lambda item: (-item[1].true, item[0]))
    template = Environment(loader=PackageLoader(__package__, "."), autoescape=True).get_template("report.html")
    return template.render(
        wiki=split.site.name or "the wiki",
        date=datetime.now(UTC).date(),
        description=_describe(split),
        findings=[line for result in results for line in _findings(result)],
        headers=HEADERS,
        rows=_rows(results),
        plots=plots(results),
        method=first.method,
        categories=categories[:MAX_CATEGORIES],
        wrong=chance.sample(wrong, min(SAMPLE_ERRORS, len(wrong))),
        missed=chance.sample(missed, min(SAMPLE_ERRORS, len(missed))),
        say=say,
    )


def _describe(split: Split) -> str:
    chosen = "the newest" if split.order == "time" else "drawn at random"
    state = "as first saved" if split.first_revisions else "at their latest revision"
    return (
        f"Trained on {split.train_pages:,} pages and tested on {len(split.test):,} others ({chosen}, {state}).\n"
        f"The table counts the {len(split.scored):,} categories with enough training members."
    )


def _rows(results: Sequence[Result]) -> list[list[object]]:
    return [[result.method, name, *found.figures()] for result in results for name, found in result.rows.items()]


def _findings(result: Result) -> list[str]:
    offered = result.offered.micro
    lines = [f"{result.method}: the bot would stay silent, since it cannot keep the promised precision."]
    if offered.suggested:
        lines = [
            f"{result.method}: the bot would make {offered.suggested:,} suggestions,"
            f" {offered.precision:.0%} of them right,"
            f" and help {result.pages_helped:.0%} of the pages."
        ]
    if result.with_existing and result.method == "ranker":
        using, ignoring = result.with_existing
        lines.append(
            f"{result.method}: given half of a page's categories, the best micro-F1 for the rest is {using:.3f}"
            f" using them and {ignoring:.3f} ignoring them."
        )
    return lines
