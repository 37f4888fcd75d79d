"""Options that several commands share."""

from pathlib import Path

import click

DEFAULT_MODEL = Path("models/default")

sources = click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
contact = click.option("--contact", help="Your address, for the User-Agent when SOURCE is a URL.")
namespaces = click.option(
    "--namespace",
    "namespaces",
    type=click.IntRange(0),
    multiple=True,
    default=(0,),
    help="Number of a namespace that holds articles; may be repeated.  [default: 0]",
)
jobs = click.option("--jobs", type=click.IntRange(1), help="Number of processes.  [default: all cores]")
METHODS = click.Choice(["ranker", "svm", "frequent"])
PRECISION = click.FloatRange(0, 1, min_open=True, max_open=True)
config = click.option("--config", type=Path, metavar="FILE", default="config.yaml", show_default=True)


def _single_dash(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    if misspelt := [value for value in values if value.startswith("--")]:
        raise click.NoSuchOption(misspelt[0])
    if stray := [value for value in values if not value.startswith("-")]:
        raise click.UsageError(f"Got unexpected extra argument ({stray[0]})")
    return values


PASS_ON = {"ignore_unknown_options": True}  # the context settings of a command that takes pywikibot's options
pywikibot = click.argument("arguments", metavar="[-PYWIKIBOT-OPTION]...", nargs=-1, callback=_single_dash)
