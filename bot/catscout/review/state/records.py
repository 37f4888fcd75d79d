"""The bot's memory. The reports are rendered from it, but the wiki is the authority on what has been posted."""

from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct

from catscout.pages.page import CategoryFacts
from catscout.suggestions.advice import Candidate

FORMAT = 1
AT_ONCE = datetime.fromtimestamp(0, UTC)
Outcome = Literal["accepted", "rejected", "ignored"]


class Entry(Struct, omit_defaults=True):
    """A page within the report's window."""

    id: int
    title: str
    found: datetime
    due: datetime | None = None  # set if it must be read: to AT_ONCE, or to the time of the edit being waited out
    failures: int = 0  # of attempts to read it or to post about it
    listed: datetime | None = None  # the window counts from here, so that downtime costs no page its turn
    revision: int = 0  # the one that was scored
    checked: datetime | None = None  # when that revision was last known not to be hidden
    categories: tuple[str, ...] = ()  # those it has, as far as they may be shown
    unnamed: int = 0  # those that exist nowhere else: their names are text from the page
    uncategorised: bool = False
    suggestions: tuple[Candidate, ...] = ()
    guesses: tuple[Candidate, ...] = ()  # only while it has no categories
    classes: dict[str, float] = {}
    offered: set[str] = set()  # categories that editors have seen and not yet decided on
    reviewed: bool = False  # its suggestions were added, and it gets no more
    closed: bool = False  # a revision of it was hidden, and it is never named again
    talk_attempts: int = 0
    talk_done: bool = False
    refused: datetime | None = None  # when a filter singled its row out

    def clear(self) -> None:
        """Takes its row away."""
        self.revision, self.categories, self.unnamed, self.uncategorised = 0, (), 0, False
        self.guesses = ()
        self.suggestions, self.classes, self.offered = (), {}, set()

    def close(self) -> None:
        self.clear()
        self.closed = True


class Decision(Struct, array_like=True):
    category: str
    outcome: Outcome
    time: datetime


class Saved(Struct, array_like=True):
    """A report page as the bot last left it."""

    rows: list[int]
    digest: str = ""
    revision: int = 0


class Position(Struct):
    read: datetime  # the feed has been read up to here
    since: datetime  # and is read again from here, since changes can appear late
    seen: dict[str, datetime] = {}  # the changes in that overlap


class State(Struct):
    format: int = FORMAT
    wiki: str = ""
    scoring: str = ""  # the model and settings that the entries were scored with
    position: Position | None = None
    entries: dict[int, Entry] = {}
    swept: dict[int, int] = {}  # the revision at which a page from a generator was last taken
    rejected: dict[int, set[str]] = {}  # kept for ever
    decisions: list[Decision] = []  # the recent ones
    totals: dict[str, int] = {}
    reports: dict[str, Saved] = {}
    facts: dict[str, tuple[datetime, CategoryFacts]] = {}
    last_run: datetime | None = None  # the last that ended well
    last_error: tuple[datetime, str] | None = None
