"""Classes that were built together, and what they say about pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Floats, Ints
from catscout.classes.definitions import is_below
from catscout.classes.embedding.points import Points
from catscout.classes.learning.kernel_ridge import MEMBER, Rule
from catscout.classes.learning.naming import NameCheck

Describe = Callable[[Ints], Sequence[str]]  # the text of some of the pages


@dataclass(frozen=True, slots=True)
class Quality:
    """Estimates, made without any labels but the examples."""

    members: int
    precision: float
    recall: float


@dataclass(frozen=True, slots=True)
class Summary:
    name: str
    examples: int
    quality: Quality
    without_categories: Quality
    features: list[str]
    borderline: list[tuple[str, float]]


@dataclass(frozen=True, slots=True)
class Family:
    summaries: list[Summary]
    whole: Rule
    bare: Rule  # for pages without categories, which score lower and so need a cut of their own
    name_check: NameCheck
    stated: csr_array  # classes by the model's rows: 1 for an example, -1 for a counter-example

    @property
    def names(self) -> list[str]:
        return [summary.name for summary in self.summaries]

    def probabilities(self, pages: Points, filed: Bools, describe: Describe, least: float = MEMBER) -> Floats:
        """Pages by classes. `filed` says which pages have categories. Values below `least` may be too high."""
        found = np.zeros((len(pages), len(self.summaries)), np.float32)
        found[filed] = self.whole.probabilities(pages[filed])
        found[~filed] = self.bare.probabilities(pages[~filed])
        settle(found, self.names, self.name_check, describe, least)
        return found

    def with_stated(self, found: Floats, rows: Ints) -> Floats:
        """The user's word on a page outweighs the rule's."""
        stated = self.stated[:, rows].toarray().T
        return np.where(stated, stated > 0, found)


def settle(found: Floats, names: Sequence[str], name_check: NameCheck, describe: Describe, least: float) -> None:
    """Holds pages to a category's name, and puts the members of a class into the classes above it."""
    if len(name_check.words):
        accepted = np.flatnonzero(found[:, 0] >= least)
        found[accepted, 0] *= name_check.factors(describe(accepted))
    for column, name in enumerate(names):
        if below := [place for place, other in enumerate(names) if is_below(other, name)]:
            found[:, column] = found[:, [column, *below]].max(axis=1)
