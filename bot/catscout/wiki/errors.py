"""What can go wrong with a wiki, sorted by what to do about it."""

from catscout.errors import CatscoutError


class WikiError(CatscoutError):
    """Stop: someone must mend this."""


class NoWikiNamed(WikiError):
    """Neither the settings nor pywikibot's name one."""


class Unavailable(WikiError):
    """Wait, then try again."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after
        self.given_up = False  # so that the attempts of a write do not multiply those of its reads


class Busy(Unavailable):
    """The server would have turned any request away, so this says nothing about the pages that were asked for."""


class Unanswered(Unavailable):
    """No whole reply came, so the request may or may not have taken effect."""


class Overloaded(Busy, Unanswered):
    """A gateway asks for a pause, and may have passed the request on first."""


class Conflict(Unavailable):
    """The page is no longer as it was read: read it again."""


class LoggedOut(WikiError):
    """The request needed a login, and had none."""


class Refused(WikiError):
    """This page cannot be edited. Others can."""


class Filtered(Refused):
    """This text cannot be saved. Another might."""


class Warned(Filtered):
    """AbuseFilter warned of this edit, and will let the session's next edit to the page through."""
