"""Explains one page that the user names."""

from collections.abc import Iterator
from pathlib import Path

from catscout.classes.categories import CategoryNames
from catscout.errors import CatscoutError
from catscout.operation.named_pages import NamedPages, Request
from catscout.suggestions.explanation import Explanation
from catscout.suggestions.scout import Withheld, never_withheld
lazy from catscout.review.controls.reading import live_blocklist
lazy from catscout.settings import load_settings
lazy from catscout.wiki.live import LiveWiki, connect


def explain_page(request: Request, typed_category: str | None) -> Iterator[str]:
    named = NamedPages(request)
    page = next(named.pages(), None)
    if page is None:
        raise CatscoutError(f"there is no page {request.names[0]!r}")
    scout = named.scout()
    category = typed_category and CategoryNames(scout.model.corpus, scout.rules.lookup).existing(typed_category)
    is_on_the_bots_wiki = named.wiki and not request.api
    withheld = _blocked(request.config) if request.config and is_on_the_bots_wiki else never_withheld
    return Explanation(scout, page, withheld).lines(category)


def _blocked(config: Path) -> Withheld:
    settings = load_settings(config)
    wiki = LiveWiki(connect(settings.wiki, (), config.absolute().parent))
    blocklist = live_blocklist(settings, wiki)
    return lambda page, category: bool(blocklist.blocked([category], wiki.facts))
