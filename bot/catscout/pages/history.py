"""Reduces a page's revisions to the two that matter: the latest, and the one that the bot would first have met."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import chain, groupby
from operator import attrgetter
from typing import Self
lazy import sqlite3

import msgspec

from catscout.pages.page import Page

QUIET = timedelta(minutes=15)  # the bot waits so long after an edit
MAX_SESSIONS = 8  # kept of each page; the first few may be redirects or deleted
LOOK_AHEAD = 16 * 2**20  # characters
_PAGE_OVERHEAD = 500  # so that short pages also fill the look-ahead
_STORE = "INSERT INTO pages VALUES (?, ?) ON CONFLICT DO UPDATE SET history = excluded.history"


@dataclass(slots=True)
class Session:
    """Edits that follow each other with no quiet time between them."""

    start: str
    last: Page


@dataclass(slots=True)
class History:
    """Takes a page's revisions in any order, and keeps a bounded number of them."""

    latest: Page
    sessions: list[Session]  # the earliest ones, in order; empty while there is only one revision

    @classmethod
    def of(cls, revisions: Iterable[Page]) -> Self:
        remaining = iter(revisions)
        history = cls(next(remaining), [])
        for revision in remaining:
            history.add(Session(revision.timestamp, revision))
        return history

    def size(self) -> int:
        return _PAGE_OVERHEAD + len(self.latest.text) + sum(len(session.last.text) for session in self.sessions)

    def merge(self, other: History) -> None:
        for session in [*other.sessions, Session(other.latest.timestamp, other.latest)]:
            self.add(session)

    def add(self, session: Session) -> None:
        if not self.sessions:
            if session.last == self.latest:  # overlapping exports hold the same revision twice
                return
            self.sessions = [Session(self.latest.timestamp, self.latest)]
        self.latest = _later(self.latest, session.last)
        place = bisect_right(self.sessions, session.start, key=attrgetter("start"))
        self.sessions.insert(place, session)
        while self._join(place):
            pass
        self._join(place - 1)
        del self.sessions[MAX_SESSIONS:]

    def _join(self, place: int) -> bool:
        """Makes one session of this one and the next, if there was no quiet time between them."""
        if not 0 <= place < len(self.sessions) - 1:
            return False
        earlier, later = self.sessions[place : place + 2]
        if is_quiet(earlier.last.timestamp, later.start):
            return False
        self.sessions[place : place + 2] = [Session(earlier.start, _later(earlier.last, later.last))]
        return True

    def page(self) -> Page:
        if not self.sessions:
            return self.latest
        settled = (session.last for session in self.sessions)
        first = next((page for page in settled if page.redirect is None and page.text.strip()), self.latest)
        if first == self.latest:
            return replace(self.latest, has_history=True)
        return replace(self.latest, has_history=True, created=first.timestamp, first_text=first.text)


def each_page_once(revisions: Iterable[Page]) -> Iterator[Page]:
    """Some dumps have one <page> for each revision, in order of time, so a page's revisions lie far apart.

    A dump is streamed if no page comes twice within LOOK_AHEAD. Otherwise it is read to its end first.
    """
    histories = (History.of(run) for _, run in groupby(revisions, attrgetter("title")))
    ahead = deque[History]()
    titles = set()
    size = 0
    for history in histories:
        ahead.append(history)
        if history.latest.title in titles:
            yield from _merged(chain(_emptying(ahead), histories))
            return
        titles.add(history.latest.title)
        size += history.size()
        if size > LOOK_AHEAD:
            break
    yield from map(History.page, chain(_emptying(ahead), histories))


def _emptying(queue: deque[History]) -> Iterator[History]:
    while queue:
        yield queue.popleft()


def _merged(histories: Iterable[History]) -> Iterator[Page]:
    # SQLite keeps a database without a name in a file that nothing outlives. joblib reads from several threads.
    with closing(sqlite3.connect("", check_same_thread=False)) as database:
        database.execute("CREATE TABLE pages (title TEXT PRIMARY KEY, history BLOB)")
        for history in histories:
            title = history.latest.title
            merged = history
            if row := database.execute("SELECT history FROM pages WHERE title = ?", [title]).fetchone():
                merged = _decode(row[0])
                merged.merge(history)
            database.execute(_STORE, [title, msgspec.msgpack.encode(merged)])
        for (packed,) in database.execute("SELECT history FROM pages ORDER BY rowid"):
            yield _decode(packed).page()


_decode = msgspec.msgpack.Decoder(History).decode


def _later(first: Page, second: Page) -> Page:
    """Of two that nothing tells apart, the second."""
    return max(second, first, key=attrgetter("timestamp", "revision"))


def is_quiet(edit: str, next_edit: str) -> bool:
    try:
        return datetime.fromisoformat(next_edit) - datetime.fromisoformat(edit) >= QUIET
    except ValueError, TypeError:  # without proper times, every revision counts as settled
        return True
