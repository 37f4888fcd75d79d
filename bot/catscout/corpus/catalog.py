"""The pages and categories that a model was trained from, found by name without a dictionary in memory."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import batched
from typing import Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from catscout.arrays.sparse import Ints, find
from catscout.arrays.storage import Strings
from catscout.corpus.words import Keys, exact_keys, loose_keys
from catscout.pages.page import CategoryFacts


@dataclass(frozen=True)
class Lookup:
    keys: Keys  # sorted
    places: NDArray[np.int32]

    @classmethod
    def of(cls, keys: Keys, places: Ints | None = None) -> Self:
        order = np.argsort(keys, kind="stable")
        return cls(keys[order], (order if places is None else places[order]).astype(np.int32))

    def __call__(self, keys: Keys) -> Ints:
        """The first place filed under each key, or -1."""
        found = find(self.keys, keys)
        return np.where(found >= 0, self.places[found], -1) if len(self.keys) else found


@dataclass(frozen=True)
class Titles:
    names: Strings
    lookup: Lookup  # of loose keys; redirects lead to their target

    @classmethod
    def of(cls, names: Strings, redirects: Keys) -> Self:
        keys = np.concatenate([loose_keys(some) for some in batched(names, 100_000)])
        targets = Lookup.of(keys)(redirects[:, 1])
        places = np.concatenate([np.arange(len(keys)), targets[targets >= 0]])
        return cls(names, Lookup.of(np.concatenate([keys, redirects[targets >= 0, 0]]), places))

    def find(self, titles: Sequence[str]) -> Ints:
        """Each title's row, or -1. Of titles that differ only in case, the one that was asked for."""
        keys = loose_keys(titles)
        rows = self.lookup(keys)
        first, last = np.searchsorted(self.lookup.keys, keys), np.searchsorted(self.lookup.keys, keys, "right")
        for place in np.flatnonzero(last - first > 1).tolist():
            alike = self.lookup.places[first[place] : last[place]]
            rows[place] = next((row for row in alike if self.names[row][1:] == titles[place][1:]), rows[place])
        return rows


@dataclass(frozen=True)
class Categories:
    """Categories with members come first, so that their places are the columns of the membership matrix."""

    names: Strings
    records: Strings  # CategoryFacts as JSON
    lookup: Lookup
    learned: int  # how many have members

    def learned_names(self) -> list[str]:
        return self.names.take(np.arange(self.learned))

    def columns(self, names: Iterable[str]) -> Ints:
        """The column of each name, or -1 if it had no members."""
        places = self.lookup(exact_keys(names))
        return np.where(places < self.learned, places, -1)

    def facts(self, names: Collection[str]) -> dict[str, CategoryFacts]:
        places = self.lookup(exact_keys(names))
        found = (msgspec.json.decode(record, type=CategoryFacts) for record in self.records.take(places[places >= 0]))
        return {facts.name: facts for facts in found}


def family_of(name: str) -> str:
    """The same for names that differ only in their digits, such as years of birth."""
    return re.sub(r"\d+", "#", name)
