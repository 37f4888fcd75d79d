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
