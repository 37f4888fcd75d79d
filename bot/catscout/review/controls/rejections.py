"""The rejections that stand on the wiki, each with who wrote it and when."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from catscout.review.controls.names import latest_name
from catscout.review.controls.notices import Damage, Doubt, UnclearLine
from catscout.review.controls.rejection_lines import Pair


@dataclass(slots=True)
class Rejection:
    pair: Pair
    line: str  # as typed, for the report to quote
    revision: int  # of the edit that wrote it
    written: datetime
    editor: str = ""  # a named account; empty for anyone else, and where it is not known
    page: int = 0  # once the title has been looked up
    categories: tuple[str, ...] = ()  # what the pair's words were found to mean
    doubt: Doubt | None = None
    checked: bool = False  # against the wiki's pages and categories


@dataclass(slots=True)
class RejectionList:
    standing: list[Rejection] = field(default_factory=list)
    withdrawn: list[Rejection] = field(default_factory=list)  # the latest, in case their removal is undone
    revisions: tuple[int, ...] = ()  # those that it was read from
    unclear: tuple[UnclearLine, ...] = ()
    damage: Damage | None = None


class RejectionIndex:
    """Finds a page's rejections by its id or its title."""

    def __init__(
        self,
        standing: Iterable[Rejection] = (),
        archived: Mapping[int, Collection[str]] = frozendict(),
        renamed: Mapping[str, str] = frozendict(),
    ) -> None:
        self._archived = archived
        self._renamed = renamed
        self._standing: dict[int | str, list[Rejection]] = defaultdict(list)
        for rejection in standing:
            self._standing[rejection.pair.title].append(rejection)
            if rejection.page:
                self._standing[rejection.page].append(rejection)

    def categories(self, page: int, title: str) -> set[str]:
        standing = (name for rejection in self._of_page(page, title) for name in rejection.categories)
        return {*standing, *self._archived.get(page, ())}

    def lines(self, page: int, title: str, category: str) -> list[Rejection]:
        return [rejection for rejection in self._of_page(page, title) if self._names(rejection.categories, category)]

    def is_archived(self, page: int, category: str) -> bool:
        return self._names(self._archived.get(page, ()), category)

    def _of_page(self, page: int, title: str) -> list[Rejection]:
        return [*self._standing.get(page, ()), *self._standing.get(title, ())]

    def _names(self, rejected: Iterable[str], category: str) -> bool:
        """A rejection follows its category to a new name."""
        return any(self._key(name) == self._key(category) for name in rejected)

    def _key(self, category: str) -> str:
        return latest_name(category, self._renamed).casefold()
