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
    default=options.METHODS.choices,
    help="May be repeated.  [default: all]",
)
@click.option(
    "--split",
    "order",
    type=click.Choice(["time", "random"]),
    help="Test on the newest fifth, or on a random one.  [default: time if SOURCE has first revisions]",
)
@click.option("--subtree", metavar="CATEGORY", help="Keep to the pages and categories below this category.")
@click.option("--min-members", type=click.IntRange(1), default=5, show_default=True, help="Smallest category scored.")
@click.option("--precision", type=options.PRECISION, default=0.8, show_default=True)
@options.namespaces
@options.contact
@options.jobs
def evaluate(sources: tuple[str, ...], output: Path, **plan: Any) -> None:
    """Backtest on a wiki's own pages.

    Prints a table, and writes an HTML page with plots and sample errors.
    """

    click.echo(run.evaluate(sources, output, run.Plan(**plan)))
