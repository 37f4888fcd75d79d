"""Turns the examples of related classes into one table of labelled pages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from catscout.arrays.sparse import Ints
from catscout.classes.definitions import is_below

MIN_EXAMPLES = 3
_MAX_EXAMPLES = 500  # of one class; more add nothing
MAX_LABELLED = 3_000  # of classes that are fitted together; the work grows with its cube


class Label(IntEnum):
    UNKNOWN = 0
    OUTSIDE = 1
    INSIDE = 2  # but perhaps not typical, such as an example of a narrower class
    EXAMPLE = 3


type Labels = NDArray[np.int8]  # pages by classes


@dataclass(frozen=True, slots=True)
class Examples:
    """Rows of the model's pages."""

    inside: Ints
    outside: Ints = field(default_factory=lambda: np.zeros(0, np.int32))

    @property
    def rows(self) -> Ints:
        return np.concatenate([self.inside, self.outside])


def label_table(classes: Mapping[str, Examples]) -> tuple[Ints, Labels]:
    """The rows that are learnt from, and their labels.

    An example belongs to the classes above its own, may belong to those below, and is outside the rest.
    """
    quota = examples_per_class([len(examples.rows) for examples in classes.values()], MAX_LABELLED)
    sampled = {
        name: Examples(sample_rows(examples.inside, quota), sample_rows(examples.outside, quota))
        for name, examples in classes.items()
    }
    rows = np.unique(np.concatenate([examples.rows for examples in sampled.values()]))
    listed_in = {name: np.isin(rows, examples.inside) for name, examples in classes.items()}
    labels = np.full((len(rows), len(classes)), Label.UNKNOWN, np.int8)
    for column, name in zip(labels.T, classes, strict=True):
        for other, listed in listed_in.items():
            if not is_below(name, other):
                implied = Label.INSIDE if is_below(other, name) else Label.OUTSIDE
                column[listed] = np.maximum(column[listed], implied)
        column[listed_in[name]] = Label.INSIDE
        column[np.isin(rows, sampled[name].inside)] = Label.EXAMPLE
        column[np.isin(rows, classes[name].outside)] = Label.OUTSIDE
    return rows, labels


def sample_rows(rows: Ints, count: int) -> Ints:
    """At most so many, and the same ones each time."""
    return rows if len(rows) <= count else np.random.default_rng(0).choice(rows, count, replace=False)


def examples_per_class(sizes: list[int], total: int) -> int:
    """The most pages that each class may bring, if all together may bring `total`."""
    for quota in range(_MAX_EXAMPLES, MIN_EXAMPLES, -1):
        if np.minimum(sizes, quota).sum() <= total:
            return quota
    return MIN_EXAMPLES
