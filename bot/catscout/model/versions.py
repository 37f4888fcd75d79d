"""A model's folder holds whole versions, and a small file that says which one is in use.

A version's name is the time of its training. No choice rests on that, since the clock may have been wrong.
"""

import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from catscout.errors import ModelError
from catscout.support.jsonfile import read_json, write_json

FORMAT = 2
POINTER = "current"
_STAMP = "version.json"
_INCOMING = ".incoming"
_VERSION = re.compile(r"\d{8}T\d{12}Z")


@dataclass(frozen=True)
class _Pointer:
    format: int  # of the version in use, so that an older release can run again after going back
    version: str = ""
    previous: str | None = None


@dataclass(frozen=True)
class _Stamp:
    """In each version's folder. Those of format 1 have none until they are switched to."""

    format: int = 1
    switch: int = 0  # counts up each time that a version is put to use


def new_version() -> str:
    return datetime.now(UTC).strftime("%Y%m%dT%H%M%S%fZ")


def has_model(folder: Path) -> bool:
    return (folder / POINTER).exists()


def current_version(folder: Path) -> str:
    pointer = _read_pointer(folder)
    _require_known(pointer.format, folder)
    if not _VERSION.fullmatch(pointer.version):
        raise ModelError(f"{folder / POINTER} is damaged (it names no version); train the model again")
    return pointer.version


def previous_version(folder: Path) -> str | None:
    previous = _read_pointer(folder).previous
    return previous if previous and _VERSION.fullmatch(previous) else None


def install(staged: Path, folder: Path, is_whole: Callable[[Path], bool] = Path.is_dir) -> None:
    """Moves a newly trained version into a model's folder, and puts it to use."""
    write_json(staged / _STAMP, _Stamp(FORMAT))
    folder.mkdir(parents=True, exist_ok=True)
    # From another file system the move is a copy, which must not pass for a version before it is complete.
    incoming = folder / _INCOMING
    shutil.rmtree(incoming, ignore_errors=True)
    shutil.move(staged, incoming)
    incoming.rename(folder / staged.name)
    switch_to(folder, staged.name, is_whole)


def switch_to(folder: Path, version: str, is_whole: Callable[[Path], bool] = Path.is_dir) -> None:
    """The version it replaces stays: a running bot has its files mapped, and the operator may want it back."""
    stamps = {path.name: _read_stamp(path) for path in folder.iterdir() if _VERSION.fullmatch(path.name)}
    if version not in stamps:
        raise ModelError(f"the version {version} is no longer in {folder}")
    own_format = stamps[version].format
    _require_known(own_format, folder / version)

    named = _named_versions(folder)
    latest_first = sorted(stamps, key=lambda name: (stamps[name].switch, name), reverse=True)
    others = [name for name in dict.fromkeys([*named, *latest_first]) if name in stamps and name != version]
    previous = next((name for name in others if is_whole(folder / name)), None)

    last_switch = max(stamp.switch for stamp in stamps.values())
    write_json(folder / version / _STAMP, _Stamp(own_format, last_switch + 1))
    write_json(folder / POINTER, _Pointer(own_format, version, previous))
    if not named:
        return  # any of the others may be the one that a bot is using
    for name in others:
        if name != previous and stamps[name].format <= FORMAT:
            # NFS refuses while a file is open; the next switch retries.
            shutil.rmtree(folder / name, ignore_errors=True)


def _named_versions(folder: Path) -> list[str]:
    """The version in use, then the one before. None if the pointer cannot be believed."""
    pointer = read_json(folder / POINTER, _Pointer)
    if not (pointer and _VERSION.fullmatch(pointer.version) and (folder / pointer.version).is_dir()):
        return []
    return [name for name in (pointer.version, pointer.previous) if name]


def _read_stamp(version: Path) -> _Stamp:
    return read_json(version / _STAMP, _Stamp) or _Stamp()


def _read_pointer(folder: Path) -> _Pointer:
    if not has_model(folder):
        raise ModelError(f"there is no model in {folder}; make one with: catscout train DUMP --model {folder}")
    try:
        return msgspec.json.decode((folder / POINTER).read_bytes(), type=_Pointer)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise ModelError(f"{folder / POINTER} is damaged ({error}); train the model again") from error


def _require_known(stored_format: int, folder: Path) -> None:
    if stored_format > FORMAT:
        raise ModelError(f"the model in {folder} has the newer format {stored_format}; upgrade catscout to open it")
