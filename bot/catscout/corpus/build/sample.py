"""The few pages that are kept whole, to be held out."""

import heapq
import zlib
from collections.abc import Iterable, Iterator
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import msgspec

from catscout.pages.page import Page

RANDOM_PAGES = 8_000
NEWEST_PAGES = 3_500
_SLACK = 1.1  # how far the pool grows before it is thinned again
_LENGTH_BYTES = 4
_decode = msgspec.msgpack.Decoder(Page).decode


class _Kept(NamedTuple):
    title: str
    timestamp: str
    id: int
    draw: int
    encoded: bytes  # as UTF-8, most texts take half the memory that Python's strings do


class Sample:
    """The newest pages, and a random draw that does not depend on the order they come in (bottom-k sampling)."""

    def __init__(self, pages: Iterable[Page] = ()) -> None:
        self._pool: dict[str, _Kept] = {}
        for page in pages:
            self.add(page)

    def add(self, page: Page) -> None:
        if page.timestamp >= self._pool.get(page.title, page).timestamp:
            self._pool[page.title] = _Kept(
                page.title, page.timestamp, page.id, draw(page), msgspec.msgpack.encode(page)
            )
        if len(self._pool) > _SLACK * (RANDOM_PAGES + NEWEST_PAGES):
            self._thin()

    def pages(self) -> list[Page]:
        self._thin()
        return [_decode(kept.encoded) for kept in self._pool.values()]

    def save(self, path: Path) -> None:
        self._thin()
        with path.open("wb") as file:
            for kept in self._pool.values():
                file.write(len(kept.encoded).to_bytes(_LENGTH_BYTES))
                file.write(kept.encoded)

    def _thin(self) -> None:
        drawn = heapq.nsmallest(RANDOM_PAGES, self._pool.values(), attrgetter("draw"))
        newest = heapq.nlargest(NEWEST_PAGES, self._pool.values(), attrgetter("id"))
        self._pool = {kept.title: kept for kept in drawn + newest}


def saved_pages(path: Path) -> Iterator[Page]:
    with path.open("rb") as file:
        while length := file.read(_LENGTH_BYTES):
            yield _decode(file.read(int.from_bytes(length)))


def draw(page: Page) -> int:
    """A random number that is always the same for a page."""
    return zlib.crc32(page.title.encode())
