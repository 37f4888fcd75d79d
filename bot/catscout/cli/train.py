from pathlib import Path
from typing import TYPE_CHECKING

import click

from catscout.cli import options

if TYPE_CHECKING:
    from catscout.model.store import MethodName


@click.command()
@options.sources
@click.option("--model", type=Path, metavar="DIR", default=options.DEFAULT_MODEL, show_default=True)
@click.option("--method", type=options.METHODS, default="ranker", show_default=True)
@options.namespaces
@options.contact
@options.jobs
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster, which must share our file system.")
def train(
    sources: tuple[str, ...],
    model: Path,
    method: "MethodName",
    namespaces: tuple[int, ...],
    contact: str | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Learn a wiki's categories from its dump files or its api.php URL."""
    from catscout import training
    from catscout.sources import dump_files

    dumps = dump_files(sources, training.work_folder(model), contact, namespaces)
    click.echo(training.train(dumps, model, method=method, namespaces=namespaces, jobs=jobs or -1, scheduler=scheduler))
