"""The plots of a backtest, as SVG."""

from collections.abc import Sequence
from io import StringIO

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from catscout.evaluation.methods import MethodResult
from catscout.evaluation.outcomes import Outcome

_INCHES = 4.6, 3.3
_CURVE_POINTS = 300
_BANDS = 5  # of probability
_COLOURS = {"ranker": "#3366cc", "svm": "#ac6600", "frequent": "#72777d"}


def reliability(outcomes: Sequence[Outcome]) -> str:
    """How often editors chose a candidate, by the probability that the bot gave it."""
    candidates = [(outcome, candidate) for outcome in outcomes for candidate in outcome.candidates]
    probabilities = np.array([candidate.probability for _, candidate in candidates])
    chosen = np.array([candidate.category in outcome.added for outcome, candidate in candidates], float)
    counts, edges = np.histogram(probabilities, _BANDS, (0, 1))
    right, _ = np.histogram(probabilities, edges, weights=chosen)
    axes = _axes("probability that the bot stated", "how often editors chose it")
    middles = (edges[:-1] + edges[1:]) / 2
    bars = axes.bar(middles, right / np.maximum(counts, 1), width=0.9 / _BANDS, color=_COLOURS["ranker"], alpha=0.8)
    labels = [f"of {count:,}" if count else "" for count in counts]
    axes.bar_label(bars, labels, fontsize=8, padding=2, bbox={"color": "white", "pad": 0})  # over the dotted line
    axes.axline((0, 0), slope=1, color="grey", linestyle=":")
    axes.set(xlim=(0, 1), ylim=(0, 1.08))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return _svg(axes)


def precision_recall(results: Sequence[MethodResult]) -> str:
    axes = _axes("recall", "precision")
    for result in results:
        points = result.curve[:: len(result.curve) // _CURVE_POINTS + 1]
        recall = [tally.recall for tally in points]
        precision = [tally.precision for tally in points]
        axes.plot(recall, precision, label=result.method, color=_COLOURS[result.method])
    axes.set(xlim=(0, 1))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(frameon=False)
    return _svg(axes)


def top_t(results: Sequence[MethodResult]) -> str:
    axes = _axes("categories taken for each page (t)", "micro F1")
    for result in results:
        f1 = [measures.micro.f1 for measures in result.by_t]
        axes.plot(range(1, len(f1) + 1), f1, "o-", label=result.method, color=_COLOURS[result.method], markersize=4)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(frameon=False)
    return _svg(axes)


def _axes(across: str, up: str) -> Axes:
    axes = Figure(figsize=_INCHES, layout="constrained").subplots()
    axes.set(xlabel=across, ylabel=up, ylim=(0, 1.02), axisbelow=True)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    return axes


def _svg(axes: Axes) -> str:
    """Without the XML prologue, which cannot stand inside an HTML page."""
    file = StringIO()
    axes.figure.figure.savefig(file, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    _, start, rest = file.getvalue().partition("<svg")
    return start + rest
