"""Whether the bot is stopped. A stopped bot makes no edit, so the wiki works it out whenever it renders the report.

{{PLURAL:N|0=...|1=...}} serves as a switch that every wiki has. The test inside it needs the ParserFunctions extension.
Where that is missing, the test stays as text, which counts as 0.
"""

from contextlib import suppress
from datetime import datetime

from catscout.review.bot import Bot
from catscout.review.markup import call
from catscout.review.publish.help import edit_link
from catscout.review.publish.section import UPDATED
from catscout.review.publish.styles import ALARM, SMALL_PRINT
from catscout.support.escaping import plain
from catscout.wiki.errors import WikiError
lazy from catscout.wiki.live import LiveWiki


def stop_banner(bot: Bot) -> str:
    def banner(key: str, title: str) -> str:
        return f'<div class="catscout-stopped" style="{ALARM}">{bot.say(key, shutoff=edit_link(bot, title))}</div>'

    wikitext = ""
    for title in reversed(_shutoff_pages(bot)):
        wikitext = _by_text(title, wikitext, banner("status-stopped", title), banner("status-perhaps-stopped", title))
    return wikitext


def updated_line(bot: Bot, now: datetime) -> str:
    running = bot.say("status-running")
    for title in _shutoff_pages(bot):
        running = _by_text(title, running, stopped="", unknown="<nowiki/>")
    return f'{UPDATED} style="{SMALL_PRINT}">{bot.say("status-updated", time=now)} {running}</p>'


def renew_stop_sign(bot: Bot, wiki: LiveWiki, stopped: bool) -> None:
    """The wiki's job queue would do it too, but on a quiet wiki that can take days."""
    if stopped != bot.state.stopped and not bot.settings.dry_run:
        with suppress(WikiError):  # the next run tries again
            wiki.purge([title for title, saved in bot.state.reports.items() if saved.revision])
            bot.state.stopped = stopped


def _shutoff_pages(bot: Bot) -> list[str]:
    """After a move there are several, and each of them stops the bot."""
    return list(dict.fromkeys([bot.places.shutoff, *bot.places.shutoffs]))


def _by_text(title: str, running: str, stopped: str, unknown: str) -> str:
    """Wikitext that applies the bot's own rule: the page may hold comments and the word "run", and nothing else."""
    page = plain(title)
    # It is transcluded even while it is missing, so that the wiki renders the report again on each change to it.
    text = call("lc", call("", page))
    verdict = call("#switch", text, "", "run=1", call("#ifexist", page, "2", "1"))
    by_size = call("PLURAL", call("PAGESIZE", page, "R"), f"0={running}", unknown)
    return call("PLURAL", verdict, f"1={running}", f"2={stopped}", f"0={by_size}")
