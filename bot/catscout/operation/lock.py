"""Keeps a second copy of the bot out, even if the state folder is removed under the first."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from catscout.review.state.store import StateError, Store

log = logging.getLogger(__name__)


class LockLost(StateError):
    """Another copy may be at work, so this one must end."""


class StateLock:
    """A lock is on a file, not on its name: once the file is deleted or replaced, it keeps no one out."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._path = store.folder / "lock"
        self._held = ExitStack()
        self._locked_file: tuple[int, int] | None = None

    @contextmanager
    def held(self) -> Iterator[None]:
        with self._held:
            self._take()
            yield

    def keep(self) -> None:
        """To be called before each write, to the wiki or to the state."""
        if self._locked_file and self._file_at_path() == self._locked_file:
            return
        self._held.close()
        self._locked_file = None
        try:
            self._take()
        except (StateError, OSError) as error:
            raise LockLost(f"{self._path} was removed while the bot ran, so it stops: {error}") from error
        log.warning("%s was removed while the bot ran. It has been made again.", self._path)

    def _take(self) -> None:
        self._held.enter_context(self._store.locked())
        self._locked_file = self._file_at_path()

    def _file_at_path(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_dev, status.st_ino
