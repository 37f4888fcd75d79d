"""Runs `catscout serve` as a process of its own, for the tests, the benchmarks and the sandbox."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

_POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Service:
    url: str  # without a final slash
    pid: int
    log: Path


@contextmanager
def serving(log: Path, *options: object) -> Iterator[Service]:
    """On a free port of 127.0.0.1, unless the options name one."""
    command = [sys.executable, "-m", "catscout", "serve", "--port=0", *map(str, options)]
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as process:
        try:
            while not (listening := re.search(r"Listening on (\S+)/\n", log.read_text())):
                if process.poll() is not None:
                    raise RuntimeError(f"the service did not start: {log.read_text()}")
                time.sleep(_POLL_SECONDS)
            yield Service(listening[1], process.pid, log)
        finally:
            process.terminate()
