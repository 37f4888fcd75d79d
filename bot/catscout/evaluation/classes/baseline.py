"""The paper's classifier: a linear SVM on the examples and as many random pages, taken as negatives."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.svm import SVC

from catscout.arrays.sparse import Floats, Ints
from catscout.evaluation.classes.paper import Features
from catscout.evaluation.classes.tasks import Tasks


@dataclass(frozen=True, slots=True)
class Trial:
    """One draw of examples. Groups share no feature, so the kernel of several is the sum of theirs."""

    count: int
    kernels: dict[str, dict[str, Floats]]  # by class and group: the training and test pages by the training pages


class Baseline:
    def __init__(self, tasks: Tasks, features: Mapping[int, Features], groups: Sequence[str], unlabelled: Ints) -> None:
        self._tasks, self._rows, self._unlabelled = tasks, np.array(sorted(features)), unlabelled
        self._matrices = {}
        for group in groups:
            # The blank term of an extra row keeps a group that no page has from being refused.
            pages = [*(features[row].get(group, ()) for row in sorted(features)), [""]]
            self._matrices[group] = CountVectorizer(analyzer=list, dtype=np.float32).fit_transform(pages)[:-1]

    def coverage(self, group: str) -> float:
        """The share of test pages that have the group."""
        return float(np.mean(np.diff(self._matrices[group][self._places(self._tasks.test)].indptr) > 0))

    def trial(self, count: int, seed: int, groups: Sequence[str]) -> Trial:
        rng, examples, kernels = np.random.default_rng(seed), self._tasks.examples(count, seed), {}
        for name in self._tasks.scored(examples):
            negatives = rng.permutation(np.setdiff1d(self._unlabelled, examples[name]))[:count]
            train = self._places(np.concatenate([examples[name], negatives]))
            both = np.concatenate([train, self._places(self._tasks.test)])
            matrices = ((group, self._matrices[group]) for group in groups)
            kernels[name] = {group: (each[both] @ each[train].T).toarray() for group, each in matrices}
        return Trial(count, kernels)

    def measure(self, trial: Trial, groups: Sequence[str]) -> Floats:
        accepted = {}
        for name, kernels in trial.kernels.items():
            kernel = np.sum([kernels[group] for group in groups], axis=0)
            size = kernel.shape[1]
            svm = SVC(kernel="precomputed").fit(kernel[:size], np.arange(size) < trial.count)
            accepted[name] = kernel[size:, svm.support_] @ svm.dual_coef_[0] + svm.intercept_[0] > 0
        return self._tasks.measure(accepted)

    def forward_selection(self, trial: Trial, groups: Sequence[str]) -> Iterator[tuple[str, Floats]]:
        """Adds the group that raises F1 most, until none does."""
        chosen: list[str] = []
        best = 0.0
        while left := [group for group in groups if group not in chosen]:
            measures = {group: self.measure(trial, [*chosen, group]) for group in left}
            group, measured = max(measures.items(), key=lambda item: item[1][-1])
            if measured[-1] <= best:
                return
            chosen, best = [*chosen, group], measured[-1]
            yield group, measured

    def _places(self, rows: Ints) -> Ints:
        return np.searchsorted(self._rows, rows)
