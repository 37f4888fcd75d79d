from typing import Literal

import click

lazy from catscout.demo.run import demo_steps


@click.command()
@click.option("--language", type=click.Choice(["en", "de"]), default="en", show_default=True)
@click.option("--wikitext", is_flag=True, help="Show the report as the bot saves it.")
def demo(language: Literal["en", "de"], wikitext: bool) -> None:
    """Show the bot's work on a made-up wiki, with no server."""
    for step in demo_steps(language, wikitext):
        click.echo(step)
