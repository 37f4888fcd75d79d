"""Decides which rows go on which report page, and saves the pages that have changed."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import islice, takewhile

from catscout.pages.graph import within
from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.markup import paragraph
from catscout.review.pages import part_titles
from catscout.review.publish import layout
from catscout.review.publish.data import data_block
from catscout.review.publish.exclusion import EXCLUDED, Exclusion
from catscout.review.publish.section import rewrite
from catscout.review.queue.rows import Row
from catscout.review.state.records import Saved
from catscout.support.escaping import plain
from catscout.wiki.errors import Filtered, Refused
from catscout.wiki.records import Edit, Text

_MOST_REFUSALS = 8  # a run; enough to single one row out of a hundred
_AFTER_REFUSAL = timedelta(days=1)


@dataclass(frozen=True)
class _Sheet:
    """One page of a report."""

    title: str
    preface: list[str]
    rows: list[Row]


def publish_reports(bot: Bot, rows: Sequence[Row], controls: Controls, model: str) -> None:
    """`model` is the sentence on the model's date and precision."""
    now = bot.wiki.now()
    rows = [row for row in rows if not row.entry.refused or now - row.entry.refused > _AFTER_REFUSAL]
    intro = [paragraph(f"{bot.say('report-intro', days=f'{bot.settings.report.days:g}')} {model}")]
    sheets = [
        sheet
        for title, about, chosen in _reports(bot, rows, controls)
        for sheet in _sheets(bot, title, [*intro, *about, *layout.instructions(bot)], chosen)
    ]
    known = [sheet.title for sheet in sheets if _is_saved(bot, sheet)]
    latest = bot.wiki.latest(known)
    for sheet in sheets:
        if sheet.title not in known or latest[sheet.title] != bot.state.reports[sheet.title].revision:
            _publish(bot, sheet)


def _reports(bot: Bot, rows: list[Row], controls: Controls) -> Iterator[tuple[str, list[str], list[Row]]]:
    queue = [
        row for row in rows if row.suggestions or (row.entry.uncategorised and row.entry.id not in bot.state.rejected)
    ]
    yield bot.places.report, layout.standing(bot, controls), queue
    for title, subject in bot.places.subjects:
        root = bot.wiki.site.category(subject.category) or subject.category
        about = bot.say("report-subject", category=bot.markup.category(root))
        yield title, [paragraph(about)], _in_tree(bot, queue, root, subject.depth)
    for title, name in bot.places.classes:
        members = [replace(row, match=row.entry.classes[name]) for row in rows if name in row.entry.classes]
        yield title, [paragraph(bot.say("report-class", name=plain(name)))], members


def _in_tree(bot: Bot, rows: list[Row], root: str, depth: int) -> list[Row]:
    names = [{*row.entry.categories, *(suggestion.category for suggestion in row.suggestions)} for row in rows]
    inside = within(set().union(*names), {root}, bot.facts, depth)
    return [row for row, own in zip(rows, names, strict=True) if own & inside]


def _sheets(bot: Bot, report: str, preface: list[str], rows: list[Row]) -> list[_Sheet]:
    """A row stays on the page where it is, with its notes, and a new row changes only one page."""
    size, saved = bot.settings.report.rows_per_page, bot.state.reports
    earlier = list(takewhile(saved.__contains__, part_titles(report)))
    home = {page: index for index, title in enumerate(earlier) for page in saved[title].rows if len(rows) > size}
    parts: list[list[int]] = [[] for _ in range(max(1, len(earlier), -(-len(rows) // size)))]
    for position in sorted(range(len(rows)), key=lambda position: rows[position].entry.id not in home):
        choices = (parts[home.get(rows[position].entry.id, 0)], *parts)
        next(part for part in choices if len(part) < size).append(position)
    titles = list(islice(part_titles(report), len(parts)))
    more = [bot.markup.link(title, str(n + 1)) for n, title in enumerate(titles) if n and parts[n]]
    index = [paragraph(f"<b>{bot.say('report-parts', parts=' · '.join(more))}</b>")] if more else []
    sequel = [paragraph(bot.say("report-part", report=bot.markup.link(report)))]
    return [
        _Sheet(title, sequel if n else preface + index, [rows[position] for position in sorted(parts[n])])
        for n, title in enumerate(titles)
    ]


def _lines(bot: Bot, sheet: _Sheet) -> tuple[list[str], str]:
    """A sheet's lines, and their digest."""
    lines = layout.page_lines(bot.markup, sheet.preface, sheet.rows)
    return lines, hashlib.sha256(
        "\n".join([*lines, data_block(bot.markup, "report", sheet.rows).payload]).encode()
    ).hexdigest()[:16]


def _is_saved(bot: Bot, sheet: _Sheet) -> bool:
    saved = bot.state.reports.get(sheet.title)
    return saved is not None and saved.digest == _lines(bot, sheet)[1]


def _publish(bot: Bot, sheet: _Sheet) -> None:
    """A page that cannot be saved does not hold up the others."""
    try:
        _save(bot, sheet)
    except Refused as refusal:
        bot.troubles.append(Refused(f"{sheet.title} was not updated: {refusal}"))
        if isinstance(refusal, Filtered):
            _save_what_passes(bot, sheet)


def _save_what_passes(bot: Bot, sheet: _Sheet) -> None:
    """One title that trips a filter must not stop the report, so the new rows are tried by halves."""
    passed = set(bot.state.reports.get(sheet.title, Saved([])).rows)
    groups = _halves([row for row in sheet.rows if row.entry.id not in passed])
    refused: list[list[Row]] = []
    any_passed = False
    while groups and len(refused) < _MOST_REFUSALS:
        group = groups.pop()
        trial = passed | {row.entry.id for row in group}
        try:
            _save(bot, replace(sheet, rows=[row for row in sheet.rows if row.entry.id in trial]))
            passed, any_passed = trial, True
        except Filtered:
            refused.append(group)
            groups = [*_halves(group), *groups]
    for group in refused:
        if any_passed and len(group) == 1:  # otherwise the filter may be refusing the bot, not the row
            group[0].entry.refused = bot.wiki.now()


def _halves(rows: list[Row]) -> list[list[Row]]:
    return [rows[: len(rows) // 2], rows[len(rows) // 2 :]] if len(rows) > 1 else []


def obstacle(bot: Bot, page: Text) -> str | None:
    """Why the bot must not keep a report on this page."""
    return page.obstacle or (EXCLUDED if Exclusion(bot.wiki.site, bot.wiki.user).forbids(page.text) else None)


def _save(bot: Bot, sheet: _Sheet) -> None:
    lines, digest = _lines(bot, sheet)
    data = data_block(bot.markup, "report", sheet.rows)
    standing, edited = 0, False

    def compose(page: Text) -> Edit | None:
        nonlocal standing, edited
        standing = page.revision
        if found := obstacle(bot, page):
            raise Refused(f"it is {found}")
        text = rewrite(page.text, lines, data, bot.wiki.site)
        if text == page.text or not (page.revision or sheet.rows):
            return None
        edited = True
        return Edit(page, text, data.summary(bot.say("report-summary", count=len(sheet.rows))))

    revision = bot.edit([sheet.title], compose) or standing
    bot.tally["report edits"] += edited
    bot.state.reports[sheet.title] = Saved([row.entry.id for row in sheet.rows], digest, revision)
    for row in sheet.rows:
        row.mark_offered()
