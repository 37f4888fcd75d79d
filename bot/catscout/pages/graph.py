"""Looks categories up, and takes bounded walks through their graph, which has cycles."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from catscout.pages.page import CategoryFacts

type FactLookup = Callable[[Collection[str]], Mapping[str, CategoryFacts]]

MOST_CATEGORIES = 20_000  # far up a large wiki, everything is above everything


def live_facts(live: FactLookup, trained: FactLookup, names: Collection[str]) -> dict[str, CategoryFacts]:
    """The wiki's own facts. Only the model knows what kind of pages a category holds, and how they get there."""
    current = dict(live(names))
    for name, learned in trained(current).items():
        current[name] = replace(
            current[name],
            holds_other_pages=learned.holds_other_pages,
            filled_by_templates=learned.filled_by_templates,
            seldom_alone=learned.seldom_alone,
        )
    return current


def ancestors(
    names: Collection[str],
    lookup: FactLookup,
    depth: int,
    through: Callable[[CategoryFacts], bool] = lambda facts: True,
) -> dict[str, set[str]]:
    """The categories up to `depth` steps above each name, going up only from those that pass `through`.

    Facts are looked up once per level, since a lookup may be a request to the wiki.
    """
    parents: dict[str, tuple[str, ...]] = {}
    above: dict[str, set[str]] = {name: set() for name in names}
    frontiers = {name: {name} for name in names}
    for _ in range(depth):
        unknown = sorted(set().union(*frontiers.values()) - parents.keys())
        facts = lookup(unknown) if unknown else {}
        for name in unknown:
            parents[name] = facts[name].parents if name in facts and through(facts[name]) else ()
        for name, frontier in frontiers.items():
            next_level = {parent for child in frontier for parent in parents[child]}
            frontiers[name] = next_level - above[name] - {name}
            above[name] |= frontiers[name]
    return above


def descendants(roots: Collection[str], children: Mapping[str, Collection[str]], depth: int) -> set[str]:
    """The roots, and the categories up to `depth` steps below them."""
    inside = set(roots)
    level = set(roots)
    for _ in range(depth):
        level = {child for parent in level for child in children.get(parent, ())} - inside
        inside |= level
    return inside


def within(names: Collection[str], roots: Collection[str], lookup: FactLookup, depth: int) -> set[str]:
    """Those of `names` that are in the roots' trees. The walk goes up from them, since a tree can hold a million."""
    children: dict[str, list[str]] = defaultdict(list)
    seen = set(names)
    level = set(names)
    for _ in range(depth if roots else 0):
        for name, facts in lookup(level.difference(roots)).items():
            for parent in facts.parents:
                children[parent].append(name)
        level = children.keys() - seen
        seen |= level
        if len(seen) > len(names) + MOST_CATEGORIES:
            break
    return descendants(roots, children, depth).intersection(names)
