"""Whether the bot is stopped. A stopped bot makes no edit, so the wiki works it out whenever it renders the report.

{{PLURAL:N|0=...|1=...}} serves as a switch that every wiki has. The test inside it needs the ParserFunctions extension.
Where that is missing, the test stays as text, which counts as 0.
"""

from datetime import datetime

from catscout.review.bot import Bot
from catscout.review.markup import call
from catscout.review.publish.help import control_links
from catscout.review.publish.section import UPDATED
from catscout.review.publish.styles import ALARM, SMALL_PRINT
from catscout.support.escaping import plain


def stop_banner(bot: Bot) -> str:
    shutoff = control_links(bot)["shutoff"]
    stopped = f'<div class="catscout-stopped" style="{ALARM}">{bot.say("status-stopped", shutoff=shutoff)}</div>'
    perhaps = f'<div style="{ALARM}">{bot.say("status-perhaps-stopped", shutoff=shutoff)}</div>'
    return _by_shutoff(bot, running="", stopped=stopped, unknown=perhaps)


def updated_line(bot: Bot, now: datetime) -> str:
    running = _by_shutoff(bot, running=bot.say("status-running"), stopped="", unknown="")
    return f'{UPDATED} style="{SMALL_PRINT}">{bot.say("status-updated", time=now)} {running}</p>'


def _by_shutoff(bot: Bot, running: str, stopped: str, unknown: str) -> str:
    """Wikitext that applies the bot's own rule: the page may hold comments and the word "run", and nothing else."""
    title = plain(bot.places.shutoff)
    text = call("lc", call("", title))
    by_text = call("#ifexist", title, call("#switch", text, "", "run=1", "2"), "1")
    by_size = call("PLURAL", call("PAGESIZE", title, "R"), f"0={running}", unknown or "<nowiki/>")
    return call("PLURAL", by_text, f"1={running}", f"2={stopped}", f"0={by_size}")
