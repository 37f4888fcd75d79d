"""Runs the bot once or for ever: the lock, the state on disk, signals, and faults."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from catscout.errors import CatscoutError, SettingsError
from catscout.model.store import Model
from catscout.operation.lock import LockLost, StateLock
from catscout.review.bot import Bot
from catscout.review.controls import ShutOff
from catscout.review.publish.status import renew_stop_sign
from catscout.review.publish.talk import post_on_talk_pages
from catscout.review.queue.adviser import Adviser
from catscout.review.run import run
from catscout.review.state.identity import claim
from catscout.review.state.records import State
from catscout.review.state.store import StateError, Store
from catscout.review.summary import summarise
from catscout.settings import Settings, load_settings
from catscout.support.signals import KILLED, stoppable
from catscout.wiki.api import Api
from catscout.wiki.errors import Unavailable, WikiError
from catscout.wiki.filter_warnings import FilterWarnings
from catscout.wiki.live import LiveWiki, connect

log = logging.getLogger(__name__)

_CHECKPOINT_SECONDS = 20
_LONGEST_PAUSE = 900
_HEARTBEAT_SECONDS = 60
_LOCK_CHECK_SECONDS = 0.25  # less than a second copy takes to start
_TROUBLES_NAMED = 3
_NO_NEWS = {"waiting", "posts put off"}  # counts that stay as they are from run to run


def run_bot(config: Path, dry_run: bool, follow: bool, arguments: Sequence[str]) -> None:
    runner = Runner(load_settings(config), config.absolute().parent, dry_run, arguments)
    with stoppable(status=0 if follow else KILLED), runner.started():
        if follow:
            runner.follow()
        else:
            runner.once()


class Runner:
    def __init__(self, settings: Settings, folder: Path, dry_run: bool = False, arguments: Sequence[str] = ()) -> None:
        self._api = connect(settings.wiki, arguments, folder)
        self._dry = dry_run or settings.dry_run or self._api.session.simulate
        self._settings = settings.model_copy(update={"dry_run": self._dry})
        self._generator = [*settings.feed.generator, *self._api.session.generator]
        self._store = Store(settings.state)
        self._lock = StateLock(self._store)
        self._state = State()
        self._session: tuple[LiveWiki, Bot, Adviser] | None = None
        self._saved = time.monotonic()
        self._api.before_edit = self._lock.keep
        self._api.filter_warnings = FilterWarnings(settings.state)

    @contextmanager
    def started(self) -> Iterator[None]:
        """A dry run writes nothing, so it needs neither the lock nor a login."""
        Model.open(self._settings.model)  # before anything is asked of the wiki
        if self._dry:
            log.info("This is a dry run: nothing is saved. To edit, set dry_run: false in the settings.")
            self._state = self._store.peek() or State()
            yield
            return
        require_contact(self._api)
        self._api.require_login()
        with self._lock.held():
            self._state = self._store.load()
            self._save()  # a full disk shows before any edit
            yield

    def once(self, quiet: bool = False) -> None:
        if fault := self._attempt(quiet):
            raise fault

    def follow(self) -> None:
        """Blocks, protection and outages are lifted by others, in time, so the bot waits them out."""
        poll = self._settings.feed.poll_seconds
        pause = poll
        while True:
            fault = self._attempt(quiet=True)
            if isinstance(fault, SettingsError | LockLost | BrokenPipeError):
                raise fault
            if fault:
                asked = fault.retry_after if isinstance(fault, Unavailable) else 0
                pause = max(min(2 * pause, _LONGEST_PAUSE), poll, asked)
                log.error("%s; next run in %.0f s", fault, pause)
            else:
                pause = poll
            self._sleep(pause)

    def _attempt(self, quiet: bool) -> Exception | None:
        """One run. Records and returns its fault, if it had one."""
        bot = None
        try:
            bot = self._run()
            if bot.troubles:
                raise WikiError("; ".join(map(str, bot.troubles[:_TROUBLES_NAMED])))
            self._state.last_run = self._api.now()
            self._save()
            fault = None
        except (CatscoutError, OSError) as error:
            fault = self._record(error)
        # Output that nobody reads any more ends the bot here. It is no fault of the run, which has been recorded.
        if bot and (not quiet or (+bot.tally).keys() - _NO_NEWS):
            click.echo(summarise(bot))
        return fault

    def _record(self, error: Exception) -> Exception | None:
        self._state.last_error = (self._api.now(), str(error))
        with suppress(StateError):  # the first fault is the one to report
            self._save()
        if isinstance(error, ShutOff):
            log.warning("Stopped: %s.", error)
            return None
        return error

    def _run(self) -> Bot:
        wiki, bot, adviser = self._prepare()
        bot.tally.clear()
        bot.troubles.clear()
        backlog = wiki.generate(self._generator) if self._generator else ()
        try:
            rows = run(bot, adviser, backlog, self._checkpoint)
            self._checkpoint()
            post_on_talk_pages(bot, wiki, rows)
        except ShutOff:
            renew_stop_sign(bot, wiki, stopped=True)
            raise
        renew_stop_sign(bot, wiki, stopped=False)
        return bot

    def _prepare(self) -> tuple[LiveWiki, Bot, Adviser]:
        if self._session is None:
            wiki = LiveWiki(self._api)
            claim(self._state, wiki, self._store.folder)
            bot = Bot(self._settings, wiki, self._state)
            wiki.user = wiki.user or bot.places.owner  # a dry run may have no login to take the name from
            adviser = Adviser(bot)
            for notice in adviser.scout.notices():
                log.warning("%s", notice)
            self._session = wiki, bot, adviser
            return self._session
        wiki, bot, adviser = self._session
        if not adviser.is_current():
            self._session = wiki, bot, Adviser(bot)
            log.info("The model has changed, and the new one is in use.")
        return self._session

    def _checkpoint(self) -> None:
        if time.monotonic() - self._saved > _CHECKPOINT_SECONDS:
            self._save()

    def _save(self) -> None:
        if not self._dry:
            self._lock.keep()
            self._store.save(self._state)
            self._saved = time.monotonic()

    def _sleep(self, seconds: float) -> None:
        if self._dry:
            time.sleep(seconds)
            return
        end = time.monotonic() + seconds
        next_beat = 0.0
        while (now := time.monotonic()) < end:
            self._lock.keep()
            if now >= next_beat:
                next_beat = now + _HEARTBEAT_SECONDS
                with suppress(OSError):
                    self._store.heartbeat.touch()
            time.sleep(min(end - now, _LOCK_CHECK_SECONDS))


def require_contact(api: Api) -> None:
    if not api.session.contact:
        raise SettingsError("set wiki.contact to an address where the wiki's administrators can reach you")
