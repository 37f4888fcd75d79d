"""Follows the feed: which pages are new, and which of those we know must be read again."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import batched

from catscout.pages.page import CATEGORY
from catscout.review.bot import Bot
from catscout.review.pages import part_titles
from catscout.review.publish.section import read_section
from catscout.review.queue.position import CHANGES_KEPT, Bookmark
from catscout.review.state.records import AT_ONCE, Entry, Position, Saved
from catscout.wiki.records import Change, Listing

log = logging.getLogger(__name__)

_CHANGES_AT_ONCE = 5000
MOST_UNREAD = 50_000  # pages; with more, the feed waits for the next run, so that memory is bounded


@dataclass
class FeedResult:
    touched_controls: bool = False  # a control page or a blocked category has changed in a way that needs a new look


def follow_feed(bot: Bot, checkpoint: Callable[[], None], note: Callable[[Sequence[Change]], None]) -> FeedResult:
    """Streams the changes, shows each batch to `note`, and moves the position after it."""
    state = bot.state
    now = bot.wiki.now()
    with_edits = state.position is not None or bot.settings.feed.source == "recent-changes"
    start = state.position or _first_position(bot)
    if state.position and now - start.read > CHANGES_KEPT:
        log.warning("After so long a pause, new and moved pages come from the logs; former redirects may be missed.")
    bookmark = Bookmark(start, now)
    result = FeedResult()
    bot.facts.start_run()
    unread = sum(entry.listed is None for entry in state.entries.values())
    for changes in batched(bot.wiki.changes(start.since, with_edits), _CHANGES_AT_ONCE):
        fresh = [change for change in changes if bookmark.is_new(change)]
        unread += sum(_take(bot, change) for change in fresh)
        result.touched_controls |= _forget_what_changed(bot, fresh)
        note(fresh)
        for change in changes:
            bookmark.move_past(change)
        state.position = bookmark.on_the_way()
        checkpoint()
        if unread >= MOST_UNREAD and len(changes) == _CHANGES_AT_ONCE:
            _pause(bot, state.position)
            return result
    state.position = bookmark.at_the_end()
    return result


def _pause(bot: Bot, position: Position) -> None:
    log.warning("The feed is read up to %s, and goes on in the next run.", f"{position.read:%Y-%m-%d %H:%M}")
    # The rest of it may delete what is on the report, so the wiki is asked about that instead.
    for entry in bot.state.entries.values():
        entry.checked = None
    bot.state.titles.clear()
    bot.state.facts.clear()


def _take(bot: Bot, change: Change) -> bool:
    """Says whether it brings a page that was not waiting yet."""
    entry = bot.state.entries.get(change.page)
    is_new = _is_arrival(bot, change) and _may_start_afresh(entry, change.time)
    was_waiting = entry is not None and entry.listed is None
    if is_new:
        entry = _enter(bot, change.page, change.title, change.time)
    if entry is None:
        return False
    if change.kind == "hidden":
        entry.close()
    if entry.verdicts or not entry.expired:
        entry.due = AT_ONCE
    return is_new and not was_waiting


def _may_start_afresh(entry: Entry | None, time: datetime) -> bool:
    if entry is None:
        return True
    if entry.expired:
        return time >= entry.expired.replace(microsecond=0) and not entry.closed
    return not (entry.revision or entry.closed or entry.reviewed)


def _enter(bot: Bot, page: int, title: str, time: datetime) -> Entry:
    earlier = bot.state.entries.get(page)
    entry = Entry(page, title, min(time, bot.wiki.now()), due=AT_ONCE, verdicts=earlier.verdicts if earlier else {})
    bot.state.entries[page] = entry
    return entry


def _is_arrival(bot: Bot, change: Change) -> bool:
    feed = bot.settings.feed
    if feed.source == "generator" or not change.page:
        return False
    if change.kind == "moved":
        return change.destination in feed.namespaces and change.namespace not in feed.namespaces
    wanted = change.kind == "arrived" or (change.kind == "edited" and feed.source == "recent-changes")
    return wanted and change.namespace in feed.namespaces


def _forget_what_changed(bot: Bot, changes: Sequence[Change]) -> bool:
    """Empties the caches of it, and says whether the controls must be read again."""
    state = bot.state
    bot.facts.refresh(changes)
    touched_controls = False
    for change in changes:
        for title in change.titles:
            state.titles.pop(title, None)
        if change.kind == "moved" and state.moves.pop(bot.moves.proper(change.title), None) is not None:
            touched_controls = True
        if change.namespace == CATEGORY and state.blocklist.names_one(change.title.partition(":")[2]):
            state.blocklist = replace(state.blocklist, checked=0)
            touched_controls = True
    return touched_controls


def sweep(bot: Bot, listed: Iterable[Listing]) -> None:
    """Takes pages from a generator. One that has had its turn comes back only after it has changed."""
    state = bot.state
    room = bot.settings.feed.pages_per_run
    for page in listed:
        entry = state.entries.get(page.id)
        is_known = (entry and (entry.closed or not entry.expired)) or state.swept.get(page.id) == page.revision
        if page.namespace in bot.settings.feed.namespaces and not is_known:
            _enter(bot, page.id, page.title, bot.wiki.now())
            state.swept[page.id] = page.revision
            room -= 1
            if not room:
                return


def _first_position(bot: Bot) -> Position:
    now = bot.now()
    return Position(now, min(now - timedelta(days=bot.settings.feed.first_run_days), _recover(bot)))


def _recover(bot: Bot) -> datetime:
    """Without a state, the reports tell which pages were under review. Returns how far the feed had got."""
    now = bot.wiki.now()
    arrivals: dict[int, datetime] = {}
    for report in bot.places.reports:
        for title in part_titles(report):
            section = read_section(bot.wiki.texts([title])[title].text)
            if not section.marked:
                break
            bot.state.reports[title] = Saved(list(section.rows))
            arrivals |= {page: min(time, now) for page, time in section.rows.items()}
    # Anyone can forge a row, so none leads to a talk post or far into the past. The feed brings back the new pages.
    for page, time in arrivals.items():
        bot.state.entries[page] = Entry(page, "", time, due=AT_ONCE, listed=time, talk_done=True)
    return max(now - CHANGES_KEPT, *arrivals.values()) if arrivals else now
