"""Which group each page belongs in, learnt from the groups' examples and from pages that are not sorted yet.

This is learning from positive and unlabelled examples, after Elkan and Noto (2008). Each group is regressed against all
other pages, the unsorted ones too. Its unsorted members then score as its examples do when they are left out, so a page
is measured against that score.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from catscout.arrays.sparse import Ints
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.kernel_ridge import kernel_scores, solve
from catscout.classes.learning.labels import Label, examples_per_class, sample_rows
from catscout.maintenance.split.vectors import LocalVectors

_MAX_EXAMPLES = 2_000
_MAX_UNSORTED = 1_000  # that are learnt from
_RIDGE = 1.0
_UNSORTED_RIDGE = 10.0  # that a page has not been sorted says little against it
_EVEN_ODDS_AT = 0.6  # of the examples' score
_SLOPE = 8.0
_LEAST_TYPICAL_SCORE = 0.05
_PAGES_AT_ONCE = 4_000


@dataclass(frozen=True, slots=True)
class Choice:
    row: int
    group: str  # the most probable one
    probability: float


def choose_groups(
    embeddings: PageEmbeddings, groups: Mapping[str, Ints], unsorted: Ints, hidden: Collection[str]
) -> Iterator[Choice]:
    """`groups` has the rows of each group's examples. All rows rise."""
    quota = examples_per_class([len(examples) for examples in groups.values()], _MAX_EXAMPLES)
    examples = np.concatenate([sample_rows(examples, quota) for examples in groups.values()])
    learnt = np.union1d(examples, sample_rows(unsorted, _MAX_UNSORTED))
    is_example = np.column_stack([np.isin(learnt, examples) for examples in groups.values()])

    vectors = LocalVectors(embeddings, learnt, hidden)
    points = vectors.points(learnt)
    labels = np.where(is_example, Label.EXAMPLE, Label.OUTSIDE).astype(np.int8)
    ridges = np.where(is_example.any(axis=1), _RIDGE, _UNSORTED_RIDGE).astype(np.float32)
    coefficients, left_out = solve(points, labels, ridges)
    typical = np.maximum(left_out.mean(axis=0, where=is_example), _LEAST_TYPICAL_SCORE)

    names = list(groups)
    for start in range(0, len(unsorted), _PAGES_AT_ONCE):
        rows = unsorted[start : start + _PAGES_AT_ONCE]
        scores = kernel_scores(vectors.points(rows), points, coefficients)
        scores[np.isin(rows, learnt)] = left_out[np.isin(learnt, rows)]
        probabilities = expit(_SLOPE * (scores / typical - _EVEN_ODDS_AT))
        best = probabilities.argmax(axis=1)
        for row, column, probability in zip(rows.tolist(), best, probabilities.max(axis=1).tolist(), strict=True):
            yield Choice(row, names[column], probability)
