"""The lines of a report page."""

from collections.abc import Sequence

from catscout.pages.page import CATEGORY
from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.markup import Markup, code, paragraph
from catscout.review.publish.table import row_lines
from catscout.review.queue.feedback import acceptance_rate, held_back
from catscout.review.queue.rows import Row


def page_lines(markup: Markup, preface: Sequence[str], rows: Sequence[Row]) -> list[str]:
    body = row_lines(markup, rows) or [paragraph(f"<i>{markup.say('report-empty')}</i>")]
    return [f"__NOINDEX__{content_opening(markup)}", *preface, *body, "</div>"]


def content_opening(markup: Markup) -> str:
    """The bot's language need not be the page's."""
    return f'<div class="catscout-content" lang="{markup.say.language}" dir="{markup.say.direction}">'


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
        f"* {say('report-by-hand', example=code(example), **links)}",
        "* " + say("report-script", line=code(f"importScript('{script}');")),
        f"* {say('report-controls', **links)} {say('report-notes')}",
        "</div></div>",
    ]
