"""Asks the wiki for the names that the review script needs."""

from collections.abc import Sequence
from pathlib import Path

from catscout.review.bot import Bot
from catscout.review.pages import BotPages
from catscout.review.script.bundle import review_script
from catscout.review.state.records import State
from catscout.settings import load_settings
from catscout.wiki.live import LiveWiki, connect


def script_for(config: Path, arguments: Sequence[str] = ()) -> tuple[str, str]:
    """The page that the script belongs on, and its text."""
    settings = load_settings(config)
    bot = Bot(settings, LiveWiki(connect(settings.wiki, arguments, config.absolute().parent)), State())
    # Editors write to /Rejected under their own names, so a redirect, which anyone can type, must not choose it.
    bot.places = BotPages(settings, bot.wiki, bot.moves.of_reports(bot.places))
    return bot.places.script, review_script(bot)
