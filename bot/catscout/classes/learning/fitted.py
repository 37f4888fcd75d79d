"""Classes that were fitted together, and what they say about pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints
from catscout.classes.definitions import is_below
from catscout.classes.embedding.points import Embeddings
from catscout.classes.learning.kernel_ridge import MEMBER, KernelRidge
from catscout.classes.learning.naming import NameCheck, descriptions
from catscout.corpus.corpus import Corpus

type Describe = Callable[[Ints], Sequence[str]]  # gives the text of the pages at these positions


@dataclass(frozen=True, slots=True)
class Estimates:
    """Made without any labels but the examples."""

    precision: float
    recall: float
    members: int = 0


@dataclass(frozen=True, slots=True)
class ClassSummary:
    name: str
    examples: int
    quality: Estimates
    without_categories: Estimates
    features: list[str]  # the words and categories that tell most
    borderline: list[tuple[str, float]]  # titles and their probabilities


@dataclass(frozen=True, slots=True)
class FittedClasses:
    summaries: list[ClassSummary]
    whole: KernelRidge  # for pages with categories
    bare: KernelRidge  # for pages without, which score lower and so need a cut of their own
    name_check: NameCheck
    stated: csr_array  # classes by the model's rows: 1 for an example, -1 for a counter-example

    @property
    def names(self) -> list[str]:
        return [summary.name for summary in self.summaries]

    def probabilities(self, pages: Embeddings, describe: Describe, least: float = MEMBER) -> Floats:
        """Pages by classes. Values below `least` may be too high."""
        categorised = pages.has_categories()
        probabilities = np.zeros((len(pages), len(self.summaries)), np.float32)
        probabilities[categorised] = self.whole.probabilities(pages[categorised].with_categories())
        probabilities[~categorised] = self.bare.probabilities(pages[~categorised].without_categories())
        apply_names(probabilities, self.names, self.name_check, describe, least)
        return probabilities

    def probabilities_of_rows(self, corpus: Corpus, rows: Ints, pages: Embeddings, least: float = MEMBER) -> Floats:
        """The same for pages of the model, whose embeddings are `pages`."""
        probabilities = self.probabilities(pages, lambda positions: descriptions(corpus, rows[positions]), least)
        return self.with_stated(probabilities, rows)

    def with_stated(self, probabilities: Floats, rows: Ints) -> Floats:
        """The user's word on a page outweighs the regression's."""
        stated = self.stated[:, rows].toarray().T
        return np.where(stated, stated > 0, probabilities)


def apply_names(
    probabilities: Floats, names: Sequence[str], name_check: NameCheck, describe: Describe, least: float
) -> None:
    """Holds pages to a category's name, and puts the members of a class into the classes above it."""
    if len(name_check.words):  # only a lone class has such a check
        accepted = np.flatnonzero(probabilities[:, 0] >= least)
        probabilities[accepted, 0] *= name_check.factors(describe(accepted))
    for column, name in enumerate(names):
        below = [other_column for other_column, other in enumerate(names) if is_below(other, name)]
        if below:
            probabilities[:, column] = probabilities[:, [column, *below]].max(axis=1)
