from pathlib import Path
from typing import TYPE_CHECKING

import click

from catscout.cli import options

if TYPE_CHECKING:
    from catscout.model.store import MethodName


@click.command()
@options.sources
@options.model
@click.option("--method", type=options.METHODS, default="ranker", show_default=True)
@options.namespaces
@options.contact
@options.jobs
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster, which must share our file system.")
def train(
    sources: tuple[str, ...],
    model: Path | None,
    method: "MethodName",
    namespaces: tuple[int, ...],
    contact: str | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Learn a wiki's categories from its dumps or api.php URL."""
    from catscout import training
    from catscout.sources import dump_files

    folder, settings = options.model_and_settings(model)
    contact = contact or (settings.wiki.contact if settings else None)
    dumps = dump_files(sources, training.work_folder(folder), contact, namespaces)
    summary = training.train(dumps, folder, method=method, namespaces=namespaces, jobs=jobs or -1, scheduler=scheduler)
    click.echo(summary)
