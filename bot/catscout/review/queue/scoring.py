"""Reads the pages that are due, and brings their entries up to date."""

import logging
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from itertools import batched

from catscout.errors import CatscoutError
from catscout.pages.page import Page
from catscout.pages.wikitext import category_links
from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.queue.adviser import Adviser, Opinion
from catscout.review.queue.deletion import DeletionTags
from catscout.review.queue.feedback import held_back, notice_accepted, notice_rejected
from catscout.review.state.records import Entry
from catscout.rules.offering import is_housekeeping
from catscout.wiki.errors import Unavailable

log = logging.getLogger(__name__)

_BATCH = 50
_REPLICA_LAG = timedelta(minutes=5)  # a page that is not there yet may be on its way
_FAILED_READS, _MOST_FAILURES = 2, 20  # in a run; of a page


def score_due_pages(bot: Bot, adviser: Adviser, controls: Controls, checkpoint: Callable[[], None]) -> None:
    failed, tags = 0, DeletionTags(bot.settings.feed, bot.wiki.site)
    for batch in _due(bot):
        try:
            pages = {page.id: page for page in bot.wiki.pages([entry.id for entry in batch])}
        except Unavailable as fault:
            if fault.retry_after:  # the wiki is busy, which is no page's fault
                raise
            _unreadable(bot, batch, fault)
            if (failed := failed + 1) == _FAILED_READS:
                raise
            continue
        ready = [pages[entry.id] for entry in batch if _settle(bot, entry, pages.get(entry.id), controls, tags)]
        _score(bot, adviser, ready)
        checkpoint()


def _due(bot: Bot) -> Iterator[list[Entry]]:
    """Pages from a batch that could not be read come last and alone, so that one bad page holds up no other."""
    limit = bot.settings.feed.pages_per_run
    waiting = [entry for entry in bot.state.entries.values() if entry.due]
    due = [entry for entry in waiting if entry.due and not _must_wait(bot, entry.due)]
    due.sort(key=lambda entry: (entry.failures, not entry.revision))
    bot.tally.update({"waiting": len(waiting) - len(due), "left over": len(due[limit:])})
    sound, suspect = ([entry for entry in due[:limit] if bool(entry.failures) is failed] for failed in (False, True))
    yield from batched(sound, _BATCH)
    yield from ([entry] for entry in suspect)


def _unreadable(bot: Bot, batch: list[Entry], fault: Unavailable) -> None:
    bot.troubles.append(Unavailable(f"{batch[0].title!r} and {len(batch) - 1} more could not be read: {fault}"))
    for entry in batch:
        entry.failures += 1
        if entry.failures >= _MOST_FAILURES:
            _pass_over(bot, entry)


def _settle(bot: Bot, entry: Entry, page: Page | None, controls: Controls, tags: DeletionTags) -> bool:
    """Does what cannot wait, and says whether the page is ready to be scored."""
    now, entry.failures = bot.wiki.now(), 0
    if page is None and not entry.listed and now - entry.found < _REPLICA_LAG:
        return False
    if page is None or not _is_eligible(bot, page) or tags.on(page):
        _pass_over(bot, entry)
        return False
    entry.title = page.title
    notice_rejected(bot, entry, controls)
    notice_accepted(bot, entry, _categories(bot, page))
    edited = datetime.fromisoformat(page.timestamp)
    if entry.closed:
        _pass_over(bot, entry)
    elif _must_wait(bot, edited):
        entry.due = edited
        bot.tally["waiting"] += 1
    else:
        return True
    return False


def _must_wait(bot: Bot, edited: datetime) -> bool:
    wait = timedelta(minutes=bot.settings.feed.wait_minutes)
    return bool(wait) and bot.wiki.now() - edited < wait


def _is_eligible(bot: Bot, page: Page) -> bool:
    is_text = page.redirect is None and page.content_model == "wikitext"
    is_ours = page.title == bot.wiki.main_page or bot.places.is_own(page.title)
    return is_text and not is_ours and page.namespace in bot.settings.feed.namespaces


def _categories(bot: Bot, page: Page) -> set[str]:
    """The wiki's list lags behind the text. On a draft, a category is added as a plain link."""
    is_draft = page.namespace not in bot.wiki.article_namespaces
    return {*page.categories, *category_links(page.text.replace("[[:", "[[") if is_draft else page.text, bot.wiki.site)}


def _pass_over(bot: Bot, entry: Entry) -> None:
    bot.tally["passed over"] += not entry.closed
    entry.clear()
    entry.due, entry.listed = None, entry.listed or bot.wiki.now()


def _score(bot: Bot, adviser: Adviser, pages: Sequence[Page]) -> None:
    held = held_back(bot.state, bot.settings.controls.hold_back_after)

    def withheld(page: Page, category: str) -> bool:
        reviewed = bot.state.entries[page.id].reviewed
        return reviewed or category in held or category in bot.state.rejected.get(page.id, ())

    try:
        opinions = adviser.consider(pages, withheld)
    except CatscoutError, OSError:
        raise
    except Exception:  # a fault of ours that some page brings out
        if len(pages) == 1:
            log.exception("%r could not be scored and is passed over. Please report this.", pages[0].title)
            _pass_over(bot, bot.state.entries[pages[0].id])
        else:
            for page in pages:
                _score(bot, adviser, [page])
        return
    bot.facts({name for opinion in opinions for name in opinion.advice.categories})  # in one request
    for opinion in opinions:
        _record(bot, opinion)


def _record(bot: Bot, opinion: Opinion) -> None:
    advice, now = opinion.advice, bot.wiki.now()
    entry, has = bot.state.entries[advice.page.id], _categories(bot, advice.page)
    real = [facts for facts in bot.facts(advice.categories).values() if not is_housekeeping(facts)]
    entry.categories = tuple(facts.name for facts in real if facts.has_page or facts.members > 1)
    entry.unnamed, entry.uncategorised = len(real) - len(entry.categories), not (real or entry.reviewed)
    entry.suggestions = tuple(suggestion for suggestion in advice.suggestions if suggestion.category not in has)
    entry.guesses = tuple(advice.guesses) if entry.uncategorised else ()
    entry.offered &= {suggestion.category for suggestion in entry.suggestions}
    entry.classes, entry.revision = opinion.classes, advice.page.revision
    entry.due, entry.checked, entry.listed = None, now, entry.listed or now
    if not entry.reviewed:
        bot.count("pages")
        bot.tally["helped" if entry.suggestions else f"silent: {advice.silence or 'unsure'}"] += 1
