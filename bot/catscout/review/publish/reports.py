"""Decides which rows go on which report page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from catscout.pages.graph import within
from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.markup import paragraph
from catscout.review.pages import part_titles
from catscout.review.publish.layout import head_lines, remark, small_print
from catscout.review.publish.notices import with_notices
from catscout.review.publish.paging import paginate, row_size
from catscout.review.publish.saving import ReportPage, save_changed, save_help, without_refused
from catscout.review.publish.standing import model_sentences, verdict_sentences
from catscout.review.queue.adviser import Adviser
from catscout.review.queue.rows import Row
from catscout.support.escaping import plain
lazy from catscout.review.publish.audit_report import publish_audit


@dataclass(frozen=True)
class _Report:
    title: str
    about: list[str]  # lines for its first page
    rows: list[Row]


def publish_reports(bot: Bot, rows: Sequence[Row], controls: Controls, adviser: Adviser) -> None:
    head = head_lines(bot, bot.say("report-intro", days=bot.settings.report.days))
    reports = _reports(bot, without_refused(bot, rows), adviser)
    main, *others = [page for report in reports for page in _pages(bot, report, head)]
    pages = [with_notices(bot, main, controls), *others]
    left_behind = _left_behind(bot, pages)
    save_changed(bot, [*pages, *left_behind])
    for page in left_behind:
        del bot.state.reports[page.title]  # one attempt is enough
    if bot.places.audit:
        publish_audit(bot, bot.places.audit, controls, adviser)
    save_help(bot)


def _reports(bot: Bot, rows: list[Row], adviser: Adviser) -> Iterator[_Report]:
    queue = [row for row in rows if row.needs_review]
    model = model_sentences(bot, adviser)
    yield _Report(bot.places.report, small_print([*model, *verdict_sentences(bot)]), queue)

    for title, subject in bot.places.subjects:
        root = bot.wiki.site.category(subject.category) or subject.category
        about = paragraph(bot.say("report-subject", category=bot.markup.category(root)))
        yield _Report(title, [*small_print(model), about], _in_tree(bot, queue, root, subject.depth))

    for title, name in bot.places.classes:
        members = [replace(row, match=row.entry.classes[name]) for row in rows if name in row.entry.classes]
        about = paragraph(bot.say("report-class", name=plain(name)))
        yield _Report(title, [*small_print(model), about], members)


def _in_tree(bot: Bot, rows: list[Row], root: str, depth: int) -> list[Row]:
    """Guesses are too unsure to bring a page to a subject's editors."""
    names = [{*row.entry.categories, *(suggestion.category for suggestion in row.suggestions)} for row in rows]
    inside = within(set().union(*names), {root}, bot.facts, depth)
    return [row for row, own in zip(rows, names, strict=True) if own & inside]


def _pages(bot: Bot, report: _Report, head: list[str]) -> Iterator[ReportPage]:
    say = bot.say
    saved = bot.state.reports
    earlier = [saved[title].rows for title in takewhile(saved.__contains__, part_titles(report.title))]
    parts = paginate(report.rows, earlier, bot.settings.report.rows_per_page, partial(row_size, bot.markup))
    (_, first), *continuations = zip(part_titles(report.title), parts, strict=False)

    preface = [*head, *report.about]
    if links := [bot.markup.link(title, title.rpartition("/")[2]) for title, rows in continuations if rows]:
        preface.append(paragraph(f"<b>{say('report-parts', parts=' · '.join(links))}</b>"))
    if not first:
        preface.append(remark(say("report-empty")))
    yield ReportPage(report.title, preface, first)

    for title, rows in continuations:
        words = say("report-part" if rows else "report-part-empty", report=bot.markup.link(report.title))
        yield ReportPage(title, [*head, remark(words)], rows)


def _left_behind(bot: Bot, current: Sequence[ReportPage]) -> list[ReportPage]:
    """Pages that still have rows, and are no longer part of a report: it was moved, or taken out of the settings."""
    in_use = {*(page.title for page in current), bot.places.audit}
    titles = [title for title, saved in bot.state.reports.items() if saved.rows and title not in in_use]
    words = bot.say("report-part-empty", report=bot.markup.link(bot.places.report))
    return [ReportPage(title, [remark(words)], []) for title in titles]
