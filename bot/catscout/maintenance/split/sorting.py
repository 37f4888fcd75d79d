"""Which group each page belongs in, learnt from the groups' examples and from pages that are not sorted yet.

Each group is regressed against all other pages, the unsorted ones too. As in learning from positive and unlabelled
examples (Elkan and Noto, 2008), its unsorted members then score as its examples do when they are left out, so a page's
score is measured against theirs.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from catscout.arrays.sparse import Bools, Floats, Ints
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.kernel_ridge import kernel_scores, solve
from catscout.classes.learning.labels import Label, examples_per_class, sample_rows
from catscout.classes.learning.naming import descriptions, smoothed_share
from catscout.maintenance.guessing import NameWords, folded
from catscout.maintenance.split.vectors import LocalVectors

_MAX_EXAMPLES = 1_500
_MAX_UNSORTED = 1_000  # that are learnt from
_RIDGE = 1.0
_UNSORTED_RIDGE = 10.0  # that a page has not been sorted says little against it
_PAGES_AT_ONCE = 2_000

# Log-odds, rounded from a logistic regression on three wikis whose pages were moved up into the parent.
_PER_SCORE = 12.0
_PER_EXAMPLES_SCORE = -6.0
_PER_RIVALS_SCORE = -4.0
_FOR_SHOWING_THE_NAME = 2.5
_PER_NAME_LOG_RATIO = 0.5
_BASE = -2.0  # lower than was fitted, since pages that editors left in a parent often belong there
_LEAST_EXAMPLES_SCORE = 0.1  # examples that do not even resemble each other must not lower the bar


@dataclass(frozen=True, slots=True)
class Choice:
    row: int
    group: str  # the most probable one
    probability: float


class Sorter:
    """`groups` has the rows of each group's examples. `hidden` are the categories that say how pages are sorted."""

    def __init__(
        self,
        embeddings: PageEmbeddings,
        parent: str,
        groups: Mapping[str, Ints],
        unsorted: Ints,
        hidden: Collection[str],
    ) -> None:
        self._corpus = embeddings.corpus
        self._hidden = hidden
        self._unsorted = unsorted
        self._names = list(groups)
        self._name_words = [NameWords(self._corpus, name, [parent]) for name in groups]

        quota = examples_per_class([len(examples) for examples in groups.values()], _MAX_EXAMPLES)
        all_examples = np.concatenate([sample_rows(examples, quota) for examples in groups.values()])
        self._learnt = np.union1d(all_examples, sample_rows(unsorted, _MAX_UNSORTED))
        is_example = np.column_stack([np.isin(self._learnt, examples) for examples in groups.values()])

        self._vectors = LocalVectors(embeddings, self._learnt, hidden)
        self._points = self._vectors.points(self._learnt)
        labels = np.where(is_example, Label.EXAMPLE, Label.OUTSIDE).astype(np.int8)
        ridges = np.where(is_example.any(axis=1), _RIDGE, _UNSORTED_RIDGE).astype(np.float32)
        self._coefficients, self._left_out = solve(self._points, labels, ridges)
        self._examples_score = np.maximum(self._left_out.mean(axis=0, where=is_example), _LEAST_EXAMPLES_SCORE)

        shows_name = self._shows_name(self._learnt)
        self._name_in_examples = smoothed_share((shows_name & is_example).sum(axis=0), is_example.sum(axis=0))
        self._name_in_others = smoothed_share((shows_name & ~is_example).sum(axis=0), (~is_example).sum(axis=0))

    def choices(self) -> Iterator[Choice]:
        for start in range(0, len(self._unsorted), _PAGES_AT_ONCE):
            rows = self._unsorted[start : start + _PAGES_AT_ONCE]
            log_odds = _BASE + self._by_resemblance(rows) + self._by_name(rows)
            for row, by_group in zip(rows.tolist(), log_odds, strict=True):
                yield Choice(row, self._names[by_group.argmax()], float(expit(by_group.max())))

    def _by_resemblance(self, rows: Ints) -> Floats:
        scores = kernel_scores(self._vectors.points(rows), self._points, self._coefficients)
        scores[np.isin(rows, self._learnt)] = self._left_out[np.isin(self._learnt, rows)]
        own = _PER_SCORE * scores + _PER_EXAMPLES_SCORE * self._examples_score
        return np.asarray(own + _PER_RIVALS_SCORE * _rivals(scores))

    def _by_name(self, rows: Ints) -> Floats:
        shows_name = self._shows_name(rows)
        if_shown = self._name_in_examples / self._name_in_others
        if_absent = (1 - self._name_in_examples) / (1 - self._name_in_others)
        likelihood_ratio = np.where(shows_name, if_shown, if_absent)
        return np.asarray(_FOR_SHOWING_THE_NAME * shows_name + _PER_NAME_LOG_RATIO * np.log(likelihood_ratio))

    def _shows_name(self, rows: Ints) -> Bools:
        texts = [folded(text) for text in descriptions(self._corpus, rows, self._hidden)]
        return np.column_stack([words.shown_in(texts) for words in self._name_words])


def _rivals(scores: Floats) -> Floats:
    """For each page and group, the best score of any other group, or zero."""
    ranked = np.sort(np.pad(scores, ((0, 0), (0, 1))), axis=1)
    best = ranked[:, -1:]
    second_best = ranked[:, -2:-1]
    return np.where(scores == best, second_best, best)
