"""The plots of a backtest, as SVG."""

from collections.abc import Mapping, Sequence
from io import StringIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from catscout.evaluation.backtest import Result
from catscout.model.store import MethodName

Line = Sequence[tuple[float, float]]
_POINTS = 300


def plots(results: Sequence[Result]) -> list[str]:
    curves = {
        one.method: [(tally.recall, tally.precision) for tally in one.curve[:: len(one.curve) // _POINTS + 1]]
        for one in results
    }
    promised = {
        one.method: [(promise, tally.precision) for promise, tally in one.promised.items() if tally.suggested]
        for one in results
    }
    by_t = {one.method: [(t, found.micro.f1) for t, found in enumerate(one.by_t, 1)] for one in results}
    promise = _plot("Promised and measured precision", "promised", "measured", promised, "o")
    promise.axline((0, 0), slope=1, color="grey", linestyle=":")
    promise.set(xlim=(0.5, 1), ylim=(0.5, 1.02))
    return [
        _svg(_plot("Precision against recall", "recall", "precision", curves, "")),
        _svg(promise),
        _svg(_plot("The top t categories of each page", "t", "micro-F1", by_t, "o")),
    ]


def _plot(title: str, across: str, up: str, lines: Mapping[MethodName, Line], marker: str) -> Axes:
    axes = Figure(figsize=(4.2, 3.4), layout="constrained").subplots()
    for label, line in lines.items():
        axes.plot([x for x, _ in line], [y for _, y in line], label=label, marker=marker, markersize=4)
    axes.set(title=title, xlabel=across, ylabel=up, ylim=(0, 1.02))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    axes.legend(frameon=False)
    return axes


def _svg(axes: Axes) -> str:
    text = StringIO()
    axes.figure.figure.savefig(text, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return text.getvalue()[text.getvalue().index("<svg") :]
