"""Decides when freed memory goes back to the system."""

import ctypes
import platform

_M_TRIM_THRESHOLD = -1  # names of glibc's settings
_M_MMAP_THRESHOLD = -3
_REUSED_BYTES = 2**25


def reuse_memory() -> None:
    """For work in batches. Otherwise glibc returns each batch's arrays, and the kernel must clear new pages."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _REUSED_BYTES)
        ctypes.CDLL(None).mallopt(_M_TRIM_THRESHOLD, 2 * _REUSED_BYTES)


def release_memory() -> None:
    """glibc keeps what is freed below anything still in use, where other processes and threads cannot have it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
