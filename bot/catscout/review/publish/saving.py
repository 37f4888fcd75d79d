"""Saves the pages of reports that have changed."""

import hashlib
import logging
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from catscout.review.bot import Bot
from catscout.review.publish.data import DataBlock, PageKind, data_block
from catscout.review.publish.exclusion import EXCLUDED, Exclusion
from catscout.review.publish.help import help_lines
from catscout.review.publish.layout import in_own_language, page_lines
from catscout.review.publish.section import rewrite, timeless
from catscout.review.queue.rows import Row
from catscout.review.state.records import Saved
from catscout.wiki.errors import Filtered, Refused
from catscout.wiki.records import Edit, Text

log = logging.getLogger(__name__)

_MOST_REFUSALS = 8  # a run; enough to single one row out of a hundred
_AFTER_REFUSAL = timedelta(days=1)


@dataclass(frozen=True)
class ReportPage:
    title: str
    preface: list[str]
    rows: list[Row]
    kind: PageKind = "report"
    preface_without_quotes: list[str] | None = None  # for when a filter refuses the editors' lines that it quotes


def without_refused(bot: Bot, rows: Sequence[Row]) -> list[Row]:
    """A row that a filter has singled out is left off for a while."""
    now = bot.now()
    return [row for row in rows if not row.entry.refused or now - row.entry.refused > _AFTER_REFUSAL]


def _digest_of(lines: Sequence[str]) -> str:
    """For the state, which tells by it whether a page is up to date."""
    return hashlib.sha256("\n".join(timeless(lines)).encode()).hexdigest()[:16]


def save_changed(bot: Bot, pages: Sequence[ReportPage]) -> None:
    saved = bot.state.reports
    same = [page.title for page in pages if page.title in saved and saved[page.title].digest == _digest(bot, page)]
    latest = bot.wiki.latest(same)
    for page in pages:
        if page.title not in same or latest[page.title] != saved[page.title].revision:
            _publish(bot, page)


def _content(bot: Bot, page: ReportPage) -> tuple[list[str], DataBlock]:
    return page_lines(bot.markup, page.preface, page.rows), data_block(bot.markup, page.kind, page.rows)


def _digest(bot: Bot, page: ReportPage) -> str:
    lines, data = _content(bot, page)
    return _digest_of([*lines, data.payload])


def _publish(bot: Bot, page: ReportPage) -> None:
    """A page that cannot be saved does not hold up the others."""
    try:
        _save(bot, page)
    except Refused as refusal:
        if isinstance(refusal, Filtered) and page.preface_without_quotes:
            _publish_without_quotes(bot, page, page.preface_without_quotes)
            return
        bot.troubles.append(Refused(f"{page.title} was not updated: {refusal}"))
        if isinstance(refusal, Filtered):
            _save_what_passes(bot, page)


def _publish_without_quotes(bot: Bot, page: ReportPage, preface: list[str]) -> None:
    """If that is saved, it stands for the page as it was meant, so that each run does not trip the filter again."""
    unquoted = replace(page, preface=preface, preface_without_quotes=None)
    _publish(bot, unquoted)
    saved = bot.state.reports.get(page.title)
    if saved and saved.digest == _digest(bot, unquoted):
        saved.digest = _digest(bot, page)


def _save_what_passes(bot: Bot, page: ReportPage) -> None:
    """One title that trips a filter must not stop the report, so the new rows are tried by halves."""
    passed = set(bot.state.reports.get(page.title, Saved([])).rows)
    groups = deque(_halves([row for row in page.rows if row.entry.id not in passed]))
    refused: list[list[Row]] = []
    any_passed = False
    while groups and len(refused) < _MOST_REFUSALS:
        group = groups.pop()
        trial = passed | {row.entry.id for row in group}
        try:
            _save(bot, replace(page, rows=[row for row in page.rows if row.entry.id in trial]))
        except Filtered:
            refused.append(group)
            groups.extendleft(reversed(_halves(group)))
        else:
            passed = trial
            any_passed = True
    for group in refused:
        if any_passed and len(group) == 1:  # otherwise the filter may be refusing the bot, not the row
            group[0].entry.refused = bot.now()


def _halves(rows: list[Row]) -> list[list[Row]]:
    middle = len(rows) // 2
    return [rows[:middle], rows[middle:]] if middle else []


def obstacle(bot: Bot, page: Text) -> str | None:
    """Why the bot must not keep a report on this page."""
    return page.obstacle or (EXCLUDED if page.text and Exclusion.on(bot.wiki).forbids(page.text) else None)


def _save(bot: Bot, page: ReportPage) -> None:
    lines, data = _content(bot, page)
    new_digest = _digest_of([*lines, data.payload])
    seen_revision = 0
    edited = False

    def compose(current: Text) -> Edit | None:
        nonlocal seen_revision, edited
        seen_revision = current.revision
        if cause := obstacle(bot, current):
            raise Refused(f"it is {cause}")
        text = rewrite(current.text, lines, data, bot.wiki.site)
        if text == current.text or not (current.revision or page.rows):
            return None
        edited = True
        return Edit(current, text, data.summary(bot.say(f"{page.kind}-summary", count=len(page.rows))))

    revision = bot.edit([page.title], compose) or seen_revision
    bot.tally["report edits"] += edited
    bot.state.reports[page.title] = Saved([row.entry.id for row in page.rows], new_digest, revision)
    for row in page.rows:
        row.mark_offered()


def save_help(bot: Bot) -> None:
    """Only once there is a report, and again only when the words change: editors may reword it or delete it."""
    reports = bot.state.reports
    title = bot.places.help
    lines = in_own_language(bot.markup, help_lines(bot))
    wanted = Saved([], _digest_of(lines))
    has_report = any(saved.revision for saved in reports.values())
    if not has_report or reports.get(title) == wanted:
        return

    def compose(current: Text) -> Edit | None:
        if cause := obstacle(bot, current):
            raise Refused(f"it is {cause}")
        text = rewrite(current.text, lines, site=bot.wiki.site)
        return None if text == current.text else Edit(current, text, bot.say("help-summary"))

    try:
        bot.edit([title], compose)
    except Refused as refusal:
        log.warning("%s was not updated: %s", title, refusal)
    reports[title] = wanted
