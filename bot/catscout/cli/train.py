from pathlib import Path

import click

from catscout.cli import options
lazy from catscout.model.store import MethodName
lazy from catscout.training import train as training
lazy from catscout.training.sources import dump_files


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
    method: MethodName,
    namespaces: tuple[int, ...],
    contact: str | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Learn a wiki's categories from its dumps or api.php URL."""

    folder, settings = options.model_and_settings(model)
    contact = contact or (settings.wiki.contact if settings else None)
    dumps = dump_files(sources, training.work_folder(folder), contact, namespaces)
    summary = training.train(dumps, folder, method=method, namespaces=namespaces, jobs=jobs or -1, scheduler=scheduler)
    click.echo(summary)
