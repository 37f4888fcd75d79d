"""What the bot has to say about a page."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from catscout.pages.page import Page


@dataclass(frozen=True, slots=True)
class Reason:
    """Something an editor can check. It never quotes the page.

    similar: titles of similar pages in the category
    linked:  titles of linked pages in the category
    name:    words of the category's name that the page uses
    beside:  categories of the page that usually come with this one
    class:   the name of the class that is tied to the category
    """

    kind: Literal["similar", "linked", "name", "beside", "class"]
    items: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Candidate:
    category: str
    probability: float
    suggested: bool = False
    reasons: tuple[Reason, ...] = ()


class Silence(StrEnum):
    """Why a page gets no suggestion."""

    SMALL_WIKI = "small-wiki"  # too few held-out pages bear out the promised precision
    EMPTY = "empty"
    TOO_LARGE = "too-large"
    UNFAMILIAR = "unfamiliar"  # unlike any page the model knows
    UNSURE = "unsure"  # nothing that may be offered is probable enough


@dataclass(frozen=True, slots=True)
class Advice:
    page: Page
    categories: tuple[str, ...]  # those the page already has
    candidates: tuple[Candidate, ...]  # best first
    silence: Silence | None = None

    @property
    def suggestions(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.suggested]
