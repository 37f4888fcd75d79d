"""Turns the examples of related classes into one table of labelled pages."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from catscout.arrays.sparse import Ints
from catscout.classes.definitions import is_below
from catscout.classes.learning.kernel_ridge import Label, Labels

MIN_EXAMPLES = 3
_MAX_EXAMPLES = 500  # of one class; more add nothing
MAX_LABELLED = 3_000  # of a family; the work grows with its cube


@dataclass(frozen=True, slots=True)
class Examples:
    """Rows of the model's pages."""

    inside: Ints
    outside: Ints = field(default_factory=lambda: np.zeros(0, np.int32))


def label_table(family: Mapping[str, Examples]) -> tuple[Ints, Labels]:
    """An example belongs to the classes above its own, may belong to those below, and is outside the rest."""
    room = _room([len(one.inside) + len(one.outside) for one in family.values()])
    drawn = {name: Examples(draw(one.inside, room), draw(one.outside, room)) for name, one in family.items()}
    rows = np.unique(np.concatenate([part for one in drawn.values() for part in (one.inside, one.outside)]))
    listed = {name: np.isin(rows, one.inside) for name, one in family.items()}
    labels = np.zeros((len(family), len(rows)), np.int8)
    for column, (name, own) in zip(labels, drawn.items(), strict=True):
        for other, inside in listed.items():
            if not is_below(name, other):
                column[inside] = np.maximum(column[inside], Label.INSIDE if is_below(other, name) else Label.OUTSIDE)
        column[listed[name]] = Label.INSIDE
        column[np.isin(rows, own.inside)] = Label.EXAMPLE
        column[np.isin(rows, family[name].outside)] = Label.OUTSIDE
    return rows, labels.T


def draw(rows: Ints, count: int) -> Ints:
    return rows if len(rows) <= count else np.random.default_rng(0).choice(rows, count, replace=False)


def _room(sizes: list[int]) -> int:
    """The most pages that each class may bring."""
    fitting = (room for room in range(_MAX_EXAMPLES, MIN_EXAMPLES, -1) if np.minimum(sizes, room).sum() <= MAX_LABELLED)
    return next(fitting, MIN_EXAMPLES)
