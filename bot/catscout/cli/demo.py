from typing import Literal

import click


@click.command()
@click.option("--language", type=click.Choice(["en", "de"]), default="en", show_default=True)
def demo(language: Literal["en", "de"]) -> None:
    """Show the bot's work on a made-up wiki, with no server."""
    from catscout import demo

    for step in demo.demo(language):
        click.echo(step)
