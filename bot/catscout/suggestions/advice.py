"""What the bot has to say about a page."""

from dataclasses import dataclass
from enum import StrEnum

from catscout.model.scores import Reason
from catscout.pages.page import Page


@dataclass(slots=True)  # a frozen one takes three times as long to make, and a page may have a hundred
class Candidate:
    category: str
    probability: float
    suggested: bool = False
    reasons: tuple[Reason, ...] = ()
    guess: bool = False  # it may be offered, but is too unsure to be suggested


class Silence(StrEnum):
    """Why a page gets no suggestion."""

    SMALL_WIKI = "small-wiki"  # too few held-out pages bear out the promised precision
    EMPTY = "empty"
    TOO_LARGE = "too-large"
    UNFAMILIAR = "unfamiliar"  # unlike any page the model knows
    NOT_AN_ARTICLE = "not-an-article"  # a disambiguation page or a soft redirect
    UNSURE = "unsure"  # nothing that may be offered is probable enough


@dataclass(frozen=True, slots=True)
class Advice:
    page: Page
    categories: tuple[str, ...]  # those the page already has
    candidates: tuple[Candidate, ...]  # best first
    silence: Silence | None = None
    is_uncategorised: bool = False  # an article with no category that says what it is about

    @property
    def suggestions(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.suggested]

    @property
    def guesses(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.guess]
