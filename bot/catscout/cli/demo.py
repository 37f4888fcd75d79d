from typing import Literal

import click

lazy from catscout.demo.run import demo_steps


@click.command()
@click.option("--language", type=click.Choice(["en", "de"]), default="en", show_default=True)
def demo(language: Literal["en", "de"]) -> None:
    """Show the bot's work on a made-up wiki, with no server."""
    for step in demo_steps(language):
        click.echo(step)
