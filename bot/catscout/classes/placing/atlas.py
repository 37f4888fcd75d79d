"""Every article's place in the space."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from catscout.classes.placing.points import Placed
from catscout.classes.placing.space import Space
from catscout.model import arrays
from catscout.model.corpus import Corpus
from catscout.model.sparse import Ints
from catscout.progress import progress

FOLDER = "classes"  # inside a model's version
_BACKGROUND_PAGES = 100_000


@dataclass(frozen=True)
class Key:
    """How to read the sheets."""

    space: Space
    starts: Ints  # the first row of each sheet, and the number of rows


class Atlas:
    """The places are kept in sheets of consecutive rows, which are read one at a time."""

    def __init__(self, corpus: Corpus, version_folder: Path) -> None:
        self.corpus, self.folder = corpus, version_folder / FOLDER

    @property
    def space(self) -> Space:
        return self._key.space

    def __len__(self) -> int:
        return len(self.corpus.sentences)

    def sheets(self) -> Iterator[tuple[Ints, Placed]]:
        starts = self._key.starts
        for number in progress("searching", range(len(starts) - 1), unit="parts"):
            yield np.arange(starts[number], starts[number + 1]), self._sheet(number)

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
        return arrays.load(self.folder / "space", Key)

    def _sheet(self, number: int) -> Placed:
        return arrays.load(self.folder / str(number), Placed)
