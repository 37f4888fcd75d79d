"""Lists and matrices that are built a piece at a time on disk, since they may not fit in memory."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.compact import CompactRows, encode
from catscout.arrays.sparse import Ints
from catscout.arrays.storage import Strings
from catscout.errors import ModelError

_MAX_ENTRIES = np.iinfo(np.int32).max


class _Runs:
    """Arrays that are cut into runs at the same places, each in a file of its own."""

    def __init__(self, path: Path, *kinds: type[np.generic]) -> None:
        self._files = {path.with_name(f"{path.name}-{number}"): kind for number, kind in enumerate(kinds)}
        self._lengths = [np.zeros(1, np.int32)]
        for file, kind in self._files.items():
            np.zeros(1, kind).tofile(file)  # an empty file cannot be mapped

    def _append(self, starts: Ints, *arrays: NDArray[Any]) -> None:
        self._lengths.append(np.diff(starts).astype(np.int32))
        for (path, kind), values in zip(self._files.items(), arrays, strict=True):
            with path.open("ab") as file:
                file.write(np.ascontiguousarray(values, kind).data)

    def _mapped(self) -> tuple[NDArray[np.int64], list[NDArray[Any]]]:
        arrays = [np.asarray(np.memmap(path, kind, "c")[1:]) for path, kind in self._files.items()]
        return np.concatenate(self._lengths).cumsum(dtype=np.int64), arrays

    def _matrix(self, columns: int) -> csr_array:
        starts, (values, indices) = self._mapped()
        if starts[-1] > _MAX_ENTRIES:
            raise ModelError("the wiki is too large: its index would have more than 2,000 million entries")
        return csr_array((values, indices, starts.astype(np.int32)), shape=(len(starts) - 1, columns))


class SpilledStrings(_Runs):
    def __init__(self, path: Path) -> None:
        super().__init__(path, np.uint8)

    def append(self, strings: Strings) -> None:
        self._append(strings.starts, strings.data)

    def strings(self) -> Strings:
        starts, (data,) = self._mapped()
        return Strings(data, starts)


class SpilledRows(_Runs):
    def __init__(self, path: Path) -> None:
        super().__init__(path, np.float32, np.int32)

    def append(self, rows: csr_array) -> None:
        self._append(rows.indptr, rows.data, rows.indices)

    def matrix(self, columns: int) -> csr_array:
        return self._matrix(columns)


class SpilledCompactRows(_Runs):
    def __init__(self, path: Path) -> None:
        super().__init__(path, np.uint8, np.int32)

    def append(self, rows: csr_array) -> None:
        self._append(rows.indptr, encode(rows.data), rows.indices)

    def matrix(self, columns: int) -> CompactRows:
        return CompactRows(self._matrix(columns))
