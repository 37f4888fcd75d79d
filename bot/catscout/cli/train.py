from pathlib import Path

import click

from catscout.cli import options
from catscout.support.startup import load_bare_lightgbm, prepare_process
lazy from catscout.model.store import MethodName
lazy from catscout.training.train import train as train_model
lazy from catscout.wiki.pywikibot_setup import look_for_user_config


@click.command()
@options.sources
@options.model
@click.option("--config", type=Path, metavar="FILE", help="Settings to take the model, wiki and work folder from.")
@click.option("--method", type=options.METHODS, default="ranker", show_default=True)
@options.namespaces
@options.contact
@options.jobs
@click.option("--work", type=Path, metavar="DIR", help="Where work files go.  [default: beside the model]")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster, which must share our file system.")
def train(
    sources: tuple[str, ...],
    model: Path | None,
    config: Path | None,
    method: MethodName,
    namespaces: tuple[int, ...],
    contact: str | None,
    jobs: int | None,
    work: Path | None,
    scheduler: str | None,
) -> None:
    """Learn a wiki's categories from its dumps or api.php URL.

    Wikimedia's SQL tables (categorylinks, linktarget, page_props, langlinks) may be given beside the dumps.
    """
    prepare_process()
    if method == "ranker":
        load_bare_lightgbm()
    folder, settings = options.model_and_settings(model, config)
    if settings:
        contact = contact or settings.wiki.contact
        work = work or settings.work
    if config:
        look_for_user_config(config.absolute().parent)
    summary = train_model(
        sources,
        folder,
        method=method,
        namespaces=namespaces,
        jobs=jobs or -1,
        scheduler=scheduler,
        contact=contact,
        work=work,
        wiki=settings.wiki if settings else None,
    )
    click.echo(summary)
