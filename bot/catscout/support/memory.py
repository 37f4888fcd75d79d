"""Gives memory back to the system between the stages of long work."""

import ctypes
import platform


def release_memory() -> None:
    """glibc keeps what is freed below anything still in use, where other processes and threads cannot have it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
