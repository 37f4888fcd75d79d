"""Which categories lie in a category tree. The walk goes up from them, since a tree can hold a million."""

from collections import defaultdict
from collections.abc import Collection

from catscout.pages.graph import FactLookup

MOST_CATEGORIES = 20_000  # far up a large wiki, everything is above everything


def within(names: Collection[str], roots: Collection[str], lookup: FactLookup, depth: int) -> set[str]:
    """Those of `names` that are roots, or up to `depth` steps below one. Each category is visited once."""
    children: dict[str, list[str]] = defaultdict(list)
    seen, level = set(names), set(names)
    for _ in range(depth if roots else 0):
        for name, facts in lookup(level.difference(roots)).items():
            for parent in facts.parents:
                children[parent].append(name)
        level = children.keys() - seen
        seen |= level
        if len(seen) > len(names) + MOST_CATEGORIES:
            break
    inside, level = set(roots), set(roots)
    for _ in range(depth):
        level = {child for parent in level for child in children[parent]} - inside
        inside |= level
    return inside.intersection(names)
