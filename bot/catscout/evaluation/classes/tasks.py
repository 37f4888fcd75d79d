"""The classes that methods are measured on, and the measure."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from catscout.arrays.sparse import Bools, Floats, Ints
from catscout.classes.definitions import ClassError
from catscout.corpus.corpus import Corpus
from catscout.support.textfile import read_text

_CATEGORIES = 40
_MIN_TEST_MEMBERS = 3
_MAX_PAGES = 4_000  # in each part, where categories are the classes


@dataclass(frozen=True, slots=True)
class Tasks:
    candidates: dict[str, list[int]]  # the rows that each class's examples are drawn from
    test: Ints  # rising rows
    truth: dict[str, Bools]  # for the test rows

    def examples(self, count: int, seed: int) -> dict[str, Ints]:
        """For every class that has so many."""
        rng = random.Random(seed)
        return {name: np.array(rng.sample(rows, count)) for name, rows in self.candidates.items() if len(rows) >= count}

    def scored(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.truth[name].sum() >= _MIN_TEST_MEMBERS]

    def measure(self, accepted: dict[str, Bools]) -> Floats:
        """Macro precision, recall and F1."""
        pairs = [(accepted[name], self.truth[name]) for name in self.scored(accepted)]
        right, said, real = np.array([((ours & true).sum(), ours.sum(), true.sum()) for ours, true in pairs]).T
        return np.asarray(np.mean([right / np.maximum(said, 1), right / real, 2 * right / (said + real)], axis=1))


def labelled_tasks(corpus: Corpus, path: Path, skipped: Collection[str]) -> Tasks:
    """From lines of title, "train" or "test", and class names, separated by tabs."""
    lines = [(number, line.split("\t")) for number, line in enumerate(read_text(path).split("\n"), 1) if line.strip()]
    parts: dict[str, dict[int, list[str]]] = {"train": {}, "test": {}}
    rows = corpus.titles.find([cells[0] for _, cells in lines]).tolist()
    for (number, cells), row in sorted(zip(lines, rows, strict=True), key=lambda line: line[0][1][0]):
        part = cells[1].strip().lower() if len(cells) >= 3 else ""
        if part not in parts and number != lines[0][0]:
            raise ClassError(f"{path}, line {number}: expected a title, 'train' or 'test', and classes, between tabs")
        if part in parts and row >= 0:
            parts[part][row] = [name for name in cells[2].split() if name not in skipped]
    return _tasks(parts["train"], parts["test"])


def category_tasks(corpus: Corpus, least: int) -> tuple[Tasks, list[str]]:
    """The largest categories as classes, and their names, which must be hidden from the methods."""
    rng, members = random.Random(0), corpus.members
    filed = np.flatnonzero(corpus.categorised())
    rows = filed[rng.sample(range(len(filed)), min(len(filed), 2 * _MAX_PAGES))]
    sizes = np.bincount(members[rows].indices, minlength=members.shape[1])
    large = np.flatnonzero(sizes >= 4 * least)
    large = large[np.argsort(-sizes[large], kind="stable")][:_CATEGORIES]
    names = corpus.categories.names.take(large)
    # A slash would make a name a path, and tie its class to others.
    labels = [
        [names[place].replace("/", "|") for place in np.flatnonzero(row)] for row in members[rows][:, large].toarray()
    ]
    pages = list(zip(rows.tolist(), labels, strict=True))
    return _tasks(dict(pages[::2]), dict(pages[1::2])), names


def _tasks(train: dict[int, list[str]], test: dict[int, list[str]]) -> Tasks:
    candidates = defaultdict(list)
    for row, names in train.items():
        for name in names:
            candidates[name].append(row)
    rows = sorted(test)
    truth = {name: np.array([name in test[row] for row in rows], bool) for name in candidates}
    return Tasks(dict(sorted(candidates.items())), np.array(rows, np.int64), truth)
