"""Remembers which dumps a model's folder has been trained on, so that a daily `retrain` takes each dump once."""

from collections.abc import Sequence
from pathlib import Path

from xxhash import xxh3_128

from catscout.support.jsonfile import read_json, write_json

_FILE = "used-dumps.json"
_REMEMBERED = 50
_END_BYTES = 2**20


def fingerprint(paths: Sequence[Path], namespaces: Sequence[int]) -> str:
    """Of the files' sizes and both their ends, so that a copy has the same one."""
    digest = xxh3_128(repr(sorted(namespaces)).encode())
    for part in sorted(map(_digest, paths)):
        digest.update(part)
    return digest.hexdigest()


def _digest(path: Path) -> bytes:
    size = path.stat().st_size
    digest = xxh3_128(str(size).encode())
    with path.open("rb") as file:
        digest.update(file.read(_END_BYTES))
        file.seek(max(0, size - _END_BYTES))
        digest.update(file.read())
    return digest.digest()


def was_used(model: Path, dump: str) -> bool:
    return dump in _read(model)


def record_use(model: Path, dump: str) -> None:
    """It is kept beside the versions, so it holds for a model that was turned down, and after going back."""
    earlier = [used for used in _read(model) if used != dump]
    write_json(model / _FILE, [*earlier, dump][-_REMEMBERED:])


def _read(model: Path) -> list[str]:
    return read_json(model / _FILE, list[str]) or []
