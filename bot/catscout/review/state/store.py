"""Keeps the state in one JSON file, replaced whole, so that a kill at any moment leaves the old state or the new."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from catscout.errors import CatscoutError
from catscout.review.state.records import FORMAT, State
from catscout.support.jsonfile import Versioned, read_json, write_json

log = logging.getLogger(__name__)


class StateError(CatscoutError):
    """The state cannot be used."""


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / "state.json"
        self.heartbeat = folder / "heartbeat"

    def peek(self) -> State | None:
        """None if the file is missing or damaged."""
        header = read_json(self.path, Versioned)
        if header and header.format > FORMAT:
            raise StateError(f"{self.path} was written by a newer catscout (format {header.format}): upgrade")
        return read_json(self.path, State) if header else None

    def load(self) -> State:
        state = self.peek()
        if state is None and self.path.exists():
            aside = self.path.replace(self.path.with_suffix(".damaged"))
            log.warning("The state file is damaged. It is kept as %s, and rebuilt from the wiki.", aside)
        return state or State()

    def save(self, state: State) -> None:
        state.format = FORMAT  # an older catscout would drop what it does not know
        try:
            write_json(self.path, state)
        except OSError as error:
            raise StateError(f"cannot save {self.path}: {error.strerror}") from error

    @contextmanager
    def locked(self) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.folder / "lock").acquire(timeout=0)
        except Timeout:
            raise StateError(
                f"another copy of catscout is already running: it holds the lock in {self.folder}"
            ) from None
        with lock:
            yield
