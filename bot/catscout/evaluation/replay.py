"""Replays a wiki's history: would the bot have offered what editors went on to add?

A new page is judged as the bot first meets it, with the categories that its author gave it. A category counts as
right if editors added it later and it stayed for 30 days.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import groupby, pairwise
from operator import attrgetter
from pathlib import Path

from catscout.pages.dump import write_dump
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo
from catscout.pages.wikitext import category_links

QUIET = timedelta(minutes=15)  # the bot leaves a page alone for so long after an edit
LASTING = timedelta(days=30)  # a category that editors removed sooner was a mistake

type Revisions = Callable[[], Iterable[Page]]


@dataclass(frozen=True, slots=True)
class NewPage:
    title: str
    timestamp: str  # of the revision that the bot first meets
    had: frozenset[str]
    added: frozenset[str]

    @property
    def is_judged(self) -> bool:
        """A page that nobody ever categorised shows nothing."""
        return bool(self.had or self.added)


class History:
    """`revisions` gives all revisions anew each time, page by page, so that no text has to stay in memory."""

    def __init__(self, revisions: Revisions, site: SiteInfo, namespaces: Collection[int]) -> None:
        self._revisions = revisions
        self._site = site
        self._namespaces = namespaces

    def new_pages(self) -> list[NewPage]:
        """The articles in the order of their arrival, but for those too recent to be judged."""
        end = _time(max(self._revisions(), key=attrgetter("timestamp")))
        pages = []
        for history in self._histories():
            first_met = next(_settled(history))
            is_article = first_met.namespace in self._namespaces and first_met.redirect is None
            if is_article and history[-1].redirect is None and _time(first_met) < end - LASTING:
                had = frozenset(category_links(first_met.text, self._site))
                lasting = self._lasting_categories(history[history.index(first_met) :], end)
                pages.append(NewPage(first_met.title, first_met.timestamp, had, lasting - had))
        return sorted(pages, key=attrgetter("timestamp"))

    def split(self, period: Sequence[NewPage], before: Path) -> list[Page]:
        """Writes the wiki as it stood when the period began, and returns the period's edits in their order."""
        start = period[0].timestamp
        stop = period[-1].timestamp
        unseen = {page.title for page in period}
        edits: list[Page] = []

        def earlier_pages() -> Iterator[Page]:
            for history in self._histories():
                edits.extend(edit for edit in _settled(history) if start <= edit.timestamp <= stop)
                past = [revision for revision in history if revision.timestamp < start]
                if past and history[0].title not in unseen:
                    yield _with_first_revision(past)

        write_dump(before, self._site, earlier_pages())
        return sorted(edits, key=attrgetter("timestamp"))

    def _histories(self) -> Iterator[list[Page]]:
        for _, revisions in groupby(self._revisions(), attrgetter("title")):
            yield sorted(revisions, key=attrgetter("timestamp"))

    def _lasting_categories(self, history: Sequence[Page], end: datetime) -> frozenset[str]:
        times = [*map(_time, history), end + LASTING]
        kept_for: dict[str, timedelta] = defaultdict(timedelta)
        for revision, (since, until) in zip(history, pairwise(times), strict=True):
            for category in category_links(revision.text, self._site):
                kept_for[category] += until - since
        return frozenset(category for category, time in kept_for.items() if time >= LASTING)


def _time(revision: Page) -> datetime:
    return datetime.fromisoformat(revision.timestamp)


def _settled(history: Sequence[Page]) -> Iterator[Page]:
    """The revisions that nobody touched while the bot waited."""
    for revision, following in pairwise(history):
        if _time(following) - _time(revision) >= QUIET:
            yield revision
    yield history[-1]


def _with_first_revision(history: Sequence[Page]) -> Page:
    first_met = next(_settled(history))
    if first_met is history[-1]:
        return first_met
    return replace(history[-1], created=first_met.timestamp, first_text=first_met.text)
