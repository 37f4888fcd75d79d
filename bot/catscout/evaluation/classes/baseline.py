"""The paper's classifier: a linear SVM on the examples and as many random pages, taken as negatives."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.svm import SVC

from catscout.arrays.sparse import Floats, Ints
from catscout.evaluation.classes.paper import Features
from catscout.evaluation.classes.tasks import Quality, Tasks


@dataclass(frozen=True, slots=True)
class Kernels:
    """For one sample of examples. Feature groups share no feature, so the kernel of several is the sum of theirs."""

    examples: int  # of each class
    by_class: dict[str, dict[str, Floats]]  # for each group: the training and then the test pages, by training pages


class Baseline:
    def __init__(self, tasks: Tasks, features: Mapping[int, Features], groups: Sequence[str], unlabelled: Ints) -> None:
        self._tasks = tasks
        self._rows = np.array(sorted(features))
        self._unlabelled = unlabelled
        self._test = self._positions(tasks.test)
        self._matrices = {}
        for group in groups:
            pages = [features[row].get(group, ()) for row in self._rows.tolist()]
            # The blank term of an extra row keeps a group that no page has from being refused.
            counts = CountVectorizer(analyzer=list, dtype=np.float32).fit_transform([*pages, [""]])
            self._matrices[group] = counts[:-1]

    def coverage(self, group: str) -> float:
        """The share of test pages that have the group."""
        features_per_page = np.diff(self._matrices[group][self._test].indptr)
        return float(np.mean(features_per_page > 0))

    def kernels(self, count: int, seed: int, groups: Sequence[str]) -> Kernels:
        random = np.random.default_rng(seed)
        examples = self._tasks.examples(count, seed)
        by_class: dict[str, dict[str, Floats]] = {}
        for name in self._tasks.scored(examples):
            negatives = random.permutation(np.setdiff1d(self._unlabelled, examples[name]))[:count]
            train = self._positions(np.concatenate([examples[name], negatives]))
            train_and_test = np.concatenate([train, self._test])
            by_class[name] = {}
            for group in groups:
                matrix = self._matrices[group]
                by_class[name][group] = (matrix[train_and_test] @ matrix[train].T).toarray()
        return Kernels(count, by_class)

    def measure(self, kernels: Kernels, groups: Sequence[str]) -> Quality:
        accepted = {}
        for name, by_group in kernels.by_class.items():
            kernel = np.sum([by_group[group] for group in groups], axis=0)
            train, test = np.split(kernel, [kernel.shape[1]])
            is_example = np.arange(len(train)) < kernels.examples
            svm = SVC(kernel="precomputed").fit(train, is_example)
            # The decision function, without the checks of its input that take most of the time.
            accepted[name] = test[:, svm.support_] @ svm.dual_coef_[0] + svm.intercept_[0] > 0
        return self._tasks.measure(accepted)

    def forward_selection(self, kernels: Kernels, groups: Sequence[str]) -> Iterator[tuple[str, Quality]]:
        """Adds the group that raises F1 most, until none does."""
        chosen: list[str] = []
        best_f1 = 0.0
        while left := [group for group in groups if group not in chosen]:
            qualities = {group: self.measure(kernels, [*chosen, group]) for group in left}
            best = max(left, key=lambda group: qualities[group].f1)
            if qualities[best].f1 <= best_f1:
                return
            chosen.append(best)
            best_f1 = qualities[best].f1
            yield best, qualities[best]

    def _positions(self, rows: Ints) -> Ints:
        return np.searchsorted(self._rows, rows)
