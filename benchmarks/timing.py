"""Runs a command and measures it, its child processes included."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

CATSCOUT = Path(sys.executable).with_name("catscout")


@dataclass
class Cost:
    seconds: float
    processor: float  # seconds, in all processes
    total: float  # MiB at the peak, in all processes, a shared page counted once
    private: float  # the same without mapped files, which the kernel can drop

    def __str__(self):
        return (
            f"{self.seconds:.2f} s ({self.processor:.1f} s of processor time),"
            f" {self.total:.0f} MiB ({self.private:.0f} without mapped files)"
        )


def run(*command, output="/dev/null", cwd=None, every=0.1):
    total = private = 0
    with Path(output).open("w") as file:
        start, used = time.perf_counter(), sum(os.times()[2:4])
        process = subprocess.Popen(list(map(str, command)), stdout=file, cwd=cwd)
        while process.poll() is None:
            now = _memory(process.pid)
            total, private = max(total, now["Pss:"]), max(private, now["Pss_Anon:"] + now["Pss_Shmem:"])
            with suppress(subprocess.TimeoutExpired):
                process.wait(every)
        seconds = time.perf_counter() - start
    if process.returncode:
        sys.exit(f"failed: {command}")
    return Cost(seconds, sum(os.times()[2:4]) - used, total / 1024, private / 1024)


def quickest(times, *command, **options):
    return min((run(*command, every=0.02, **options) for _ in range(times)), key=lambda cost: cost.seconds)


def _memory(pid):
    found = dict.fromkeys(("Pss:", "Pss_Anon:", "Pss_Shmem:"), 0)
    with suppress(psutil.Error, OSError):
        for process in [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]:
            for name, kilobytes, *_ in map(
                str.split, Path(f"/proc/{process.pid}/smaps_rollup").read_text().splitlines()
            ):
                if name in found:
                    found[name] += int(kilobytes)
    return found
