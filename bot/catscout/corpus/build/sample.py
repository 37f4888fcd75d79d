"""The few pages that are kept whole, to be held out. Their text waits on disk until it is wanted."""

import heapq
import zlib
from collections.abc import Iterable
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import msgspec

from catscout.pages.page import Page

RANDOM_PAGES = 8_000
NEWEST_PAGES = 3_500
_SLACK = 1.1  # how far the pool grows before it is thinned again


class SampledPage(NamedTuple):
    title: str
    timestamp: str
    id: int
    has_history: bool
    file: str
    start: int
    length: int

    def load(self) -> Page:
        with Path(self.file).open("rb") as file:
            file.seek(self.start)
            return msgspec.msgpack.decode(file.read(self.length), type=Page)


class _Encoded(NamedTuple):
    title: str
    timestamp: str
    id: int
    has_history: bool
    page: bytes  # as UTF-8, most texts take half the memory that Python's strings do


class Sample[Entry: (SampledPage, _Encoded)]:
    """The newest pages, and a random draw that does not depend on the order they come in (bottom-k sampling)."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._pool: dict[str, Entry] = {}
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        if entry.timestamp >= self._pool.get(entry.title, entry).timestamp:
            self._pool[entry.title] = entry
        if len(self._pool) > _SLACK * (RANDOM_PAGES + NEWEST_PAGES):
            self._thin()

    def entries(self) -> list[Entry]:
        self._thin()
        return list(self._pool.values())

    def _thin(self) -> None:
        drawn = sorted(self._pool.values(), key=draw)[:RANDOM_PAGES]
        newest = heapq.nlargest(NEWEST_PAGES, self._pool.values(), attrgetter("id"))
        self._pool = {entry.title: entry for entry in drawn + newest}


class SampleWriter:
    def __init__(self) -> None:
        self._sample = Sample[_Encoded]()

    def add(self, page: Page) -> None:
        self._sample.add(_Encoded(page.title, page.timestamp, page.id, page.has_history, msgspec.msgpack.encode(page)))

    def save(self, path: Path) -> None:
        saved = []
        with path.open("wb") as file:
            for title, timestamp, page_id, has_history, page in self._sample.entries():
                saved.append(SampledPage(title, timestamp, page_id, has_history, path.name, file.tell(), len(page)))
                file.write(page)
        path.with_suffix(".list").write_bytes(msgspec.msgpack.encode(saved))


def saved_pages(path: Path) -> list[SampledPage]:
    saved = msgspec.msgpack.decode(path.with_suffix(".list").read_bytes(), type=list[SampledPage])
    file = str(path)
    return [page._replace(file=file) for page in saved]


def draw(page: Page | SampledPage | _Encoded) -> int:
    """A random number that is always the same for a page."""
    return zlib.crc32(page.title.encode())
