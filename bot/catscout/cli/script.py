from pathlib import Path

import click

from catscout.cli import options
lazy from catscout.operation.script import script_for


@click.command(context_settings=options.PASS_ON)
@options.config
@options.pywikibot
def script(config: Path, arguments: tuple[str, ...]) -> None:
    """Print the review script, to paste into the wiki once."""
    page, source = script_for(config, arguments)
    click.echo(source, nl=False)
    click.echo(f"Save this as {page}.", err=True)
