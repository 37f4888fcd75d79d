"""Progress of long work, on standard error: a bar on a terminal, and a plain line now and then in a log."""

import sys
from collections.abc import Iterable
from threading import RLock
from typing import Any, cast

from tqdm import tqdm

_SECONDS_BEFORE_A_BAR = 1
_SECONDS_BETWEEN_REDRAWS = 0.2
_SECONDS_BETWEEN_LOG_LINES = 60


class _Bar(tqdm):  # type: ignore[type-arg]
    """Has a lock of its own. tqdm's is a semaphore, which Python reports as leaked when a worker is stopped."""

    monitor_interval = 0  # no thread, so that the process can be forked


_Bar.set_lock(RLock())


class _LogLines(_Bar):
    def display(self, msg: str | None = None, pos: int | None = None) -> None:
        if msg is None:  # tqdm wipes a bar by displaying an empty message
            of_total = f" of {self.total:,}" if self.total else ""
            print(f"{self.desc}: {self.n:,}{of_total}{self.unit}".rstrip(), file=sys.stderr, flush=True)


def progress[T](label: str, items: Iterable[T] | None = None, *, total: int | None = None, unit: str = "") -> tqdm[T]:
    """Short work shows nothing."""
    shared: dict[str, Any] = {"desc": label, "total": total, "unit": f" {unit}", "leave": False, "miniters": 1}
    if sys.stderr.isatty():
        bar = _Bar(items, delay=_SECONDS_BEFORE_A_BAR, mininterval=_SECONDS_BETWEEN_REDRAWS, **shared)
    else:
        pause = _SECONDS_BETWEEN_LOG_LINES
        bar = _LogLines(items, delay=pause, mininterval=pause, **shared)
    return cast("tqdm[T]", bar)
