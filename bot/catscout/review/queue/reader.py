"""Reads pages for one run. A new page is both learned from and scored, and is fetched only once for the two."""

from collections.abc import Collection

from catscout.review.bot import Bot
from catscout.review.queue.eligibility import Eligibility
from catscout.wiki.records import LivePage

_MOST_KEPT = 10_000_000  # characters


class PageReader:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._kept: dict[int, LivePage] = {}
        self._room = _MOST_KEPT
        self.eligibility = Eligibility(bot)

    def by_title(self, titles: Collection[str]) -> list[LivePage]:
        """Keeps those that are due to be scored, for `by_id`."""
        pages = self._bot.wiki.titled_pages(titles)
        for page in pages:
            entry = self._bot.state.entries.get(page.id)
            if entry and entry.due and len(page.text) <= self._room:
                self._kept[page.id] = page
                self._room -= len(page.text)
        return pages

    def by_id(self, ids: Collection[int]) -> list[LivePage]:
        fetched = self._bot.wiki.pages([page for page in ids if page not in self._kept])
        return [*fetched, *(self._kept.pop(page) for page in ids if page in self._kept)]
