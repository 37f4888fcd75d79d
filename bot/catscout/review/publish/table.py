"""The rows of a report as wikitext. The review script finds the places to draw in by these classes."""

from collections.abc import Sequence

from catscout.review.markup import Markup, paragraph
from catscout.review.publish.correction import Correction, as_correction
from catscout.review.publish.section import NOTE_CELL, anchor
from catscout.review.publish.styles import SUBTLE
from catscout.review.queue.rows import Row
from catscout.review.state.records import Entry
from catscout.suggestions.advice import Candidate
from catscout.support.escaping import plain

_MOST_CATEGORIES = 8
_END_OF_NOTE = ""  # like each line it gets a checksum in a comment, whose end also ends any comment left open


def row_lines(markup: Markup, rows: Sequence[Row]) -> list[str]:
    """A table, and under it a list of the pages for which the bot has nothing."""
    in_table = [row for row in rows if _has_content(row)]
    in_list = [row.entry for row in rows if not _has_content(row)]
    return [*(_table(markup, in_table) if in_table else ()), *(_list(markup, in_list) if in_list else ())]


def _has_content(row: Row) -> bool:
    return bool(row.suggestions or row.guesses) or row.match is not None


def _list(markup: Markup, entries: Sequence[Entry]) -> list[str]:
    return [
        paragraph(f"<b>{markup.say('report-nothing')}</b>"),
        '<ul class="catscout-nothing" style="column-width:18em">',
        *(f"<li {anchor(entry.id, entry.found)}>{markup.link(entry.title)}</li>" for entry in entries),
        "</ul>",
    ]


def _table(markup: Markup, rows: Sequence[Row]) -> list[str]:
    columns = ["page", "class", "suggestions", "categories", "date", "notes"]
    if rows[0].match is None:
        columns.remove("class")
    return [
        '<div style="clear:both; overflow-x:auto">',
        '{| class="wikitable sortable catscout-report" style="width:100%"',
        *(f'! scope="col" | {markup.say(f"column-{column}")}' for column in columns),
        *(line for row in rows for line in table_row(markup, row)),
        "|}",
        "</div>",
    ]


def table_row(markup: Markup, row: Row) -> list[str]:
    entry = row.entry
    best = max((choice.probability for choice in (*row.suggestions, *row.guesses)), default=0)
    day = markup.say.short_date(entry.found.date())
    return [
        f'|- {anchor(entry.id, entry.found)} style="vertical-align:top"',
        f'| class="catscout-page" | {markup.link(entry.title)}',
        *(() if row.match is None else [f'| class="catscout-match" | {markup.probability(row.match)}']),
        f'| class="catscout-choices" data-sort-value="{best:.2f}" style="min-width:14em" |',
        *choice_lines(markup, row),
        f'| class="catscout-categories" | {_categories(markup, entry)}',
        f'| class="catscout-date" data-sort-value="{entry.found:%Y%m%d%H%M}" style="white-space:nowrap" | {day}',
        NOTE_CELL,
        _END_OF_NOTE,
    ]


def _categories(markup: Markup, entry: Entry) -> str:
    named = entry.categories[:_MOST_CATEGORIES]
    pieces = [markup.categories(named)] if named else []
    if others := entry.unnamed + len(entry.categories) - len(named):
        pieces.append(f"<i>{markup.say('more-categories', count=others)}</i>")
    return " · ".join(pieces) or f"<i>{markup.say('no-categories')}</i>"


def choice_lines(markup: Markup, row: Row) -> list[str]:
    """A page's suggestions and guesses, as a report and a talk post show them."""
    return [
        f'<div class="catscout-review" data-page="{row.entry.id}" data-title="{plain(row.entry.title)}">',
        *(_suggestion(markup, suggestion) for suggestion in row.suggestions),
        *([_guesses(markup, row.guesses)] if row.guesses else ()),
        "</div>",
    ]


def _suggestion(markup: Markup, suggestion: Candidate) -> str:
    correction = as_correction(suggestion)
    why = markup.reasons(correction.why)
    if correction.leaves_uncategorised:
        why = f"<b>{markup.say('audit-last-category')}</b> {why}"
    return (
        f'<div class="catscout-suggestion" data-category="{plain(suggestion.category)}">'
        f"{_change(markup, suggestion)} {markup.probability(suggestion.probability)}<br><small>{why}</small></div>"
    )


def _change(markup: Markup, suggestion: Candidate) -> str:
    """Only the audit report needs a verb: elsewhere, every category is one to add."""

    def bold(name: str | None) -> str:
        return f"<b>{markup.category(name)}</b>" if name else ""

    if isinstance(suggestion, Correction):
        return markup.say(f"audit-{suggestion.kind}", add=bold(suggestion.add), remove=bold(suggestion.remove))
    return bold(suggestion.category)


def _guesses(markup: Markup, guesses: Sequence[Candidate]) -> str:
    items = [
        f'<span class="catscout-guess" data-category="{plain(guess.category)}">'
        f"{markup.category(guess.category)}&nbsp;<small>{markup.probability(guess.probability)}</small></span>"
        for guess in guesses
    ]
    return f'<div class="catscout-guesses" style="{SUBTLE}"><i>{markup.say("guesses")}</i> {" · ".join(items)}</div>'
