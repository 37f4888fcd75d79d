"""What the report tells editors about lists that the bot could not read as they stand."""

from collections.abc import Sequence
from dataclasses import replace

from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.controls.notices import KeptList, UnclearLine
from catscout.review.markup import code, paragraph
from catscout.review.publish.help import block_example, rejection_example
from catscout.review.publish.saving import ReportPage
from catscout.review.publish.styles import WARNING

_MOST_QUOTED = 10  # lines of each page


def with_notices(bot: Bot, page: ReportPage, controls: Controls) -> ReportPage:
    quoted = [*_notice_lines(bot, controls, quoting=True), *page.preface]
    counted = [*_notice_lines(bot, controls, quoting=False), *page.preface]
    return replace(page, preface=quoted, preface_without_quotes=counted if counted != quoted else None)


def _notice_lines(bot: Bot, controls: Controls, quoting: bool) -> list[str]:
    """Without `quoting`, the lines are only counted."""
    lines = [_kept(bot, kept) for kept in controls.kept]
    for page in dict.fromkeys(unclear.page for unclear in controls.unclear):
        on_page = [unclear for unclear in controls.unclear if unclear.page == page]
        lines.append(paragraph(bot.say("report-malformed", page=bot.markup.link(page), count=len(on_page))))
        if quoting:
            lines += _quoted(bot, on_page[:_MOST_QUOTED])
    return [f'<div class="catscout-notices" style="{WARNING}">', *lines, "</div>"] if lines else []


def _kept(bot: Bot, kept: KeptList) -> str:
    return paragraph(bot.say("list-kept", page=bot.markup.link(kept.page), cause=bot.say(f"list-{kept.cause}")))


def _quoted(bot: Bot, lines: Sequence[UnclearLine]) -> list[str]:
    items = []
    for unclear in lines:
        example = rejection_example(bot) if unclear.page == bot.places.rejected else block_example(bot)
        advice = bot.say("line-right-form", form=code(unclear.right_form or example))
        items.append(f"<li>{code(unclear.line)} {bot.say(f'line-{unclear.cause}')} {advice}</li>")
    return ["<ul>", *items, "</ul>"]
