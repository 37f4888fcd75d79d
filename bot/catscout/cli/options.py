"""Options that several commands share."""

from collections.abc import Iterable
from pathlib import Path

import click

from catscout.support.defaults import DEFAULT_MODEL
lazy from catscout.settings import Settings, load_settings

_DEFAULT_CONFIG = Path("config.yaml")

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
config = click.option("--config", type=Path, metavar="FILE", default=_DEFAULT_CONFIG, show_default=True)
model = click.option("--model", type=Path, metavar="DIR", help=f"[default: the one in config.yaml, or {DEFAULT_MODEL}]")


def config_for(folder: Path | None, file: Path | None) -> Path | None:
    """A command that is given a model reads settings only if it is given those too."""
    return file or (_DEFAULT_CONFIG if not folder and _DEFAULT_CONFIG.exists() else None)


def model_and_settings(folder: Path | None, file: Path | None = None) -> tuple[Path, Settings | None]:
    if not (file := config_for(folder, file)):
        return folder or DEFAULT_MODEL, None

    settings = load_settings(file)
    return folder or settings.model, settings


def refuse_misspelt(arguments: Iterable[str]) -> None:
    """Where unknown options are passed on to pywikibot, those with two dashes were meant for us."""
    if misspelt := [argument for argument in arguments if argument.startswith("--")]:
        raise click.NoSuchOption(misspelt[0])


def _single_dash(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    refuse_misspelt(values)
    if stray := [value for value in values if not value.startswith("-")]:
        raise click.UsageError(f"Got unexpected extra argument ({stray[0]})")
    return values


# The context settings of a command that takes pywikibot's options. Click would find a -h within -search:.
PASS_ON = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
pywikibot = click.argument("arguments", metavar="[-PYWIKIBOT-OPTION]...", nargs=-1, callback=_single_dash)
