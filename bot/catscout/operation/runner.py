"""Runs the bot once or for ever: the lock, the state on disk, signals, and faults."""

import logging
import signal
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from urllib.parse import urlsplit

import click

from catscout.errors import CatscoutError, SettingsError
from catscout.model.store import Model
from catscout.review.bot import Bot
from catscout.review.controls import ShutOff
from catscout.review.publish.talk import post_on_talk_pages
from catscout.review.queue.adviser import Adviser
from catscout.review.run import run
from catscout.review.state.records import State
from catscout.review.state.store import StateError, Store
from catscout.review.summary import summarise
from catscout.settings import Settings, load_settings
from catscout.wiki.api import Api
from catscout.wiki.errors import Unavailable, WikiError
from catscout.wiki.live import LiveWiki, connect

log = logging.getLogger(__name__)

_CHECKPOINT_SECONDS = 20
_LONGEST_PAUSE = 900


def serve(config: Path, dry_run: bool, follow: bool, arguments: Sequence[str]) -> None:
    service = Service(load_settings(config), config.absolute().parent, dry_run, arguments)
    with _stoppable(status=0 if follow else 128 + signal.SIGTERM), service.started():
        if follow:
            service.follow()
        else:
            service.once()


class Service:
    def __init__(self, settings: Settings, folder: Path, dry_run: bool = False, arguments: Sequence[str] = ()) -> None:
        self._api = connect(settings.wiki, arguments, folder)
        self._dry = dry_run or settings.dry_run or self._api.session.simulate
        self._settings = settings.model_copy(update={"dry_run": self._dry})
        self._generator = [*settings.feed.generator, *self._api.session.generator]
        self._store, self._state = Store(settings.state), State()
        self._session: tuple[LiveWiki, Bot, Adviser] | None = None
        self._saved = time.monotonic()

    @contextmanager
    def started(self) -> Iterator[None]:
        """A dry run writes nothing, so it needs neither the lock nor a login."""
        Model.open(self._settings.model)  # before anything is asked of the wiki
        if self._dry:
            log.info("This is a dry run: nothing is saved. To edit, set dry_run: false in the settings.")
        else:
            require_contact(self._api)
            self._api.require_login()
        with nullcontext() if self._dry else self._store.locked():
            self._state = (self._store.peek() or State()) if self._dry else self._store.load()
            self._save()  # a full disk shows before any edit
            yield

    def once(self, quiet: bool = False) -> None:
        try:
            self._run(quiet)
            self._state.last_run = self._api.now()
        except (CatscoutError, OSError) as error:
            self._state.last_error = (self._api.now(), str(error))
            if not isinstance(error, ShutOff):
                with suppress(StateError):  # the first fault is the one to report
                    self._save()
                raise
            log.warning("Stopped: %s.", error)
        self._save()

    def follow(self) -> None:
        """Only faults in the settings end it. Blocks, protection and outages are lifted by others, in time."""
        pause = poll = self._settings.feed.poll_seconds
        while True:
            try:
                self.once(quiet=True)
                pause = poll
            except SettingsError:
                raise
            except (CatscoutError, OSError) as error:
                asked = error.retry_after if isinstance(error, Unavailable) else 0
                pause = max(min(2 * pause, _LONGEST_PAUSE), poll, asked)
                log.error("%s; next run in %.0f s", error, pause)
            self._sleep(pause)

    def _run(self, quiet: bool) -> None:
        wiki, bot, adviser = self._prepare()
        bot.tally.clear()
        bot.troubles.clear()
        rows = run(bot, adviser, wiki.generate(self._generator) if self._generator else (), self._checkpoint)
        self._checkpoint()
        post_on_talk_pages(bot, wiki, rows)
        if not quiet or (+bot.tally).keys() - {"waiting", "posts put off"}:
            click.echo(summarise(bot))
        if bot.troubles:
            raise WikiError("; ".join(map(str, bot.troubles[:3])))

    def _prepare(self) -> tuple[LiveWiki, Bot, Adviser]:
        if self._session is None:
            wiki = LiveWiki(self._api)
            claim(self._state, wiki, self._store)
            bot = Bot(self._settings, wiki, self._state)
            wiki.user = wiki.user or bot.places.owner  # a dry run may have no login to take the name from
            self._session = wiki, bot, Adviser(bot)
            for notice in self._session[2].notices():
                log.warning("%s", notice)
        elif not self._session[2].is_current():
            wiki, bot, _ = self._session
            self._session = wiki, bot, Adviser(bot)
            log.info("The model has changed, and the new one is in use.")
        return self._session

    def _checkpoint(self) -> None:
        if time.monotonic() - self._saved > _CHECKPOINT_SECONDS:
            self._save()

    def _save(self) -> None:
        if not self._dry:
            self._store.save(self._state)
            self._saved = time.monotonic()

    def _sleep(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            if not self._dry:
                with suppress(OSError):
                    self._store.heartbeat.touch()
            time.sleep(min(left, 60))


def require_contact(api: Api) -> None:
    if not api.session.contact:
        raise SettingsError("set wiki.contact to an address where the wiki's administrators can reach you")


def claim(state: State, wiki: LiveWiki, store: Store) -> None:
    """Page ids mean nothing on another wiki."""
    name = f"{wiki.site.name} at {urlsplit(wiki.site.base).hostname}"
    if state.wiki not in ("", name):
        raise SettingsError(f"{store.folder} holds the state for {state.wiki}, not for {name}: name another folder")
    state.wiki = name


@contextmanager
def _stoppable(status: int) -> Iterator[None]:
    """Every moment is a safe one to stop at, so a signal need not wait for anything."""

    def stop(number: int, frame: object) -> None:
        log.info("Stopped by a signal.")
        raise SystemExit(status)

    previous = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)
