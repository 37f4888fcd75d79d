"""The pages that were created or filed differently since the training. The oldest make room for new ones."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from catscout.suggestions.recent.vectors import BUCKETS, TERMS, Vector

CAPACITY = 4_000  # pages; their vectors take 5 MiB


@dataclass(frozen=True, slots=True)
class RecentPage:
    title: str
    categories: frozenset[str]
    first: frozenset[str]  # its categories in the model or, if it is new, when it was first seen
    is_new: bool

    @property
    def gained(self) -> frozenset[str]:
        return self.categories - self.first

    @property
    def lost(self) -> frozenset[str]:
        return self.first - self.categories

    @property
    def joined(self) -> frozenset[str]:
        """The memberships that the model does not know."""
        return self.categories if self.is_new else self.gained


@dataclass(frozen=True, slots=True)
class Neighbour:
    page: RecentPage
    similarity: float


class RecentPages:
    def __init__(self, capacity: int = CAPACITY) -> None:
        self._capacity = capacity
        self._slot_of: dict[str, int] = {}  # by title, oldest first
        self._page_in: dict[int, RecentPage] = {}
        self._free_slots: list[int] = []
        self._columns = np.zeros((capacity, TERMS), np.int32)
        self._weights = np.zeros((capacity, TERMS), np.float32)
        self.joined: Counter[str] = Counter()  # pages, by category
        self.left: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self._slot_of)

    def get(self, title: str) -> RecentPage | None:
        return self._page_in[self._slot_of[title]] if title in self._slot_of else None

    def __iter__(self) -> Iterator[tuple[RecentPage, Vector]]:
        """Oldest first."""
        for slot in self._slot_of.values():
            used = self._weights[slot] > 0
            yield self._page_in[slot], Vector(self._columns[slot, used], self._weights[slot, used])

    def latest(self, count: int) -> list[RecentPage]:
        return [self._page_in[slot] for slot in islice(reversed(self._slot_of.values()), count)]

    def add(self, page: RecentPage, vector: Vector) -> None:
        """Takes the place of an earlier page of the same title."""
        self.remove(page.title)
        if len(self) == self._capacity:
            self.remove(next(iter(self._slot_of)))
        slot = self._free_slots.pop() if self._free_slots else len(self)
        self._slot_of[page.title] = slot
        self._page_in[slot] = page
        self.update_terms(page.title, vector)
        self.joined.update(page.joined)
        self.left.update(page.lost)

    def update_terms(self, title: str, vector: Vector) -> None:
        slot = self._slot_of[title]
        self._weights[slot] = 0
        self._columns[slot, : len(vector.columns)] = vector.columns
        self._weights[slot, : len(vector.weights)] = vector.weights

    def remove(self, title: str) -> None:
        if title not in self._slot_of:
            return
        slot = self._slot_of.pop(title)
        page = self._page_in.pop(slot)
        self._weights[slot] = 0
        self._free_slots.append(slot)
        _count_down(self.joined, page.joined)
        _count_down(self.left, page.lost)

    def nearest(self, title: str, vector: Vector, count: int) -> list[Neighbour]:
        """The pages with the highest cosine similarity, best first. A page is not its own neighbour."""
        used = len(self) + len(self._free_slots)
        query = np.zeros(BUCKETS, np.float32)
        query[vector.columns] = vector.weights
        similarity = np.vecdot(query.take(self._columns[:used]), self._weights[:used])
        if title in self._slot_of:
            similarity[self._slot_of[title]] = 0
        best = np.argsort(-similarity, kind="stable")[:count]
        return [Neighbour(self._page_in[slot], float(similarity[slot])) for slot in best.tolist() if similarity[slot]]


def _count_down(counts: Counter[str], categories: frozenset[str]) -> None:
    """Unlike `Counter.subtract`, it keeps no zeros, which would pile up."""
    for category in categories:
        counts[category] -= 1
        if not counts[category]:
            del counts[category]
