"""JSON files that a reader finds whole or not at all, whenever the writer is killed."""

import os
from pathlib import Path

import msgspec


class Versioned(msgspec.Struct):
    """What every stored format begins with, so that a newer one can be told from a damaged file."""

    format: int


def read_json[T](path: Path, kind: type[T]) -> T | None:
    """None if the file is missing or damaged."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError, RecursionError:
        return None


def write_json(path: Path, value: object) -> None:
    partial = path.with_name(f".{path.name}.partial")
    with partial.open("wb") as file:
        file.write(msgspec.json.encode(value))
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
