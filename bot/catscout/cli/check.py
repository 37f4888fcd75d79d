from pathlib import Path

import click

from catscout.cli import options


@click.command(context_settings=options.PASS_ON)
@options.config
@options.pywikibot
def check(config: Path, arguments: tuple[str, ...]) -> None:
    """Test all that a run depends on, and edit nothing."""
    from catscout.operation import check

    for finding in check.check(config, arguments):
        click.echo(finding)
