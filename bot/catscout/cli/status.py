import json
from pathlib import Path

import click

from catscout.cli import options
lazy from catscout.operation.status import describe, read_status, require_life
lazy from catscout.settings import load_settings


@click.command()
@options.config
@click.option("--format", "form", type=click.Choice(["table", "json"]), default="table", show_default=True)
@click.option("--alive", type=click.FloatRange(0), metavar="MINUTES", help="Only test for a sign of life this recent.")
def status(config: Path, form: str, alive: float | None) -> None:
    """Show the lag, the counts and the last error."""
    settings = load_settings(config)
    if alive is not None:
        require_life(settings, alive)
    else:
        click.echo((json.dumps if form == "json" else describe)(read_status(settings)))
