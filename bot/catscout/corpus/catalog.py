"""The pages and categories that a model was trained from, found by name without a dictionary in memory."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import batched
from typing import Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from catscout.arrays.sparse import Ints, find
from catscout.arrays.storage import Strings
from catscout.corpus.words import Keys, exact_keys, loose_keys
from catscout.pages.page import CategoryFacts
from catscout.pages.site import SiteInfo

_TITLES_AT_ONCE = 100_000


@dataclass(frozen=True)
class Lookup:
    keys: Keys  # sorted
    places: NDArray[np.int32]

    @classmethod
    def of(cls, keys: Keys, places: Ints | None = None) -> Self:
        """Without `places`, each key leads to its own position."""
        order = np.argsort(keys, kind="stable")
        return cls(keys[order], (order if places is None else places[order]).astype(np.int32))

    @classmethod
    def empty(cls) -> Self:
        return cls.of(exact_keys([]))

    def __call__(self, keys: Keys) -> Ints:
        """The first place filed under each key, or -1."""
        entries = find(self.keys, keys)
        return np.where(entries >= 0, self.places[entries], -1) if len(self.keys) else entries


@dataclass(frozen=True)
class Titles:
    names: Strings
    lookup: Lookup  # of loose keys; redirects lead to their target

    @classmethod
    def of(cls, names: Strings, redirects: Keys) -> Self:
        """`redirects` has a row of two keys for each: its own and its target's."""
        keys = np.concatenate([loose_keys(some) for some in batched(names, _TITLES_AT_ONCE)])
        targets = Lookup.of(keys)(redirects[:, 1])
        has_target = targets >= 0
        all_keys = np.concatenate([keys, redirects[has_target, 0]])
        rows = np.concatenate([np.arange(len(keys)), targets[has_target]])
        return cls(names, Lookup.of(all_keys, rows))

    def find(self, titles: Sequence[str]) -> Ints:
        """Each title's row, or -1. Of titles that differ only in case, the one that was asked for."""
        keys = loose_keys(titles)
        rows = self.lookup(keys)
        starts = np.searchsorted(self.lookup.keys, keys)
        ends = np.searchsorted(self.lookup.keys, keys, "right")
        for place in np.flatnonzero(ends - starts > 1).tolist():
            alike = self.lookup.places[starts[place] : ends[place]]
            rows[place] = next((row for row in alike if self.names[row][1:] == titles[place][1:]), rows[place])
        return rows


@dataclass(frozen=True)
class Categories:
    """Those that articles link to come first, so that their places are the columns of the membership matrix."""

    names: Strings
    records: Strings  # CategoryFacts as JSON
    lookup: Lookup
    learned: int  # how many are columns
    # For a wiki with several scripts: those that have a page, by their name in the common script.
    variants: Lookup = field(default_factory=Lookup.empty)

    def learned_names(self) -> list[str]:
        return self.names.take(np.arange(self.learned))

    def columns(self, names: Iterable[str]) -> Ints:
        """The column of each name, or -1 if no article linked to it."""
        places = self.lookup(exact_keys(names))
        return np.where(places < self.learned, places, -1)

    def facts(self, names: Collection[str]) -> dict[str, CategoryFacts]:
        places = self.lookup(exact_keys(names))
        records = map(decode_facts, self.records.take(places[places >= 0]))
        return {facts.name: facts for facts in records}

    def as_titled(self, names: Sequence[str], site: SiteInfo) -> tuple[str, ...]:
        """MediaWiki takes a link to a category without a page for one to the same name in another script."""
        known = self.facts(names)
        places = self.variants(exact_keys(map(site.in_common_script, names))).tolist()
        titled = (
            name if place < 0 or (name in known and known[name].has_page) else self.names[place]
            for name, place in zip(names, places, strict=True)
        )
        return tuple(dict.fromkeys(titled))


def family_of(name: str) -> str:
    """The same for names that differ only in their digits, such as years of birth."""
    return re.sub(r"\d+", "#", name)


decode_facts = msgspec.json.Decoder(CategoryFacts).decode
