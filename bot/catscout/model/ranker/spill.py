"""A sparse matrix that is built a block of rows at a time and may not fit in memory."""

from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from catscout.errors import ModelError


class Spill:
    def __init__(self, path: Path, columns: int) -> None:
        self._columns = columns
        self._paths = [path.with_name(f"{path.name}-{part}") for part in ("values", "columns")]
        self._lengths = [np.zeros(1, np.int32)]
        for part in self._paths:
            part.write_bytes(bytes(4))  # an empty file cannot be mapped

    def append(self, rows: csr_array) -> None:
        self._lengths.append(np.diff(rows.indptr))
        for path, part in zip(self._paths, (rows.data.astype(np.float32), rows.indices.astype(np.int32)), strict=True):
            with path.open("ab") as file:
                file.write(part.data)

    def matrix(self) -> csr_array:
        starts = np.concatenate(self._lengths).cumsum(dtype=np.int64)
        if starts[-1] >= 2**31:
            raise ModelError("the wiki is too large: its index would have more than 2,000 million entries")
        values, columns = (np.memmap(path, kind, "c")[1:] for path, kind in zip(self._paths, ("f4", "i4"), strict=True))
        return csr_array((values, columns, starts.astype(np.int32)), shape=(len(starts) - 1, self._columns))
