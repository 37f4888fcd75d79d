"""Every article's place in the space."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import batched, chain
from pathlib import Path
from typing import TypeVar

import numpy as np
from joblib import delayed

from catscout.arrays import storage
from catscout.arrays.sparse import Ints
from catscout.classes.embedding.embedder import Embedder
from catscout.classes.embedding.points import Placed
from catscout.corpus.corpus import Corpus
from catscout.support.parallel import in_threads
from catscout.support.progress import progress

T = TypeVar("T")

FOLDER = "classes"  # inside a model's version
_BACKGROUND_PAGES = 100_000
_SHEETS_AT_ONCE = 4


@dataclass(frozen=True)
class Key:
    """How to read the sheets."""

    space: Embedder
    starts: Ints  # the first row of each sheet, and the number of rows


class PageEmbeddings:
    """The places are kept in sheets of consecutive rows."""

    def __init__(self, corpus: Corpus, version_folder: Path) -> None:
        self.corpus, self.folder = corpus, version_folder / FOLDER

    @property
    def space(self) -> Embedder:
        return self._key.space

    def __len__(self) -> int:
        return len(self.corpus.sentences)

    def search(self, look: Callable[[Ints, Placed], Iterable[T]]) -> Iterator[T]:
        """What `look` finds in each sheet, given its rows and their places. A few sheets are looked at at once."""
        starts = self._key.starts

        def found_in(number: int) -> list[T]:
            return list(look(np.arange(starts[number], starts[number + 1]), self._sheet(number)))

        for numbers in batched(progress("searching", range(len(starts) - 1), unit="parts"), _SHEETS_AT_ONCE):
            yield from chain.from_iterable(in_threads(map(delayed(found_in), numbers), jobs=-1))

    def take(self, rows: Ints) -> Placed:
        """Rows must rise."""
        starts = self._key.starts
        parts = enumerate(np.split(rows, np.searchsorted(rows, starts[1:-1])))
        return Placed.stacked([self._sheet(n)[part - starts[n]] for n, part in parts if len(part) or n == 0])

    def background(self) -> Ints:
        """An even sample of the rows, which stands for the wiki."""
        return np.arange(0, len(self), -(-len(self) // _BACKGROUND_PAGES))

    @cached_property
    def _key(self) -> Key:
        return storage.load(self.folder / "space", Key)

    def _sheet(self, number: int) -> Placed:
        return storage.load(self.folder / str(number), Placed)
