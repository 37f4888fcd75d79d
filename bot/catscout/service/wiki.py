"""The wiki that the service was set up for: its pages, its blocklist and what is true on it now."""

import logging
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from itertools import batched
from pathlib import Path
from threading import RLock

from catscout.errors import CatscoutError, SettingsError
from catscout.pages.page import CategoryFacts, Page
from catscout.review.controls.blocklist import Blocklist
from catscout.review.controls.reading import live_blocklist
from catscout.review.state.facts import FactCache
from catscout.review.state.records import State
from catscout.review.state.store import Store
from catscout.service.errors import Refusal, TryLater
from catscout.settings import Settings
from catscout.wiki.errors import LoggedOut, NoWikiNamed, Unavailable
from catscout.wiki.live import LiveWiki, connect
from catscout.wiki.reader import ARTICLES, BATCH, to_page

log = logging.getLogger(__name__)

_WIKI_SECONDS = 10  # an editor is waiting
_MAX_NEW_NAMES = 2000  # in one lookup, so that a text cannot make the service flood the wiki


def open_wiki(settings: Settings, folder: Path) -> ServedWiki | None:
    """Unless the service is protected, it has no login, and so cannot show what the wiki hides from the public."""
    timeout = min(settings.wiki.timeout_seconds, _WIKI_SECONDS)
    try:
        api = connect(settings.wiki.model_copy(update={"retries": 0, "timeout_seconds": timeout}), (), folder)
    except NoWikiNamed:
        return None
    api.longest_pause = 0
    if not settings.service.protected:
        api.session.drop_credentials()
    try:
        return ServedWiki(LiveWiki(api), settings)
    except LoggedOut:
        if settings.service.protected:
            raise
        raise SettingsError(
            f"{api.url} is a private wiki, and the service would show its pages and titles to anyone who can reach it."
            " Put a login in front of the service, then set service.protected: true"
        ) from None


@dataclass
class _Knowledge:
    """What the wiki has said since `since`. It is dropped whole, so it cannot grow for ever."""

    blocklist: Blocklist
    cache: FactCache
    since: float = field(default_factory=time.monotonic)
    facts: dict[str, CategoryFacts] = field(default_factory=dict)
    exists: dict[str, bool] = field(default_factory=dict)
    logs_read: set[str] = field(default_factory=set)


class ServedWiki:
    """For several threads. Those that find what they need in the cache do not wait for those that ask the wiki."""

    def __init__(self, wiki: LiveWiki, settings: Settings) -> None:
        self.site = wiki.site
        self.api_url = wiki.api.url
        self._wiki = wiki
        self._settings = settings
        self._turn = RLock()
        # The bot's copy stays in force if the page is deleted or damaged when the service starts.
        last_read = (Store(settings.state).peek() or State()).blocklist
        self._known = self._start_afresh(replace(last_read, checked=0))
        if not (settings.report.page or settings.controls.blocklist or wiki.user):
            log.warning("The settings have no report.page, so the service cannot know where the blocklist is.")

    def refresh(self) -> None:
        """To be called before scoring."""
        if self._is_stale():
            with self._asking():
                if self._is_stale():
                    self._known = self._start_afresh(self._known.blocklist)

    def is_blocked(self, page: Page, category: str) -> bool:
        return bool(self._known.blocklist.blocked([category], self.facts))

    def facts(self, names: Collection[str]) -> dict[str, CategoryFacts]:
        known = self._known
        unknown = [name for name in names if name not in known.facts]
        if len(unknown) > _MAX_NEW_NAMES:
            raise Refusal(HTTPStatus.UNPROCESSABLE_CONTENT, f"more than {_MAX_NEW_NAMES} categories are involved")
        for batch in batched(unknown, BATCH):
            with self._asking():
                known.facts.update(known.cache(batch))
        return {name: known.facts[name] for name in names}

    def learn_of_removals(self, names: Collection[str]) -> bool:
        """Whether any of these categories turns out to have been deleted or renamed, though it still has members."""
        known = self._known
        before = {name: facts for name, facts in self.facts(names).items() if name not in known.logs_read}
        pageless = {name: facts for name, facts in before.items() if not facts.has_page}
        if not pageless:
            return False
        with self._asking():
            known.cache.read_logs(pageless)
            after = known.cache(pageless)
        known.facts.update(after)
        known.logs_read.update(pageless)
        return after != pageless

    def existing(self, titles: Collection[str]) -> set[str]:
        exists = self._known.exists
        if unknown := [title for title in titles if title not in exists]:
            with self._asking():
                on_wiki = self._wiki.look_up(unknown)
            exists.update({title: title in on_wiki for title in unknown})
        return {title for title in titles if exists[title]}

    def fetch(self, titles: Sequence[str]) -> dict[str, Page]:
        """Titles go to this wiki's API as data. One with an interwiki prefix, or that is a URL, names no page there."""
        proper = {typed: self.site.full(title) for typed in titles if (title := self.site.parse(typed))}
        with _faults_as_refusals():
            records = self._wiki.named(set(proper.values()), redirects=1, **ARTICLES)
        return {
            typed: to_page(records[title]) for typed, title in proper.items() if "revisions" in records.get(title, ())
        }

    def _is_stale(self) -> bool:
        return time.monotonic() - self._known.since >= self._settings.service.cache_seconds

    def _start_afresh(self, last: Blocklist) -> _Knowledge:
        return _Knowledge(live_blocklist(self._settings, self._wiki, last), FactCache(self._wiki, State()))

    @contextmanager
    def _asking(self) -> Iterator[None]:
        if not self._turn.acquire(timeout=_WIKI_SECONDS):
            raise TryLater("the wiki is slow")
        try:
            with _faults_as_refusals():
                yield
        finally:
            self._turn.release()


@contextmanager
def _faults_as_refusals() -> Iterator[None]:
    """Without the wiki's word nothing is answered: a block may be new, or the wiki may have been closed."""
    try:
        yield
    except CatscoutError as error:
        # The wiki's own words stay out of the log, since they may quote what was sent.
        log.warning("The wiki could not be read (%s).", type(error).__name__)
        pause = error.retry_after if isinstance(error, Unavailable) else 0
        raise TryLater("the wiki does not answer", pause) from None
