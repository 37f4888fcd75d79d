"""The page on which anyone can stop the bot."""

from catscout.errors import CatscoutError
from catscout.review.controls.lines import without_comments
from catscout.review.controls.moves import Reached


class ShutOff(CatscoutError):
    """The community has stopped the bot."""


def obey_shutoff(shutoff: Reached) -> None:
    """Comments say nothing, so the page can explain itself."""
    for page in shutoff.pages:
        shown, _ = without_comments(page.text)
        if shown.strip().lower() not in ("", "run"):
            raise ShutOff(f"the bot is shut off: {page.title} is not blank")
    if shutoff.astray:
        raise ShutOff(f"the bot is shut off: {shutoff.astray} is a redirect that leads to no shut-off page")
