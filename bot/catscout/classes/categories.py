"""Categories as a user names them, and the part of a model's wiki that lies below one."""

import heapq
import re
from array import array
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

import msgspec
import numpy as np
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from catscout.arrays.sparse import Ints
from catscout.classes.definitions import ClassError
from catscout.corpus.corpus import Corpus
from catscout.corpus.words import Keys, exact_keys
from catscout.pages.graph import FactLookup

DEPTH = 3  # further down, a tree wanders off its subject

_NAMES_SHOWN = 3
_NEAR = 60  # per cent of the letters in common
_SLIP = 85  # so near that the name is more likely mistyped than new, as is one that differs by a single key
_NUMBER = re.compile(r"\d+")
_MEMBERSHIPS_AT_ONCE = 2**22


class CategoryNames:
    """`lookup` is the live wiki's, where one is named: it knows the categories that are newer than the model."""

    def __init__(self, corpus: Corpus, lookup: FactLookup | None = None) -> None:
        self._corpus = corpus
        self.lookup = lookup or corpus.categories.facts

    def read(self, typed: str) -> str:
        """The name that was meant, with or without its prefix. A redirect leads to its target."""
        name = self._corpus.site.category(typed)
        if not name:
            raise ClassError(f"{typed!r} cannot be the name of a category")
        facts = self.lookup([name]).get(name)
        return facts.redirect if facts and facts.redirect else name

    def existing(self, typed: str) -> str:
        name = self.read(typed)
        if not self.exists(name):
            raise ClassError(f"there is no category {name!r}{self.hint(name)}")
        return name

    def exists(self, name: str) -> bool:
        facts = self.lookup([name]).get(name)
        return bool(facts and (facts.has_page or facts.members))

    def hint(self, name: str) -> str:
        """The end of a message about a category that does not exist."""
        nearest = self._nearest(name)
        return f" (did you mean {' or '.join(map(repr, nearest))}?)" if nearest else ""

    def seems_mistyped(self, name: str) -> bool:
        """A name that differs from a real one in a number, as a new year's does, is no slip."""
        return any(
            _NUMBER.findall(name) == _NUMBER.findall(near)
            and (fuzz.ratio(name, near, processor=str.casefold) >= _SLIP or OSA.distance(name, near) == 1)
            for near in self._nearest(name)
        )

    def _nearest(self, name: str) -> list[str]:
        names = (other for other in self._corpus.categories.names if other != name)
        matches = process.extract_iter(name, names, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=_NEAR)
        return [near for near, _, _ in heapq.nlargest(_NAMES_SHOWN, matches, key=lambda match: match[1])]


class _Parents(msgspec.Struct):
    parents: tuple[str, ...] = ()


class CategoryTree:
    """Walks down. A model records only each category's parents, so the first walk reads them all."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus

    def subcategories(self, names: Iterable[str]) -> list[str]:
        parents, children = self._edges
        positions = np.unique(children[np.isin(parents, exact_keys(names))])
        return sorted(self._corpus.categories.names.take(positions))

    def below(self, root: str, depth: int = DEPTH, without: Collection[str] = ()) -> set[str]:
        """The root, and the categories down to `depth` steps below it. The walk does not enter those of `without`."""
        inside = {root}
        level = {root}
        for _ in range(depth):
            level = set(self.subcategories(level)).difference(inside, without)
            inside |= level
        return inside

    def members(self, names: Iterable[str]) -> Ints:
        """The rows, rising, of the pages that are in any of these categories."""
        members = self._corpus.members
        columns = self._corpus.categories.columns(names)
        wanted = np.zeros(members.shape[1], bool)
        wanted[columns[columns >= 0]] = True
        entries = [
            start + np.flatnonzero(wanted[members.indices[start : start + _MEMBERSHIPS_AT_ONCE]])
            for start in range(0, max(members.nnz, 1), _MEMBERSHIPS_AT_ONCE)
        ]
        rows = np.searchsorted(members.indptr, np.concatenate(entries).astype(members.indptr.dtype), "right") - 1
        return np.unique(rows)

    @cached_property
    def _edges(self) -> tuple[Keys, Ints]:
        """For each link from a category to a parent: the key of the parent's name, and the category's position."""
        decoder = msgspec.json.Decoder(_Parents)
        children = array("i")

        def parent_names() -> Iterator[str]:
            for position, record in enumerate(self._corpus.categories.records):
                for parent in decoder.decode(record).parents:
                    children.append(position)
                    yield parent

        return exact_keys(parent_names()), np.array(children, np.int32)
