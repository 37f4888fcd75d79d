"""The categories that a community never wants suggested."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from catscout.pages.graph import FactLookup, within
from catscout.review.controls.names import MAX_WILDCARDS, latest_name, wildcard_pattern
from catscout.review.controls.notices import Damage, UnclearLine

TREE_DEPTH = 20


@dataclass(frozen=True, slots=True)
class Blocklist:
    names: frozenset[str] = frozenset()  # case-folded
    wildcards: tuple[str, ...] = ()
    trees: frozenset[str] = frozenset()
    unclear: tuple[UnclearLine, ...] = ()
    damage: Damage | None = None  # why the page could not be read whole
    revisions: tuple[int, ...] = ()  # those that it was read from
    checked: float = 0  # when its names were looked up, in seconds since 1970

    def __bool__(self) -> bool:
        return bool(self.names or self.wildcards or self.trees)

    def blocked(
        self, categories: Collection[str], facts: FactLookup, renamed: Mapping[str, str] = frozendict()
    ) -> set[str]:
        """A category is blocked under the name it has, or under any that it had."""
        former_names = defaultdict(list)
        for name in renamed:
            former_names[latest_name(name, renamed)].append(name)
        listed = {name for name in categories if any(map(self._lists, (name, *former_names[name])))}
        roots = self.trees | {latest_name(root, renamed) for root in self.trees}
        return listed | within(categories, roots, facts, TREE_DEPTH)

    def names_one(self, category: str) -> bool:
        """Whether a line is about this very category."""
        return category.casefold() in self.names or category in self.trees

    def _lists(self, name: str) -> bool:
        return name.casefold() in self.names or any(wildcard_pattern(text).match(name) for text in self.wildcards)

    def with_blocks_of(self, other: Blocklist) -> Blocklist:
        wildcards = tuple(dict.fromkeys((*other.wildcards, *self.wildcards)))[:MAX_WILDCARDS]
        return replace(self, names=self.names | other.names, wildcards=wildcards, trees=self.trees | other.trees)
