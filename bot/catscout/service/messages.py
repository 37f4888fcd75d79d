"""What requests and answers hold. The OpenAPI description is made from these types."""

from typing import Annotated

from msgspec import Meta, Struct

from catscout.model.scores import ReasonKind
from catscout.pages.page import Page
from catscout.pages.site import MAX_TITLE_BYTES

MAX_BATCH = 50
CANDIDATES = 10

type Title = Annotated[str, Meta(max_length=2 * MAX_TITLE_BYTES, examples=["Atlantic cod"])]  # with room for a prefix
type Wikitext = Annotated[str, Meta(examples=["The '''Atlantic cod''' is a [[fish]]."])]


class PageRequest(Struct, forbid_unknown_fields=True):
    """A page. Without `text`, it is fetched from the wiki that the service was set up for.

    With `guesses`, a page without categories also gets up to five of those, as in `catscout suggest --guesses`.
    """

    title: Title
    text: Wikitext | None = None
    guesses: bool = False


class BatchRequest(Struct, forbid_unknown_fields=True):
    """Several pages."""

    pages: Annotated[list[PageRequest], Meta(max_length=MAX_BATCH)]


class Question(Struct):
    """A request's page, once its text is at hand."""

    page: Page
    guesses: bool = False


class Evidence(Struct):
    """A reason for a program to put into words. Its items are titles, names of categories, words, or a number."""

    kind: ReasonKind
    items: list[str]


class Candidate(Struct):
    """A category, without its namespace prefix. A guess may be offered, but is too unsure to be suggested."""

    category: str
    probability: float
    suggested: bool
    guess: bool = False
    reasons: list[str] = []
    evidence: list[Evidence] = []


class PageAnswer(Struct):
    """As a line of `catscout suggest --format jsonl`. `silence` says why nothing is suggested."""

    title: str
    categories: list[str]
    candidates: list[Candidate]
    silence: str | None = None


class PageError(Struct):
    """Stands in a batch for a page that the wiki does not have."""

    title: str
    error: str


class Health(Struct):
    """The version and date of the model in use, and the main page of the wiki if the service has one."""

    status: str
    model: str
    trained: str
    wiki: str | None


class Error(Struct):
    """The cause."""

    error: str
