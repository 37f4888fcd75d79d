from pathlib import Path

import click

from catscout.cli import options
lazy from catscout.service.server import run_service
lazy from catscout.settings import Settings


@click.command()
@options.model
@click.option("--config", type=Path, metavar="FILE", help="Settings to take the wiki, model and rules from.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free one.")
@click.option("--allow-host", "hosts", metavar="NAME", multiple=True, help="A host name to answer to; may be repeated.")
@click.option("--protected", is_flag=True, help="State that all who can reach the service may read the wiki.")
@click.option("--jobs", type=click.IntRange(1), default=1, show_default=True, help="Number of processes.")
def serve(
    model: Path | None, config: Path | None, host: str, port: int, hosts: tuple[str, ...], protected: bool, jobs: int
) -> None:
    """Suggest categories over HTTP, and on a small web page."""
    folder, settings = options.model_and_settings(model, config)
    settings = settings or Settings()
    service = settings.service
    service = service.model_copy(update={"hosts": service.hosts + hosts, "protected": service.protected or protected})
    file = options.config_for(model, config)
    chosen = settings.model_copy(update={"model": folder, "service": service})
    run_service(chosen, file.absolute().parent if file else None, host, port, jobs)
