"""The lock on a model, and the folder for the work files of its training."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from xxhash import xxh32_hexdigest

from catscout.errors import ModelError

_OWNER_ONLY = 0o700  # work files hold the wiki's text, and a scratch disk is shared


@dataclass(frozen=True)
class Workspace:
    model: Path
    files: Path  # holds nothing but what training puts there

    def clear(self) -> None:
        """A training that fails leaves its files instead, for the next one to resume from."""
        shutil.rmtree(self.files, ignore_errors=True)


def work_folder(model: Path) -> Path:
    """The default is beside the model's folder, so that a training that fails changes nothing in that."""
    model = model.resolve()
    return model.with_name(f"{model.name}.work")


@contextmanager
def locked(model: Path) -> Iterator[None]:
    """One process at a time may change which versions a model's folder holds."""
    model = model.resolve()
    if not model.name or (model.exists() and not model.is_dir()):
        raise ModelError(f"{model} cannot hold a model, which needs a folder of its own")
    try:
        lock = FileLock(model.with_name(f".{model.name}.lock")).acquire(timeout=0)
    except Timeout:
        raise ModelError(f"another training is using {model}") from None
    with lock:
        yield


@contextmanager
def open_workspace(model: Path, work: Path | None = None) -> Iterator[Workspace]:
    """`work` may hold anyone's files, and other models' work. Ours go into a subfolder that is named for the model."""
    with locked(model):
        parent = work.resolve() if work else work_folder(model)
        files = parent / f"catscout-{xxh32_hexdigest(os.fsencode(model.resolve()))}"
        if parent.exists() and not parent.is_dir():
            raise ModelError(f"{parent} is a file; the work files need a folder")
        files.mkdir(_OWNER_ONLY, parents=True, exist_ok=True)
        if files.is_symlink() or files.stat().st_uid not in (os.getuid(), model.resolve().parent.stat().st_uid):
            raise ModelError(f"{files} is not ours; name another folder for the work files")
        try:
            yield Workspace(model, files)
        finally:
            with suppress(OSError):  # only empty folders go
                files.rmdir()
            if not work:
                with suppress(OSError):
                    parent.rmdir()
