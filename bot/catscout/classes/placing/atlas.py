"""Every article's place in the space. Training works it out once, so that building a class takes a moment."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed, effective_n_jobs

from catscout.classes.placing import views
from catscout.classes.placing.points import Placed
from catscout.classes.placing.space import Space, learn_space
from catscout.model import arrays
from catscout.model.corpus import Batch, Corpus
from catscout.model.sparse import Ints
from catscout.model.terms import Terms
from catscout.progress import progress

_FOLDER = "classes"  # inside a model's version
_SAMPLE_PAGES = 8_000  # more do not improve the space
_SAMPLE_BATCHES = 64
_SHEET_PAGES = 5_000
_MAX_SHEETS = 256
_BACKGROUND_PAGES = 100_000


@dataclass(frozen=True)
class _Index:
    space: Space
    starts: Ints  # the first row of each sheet, and the number of rows


class Atlas:
    """The places are kept in sheets of consecutive rows, which are read one at a time."""

    def __init__(self, corpus: Corpus, version_folder: Path) -> None:
        self.corpus, self.folder = corpus, version_folder / _FOLDER

    @property
    def space(self) -> Space:
        return self._index.space

    def __len__(self) -> int:
        return len(self.corpus.sentences)

    def sheets(self) -> Iterator[tuple[Ints, Placed]]:
        starts = self._index.starts
        for number in progress("searching", range(len(starts) - 1), unit="parts"):
            yield np.arange(starts[number], starts[number + 1]), self._sheet(number)

    def take(self, rows: Ints) -> Placed:
        """Rows must rise."""
        starts = self._index.starts
        parts = enumerate(np.split(rows, np.searchsorted(rows, starts[1:-1])))
        return Placed.stacked([self._sheet(n)[part - starts[n]] for n, part in parts if len(part) or n == 0])

    def background(self) -> Ints:
        """An even sample of the rows, which stands for the wiki."""
        return np.arange(0, len(self), -(-len(self) // _BACKGROUND_PAGES))

    @cached_property
    def _index(self) -> _Index:
        return arrays.load(self.folder / "space", _Index)

    def _sheet(self, number: int) -> Placed:
        return arrays.load(self.folder / str(number), Placed)


def draw_atlas(corpus: Corpus, batches: Sequence[Batch], version_folder: Path) -> None:
    folder = version_folder / _FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    count = int(np.clip(len(corpus.sentences) // _SHEET_PAGES, 1, min(_MAX_SHEETS, len(batches))))
    sheets = [[batches[place] for place in places] for places in np.array_split(np.arange(len(batches)), count)]
    starts = np.array([*(sheet[0].first_row for sheet in sheets), len(corpus.sentences)])
    arrays.save(folder / "space", _Index(_learn(corpus, batches), starts))
    tasks = (
        delayed(_draw_sheet)([(batch, *_described(corpus, _rows(batch))) for batch in sheet], folder, number)
        for number, sheet in enumerate(sheets)
    )
    list(progress("placing pages", Parallel(return_as="generator")(tasks), total=count, unit="parts"))


def categories_of(corpus: Corpus, rows: Ints, hidden: str | None = None) -> list[list[str]]:
    filed = corpus.members[rows]
    names, starts = corpus.categories.names.take(filed.indices), filed.indptr.tolist()
    return [[name for name in names[start:end] if name != hidden] for start, end in pairwise(starts)]


def _learn(corpus: Corpus, batches: Sequence[Batch]) -> Space:
    chosen, language = batches[:: -(-len(batches) // _SAMPLE_BATCHES)], corpus.site.language
    step = -(-sum(len(_rows(batch)) for batch in chosen) // _SAMPLE_PAGES)
    tasks = (delayed(_sample)(batch, step, *_described(corpus, _rows(batch)[::step]), language) for batch in chosen)
    texts, filings = zip(*Parallel()(tasks), strict=True)
    return learn_space(texts, filings, language, effective_n_jobs(None))


def _sample(
    batch: Batch, step: int, sentences: list[str], categories: list[list[str]], language: str
) -> tuple[list[Terms], list[Terms]]:
    terms = batch.terms()
    counts = terms.counts[::step]
    used = np.flatnonzero(np.bincount(counts.indices))
    text = views.text_terms(Terms(terms.keys[used], counts[:, used]), sentences, language)
    return text, views.filing_terms(categories, language)


def _draw_sheet(batches: list[tuple[Batch, list[str], list[list[str]]]], folder: Path, number: int) -> None:
    space = arrays.load(folder / "space", _Index, check=False).space
    placed = [space.place(batch.terms(), sentences, categories) for batch, sentences, categories in batches]
    arrays.save(folder / str(number), Placed.stacked(placed))


def _rows(batch: Batch) -> Ints:
    return batch.first_row + np.arange(batch.kept.sum())


def _described(corpus: Corpus, rows: Ints) -> tuple[list[str], list[list[str]]]:
    return corpus.sentences.take(rows), categories_of(corpus, rows)
