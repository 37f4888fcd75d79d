"""Progress of long work, on standard error."""

import sys
from collections.abc import Iterable
from threading import RLock
from typing import TypeVar, cast

from tqdm import tqdm

T = TypeVar("T")


class _Bar(tqdm):  # type: ignore[type-arg]
    """Has a lock of its own. tqdm's is a semaphore, which Python reports as leaked when a worker is stopped."""


_Bar.set_lock(RLock())


def progress[T](label: str, items: Iterable[T] | None = None, *, total: int | None = None, unit: str = "") -> tqdm[T]:
    """Short work shows nothing, and a log file gets two lines a minute."""
    pause = 0.2 if sys.stderr.isatty() else 30
    bar = _Bar(items, desc=label, total=total, unit=f" {unit}", delay=1, mininterval=pause, leave=False)
    return cast("tqdm[T]", bar)
