"""How far the feed has been read. Changes can appear late, so each run reads a little of it again."""

from collections import deque
from datetime import datetime, timedelta

from catscout.review.state.records import Position
from catscout.wiki.records import Change

CHANGES_KEPT = timedelta(days=30)  # on Wikimedia's wikis; MediaWiki's default is 90
# The overlap is long on a quiet wiki, and fits in about one request on a busy one.
LEAST_OVERLAP = timedelta(minutes=10)
_MOST_OVERLAP = timedelta(days=1)
_OVERLAP_CHANGES = 300
_MOST_SEEN = 20_000
_SECOND = timedelta(seconds=1)


class Bookmark:
    """Moves along a stream of changes in order of time, and remembers only its end."""

    def __init__(self, start: Position, now: datetime) -> None:
        self._start = start
        self._now = now
        self._since = start.since
        self._reached = start.since
        self._overlap: deque[Change] = deque()

    def is_new(self, change: Change) -> bool:
        return change.key not in self._start.seen

    def move_past(self, change: Change) -> None:
        self._reached = min(max(self._reached, change.time), self._now)
        self._overlap.append(change)
        settled = self._reached - LEAST_OVERLAP
        while len(self._overlap) > _OVERLAP_CHANGES:
            if self._overlap[0].time >= settled and len(self._overlap) <= _MOST_SEEN:
                break
            self._since = max(self._since, min(self._overlap.popleft().time + _SECOND, self._reached))

    def on_the_way(self) -> Position:
        return self._position(self._reached, self._since)

    def at_the_end(self) -> Position:
        since = self._since
        if len(self._overlap) >= _OVERLAP_CHANGES:
            since = max(since, min(self._overlap[-_OVERLAP_CHANGES].time, self._now - LEAST_OVERLAP))
        return self._position(self._now, max(since, self._now - _MOST_OVERLAP))

    def _position(self, read: datetime, since: datetime) -> Position:
        since = since.replace(microsecond=0)
        still_ahead = {key: time for key, time in self._start.seen.items() if time >= self._reached}
        seen = still_ahead | {change.key: change.time for change in self._overlap}
        return Position(read, since, {key: time for key, time in seen.items() if time >= since})
