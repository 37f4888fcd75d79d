"""What every method is asked, and what it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from catscout.corpus.terms import Text
from catscout.pages.article import Article

BATCH = 100  # pages scored at once
MAX_ITEMS = 2  # titles or categories in a reason

type ReasonKind = Literal["similar", "linked", "name", "beside", "frequent", "class"]


class Situation(IntEnum):
    """The ways in which a page is held out."""

    NEW = 0  # as first saved, and newer than every page the model knows
    ESTABLISHED = 1  # as old as the others and grown, but without categories
    PARTLY_CATEGORISED = 2


@dataclass(frozen=True, slots=True)
class Query:
    article: Article
    categories: tuple[str, ...] = ()  # those it is known to be in
    row: int = -1  # its own row, if the model was trained on it: a page must not vote for itself
    new: bool = True  # created after the pages the model knows


@dataclass(frozen=True, slots=True)
class Reason:
    """Something an editor can check. It never quotes the page.

    similar:  titles of similar pages in the category
    linked:   titles of linked pages in the category
    name:     the category's name, or pieces of it, as whole words that stand in the page
    beside:   categories of the page that usually come with this one
    frequent: the category's number of members
    class:    the name of the class that is tied to the category
    """

    kind: ReasonKind
    items: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Ranking:
    """One page's candidates, best first."""

    columns: list[int]
    probabilities: list[float]
    familiar: bool = True  # like pages that the model got right; which of the next two this is depends on its batch
    familiar_alone: bool = True
    familiar_in_flood: bool = True  # as one of many pages made from the same mould


@dataclass(frozen=True, slots=True)
class Scores:
    rankings: list[Ranking]
    # Reasons cost more than scores, so they are asked for afterwards, for pairs of a page's place and a column.
    # A pair gets none if it is no candidate, or if nothing true can be shown for it.
    reasons: Callable[[Sequence[tuple[int, int]]], list[tuple[Reason, ...]]]
    text: Text | None = None  # of all pages, with the words of their links, if the method has split it
