"""Ends a command on SIGTERM as tidily as on Ctrl-C."""

import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager
lazy from multiprocessing import active_children

log = logging.getLogger(__name__)

KILLED = 128 + signal.SIGTERM  # the status that a shell reports


@contextmanager
def stoppable(status: int = KILLED) -> Iterator[None]:
    """Every moment is a safe one to stop at, so a signal need not wait for anything."""

    def stop(number: int, frame: object) -> None:
        for worker in active_children():
            worker.terminate()
        raise _Stopped(status)

    previous = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    except _Stopped:
        log.info("Stopped by a signal.")
        raise SystemExit(status) from None
    finally:
        signal.signal(signal.SIGTERM, previous)


class _Stopped(SystemExit):
    pass
