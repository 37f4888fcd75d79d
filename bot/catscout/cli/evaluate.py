from pathlib import Path
from typing import Any

import click

from catscout.cli import options
lazy from catscout.evaluation import run


@click.command()
@options.sources
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default="backtest.html", show_default=True)
@click.option(
    "--method",
    "methods",
    type=options.METHODS,
    multiple=True,
    default=("ranker",),
    help="Repeat it to compare the ranker with the baselines, which take longer.  [default: ranker]",
)
@click.option(
    "--split",
    "order",
    type=click.Choice(["time", "random"]),
    help="Test on the newest fifth, or on a random one.  [default: time if SOURCE has history]",
)
@click.option("--subtree", metavar="CATEGORY", help="Keep to the pages and categories below this category.")
@click.option("--min-members", type=click.IntRange(1), default=5, show_default=True, help="Smallest category scored.")
@click.option("--precision", type=options.PRECISION, default=0.8, show_default=True)
@options.namespaces
@options.contact
@options.jobs
def evaluate(sources: tuple[str, ...], output: Path, **plan: Any) -> None:
    """Backtest on a wiki's own pages.

    Says what the bot would have done, and writes an HTML page with examples and plots. If SOURCE has history, its
    newest pages are replayed as the bot would have met them.
    """
    click.echo(run.evaluate(sources, output, run.BacktestPlan(**plan)))
