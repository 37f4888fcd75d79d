"""The pages and categories that a model was trained from, found by name without a dictionary in memory."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import msgspec
import numpy as np
from more_itertools import chunked
from numpy.typing import NDArray

from catscout.model.arrays import Strings
from catscout.model.sparse import Ints, find
from catscout.model.words import Keys, exact_keys, loose_keys
from catscout.pages.categories import TemplateFacts
from catscout.pages.page import CategoryFacts

MAX_HOPS = 4  # through redirects, and through templates that use templates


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
        keys = np.concatenate([loose_keys(some) for some in chunked(names, 100_000)])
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

    @classmethod
    def of(cls, learned: Sequence[str], facts: dict[str, CategoryFacts]) -> Self:
        names = [*learned, *sorted(facts.keys() - set(learned))]
        records = Strings.of(msgspec.json.encode(facts[name]).decode() for name in names)
        return cls(Strings.of(names), records, Lookup.of(exact_keys(names)), len(learned))

    def columns(self, names: Iterable[str]) -> Ints:
        """The column of each name, or -1 if it had no members."""
        places = self.lookup(exact_keys(names))
        return np.where(places < self.learned, places, -1)

    def facts(self, names: Collection[str]) -> dict[str, CategoryFacts]:
        places = self.lookup(exact_keys(names))
        found = (msgspec.json.decode(record, type=CategoryFacts) for record in self.records.take(places[places >= 0]))
        return {facts.name: facts for facts in found}


def with_templates(facts: dict[str, CategoryFacts], templates: Iterable[TemplateFacts]) -> dict[str, CategoryFacts]:
    """Adds what a category page inherits: the templates behind its templates, and being hidden by one."""
    by_name = {template.name: template for template in templates}
    reached: dict[tuple[str, ...], tuple[str, ...]] = {}

    def inherit(category: CategoryFacts) -> CategoryFacts:
        if category.templates not in reached:
            names = set(category.templates)
            for _ in range(MAX_HOPS):
                names |= {used for name in names if name in by_name for used in by_name[name].uses}
            reached[category.templates] = tuple(sorted(names))
        names_reached = reached[category.templates]
        hidden = category.hidden or any(by_name[name].hides for name in names_reached if name in by_name)
        return replace(category, hidden=hidden, templates=names_reached)

    return {name: inherit(category) if category.templates else category for name, category in facts.items()}


def with_members(facts: dict[str, CategoryFacts], members: Counter[str]) -> dict[str, CategoryFacts]:
    known = {name: facts.get(name) or CategoryFacts(name) for name in members}
    return facts | {name: replace(old, members=max(old.members, members[name])) for name, old in known.items()}


def redirect_target(name: str, facts: dict[str, CategoryFacts]) -> str:
    for _ in range(MAX_HOPS):
        name = (facts[name].redirect if name in facts else None) or name
    return name


def family_of(name: str) -> str:
    """The same for names that differ only in their digits, such as years of birth."""
    return re.sub(r"\d+", "#", name)
