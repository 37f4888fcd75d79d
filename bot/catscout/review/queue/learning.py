"""Teaches the scout what editors have done since the model was trained.

The feed only names the pages. Each is read as it now stands, which takes care of reverts, moves and deletions.
"""

import logging
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import batched, islice

from catscout.errors import CatscoutError
from catscout.pages.page import CATEGORY
from catscout.review.bot import Bot
from catscout.review.queue.adviser import Adviser
from catscout.review.queue.reader import PageReader
from catscout.review.queue.rows import titles_in_reasons
from catscout.review.state.records import State
from catscout.suggestions.parsed import own_rows
from catscout.wiki.errors import Busy, Unavailable
from catscout.wiki.records import Change, LivePage

log = logging.getLogger(__name__)

MOST_UNLEARNED = 4000  # titles; the scout keeps no more pages than that, so the older ones are let go
_CHANGES_LOOKED_BACK = 20_000  # for a new model
_BATCH = 50


def note_changes(state: State, articles: Collection[int], changes: Iterable[Change]) -> None:
    """Queues the titles of categories and of pages in the `articles` namespaces, in the order of their last changes."""
    namespaces = {*articles, CATEGORY}
    unlearned = state.unlearned
    for change in changes:
        for namespace, title in ((change.namespace, change.title), (change.destination, change.target)):
            if namespace in namespaces:
                unlearned.pop(title, None)
                unlearned[title] = None
    for title in list(islice(unlearned, max(0, len(unlearned) - MOST_UNLEARNED))):
        del unlearned[title]


def learn(bot: Bot, adviser: Adviser, reader: PageReader, checkpoint: Callable[[], None]) -> None:
    state = bot.state
    if state.learned_for != adviser.model.version:
        _start_afresh(bot, adviser)
    titles = list(state.unlearned)
    if not titles:
        return
    recent = adviser.scout.recent
    before = {title: recent.pages.get(title) for title in titles}
    for batch in batched(titles, _BATCH):
        _learn_batch(bot, adviser, reader, batch)
        checkpoint()
    _score_again(bot, adviser, {title for title in titles if recent.pages.get(title) != before[title]})
    adviser.save_recent()
    state.unlearned.clear()


def _start_afresh(bot: Bot, adviser: Adviser) -> None:
    """A dump is days old when its model goes into use, and the feed has long passed those days."""
    newest_first = bot.wiki.latest_changes(adviser.last_edit)
    changes = list(islice(newest_first, _CHANGES_LOOKED_BACK))
    bot.state.unlearned.clear()
    note_changes(bot.state, adviser.model.corpus.namespaces, reversed(changes))
    adviser.save_recent()  # in place of what a lost state left behind
    bot.state.learned_for = adviser.model.version


def _learn_batch(bot: Bot, adviser: Adviser, reader: PageReader, titles: Sequence[str]) -> None:
    """Evidence that cannot be had is done without, and holds up no run."""
    recent = adviser.scout.recent
    try:
        pages = reader.by_title(titles)
    except Unavailable as fault:
        if isinstance(fault, Busy) or not bot.wiki.can_read_pages():
            raise
        log.warning("%r and %d more could not be read, and are not learned from: %s", titles[0], len(titles) - 1, fault)
        return
    pages = _fit_to_learn(bot, adviser, reader, pages)
    for title in set(titles).difference(page.title for page in pages):
        recent.forget(title)
    try:
        recent.learn(pages)
    except CatscoutError, OSError:
        raise
    except Exception:  # a fault of ours that some page brings out
        log.exception("%r and %d more could not be learned from. Please report this.", titles[0], len(titles) - 1)


def _fit_to_learn(bot: Bot, adviser: Adviser, reader: PageReader, pages: list[LivePage]) -> list[LivePage]:
    """Reasons name the pages that were learned, so a new one must be fit for a row. The model names its own anyway."""
    rows = own_rows(adviser.model.corpus, [page.title for page in pages])
    new = [page for page, row in zip(pages, rows, strict=True) if row < 0 and page.namespace != CATEGORY]
    entries = bot.state.entries
    closed = {page.id for page in pages if page.id in entries and entries[page.id].closed}
    eligible = reader.eligibility.of(new, adviser.model.corpus.namespaces)
    unfit = {page.id for page in new} - {page.id for page in eligible}
    return [page for page in pages if page.id not in closed | unfit]


def _score_again(bot: Bot, adviser: Adviser, changed: Collection[str]) -> None:
    """Rows that rest on a page that has been filed differently, or that offer a category that has been emptied."""
    if not changed:
        return
    is_emptied = adviser.scout.recent.is_emptied
    for entry in bot.state.entries.values():
        rests_on_one = any(title in changed for title in titles_in_reasons(entry.candidates))
        if rests_on_one or any(is_emptied(candidate.category) for candidate in entry.candidates):
            entry.read_again()
