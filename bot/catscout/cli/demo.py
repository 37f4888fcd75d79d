from typing import Literal

import click


@click.command()
@click.option("--language", type=click.Choice(["en", "de"]), default="en", show_default=True)
def demo(language: Literal["en", "de"]) -> None:
    """Train on a made-up sample wiki and show the bot's work on it, with no server."""
    from catscout import demo

    for step in demo.demo(language):
        click.echo(step)
