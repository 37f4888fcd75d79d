from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import click

from catscout.cli import options
from catscout.support import listing
lazy from catscout.classes import building
lazy from catscout.classes.classifier import Classes
lazy from catscout.classes.embedding.store import PageEmbeddings
lazy from catscout.classes.examples.request import BuildRequest, Wiki, define
lazy from catscout.classes.listing import CLASS_COLUMNS, MEMBER_COLUMNS, built_lines, class_rows
lazy from catscout.evaluation.classes.comparison import ComparisonPlan, compare
lazy from catscout.maintenance.members import FindRequest, list_members
lazy from catscout.maintenance.missing import MISSING_COLUMNS, MissingRequest, find_missing
lazy from catscout.maintenance.screening import Screen
lazy from catscout.maintenance.split.run import SplitRequest, split_category
lazy from catscout.model.store import Model
lazy from catscout.rules.offering import Policy
lazy from catscout.wiki.read_only import open_read_only

_config = click.option("--config", type=Path, metavar="FILE", help="Settings to take the model and the wiki from.")
_api = click.option("--api", metavar="URL", help="The wiki's api.php, for what the model cannot know.")
_least = partial(click.option, "--least", type=options.PRECISION, show_default=True, help="Lowest probability.")
_format = partial(click.option, "--format", "form", type=click.Choice(listing.FORMATS), default="table")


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
@click.option("--no-tie", "untie", is_flag=True, help="End the tie that the class has from an earlier build.")
@click.option("--language", metavar="CODE", help="The titles are those of the wiki in this language.")
@options.model
@_config
@_api
def build(catalogue: bool, model: Path | None, config: Path | None, api: str | None, **asked: Any) -> None:
    """Build classes from examples. FILE is YAML (class name to titles) or a list of titles."""
    sources = sum(bool(asked[source]) for source in ("file", "category", "page"))
    if sources > 1 or (catalogue and any(asked.values())):
        raise click.UsageError("Give one of FILE, --category and --page, or --catalogue alone.")
    if asked["tie"] and asked["untie"]:
        raise click.UsageError("Give --tie or --no-tie, not both.")
    opened = _open(model, config)
    if catalogue:
        wanted = building.catalogue_classes(opened)
        listing.write(listing.lines("table", class_rows(building.build(opened, wanted), wanted), CLASS_COLUMNS))
    else:
        wanted = define(opened, BuildRequest(**asked), _connector(api, config))
        counted = PageEmbeddings(opened.corpus, opened.folder).is_small
        listing.write(built_lines(building.build(opened, wanted), counted=counted))


@classes.command()
@click.argument("names", metavar="[CLASS]...", nargs=-1)
@click.option("--category", metavar="NAME", help="Keep to the pages in this category and its subcategories.")
@click.option("--depth", type=click.IntRange(0, 20), default=3, show_default=True, help="Levels of subcategories.")
@_format()
@_least(default=0.35)
@options.model
@_config
def find(form: str, model: Path | None, config: Path | None, **asked: Any) -> None:
    """List the members of classes among the model's pages, most probable first."""
    opened, screen = _open_screened(model, config, connect=None)
    rows = list_members(opened, screen, FindRequest(**asked, as_edits=form == "quickcategories"))
    listing.write(listing.lines(form, rows, MEMBER_COLUMNS))


@classes.command("list")
@_format(type=click.Choice(["table", "jsonl", "csv"]))
@options.model
@_config
def list_(form: str, model: Path | None, config: Path | None) -> None:
    """Show the classes of a model, with estimates of their precision and recall."""
    opened = Classes.open(_open(model, config))
    if not opened.definitions:
        click.echo("This model has no classes; make one with `catscout class build`.", err=True)
    listing.write(listing.lines(form, class_rows(opened.summaries, opened.definitions), CLASS_COLUMNS))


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
    for table in compare(dumps, ComparisonPlan(**plan)):
        click.echo(table)


@click.command()
@click.argument("categories", metavar="CATEGORY...", nargs=-1, required=True)
@click.option("--example", "examples", metavar="TITLE", multiple=True, help="A page that belongs; may be repeated.")
@click.option("--examples", "examples_file", type=Path, metavar="FILE", help="A list of such pages.")
@click.option("--parent", "parents", metavar="CATEGORY", multiple=True, help="Of a new category; may be repeated.")
@click.option("--new", is_flag=True, help="The category is to be a new one, however like another's its name is.")
@_format()
@_least(default=0.5)
@options.model
@_config
@_api
def missing(form: str, model: Path | None, config: Path | None, api: str | None, **asked: Any) -> None:
    """List the pages that seem to be missing from categories, which may be new and empty."""
    if len(asked["categories"]) > 1 and (asked["examples"] or asked["examples_file"]):
        raise click.UsageError("Examples are for one category at a time.")
    opened, screen = _open_screened(model, config, _connector(api, config))
    listing.write(listing.lines(form, find_missing(opened, screen, MissingRequest(**asked)), MISSING_COLUMNS))


@click.command()
@click.argument("category")
@click.option("--groups", type=Path, metavar="FILE", help="YAML: each new subcategory's name, and a few example pages.")
@click.option("--propose", is_flag=True, help="Propose groups, even if the category has subcategories.")
@click.option("--count", type=click.IntRange(2, 100), help="Propose so many groups.  [default: as many as fit best]")
@_format()
@_least(default=0.5)
@options.model
@_config
@_api
def split(form: str, model: Path | None, config: Path | None, api: str | None, **asked: Any) -> None:
    """Sort a category's pages into its subcategories, or into groups that you give.

    Given neither, it proposes groups for you to name.
    """
    if asked["groups"] and (asked["propose"] or asked["count"]):
        raise click.UsageError("Give --groups, or have groups proposed, not both.")
    opened, screen = _open_screened(model, config, _connector(api, config))
    listing.write(split_category(opened, screen, SplitRequest(**asked), form))


def _open(folder: Path | None, config: Path | None) -> Model:
    return Model.open(options.model_and_settings(folder, config)[0])


def _open_screened(
    folder: Path | None, config: Path | None, connect: Callable[[], Wiki] | None
) -> tuple[Model, Screen]:
    folder, settings = options.model_and_settings(folder, config)
    model = Model.open(folder)
    return model, Screen(model, settings.policy if settings else Policy(), connect() if connect else None)


def _connector(api: str | None, config: Path | None) -> Callable[[], Wiki] | None:
    """None unless a wiki was named."""
    if not (api or config):
        return None
    return cache(lambda: open_read_only(api, config))
