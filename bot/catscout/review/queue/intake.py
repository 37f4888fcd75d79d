"""Follows the feed: which pages are new, and which of those we know must be read again."""

import logging
from collections.abc import Iterable
from datetime import datetime, timedelta

from catscout.review.bot import Bot
from catscout.review.pages import part_titles
from catscout.review.publish.section import read_section
from catscout.review.state.records import AT_ONCE, Entry, Position, Saved
from catscout.wiki.records import Change, Listing

log = logging.getLogger(__name__)

# Changes can appear late. The overlap is long on a quiet wiki, and fits in about one request on a busy one.
_OVERLAP_CHANGES, _LEAST_OVERLAP, _MOST_OVERLAP = 300, timedelta(minutes=10), timedelta(days=1)
_CHANGES_KEPT = timedelta(days=30)  # on Wikimedia's wikis; MediaWiki's default is 90


def follow_feed(bot: Bot) -> None:
    state, feed, now = bot.state, bot.settings.feed, bot.wiki.now()
    position = state.position or Position(now, min(now - timedelta(days=feed.first_run_days), _recover(bot)))
    if state.position and now - position.read > _CHANGES_KEPT:
        log.warning("After so long a pause, new and moved pages come from the logs; former redirects may be missed.")
    edits = state.position is not None or feed.source == "recent-changes"
    changes = list(bot.wiki.changes(position.since, edits))
    fresh = [change for change in changes if change.key not in position.seen]
    for change in sorted(fresh, key=lambda change: (change.kind == "hidden", change.time)):
        _take(bot, change)
    bot.facts.refresh(fresh)
    times = sorted(change.time for change in changes)[-_OVERLAP_CHANGES - 1 :]
    since = min(times[0], now - _LEAST_OVERLAP) if len(times) > _OVERLAP_CHANGES else position.since
    since = max(since, position.since, now - _MOST_OVERLAP).replace(microsecond=0)
    state.position = Position(now, since, {change.key: change.time for change in changes if change.time >= since})


def _take(bot: Bot, change: Change) -> None:
    entry = bot.state.entries.get(change.page)
    if _is_arrival(bot, change) and not (entry and (entry.revision or entry.closed or entry.reviewed)):
        entry = bot.state.entries[change.page] = Entry(change.page, change.title, change.time)
    if entry and change.kind == "hidden":
        entry.close()
    if entry:
        entry.due = AT_ONCE


def _is_arrival(bot: Bot, change: Change) -> bool:
    feed = bot.settings.feed
    if feed.source == "generator" or not change.page:
        return False
    if change.kind == "moved":
        return change.destination in feed.namespaces and change.namespace not in feed.namespaces
    wanted = change.kind == "arrived" or (change.kind == "edited" and feed.source == "recent-changes")
    return wanted and change.namespace in feed.namespaces


def sweep(bot: Bot, listed: Iterable[Listing]) -> None:
    """Takes pages from a generator. One that has had its turn comes back only after it has changed."""
    state, feed, room = bot.state, bot.settings.feed, bot.settings.feed.pages_per_run
    for page in listed:
        known = page.id in state.entries or state.swept.get(page.id) == page.revision
        if page.namespace in feed.namespaces and not known:
            state.entries[page.id] = Entry(page.id, page.title, bot.wiki.now(), due=AT_ONCE)
            state.swept[page.id] = page.revision
            if not (room := room - 1):
                return


def audit(bot: Bot) -> None:
    """Suppression leaves no trace in the logs. So one request a run asks after the rows' revisions, in turn."""
    rows = [entry for entry in bot.state.entries.values() if entry.revision]
    rows.sort(key=lambda entry: (entry.due is None, entry.checked or AT_ONCE))
    rows = rows[: max(bot.wiki.limit, sum(entry.due is not None for entry in rows))]
    revisions = bot.wiki.revisions([entry.revision for entry in rows])
    for entry in rows:
        revision, entry.checked = revisions.get(entry.revision), bot.wiki.now()
        if revision is None:
            entry.clear()
        elif revision.hidden:
            entry.close()
        if revision is None or not revision.latest:
            entry.due = entry.due or AT_ONCE


def rescore_if_changed(bot: Bot, scoring: str) -> None:
    """A new model or new settings apply to the rows that are there already."""
    if bot.state.scoring != scoring:
        bot.state.scoring = scoring
        for entry in bot.state.entries.values():
            if entry.revision:
                entry.due = entry.due or AT_ONCE


def _recover(bot: Bot) -> datetime:
    """Without a state, the reports tell which pages were under review. Returns how far the feed had got."""
    now, found = bot.wiki.now(), dict[int, datetime]()
    for report in bot.places.reports:
        for title in part_titles(report):
            section = read_section(bot.wiki.texts([title])[title].text)
            if not section.marked:
                break
            bot.state.reports[title] = Saved(list(section.rows))
            found |= {page: min(time, now) for page, time in section.rows.items()}
    # Anyone can forge a row, so none leads to a talk post or far into the past. The feed brings back the new pages.
    for page, time in found.items():
        bot.state.entries[page] = Entry(page, "", time, due=AT_ONCE, listed=time, talk_done=True)
    return max(now - _CHANGES_KEPT, *found.values()) if found else now
