from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any
lazy from itertools import batched

import click

from catscout.cli import options
lazy from catscout.classes import building, listing
lazy from catscout.classes.classifier import Classes
lazy from catscout.classes.examples import request
lazy from catscout.classes.examples.request import Wiki
lazy from catscout.classes.listing import class_table, member_lines
lazy from catscout.evaluation.classes.comparison import Plan, compare
lazy from catscout.maintenance.missing import find_missing
lazy from catscout.model.store import Model
lazy from catscout.rules.offering import Policy
lazy from catscout.wiki.read_only import open_read_only

_config = click.option("--config", type=Path, metavar="FILE", help="Settings to take the model and the wiki from.")
_api = click.option("--api", metavar="URL", help="The wiki's api.php, for what the model cannot know.")
_least = partial(click.option, "--least", type=options.PRECISION, show_default=True, help="Lowest probability.")


@click.group("class")
def classes() -> None:
    """Classifiers from about ten example pages."""


@classes.command()
@click.argument("file", type=Path, required=False)
@click.option("--category", metavar="NAME", help="Take this category's members as the examples.")
@click.option("--page", metavar="TITLE", help="Take the pages listed on this wiki page as the examples.")
@click.option("--catalogue", is_flag=True, help="Build the ready-made classes that this wiki has examples of.")
@click.option("--name", help="[default: the name of the file, category or page]")
@click.option("--counter", type=Path, metavar="FILE", help="Titles of pages that do not belong.")
@click.option("--tie", metavar="CATEGORY", help="Let the bot offer this category to pages of the class.")
@click.option("--language", metavar="CODE", help="The titles are those of the wiki in this language.")
@options.model
@_config
@_api
def build(catalogue: bool, model: Path | None, config: Path | None, api: str | None, **asked: Any) -> None:
    """Build classes from examples. FILE is YAML (class name to titles) or a list of titles."""

    sources = sum(bool(asked[source]) for source in ("file", "category", "page"))
    if sources > 1 or (catalogue and any(asked.values())):
        raise click.UsageError("Give one of FILE, --category and --page, or --catalogue alone.")
    opened = _open(model, config)
    if catalogue:
        wanted = building.catalogue_classes(opened)
        click.echo(listing.class_table(building.build(opened, wanted), wanted))
    else:
        wanted = request.define(opened, request.Request(**asked, wiki=_wiki(api, config)))
        _print(listing.built_lines(building.build(opened, wanted)))


@classes.command()
@click.argument("names", metavar="[CLASS]...", nargs=-1)
@click.option("--format", "form", type=click.Choice(["table", "jsonl"]), default="table")
@_least(default=0.35)
@options.model
@_config
def find(names: tuple[str, ...], form: str, least: float, model: Path | None, config: Path | None) -> None:
    """List the members of classes among the model's pages."""

    _print(member_lines(Classes.open(_open(model, config)).find(names, least), form))


@classes.command("list")
@options.model
@_config
def list_(model: Path | None, config: Path | None) -> None:
    """Show the classes of a model."""

    opened = Classes.open(_open(model, config))
    click.echo(class_table(opened.summaries, opened.definitions))


@classes.command()
@click.argument("names", metavar="[CLASS]...", nargs=-1)
@click.option("--catalogue", is_flag=True, help="Remove all the ready-made classes.")
@options.model
@_config
def remove(names: tuple[str, ...], catalogue: bool, model: Path | None, config: Path | None) -> None:
    """Remove classes from a model."""

    if not (names or catalogue):
        raise click.UsageError("Name a class, or give --catalogue.")
    building.remove(_open(model, config), names, ready_made=catalogue)


@classes.command()
@click.argument("dumps", metavar="DUMP...", type=Path, nargs=-1, required=True)
@click.option("--labels", type=Path, metavar="FILE", help="Title, part and classes.  [default: the largest categories]")
@click.option("--skip", "skipped", metavar="CLASS", multiple=True, help="A label to leave out, such as a catch-all.")
@click.option("--examples", "counts", type=click.IntRange(3), multiple=True, default=(5, 10, 25, 50), show_default=True)
@click.option("--seeds", type=click.IntRange(1), default=3, show_default=True, help="Draws of examples to average.")
@click.option("--global-groups", is_flag=True, help="Also the paper's features from links and lists (slower).")
def evaluate(dumps: tuple[Path, ...], **plan: Any) -> None:
    """Measure our classifiers and the ClassifyWiki paper's on a wiki."""

    for table in compare(dumps, Plan(**plan)):
        click.echo(table)


@click.command()
@click.argument("category")
@click.option("--format", "form", type=click.Choice(["table", "jsonl", "quickcategories"]), default="table")
@_least(default=0.5)
@options.model
@_config
@_api
def missing(category: str, form: str, least: float, model: Path | None, config: Path | None, api: str | None) -> None:
    """List the pages that seem to be missing from a category."""

    (folder, settings), wiki = options.model_and_settings(model, config), _wiki(api, config)
    policy = settings.policy if settings else Policy()
    found = find_missing(Model.open(folder), category, least, policy, wiki() if wiki else None)
    _print(member_lines(found, form, key="category"))


def _open(folder: Path | None, config: Path | None) -> Model:

    return Model.open(options.model_and_settings(folder, config)[0])


def _wiki(api: str | None, config: Path | None) -> Callable[[], Wiki] | None:
    return cache(partial(_connect, api, config)) if api or config else None


def _connect(api: str | None, config: Path | None) -> Wiki:

    return open_read_only(api, config)


def _print(lines: Iterable[str]) -> None:

    for block in batched(lines, 1_000):  # click flushes after each call, and there may be millions of lines
        click.echo("\n".join(block))
