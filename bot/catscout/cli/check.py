from pathlib import Path

import click

from catscout.cli import options


@click.command(context_settings=options.PASS_ON)
@options.config
@options.pywikibot
def check(config: Path, arguments: tuple[str, ...]) -> None:
    """Test the settings, model, connection, login, rights and report page."""
    from catscout.operation import check

    for finding in check.check(config, arguments):
        click.echo(finding)
