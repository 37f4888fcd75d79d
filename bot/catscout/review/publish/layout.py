"""The lines of a report page."""

from collections.abc import Sequence

from catscout.pages.page import CATEGORY
from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.markup import Markup, plain
from catscout.review.publish.section import NOTE_CELL, anchor
from catscout.review.queue.feedback import acceptance_rate, held_back
from catscout.review.queue.rows import Row

_MOST_CATEGORIES = 8


def page_lines(markup: Markup, preface: Sequence[str], rows: Sequence[Row]) -> list[str]:
    full = [row for row in rows if row.suggestions or row.match is not None]
    brief = [row.entry for row in rows if not row.suggestions and row.match is None]
    lines = [f"__NOINDEX__{preface[0]}", *preface[1:], *(_table(markup, full) if full else ())]
    if brief:
        lines += [paragraph(f"<b>{markup.say('report-nothing')}</b>"), '<ul style="column-width:18em">']
        lines += [f"<li {anchor(entry.id, entry.found)}>{markup.link(entry.title)}</li>" for entry in brief]
        lines.append("</ul>")
    return lines if rows else [*lines, paragraph(f"<i>{markup.say('report-empty')}</i>")]


def paragraph(text: str) -> str:
    return f"<p>{text}</p>"


def _table(markup: Markup, rows: Sequence[Row]) -> list[str]:
    columns = ["page", *(() if rows[0].match is None else ("class",)), "suggestions", "categories", "date", "notes"]
    return [
        '<div style="clear:both; overflow-x:auto">',
        '{| class="wikitable sortable catscout-report" style="width:100%"',
        *(f'! scope="col" | {markup.say(f"column-{column}")}' for column in columns),
        *(line for row in rows for line in _row(markup, row)),
        "|}",
        "</div>",
    ]


def _row(markup: Markup, row: Row) -> list[str]:
    entry, best = row.entry, max((suggestion.probability for suggestion in row.suggestions), default=0)
    has = [markup.categories(entry.categories[:_MOST_CATEGORIES])] if entry.categories else []
    if unnamed := entry.unnamed + len(entry.categories[_MOST_CATEGORIES:]):
        has.append(f"<i>{markup.say('more-categories', count=unnamed)}</i>")
    return [
        f'|- {anchor(entry.id, entry.found)} style="vertical-align:top"',
        f"| {markup.link(entry.title)}",
        *(() if row.match is None else [f"| {markup.say.percent(min(row.match, 0.99))}"]),
        f'| data-sort-value="{best:.2f}" style="min-width:14em" |',
        *(markup.suggestions(entry.id, entry.title, row.suggestions) if row.suggestions else ()),
        f"| {' · '.join(has) or '<i>' + markup.say('no-categories') + '</i>'}",
        f'| style="white-space:nowrap" | {entry.found:%Y-%m-%d}',
        NOTE_CELL,
    ]


def standing(bot: Bot, controls: Controls) -> list[str]:
    """How the suggestions have fared. Only the main report has it, so that a decision does not touch every page."""
    say, markup, totals, sentences = bot.say, bot.markup, bot.state.totals, []
    if (rate := acceptance_rate(bot.state)) is not None:
        counts = {outcome: totals.get(outcome, 0) for outcome in ("accepted", "rejected", "ignored")}
        sentences.append(say("report-acceptance", rate=say.percent(rate), **counts))
    if held := held_back(bot.state, bot.settings.controls.hold_back_after):
        sentences.append(say("report-held-back", categories=markup.categories(sorted(held)[:100])))
    sentences += [say("report-malformed", page=markup.link(page), count=n) for page, n in controls.malformed.items()]
    return list(map(paragraph, sentences))


def instructions(bot: Bot) -> list[str]:
    say, places = bot.say, bot.places
    example = f"* [[{say('example-page')}]] [[:{bot.wiki.site.namespaces[CATEGORY]}:{say('example-category')}]]"
    script = places.script.replace("\\", "\\\\").replace("'", "\\'")
    pages = {"rejected": places.rejected, "blocklist": places.blocklist, "shutoff": places.shutoff}
    links = {name: bot.markup.link(title, title.removeprefix(places.report)) for name, title in pages.items()}
    return [
        '<div class="mw-collapsible mw-collapsed" style="padding:.3em .6em; border:1px solid #c8ccd1">'
        f"<b>{say('report-help')}</b>",
        '<div class="mw-collapsible-content">',
        f"* {say('report-by-hand', example=_code(example), **links)}",
        "* " + say("report-script", line=_code(f"importScript('{script}');")),
        f"* {say('report-controls', **links)} {say('report-notes')}",
        "</div></div>",
    ]


def _code(text: str) -> str:
    return f'<code style="overflow-wrap:anywhere">{plain(text)}</code>'
