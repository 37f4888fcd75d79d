"""Bounded walks up the category graph, which has cycles."""

from collections.abc import Callable, Collection, Mapping

from catscout.pages.page import CategoryFacts

FactLookup = Callable[[Collection[str]], Mapping[str, CategoryFacts]]


def ancestors(
    names: Collection[str],
    lookup: FactLookup,
    depth: int,
    through: Callable[[CategoryFacts], bool] = lambda facts: True,
) -> dict[str, set[str]]:
    """The categories up to `depth` steps above each name, going up only from those that pass `through`.

    Facts are looked up once per level, since a lookup may be a request to the wiki.
    """
    known: dict[str, tuple[str, ...]] = {}
    found: dict[str, set[str]] = {name: set() for name in names}
    edges = {name: {name} for name in names}
    for _ in range(depth):
        if unknown := sorted(set().union(*edges.values()) - known.keys()):
            facts = lookup(unknown)
            known |= {name: facts[name].parents if name in facts and through(facts[name]) else () for name in unknown}
        for name, edge in edges.items():
            edges[name] = {parent for child in edge for parent in known[child]} - found[name] - {name}
            found[name] |= edges[name]
    return found
