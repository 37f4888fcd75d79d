"""The classes that methods are measured on, and the measure."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from catscout.arrays.sparse import Bools, Ints
from catscout.classes.definitions import ClassError
from catscout.corpus.corpus import Corpus
from catscout.evaluation.measures import Tally, macro_averages
from catscout.support.textfile import read_text

_CATEGORIES = 40
_MIN_TEST_MEMBERS = 3
_MAX_PAGES = 4_000  # in each part, where categories are the classes
_MEMBERS_PER_EXAMPLE = 4  # so that a category has pages enough both to sample from and to test on

type _Labels = Mapping[int, Collection[str]]  # the classes of each row


class Quality(NamedTuple):
    """Averaged over classes."""

    precision: float
    recall: float
    f1: float


@dataclass(frozen=True, slots=True)
class Tasks:
    candidates: dict[str, list[int]]  # the rows that each class's examples are sampled from
    test: Ints  # rising rows
    truth: dict[str, Bools]  # for the test rows

    def examples(self, count: int, seed: int) -> dict[str, Ints]:
        """For every class that has so many."""
        sample = random.Random(seed).sample
        return {name: np.array(sample(rows, count)) for name, rows in self.candidates.items() if len(rows) >= count}

    def scored(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.truth[name].sum() >= _MIN_TEST_MEMBERS]

    def measure(self, accepted: Mapping[str, Bools]) -> Quality:
        tallies = []
        for name in self.scored(accepted):
            right = accepted[name] & self.truth[name]
            tallies.append(Tally(int(right.sum()), int(accepted[name].sum()), int(self.truth[name].sum())))
        return Quality(*macro_averages(tallies))


def labelled_tasks(corpus: Corpus, path: Path, skipped: Collection[str]) -> Tasks:
    """From lines of title, "train" or "test", and class names, separated by tabs. The first may be a header."""
    lines = [(number, line) for number, line in enumerate(read_text(path).split("\n"), 1) if line.strip()]
    entries = []
    for number, line in lines:
        match line.split("\t"):
            case [title, part, classes, *_] if part.strip().lower() in ("train", "test"):
                entries.append((title, part.strip().lower(), classes.split()))
            case _ if number != lines[0][0]:
                raise ClassError(
                    f"{path}, line {number}: expected a title, 'train' or 'test', and classes, between tabs"
                )
    entries.sort()
    rows = corpus.titles.find([title for title, _, _ in entries]).tolist()
    labels: dict[str, dict[int, list[str]]] = {"train": {}, "test": {}}
    for row, (_, part, names) in zip(rows, entries, strict=True):
        if row >= 0:
            labels[part][row] = [name for name in names if name not in skipped]
    return _tasks(labels["train"], labels["test"])


def category_tasks(corpus: Corpus, fewest_examples: int) -> tuple[Tasks, list[str]]:
    """The largest categories as classes, and their names, which must be hidden from the methods."""
    categorised = np.flatnonzero(corpus.categorised())
    sample_size = min(len(categorised), 2 * _MAX_PAGES)
    rows = categorised[random.Random(0).sample(range(len(categorised)), sample_size)]
    sizes = np.bincount(corpus.members[rows].indices, minlength=corpus.members.shape[1])
    largest = np.argsort(-sizes, kind="stable")[:_CATEGORIES]
    names = corpus.categories.names.take(largest[sizes[largest] >= _MEMBERS_PER_EXAMPLE * fewest_examples])
    pages = []
    for row, categories in zip(rows.tolist(), corpus.categories_of(rows), strict=True):
        # A slash would make a name a path, and tie its class to others.
        pages.append((row, [name.replace("/", "|") for name in categories if name in names]))
    return _tasks(train=dict(pages[::2]), test=dict(pages[1::2])), names


def _tasks(train: _Labels, test: _Labels) -> Tasks:
    candidates = defaultdict(list)
    for row, names in train.items():
        for name in names:
            candidates[name].append(row)
    rows = sorted(test)
    truth = {name: np.array([name in test[row] for row in rows], bool) for name in candidates}
    return Tasks(dict(sorted(candidates.items())), np.array(rows, np.int64), truth)
