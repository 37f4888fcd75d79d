"""The bot's memory. The reports are rendered from it, but the wiki is the authority on what has been posted.

Format 2 adds fields to format 1, each with a default, so both are read by the same classes.
"""

from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct, field

from catscout.pages.page import CategoryFacts
from catscout.review.controls.blocklist import Blocklist
from catscout.review.controls.rejections import RejectionList
from catscout.suggestions.advice import Candidate

FORMAT = 2
AT_ONCE = datetime.fromtimestamp(0, UTC)
type Outcome = Literal["accepted", "rejected", "ignored"]


class Verdict(Struct, omit_defaults=True):
    """What editors have done about a category that they were shown for a page. The later of two edits decides."""

    probability: float
    guess: bool = False
    added: int = 0  # the page's first revision that was seen to have it; 0 if it does not have it
    rejected: int = 0  # the revision of the rejections that named it; 0 if none stands
    editor: str = ""  # the named account that rejected it
    decided: datetime | None = None

    @property
    def outcome(self) -> Outcome | None:
        if not (self.added or self.rejected):
            return None
        return "accepted" if self.added >= self.rejected else "rejected"


class Entry(Struct, omit_defaults=True):
    """A page within the report's window, or one whose decisions can still be undone."""

    id: int
    title: str
    found: datetime
    due: datetime | None = None  # set if it must be read: to AT_ONCE, or to the time of the edit being waited out
    failures: int = 0  # of attempts to read it
    listed: datetime | None = None  # the window counts from here, so that downtime costs no page its turn
    revision: int = 0  # the one that was scored
    checked: datetime | None = None  # when that revision was last known not to be hidden
    categories: tuple[str, ...] = ()  # those it has, as far as they may be shown
    unnamed: int = 0  # those that exist nowhere else: their names are text from the page
    uncategorised: bool = False
    suggestions: tuple[Candidate, ...] = ()
    guesses: tuple[Candidate, ...] = ()  # only while it has no categories
    classes: dict[str, float] = {}
    offered: set[str] = set()  # the suggestions and guesses that editors have seen
    verdicts: dict[str, Verdict] = {}
    lapsed: set[str] = set()  # categories taken off its row because they were deleted, hidden or redirected
    reviewed: bool = False  # its suggestions were added, and it gets no more
    closed: bool = False  # a revision of it was hidden, and it is never named again
    expired: datetime | None = None
    ignored: int = 0  # the suggestions that were counted so when it expired
    talk_attempts: int = 0
    talk_failed: datetime | None = None  # when a fault last cut a post short
    talk_done: bool = False
    refused: datetime | None = None  # when a filter singled its row out

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        return (*self.suggestions, *self.guesses)

    def open_suggestions(self) -> list[Candidate]:
        """Those that editors have seen and not decided on."""
        decided = {category for category, verdict in self.verdicts.items() if verdict.outcome}
        return [suggestion for suggestion in self.suggestions if suggestion.category in self.offered - decided]

    def read_again(self) -> None:
        self.due = self.due or AT_ONCE

    def drop(self, categories: set[str]) -> None:
        """Takes these off its row."""
        self.suggestions = tuple(kept for kept in self.suggestions if kept.category not in categories)
        self.guesses = tuple(kept for kept in self.guesses if kept.category not in categories)
        self.offered -= categories

    def clear(self) -> None:
        """Takes its row away."""
        self.drop({candidate.category for candidate in self.candidates})
        self.revision = 0
        self.categories = ()
        self.unnamed = 0
        self.uncategorised = False
        self.classes = {}

    def close(self) -> None:
        self.clear()
        self.closed = True


class Decision(Struct, array_like=True):
    category: str
    outcome: Outcome
    time: datetime
    page: int = 0  # format 1 has none of the fields from here on
    probability: float | None = None
    guess: bool = False
    editor: str | None = None  # of a rejection: a named account, or empty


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
    address: str = ""  # with `founded`, it tells two wikis of one name on one host apart
    founded: str = ""
    scoring: str = ""  # the model and settings that the entries were scored with
    position: Position | None = None
    clock_lead: float = 0  # by how many seconds the wiki's clock was ahead of this machine's in the last run
    entries: dict[int, Entry] = {}
    learned_for: str = ""  # the version of the model that the recent edits, in a file of their own, belong to
    unlearned: dict[str, None] = {}  # titles that have changed and are still to be learned from, oldest first
    swept: dict[int, int] = {}  # the revision at which a page from a generator was last taken
    blocklist: Blocklist = field(default_factory=Blocklist)
    rejections: RejectionList = field(default_factory=RejectionList)
    rejected: dict[int, set[str]] = {}  # rejections whose lines have been archived; kept for ever
    decisions: list[Decision] = []  # the recent ones
    totals: dict[str, int] = {}
    reports: dict[str, Saved] = {}
    moves: dict[str, str] = {}  # where each of the bot's missing pages was moved to, if anywhere
    facts: dict[str, tuple[datetime, CategoryFacts]] = {}
    renamed: dict[str, str] = {}  # categories' new names
    deleted: dict[str, tuple[datetime, bool]] = {}  # whether a category without a page ever had one
    titles: dict[str, tuple[datetime, bool]] = {}  # whether a page that a reason names exists
    stopped: bool = False  # by the shut-off page, when that was last read
    last_run: datetime | None = None  # the last that ended well
    last_error: tuple[datetime, str] | None = None
