"""The few pages that are kept whole, to be held out."""

import heapq
import zlib
from collections.abc import Iterable

from catscout.pages.page import Page

RANDOM_PAGES = 8_000
NEWEST_PAGES = 3_500


class Sample:
    """The newest pages, and a random draw that does not depend on the order they come in."""

    def __init__(self, pages: Iterable[Page] = ()) -> None:
        self._pool: dict[str, Page] = {}
        for page in pages:
            self.add(page)

    def add(self, page: Page) -> None:
        if page.timestamp >= self._pool.get(page.title, page).timestamp:
            self._pool[page.title] = page
        if len(self._pool) > 1.25 * (RANDOM_PAGES + NEWEST_PAGES):
            self.pages()

    def pages(self) -> list[Page]:
        pool = self._pool.values()
        drawn, newest = heapq.nsmallest(RANDOM_PAGES, pool, draw), heapq.nlargest(NEWEST_PAGES, pool, _id)
        self._pool = {page.title: page for page in drawn + newest}
        return list(self._pool.values())


def draw(page: Page) -> int:
    return zlib.crc32(page.title.encode())


def _id(page: Page) -> int:
    return page.id
