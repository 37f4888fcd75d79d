from pathlib import Path

import click

from catscout.cli import options
lazy from catscout.operation.check import check as run_checks


@click.command(context_settings=options.PASS_ON)
@options.config
@options.pywikibot
def check(config: Path, arguments: tuple[str, ...]) -> None:
    """Test all that a run depends on, and edit nothing."""
    for finding in run_checks(config, arguments):
        click.echo(finding)
