"""The pages that were created or filed differently since the training. The oldest make room for new ones."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from catscout.suggestions.recent.vectors import BUCKETS, TERMS, Vector

CAPACITY = 4_000  # pages; their vectors take 5 MiB


@dataclass(frozen=True, slots=True)
class RecentPage:
    title: str
    time: float  # of the edit that last changed its categories, in seconds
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
        self._members: dict[str, dict[str, RecentPage]] = defaultdict(dict)  # by category and title, oldest first
        self._dense_query = np.zeros(BUCKETS, np.float32)
        self.joined: Counter[str] = Counter()  # pages, by category
        self.left: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self._slot_of)

    def get(self, title: str) -> RecentPage | None:
        return self._page_in[self._slot_of[title]] if title in self._slot_of else None

    def members(self, category: str) -> Collection[RecentPage]:
        """Oldest first."""
        return self._members[category].values() if category in self._members else ()

    def latest(self, count: int) -> list[RecentPage]:
        slots = reversed(self._slot_of.values())
        return [self._page_in[slot] for slot, _ in zip(slots, range(count), strict=False)]

    def add(self, page: RecentPage, vector: Vector) -> None:
        """Takes the place of an earlier page of the same title."""
        self.remove(page.title)
        if len(self) == self._capacity:
            self.remove(next(iter(self._slot_of)))
        slot = self._free_slots.pop() if self._free_slots else len(self)
        self._slot_of[page.title] = slot
        self._page_in[slot] = page
        self._columns[slot, : len(vector.columns)] = vector.columns
        self._weights[slot, : len(vector.weights)] = vector.weights
        for category in page.categories:
            self._members[category][page.title] = page
        self.joined.update(page.joined)
        self.left.update(page.lost)

    def remove(self, title: str) -> None:
        if title not in self._slot_of:
            return
        slot = self._slot_of.pop(title)
        page = self._page_in.pop(slot)
        self._weights[slot] = 0
        self._free_slots.append(slot)
        for category in page.categories:
            del self._members[category][title]
            if not self._members[category]:
                del self._members[category]
        self.joined.subtract(page.joined)
        self.left.subtract(page.lost)

    def nearest(self, title: str, vector: Vector, count: int) -> list[Neighbour]:
        """The pages with the highest cosine similarity, best first. A page is not its own neighbour."""
        used = len(self) + len(self._free_slots)
        self._dense_query[vector.columns] = vector.weights
        similarity = np.vecdot(self._dense_query.take(self._columns[:used]), self._weights[:used])
        self._dense_query[vector.columns] = 0
        if title in self._slot_of:
            similarity[self._slot_of[title]] = 0
        best = np.argsort(-similarity, kind="stable")[:count]
        return [Neighbour(self._page_in[slot], float(similarity[slot])) for slot in best.tolist() if similarity[slot]]
