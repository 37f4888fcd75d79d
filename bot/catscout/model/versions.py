"""A model's folder holds whole versions, and a small file that says which one is in use."""

import re
import shutil
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from catscout.errors import ModelError
from catscout.support.jsonfile import write_json

FORMAT = 1
POINTER = "current"
_VERSION = re.compile(r"\d{8}T\d{12}Z")


@dataclass(frozen=True)
class _Pointer:
    format: int
    version: str = ""
    previous: str | None = None


def new_version() -> str:
    return datetime.now(UTC).strftime("%Y%m%dT%H%M%S%fZ")


def has_model(folder: Path) -> bool:
    return (folder / POINTER).exists()


def current_version(folder: Path) -> str:
    return _read(folder).version


def previous_version(folder: Path) -> str | None:
    return _read(folder).previous


def switch_to(folder: Path, version: str) -> None:
    """The version it replaces stays: a running bot has its files mapped, and the operator may want it back."""
    others = sorted(path.name for path in folder.iterdir() if _VERSION.fullmatch(path.name) and path.name != version)
    try:
        previous = current_version(folder)
    except ModelError:
        previous = version
    kept = previous if previous != version else max(others, default=None)
    write_json(folder / POINTER, _Pointer(FORMAT, version, kept))
    for name in set(others) - {kept}:
        shutil.rmtree(folder / name, ignore_errors=True)  # NFS refuses while a file is open; the next switch retries


def _read(folder: Path) -> _Pointer:
    if not has_model(folder):
        raise ModelError(f"there is no model in {folder}; make one with: catscout train DUMP --model {folder}")
    try:
        pointer = msgspec.json.decode((folder / POINTER).read_bytes(), type=_Pointer)
    except msgspec.MsgspecError as error:
        raise ModelError(f"{folder / POINTER} is damaged ({error}); train the model again") from error
    if pointer.format > FORMAT:
        raise ModelError(f"the model in {folder} has the newer format {pointer.format}; upgrade catscout to open it")
    if not _VERSION.fullmatch(pointer.version):
        raise ModelError(f"{folder / POINTER} is damaged (it names no version); train the model again")
    return pointer
