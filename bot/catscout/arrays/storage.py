"""Stores a dataclass as NAME.json and NAME.bin, and opens it with its arrays memory-mapped. Nothing is pickled."""

import dataclasses
import math
import mmap
import os
import typing
from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, BinaryIO, Self

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from xxhash import xxh3_64

from catscout.errors import ModelError
from catscout.support.jsonfile import write_json

type Layout = dict[str, Any]  # what the JSON file says of a value

_field_kinds = cache(typing.get_type_hints)

_AT_ONCE = 10_000  # strings
_ALIGN = 64
_MIB = 2**20
# The checksum covers a small file whole, and samples of a large one, so that a large model still opens at once.
_CHECKED_WHOLE = 16 * _MIB
_SAMPLES = 256
_SAMPLE_BYTES = 2**12


class DamagedError(ModelError):
    """A stored value is missing, or not as it was written."""


@dataclass(frozen=True)
class Strings:
    """A long list of strings that costs no memory until one is read."""

    data: NDArray[np.uint8]
    starts: NDArray[np.int64]

    @classmethod
    def of(cls, strings: Iterable[str]) -> Self:
        data = bytearray()
        starts = array("q", [0])
        for string in strings:
            data += string.encode("utf-8", "replace")
            starts.append(len(data))
        return cls(np.frombuffer(data, np.uint8), np.frombuffer(starts, np.int64))

    @classmethod
    def as_json(cls, values: Iterable[object]) -> Self:
        return cls.of(msgspec.json.encode(value).decode() for value in values)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, place: int) -> str:
        return str(self.data.data[self.starts[place] : self.starts[place + 1]], "utf-8")

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self), _AT_ONCE):
            yield from self.take(np.arange(start, min(start + _AT_ONCE, len(self))))

    def only(self, kept: NDArray[np.bool_]) -> Strings:
        if kept.all():
            return self
        lengths = np.diff(self.starts)
        return Strings(self.data[np.repeat(kept, lengths)], np.concatenate([[0], lengths[kept].cumsum()]))

    def take(self, places: NDArray[np.integer]) -> list[str]:
        data = self.data.data
        starts = self.starts[places].tolist()
        ends = self.starts[places + 1].tolist()
        return [str(data[start:end], "utf-8") for start, end in zip(starts, ends, strict=True)]


def save(path: Path, value: object, *, durable: bool = True) -> None:
    """The JSON file appears last, so a value is either whole or absent. Scratch files need not wait for the disk."""
    with path.with_suffix(".bin").open("w+b") as file:
        file.write(bytes(_ALIGN))  # an empty file cannot be mapped
        layout = _write(file, value)
        size = file.tell()
        file.flush()
        if durable:
            os.fsync(file.fileno())
    write_json(path.with_suffix(".json"), {"bytes": size, "checksum": _checksum(path), "value": layout})


def load[T](path: Path, kind: type[T], *, check: bool = True, upgrade: Callable[[Layout], Layout] | None = None) -> T:
    """`upgrade` rearranges the layout of an older format. The files stay as they are."""
    try:
        stored = msgspec.json.decode(path.with_suffix(".json").read_bytes())
        data = _mapped(path)
        if stored["bytes"] != len(data) or (check and stored["checksum"] != _checksum(path)):
            raise ValueError("the file is not as it was written")
        layout = upgrade(stored["value"]) if upgrade else stored["value"]
        return typing.cast(T, _read(data, layout, kind))
    except (FileNotFoundError, ValueError, KeyError, TypeError, msgspec.MsgspecError) as error:
        raise DamagedError(f"{path}.json or .bin is damaged ({error}); train the model again") from error


def is_saved(path: Path) -> bool:
    return path.with_suffix(".json").exists()


def delete(path: Path) -> None:
    for suffix in (".json", ".bin"):
        path.with_suffix(suffix).unlink(missing_ok=True)


def _mapped(path: Path) -> mmap.mmap:
    with path.with_suffix(".bin").open("rb") as file:
        # Copy-on-write, because compiled sparse routines refuse read-only arrays. Nothing writes to them.
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)


def _checksum(path: Path) -> str:
    digest = xxh3_64()
    with path.with_suffix(".bin").open("rb", buffering=0) as file:
        size = file.seek(0, os.SEEK_END)
        for start in range(0, size, max(_MIB, size // _SAMPLES)):
            file.seek(start)
            digest.update(file.read(_MIB if size <= _CHECKED_WHOLE else _SAMPLE_BYTES))
    return digest.hexdigest()


def _write(file: BinaryIO, value: Any, kind: Any = None) -> Layout:
    if isinstance(value, np.ndarray):
        start = file.tell()
        file.write(np.ascontiguousarray(value).reshape(-1).view(np.uint8).data)
        file.write(bytes(-file.tell() % _ALIGN))
        return {"array": value.dtype.str, "shape": value.shape, "start": start}
    if isinstance(value, csr_array):
        parts = [_write(file, part) for part in (value.data, value.indices, value.indptr)]
        return {"sparse": parts, "shape": value.shape, "sorted": bool(value.has_canonical_format)}
    if dataclasses.is_dataclass(value):
        kinds = _field_kinds(value.__class__)
        names = [field.name for field in dataclasses.fields(value)]
        return {"fields": {name: _write(file, getattr(value, name), kinds[name]) for name in names}}
    if typing.is_typeddict(kind):
        return {"fields": {name: _write(file, part) for name, part in value.items()}}
    return {"plain": value}


def _read(data: mmap.mmap, layout: Layout, kind: Any) -> Any:
    if "array" in layout:
        count = math.prod(layout["shape"])
        return np.frombuffer(data, layout["array"], count, layout["start"]).reshape(layout["shape"])
    if "sparse" in layout:
        matrix = csr_array(tuple(_read(data, part, None) for part in layout["sparse"]), shape=tuple(layout["shape"]))
        matrix.has_canonical_format = layout["sorted"]  # finding out would read the whole file
        return matrix
    if "fields" in layout:
        if isinstance(kind, UnionType):
            (kind,) = set(typing.get_args(kind)) - {NoneType}
        kinds = _field_kinds(kind)
        return kind(**{name: _read(data, part, kinds[name]) for name, part in layout["fields"].items()})
    if layout["plain"] is None:  # an optional field, which msgspec cannot check if it may hold arrays
        return None
    return msgspec.convert(layout["plain"], kind, str_keys=True)
