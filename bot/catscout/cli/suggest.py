from pathlib import Path
from typing import Any

import click

from catscout.cli import options
from catscout.support import listing
from catscout.support.startup import prepare_process
lazy from catscout.operation import suggest as suggesting
lazy from catscout.operation.explain import explain_page
lazy from catscout.operation.named_pages import Request

_dump = click.option("--dump", type=Path, metavar="FILE", help="Take the pages from this dump, offline.")
_config = click.option("--config", type=Path, metavar="FILE", help="Settings to take the wiki, model and rules from.")
_api = click.option("--api", metavar="URL", help="The api.php of the wiki that titles and generators refer to.")
_precision = click.option(
    "--precision", type=options.PRECISION, help="Share of suggestions that should be right.  [default: 0.8]"
)


@click.command(context_settings=options.PASS_ON)
@click.argument("names", metavar="[TITLE | FILE | -GENERATOR]...", nargs=-1, type=click.UNPROCESSED)
@_dump
@click.option("--as-feed", is_flag=True, help="The dump is a list of edits in time order: learn from them on the way.")
@options.model
@_config
@_api
@click.option("--format", "form", type=click.Choice(listing.FORMATS), default="table")
@click.option("--top", type=click.IntRange(1), help="List the N most probable categories, suggested or not.")
@click.option("--guesses", is_flag=True, help="Mark up to five guesses for each page without categories.")
@click.option("--uncategorised", "--uncategorized", is_flag=True, help="Keep to pages without categories.")
@click.option("--with-suggestions", is_flag=True, help="Keep to pages that get a suggestion.")
@_precision
@click.option("--threshold", type=click.Choice(["precision", "rcut", "scut"]), help="[default: precision]")
def suggest(
    as_feed: bool, form: str, top: int | None, guesses: bool, uncategorised: bool, with_suggestions: bool, **given: Any
) -> None:
    """Show categories for pages, without editing anything.

    Pages are titles, wikitext files, a dump, or pywikibot generators such as -cat:Fish, -uncat, -file:titles.txt and
    -search:cod. With a dump, titles choose among its articles.
    """
    prepare_process()
    wanted = suggesting.Listing(form, top, guesses, uncategorised, with_suggestions)
    listing.write(suggesting.suggest(_request(**given), wanted, as_feed=as_feed))


@click.command()
@click.argument("page")
@click.argument("category", required=False)
@_dump
@options.model
@_config
@_api
@_precision
def explain(page: str, category: str | None, **given: Any) -> None:
    """Say why a category was or was not offered.

    PAGE is a title or a wikitext file. Without CATEGORY, its five most probable ones are explained.
    """
    prepare_process()
    listing.write(explain_page(_request((page,), **given), category))


def _request(
    names: tuple[str, ...],
    dump: Path | None,
    model: Path | None,
    config: Path | None,
    api: str | None,
    **overrides: Any,
) -> Request:
    options.refuse_misspelt(names)
    folder, settings = options.model_and_settings(model, config)
    scouting = (settings.scouting if settings else {}) | {name: value for name, value in overrides.items() if value}
    return Request(names, dump, folder, options.config_for(model, config), api, scouting)
