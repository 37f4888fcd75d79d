"""Reads one file of a .7z archive as a stream. py7zr only pushes what it unpacks, so a thread feeds a pipe."""

import os
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import BinaryIO, override

from py7zr import SevenZipFile
from py7zr.io import NullIO, Py7zIO, WriterFactory

from catscout.errors import DumpError

type Chooser = Callable[[Mapping[str, int]], str]  # from the sizes of an archive's files to the one that is wanted


@contextmanager
def open_seven_zip(path: Path, choose: Chooser) -> Iterator[BinaryIO]:
    """Damage is reported when the block ends, since to the reader it looks like the end of the file."""
    read_end, write_end = os.pipe()
    outcome = Future[None]()
    # A daemon, because a reader that stops early may never close its end.
    Thread(target=_unpack, args=(path, choose, write_end, outcome), daemon=True).start()
    with os.fdopen(read_end, "rb") as pipe:
        yield pipe
    outcome.result()


def _unpack(path: Path, choose: Chooser, write_end: int, outcome: Future[None]) -> None:
    try:
        # Given a file and not a name, py7zr starts no threads of its own.
        with os.fdopen(write_end, "wb") as pipe, path.open("rb") as file, SevenZipFile(file) as archive:
            if archive.needs_password():
                raise DumpError(f"{path} is locked with a password; unpack it first")
            sizes = {member.filename: member.uncompressed for member in archive.list() if not member.is_directory}
            archive.extract(targets=[choose(sizes)], factory=_PipeWriter(pipe))
    except DumpError as error:
        outcome.set_exception(error)
    except Exception as error:  # py7zr lets out whatever its header parser and its many decompressors raise
        outcome.set_exception(OSError(f"{type(error).__name__}: {error}"))
    else:
        outcome.set_result(None)


class _PipeWriter(NullIO, WriterFactory):
    def __init__(self, pipe: BinaryIO) -> None:
        self._pipe = pipe

    @override
    def create(self, filename: str) -> Py7zIO:
        return self

    @override
    def write(self, data: bytes | bytearray) -> int:
        return self._pipe.write(data)
