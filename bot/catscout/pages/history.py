"""Reduces a page's revisions to the two that matter: the latest, and the one that the bot would first have met."""

import sqlite3
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import chain, groupby
from operator import attrgetter
from typing import Self

import msgspec

from catscout.pages.page import Page

QUIET = timedelta(minutes=15)  # the bot waits so long after an edit
MAX_SESSIONS = 8  # kept of each page; the first few may be redirects or deleted
LOOK_AHEAD = 16 * 2**20  # bytes of pages within which a dump must repeat a page, if it ever does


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

    Pages wait in a temporary database. If none has come twice after LOOK_AHEAD bytes, the rest is streamed.
    """
    histories = (History.of(run) for _, run in groupby(revisions, attrgetter("title")))
    with closing(_WaitingPages()) as waiting:
        for history in histories:
            waiting.add(history)
            if waiting.size > LOOK_AHEAD and not waiting.has_repeats:
                break
        yield from (history.page() for history in chain(waiting, histories))


class _WaitingPages:
    def __init__(self) -> None:
        # SQLite keeps a database without a name in a file that nothing outlives. joblib reads from several threads.
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.execute("CREATE TABLE pages (title TEXT PRIMARY KEY, history BLOB)")
        self.size = 0
        self.has_repeats = False

    def add(self, history: History) -> None:
        title = history.latest.title
        if row := self._database.execute("SELECT history FROM pages WHERE title = ?", [title]).fetchone():
            self.has_repeats = True
            earlier = _decode(row[0])
            earlier.merge(history)
            history = earlier
        packed = msgspec.msgpack.encode(history)
        self.size += len(packed)
        self._database.execute(
            "INSERT INTO pages VALUES (?, ?) ON CONFLICT DO UPDATE SET history = excluded.history", [title, packed]
        )

    def __iter__(self) -> Iterator[History]:
        return (_decode(packed) for (packed,) in self._database.execute("SELECT history FROM pages ORDER BY rowid"))

    def close(self) -> None:
        self._database.close()


_decode = msgspec.msgpack.Decoder(History).decode


def _later(first: Page, second: Page) -> Page:
    """Of two that nothing tells apart, the second."""
    return max(second, first, key=attrgetter("timestamp", "revision"))


def is_quiet(edit: str, next_edit: str) -> bool:
    try:
        return datetime.fromisoformat(next_edit) - datetime.fromisoformat(edit) >= QUIET
    except ValueError, TypeError:  # without proper times, every revision counts as settled
        return True
