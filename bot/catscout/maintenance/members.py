"""What `class find` lists: the members of classes among a model's pages."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from catscout.classes.categories import DEPTH, CategoryTree
from catscout.classes.classifier import Classes, Members
from catscout.classes.definitions import ClassError
from catscout.classes.learning.naming import descriptions
from catscout.classes.listing import member_rows
from catscout.maintenance.screening import Screen
from catscout.model.store import Model
from catscout.support.listing import Row

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class FindRequest:
    names: Sequence[str]  # none means every class
    least: float
    category: str | None = None  # only the pages in it, or in those `depth` steps below it
    depth: int = DEPTH
    as_edits: bool = False  # only the pages to which a class's tied category may be added


def list_members(model: Model, screen: Screen, request: FindRequest) -> Iterator[Row]:
    classes = Classes.open(model)
    if not classes.names:
        raise ClassError("this model has no classes; make one with `catscout class build`")
    kept_rows = None
    if request.category:
        tree = CategoryTree(model.corpus)
        kept_rows = tree.members(tree.below(screen.names.existing(request.category), request.depth))
    all_members = classes.find(request.names, request.least)
    if request.as_edits and classes.ties.keys().isdisjoint(request.names or classes.names):
        raise ClassError("QuickCategories needs a category to add; build the class with --tie CATEGORY")
    for name, members in all_members:
        if kept_rows is not None:
            members = members[np.isin(members.rows, kept_rows)]
        definition = classes.definitions[name]
        if not request.as_edits:
            yield from member_rows(model.corpus, name, definition, members)
        elif definition.tie:
            # A class of all laptops may be tied to one make's category, so membership alone is not enough.
            factors = classes.tie_checks[name].factors(descriptions(model.corpus, members.rows))
            yield from _additions(screen, members[members.probabilities * factors >= request.least], definition.tie)


def _additions(screen: Screen, members: Members, category: str) -> list[Row]:
    pages = screen.check(dict.fromkeys(members.rows.tolist(), (category,)))
    rows = [Row({"title": page.title}, add=[category]) for page in pages if page.allowed]
    log.info("Pages that lack %s and may be offered it: %d", category, len(rows))
    return rows
