"""Rows expire and decisions fade. What a wrong clock did to them, and to the feed's position, is undone."""

import logging
from datetime import UTC, datetime, timedelta

from catscout.review.bot import Bot
from catscout.review.queue.position import CHANGES_KEPT, LEAST_OVERLAP
from catscout.review.state.records import Entry, Position

log = logging.getLogger(__name__)

_DECISIONS_KEPT = timedelta(days=90)  # after which a category that was held back gets another chance
_EXPIRED_KEPT = timedelta(days=1)  # in case the clocks were wrong
_CLOCK_SLACK = timedelta(minutes=5)


def expire(bot: Bot) -> None:
    state = bot.state
    now = bot.now()
    window = timedelta(days=bot.settings.report.days)
    for entry in list(state.entries.values()):
        if entry.expired:
            can_be_undone = any(
                now - verdict.decided <= window for verdict in entry.verdicts.values() if verdict.decided
            )
            if now - entry.expired > _EXPIRED_KEPT and not can_be_undone:
                del state.entries[entry.id]
        elif entry.listed and now - entry.listed > window:
            _end_turn(bot, entry, now)
    state.decisions = [decision for decision in state.decisions if now - decision.time < _DECISIONS_KEPT]


def _end_turn(bot: Bot, entry: Entry, now: datetime) -> None:
    entry.ignored = len(entry.open_suggestions())
    for _ in range(entry.ignored):
        bot.count("ignored")
    entry.clear()
    entry.expired = now
    entry.due = entry.due if entry.verdicts else None


def undo_wrong_clock(bot: Bot) -> None:
    state = bot.state
    now = bot.wiki.now()
    lead = now - datetime.now(UTC)
    if lead > _CLOCK_SLACK:
        log.warning("The wiki's clock is %s ahead of this machine's.", timedelta(seconds=round(lead.total_seconds())))
    if state.position:
        state.position = _true_position(bot, state.position, timedelta(seconds=state.clock_lead), lead)
    state.clock_lead = lead.total_seconds()
    for entry in state.entries.values():
        entry.found = min(entry.found, now)
        entry.listed = entry.listed and min(entry.listed, now)
        if entry.expired and entry.expired - bot.now() > _CLOCK_SLACK:
            bot.uncount("ignored", entry.ignored)
            entry.expired = None
            entry.read_again()


def _true_position(bot: Bot, position: Position, last_lead: timedelta, lead: timedelta) -> Position:
    """Changes made since the clock was put right bear earlier times than the position does."""
    now = bot.wiki.now()
    set_back = last_lead - max(lead, timedelta())
    if set_back > _CLOCK_SLACK:
        read = max(position.read - set_back, now - CHANGES_KEPT)
    elif position.read - now > _CLOCK_SLACK:  # both clocks were wrong, so nothing tells when the last run was
        read = now - timedelta(days=bot.settings.report.days)
    else:
        return position
    log.warning("The wiki's clock has been set back. The feed is read again from %s.", f"{read:%Y-%m-%d %H:%M}")
    return Position(read, min(position.since, read - LEAST_OVERLAP), position.seen)
