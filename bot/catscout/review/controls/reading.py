"""Reads the community's pages for a run."""

from catscout.review import controls
from catscout.review.bot import Bot


def read_controls(bot: Bot) -> controls.Controls:
    """Raises ShutOff if the bot must not run."""
    return controls.read_controls(bot.wiki, bot.places)
