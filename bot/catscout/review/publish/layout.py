"""The lines of a report page."""

from collections.abc import Sequence

from catscout.review.bot import Bot
from catscout.review.markup import Markup, code, paragraph
from catscout.review.publish.help import control_links, rejection_example
from catscout.review.publish.status import stop_banner, updated_line
from catscout.review.publish.styles import PLAIN_BOX, SMALL_PRINT
from catscout.review.publish.table import row_lines
from catscout.review.queue.rows import Row

# Parsoid ignores the bare switch. It hands <langconvert> to the old parser, and keeps the index policy that this sets.
_NO_INDEX = '<span style="display:none"><langconvert from="sr-Latn" to="sr-Latn">__NOINDEX__</langconvert></span>'


def page_lines(markup: Markup, preface: Sequence[str], rows: Sequence[Row]) -> list[str]:
    return in_own_language(markup, [f"<div>__NOINDEX__{_NO_INDEX}</div>", *preface, *row_lines(markup, rows)])


def in_own_language(markup: Markup, lines: Sequence[str]) -> list[str]:
    """The bot's language need not be the page's."""
    direction = markup.say.direction
    attributes = f'class="catscout-content mw-content-{direction}" lang="{markup.say.language}" dir="{direction}"'
    return [f"<div {attributes}>", *lines, "</div>"]


def head_lines(bot: Bot, intro: str, by_hand: str = "report-by-hand") -> list[str]:
    """What each page of each report starts with: the warning, and how to review and to control the bot."""
    say = bot.say
    links = control_links(bot)
    script = bot.places.script.replace("\\", "\\\\").replace("'", "\\'")
    return [
        stop_banner(bot),
        paragraph(intro),
        "<ul>",
        f"<li>{say(by_hand, example=code(rejection_example(bot)), **links)}</li>",
        f"<li>{say('report-controls', **links)}</li>",
        "</ul>",
        f'<div class="mw-collapsible mw-collapsed" style="{PLAIN_BOX}"><b>{say("report-help")}</b>',
        '<div class="mw-collapsible-content">',
        paragraph(say("report-script", line=code(f"importScript('{script}');"))),
        paragraph(say("report-notes")),
        "</div></div>",
        updated_line(bot, bot.wiki.now()),
    ]


def small_print(sentences: Sequence[str]) -> list[str]:
    return [f'<p style="{SMALL_PRINT}">{" ".join(sentences)}</p>'] if sentences else []


def remark(text: str) -> str:
    return paragraph(f"<i>{text}</i>")
