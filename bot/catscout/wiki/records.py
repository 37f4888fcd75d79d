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
    # "arrived": created, or no longer a redirect. "hidden": some of its revisions were. "logged": restored, say.
    kind: Literal["arrived", "edited", "moved", "hidden", "deleted", "logged"]
    page: int
    namespace: int
    title: str
    destination: int | None = None  # the namespace it was moved to
    target: str = ""  # the title it was moved to

    @property
    def titles(self) -> tuple[str, ...]:
        return (self.title, self.target) if self.target else (self.title,)


@dataclass(frozen=True, slots=True)
class LivePage(Page):
    """A page with the templates that it uses, through others too."""

    templates: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Listing:
    """A page, without its text."""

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
    redirect: str | None = None  # the target, as typed


@dataclass(frozen=True, slots=True)
class Revision:
    """What has become of a revision."""

    hidden: bool
    latest: bool
    page: int
    title: str


@dataclass(frozen=True, slots=True)
class Version:
    """An edit in a page's history."""

    revision: int
    time: datetime
    editor: str = ""  # a named account; empty for an address, a temporary account or a hidden name
    size: int = 0
    is_first: bool = False
    is_undo: bool = False


@dataclass(frozen=True, slots=True)
class Removal:
    """How a title lost its page."""

    moved_to: str = ""  # empty if it was deleted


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
        """Oldest first. Without `edits`, ordinary edits are left out."""

    def latest_changes(self, since: datetime) -> Iterator[Change]:
        """Newest first."""

    def titled_pages(self, titles: Collection[str]) -> list[LivePage]:
        """Those that exist, in the same order. Redirects are not followed."""

    def pages(self, ids: Collection[int]) -> list[LivePage]:
        """Those that exist."""

    def can_read_pages(self) -> bool:
        """Tries the main page, to tell a fault of the server's from one of a page's."""

    def look_up(self, titles: Collection[str]) -> dict[str, Listing]:
        """The page that each title leads to, through redirects, if there is one."""

    def listings(self, titles: Collection[str]) -> dict[str, Listing]:
        """Those that exist and are no redirects."""

    def other_names(self, templates: Collection[str]) -> dict[str, Collection[str]]:
        """For each template: its target if it is a redirect, the redirects to that, and its English name."""

    def removal(self, title: str) -> Removal | None: ...

    def versions(self, title: str, newest: int) -> list[Version]:
        """The last few hundred edits up to a revision, newest first."""

    def old_texts(self, revisions: Collection[int]) -> dict[int, str]:
        """Those that have not been hidden."""

    def revisions(self, ids: Collection[int]) -> dict[int, Revision]:
        """Those that have not been deleted."""

    def facts(self, names: Collection[str]) -> Mapping[str, CategoryFacts]: ...

    def latest(self, titles: Collection[str]) -> dict[str, int]:
        """Each page's latest revision, or 0."""

    def texts(self, titles: Collection[str]) -> dict[str, Text]: ...

    def write(self, prepare: Callable[[], Edit | None]) -> int | None:
        """Saves what `prepare` returns and gives the new revision. After a fault, `prepare` is asked afresh."""
