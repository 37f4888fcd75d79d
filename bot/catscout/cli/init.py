from pathlib import Path

import click

from catscout.cli import options
lazy from catscout.settings import write_settings


@click.command()
@options.config
@click.option("--api", metavar="URL", help="The wiki's api.php.")
@click.option("--contact", help="Your address, for the User-Agent.")
@click.option("--report", metavar="TITLE", help="The report page.")
def init(config: Path, api: str | None, contact: str | None, report: str | None) -> None:
    """Write a commented config.yaml."""
    write_settings(config, api, contact, report)
    click.echo(f"Wrote {config}. Read it through, train a model, then run `catscout check`.")
