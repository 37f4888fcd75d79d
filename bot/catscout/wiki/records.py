"""What the bot asks of a wiki, and what it gets back. Nothing here imports pywikibot."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol

from catscout.pages.page import CategoryFacts, Page
from catscout.pages.site import SiteInfo


@dataclass(frozen=True, slots=True)
class Change:
    """An edit or a log entry."""

    key: str  # the same each time the change is read
    time: datetime
    # "arrived": created, or no longer a redirect. "hidden": some of its revisions were. "logged": deleted or restored.
    kind: Literal["arrived", "edited", "moved", "hidden", "logged"]
    page: int
    namespace: int
    title: str
    destination: int | None = None  # the namespace it was moved to


@dataclass(frozen=True, slots=True)
class Listing:
    """A page from a generator."""

    id: int
    namespace: int
    title: str
    revision: int


@dataclass(frozen=True, slots=True)
class Text:
    """A page that the bot writes or obeys, as it stands."""

    title: str
    text: str = ""
    revision: int = 0  # 0 if there is no such page
    obstacle: str | None = None  # why the bot must not write it


@dataclass(frozen=True, slots=True)
class Revision:
    """What has become of a revision."""

    hidden: bool
    latest: bool


@dataclass(frozen=True, slots=True)
class Edit:
    base: Text
    text: str
    summary: str
    bot: bool = True  # a bot edit hides from most watchlists


class Wiki(Protocol):
    """Enough of a wiki to keep a report."""

    site: SiteInfo
    user: str
    main_page: str
    fallbacks: tuple[str, ...]  # the languages whose messages serve where the wiki's own has none
    limit: int  # the most pages that one request may name
    article_namespaces: frozenset[int]

    def now(self) -> datetime:
        """By the wiki's clock."""

    def changes(self, since: datetime, edits: bool) -> Iterator[Change]:
        """Without `edits`, ordinary edits are left out."""

    def pages(self, ids: Collection[int]) -> list[Page]:
        """Those that exist."""

    def revisions(self, ids: Collection[int]) -> dict[int, Revision]:
        """Those that have not been deleted."""

    def facts(self, names: Collection[str]) -> Mapping[str, CategoryFacts]: ...

    def latest(self, titles: Collection[str]) -> dict[str, int]:
        """Each page's latest revision, or 0."""

    def texts(self, titles: Collection[str]) -> dict[str, Text]: ...

    def template_names(self, english: Collection[str]) -> dict[str, list[str]]:
        """For each template, the name of the page that holds it, then those of all redirects to that page."""

    def write(self, prepare: Callable[[], Edit | None]) -> int | None:
        """Saves what `prepare` returns and gives the new revision. After a fault, `prepare` is asked afresh."""
