"""Chooses the pages that are held out to train the ranker and to measure it, and the guises they appear in."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import batched, chain, islice

import numpy as np
from joblib import delayed

from catscout.arrays.sparse import Bools, Ints
from catscout.corpus.build.sample import draw
from catscout.corpus.corpus import Corpus
from catscout.model.scores import Query, Situation
from catscout.pages.article import Article, read_article
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo
from catscout.support.parallel import parallel_map

RANDOM_FOLDS = 5
MAX_RANDOM_PAGES = 5_000
MAX_PARTLY_PAGES = 1_000
MAX_NEWEST_PAGES = 2_700
MAX_TIME_FOLD = 1_600
TIME_FOLDS = 3
TIME_FOLD_SHARE = 0.15
_PAGES_PER_TASK = 200
_STRIPES = 12  # among the newest pages
_ONE_INDEX_BELOW = 0.12  # of the wiki: holding out so little changes nothing, so all folds share one index


@dataclass(frozen=True, slots=True)
class HeldOutPage:
    """A held-out page as the model is asked about it."""

    article: Article
    row: int
    age: int  # its place among the categorised pages, oldest first
    situation: Situation
    known: tuple[str, ...] = ()
    fitted: bool = True  # whether the ranker learns from it; otherwise it serves only to measure
    arrived: bool = False  # whether it is as the bot would first have met it, with the categories its author gave it

    def query(self) -> Query:
        return Query(self.article, self.known, self.row, self.situation == Situation.NEW)


@dataclass(frozen=True)
class Fold:
    included: Bools  # the pages that its trials may be compared with
    trials: list[HeldOutPage]


def plan_folds(corpus: Corpus, sample: Sequence[Page]) -> list[Fold]:
    usable = corpus.categorised()
    by_age = np.flatnonzero(usable)[np.argsort(corpus.ids[usable], kind="stable")]
    age = np.full(len(usable), -1)
    age[by_age] = np.arange(len(by_age))
    rows = corpus.titles.find([page.title for page in sample]).tolist()
    drawn = sorted((_Drawn(page, row, int(age[row])) for page, row in zip(sample, rows, strict=True) if usable[row]))
    plans = [*_random_folds(corpus, usable, drawn), *_time_folds(age, drawn)]
    plans = [(included, guises) for included, guises in plans if guises and included.any()]
    shared = np.logical_and.reduce([usable, *(included for included, _ in plans)])
    if plans and shared.sum() > (1 - _ONE_INDEX_BELOW) * usable.sum():
        plans = [(shared, [guise for _, guises in plans for guise in guises])]
    pieces = batched((guise for _, guises in plans for guise in guises), _PAGES_PER_TASK)
    trials = chain.from_iterable(parallel_map("holding out", (delayed(_read)(some, corpus.site) for some in pieces)))
    return [Fold(included, list(islice(trials, len(guises)))) for included, guises in plans]


def stripes(trials: Sequence[HeldOutPage]) -> Ints:
    """Numbers runs of pages that were created together. Such pages are alike, so they are held out together."""
    ages = np.array([trial.age for trial in trials])
    newest = [trial.age for trial in trials if trial.situation == Situation.NEW]
    return np.asarray(ages // max(1, len(newest) // _STRIPES))


@dataclass(frozen=True, slots=True)
class _Drawn:
    page: Page
    row: int
    age: int
    situation: Situation = Situation.ESTABLISHED
    known: tuple[str, ...] = ()

    def __lt__(self, other: _Drawn) -> bool:
        return self.age < other.age


def _read(guises: Sequence[_Drawn], site: SiteInfo) -> list[HeldOutPage]:
    return [HeldOutPage(read_article(one.page, site), one.row, one.age, one.situation, one.known) for one in guises]


def _random_folds(corpus: Corpus, usable: Bools, drawn: list[_Drawn]) -> Iterator[tuple[Bools, list[_Drawn]]]:
    size = min(-(-int(usable.sum()) // RANDOM_FOLDS), MAX_RANDOM_PAGES)
    shuffled = sorted(drawn, key=lambda one: draw(one.page))
    count = min(RANDOM_FOLDS, MAX_RANDOM_PAGES // size)
    several = np.diff(corpus.members.indptr) > 1
    for start in range(0, count * size, size):
        held = shuffled[start : start + size]
        partly = [one for one in held if several[one.row] or draw(one.page) % 8 == 0][: MAX_PARTLY_PAGES // count]
        included = usable.copy()
        included[[one.row for one in held]] = False
        yield included, [*sorted(held), *(_partly(corpus, one) for one in sorted(partly))]


def _time_folds(age: Ints, drawn: list[_Drawn]) -> Iterator[tuple[Bools, list[_Drawn]]]:
    pages = int(age.max()) + 1
    size = max(1, min(int(TIME_FOLD_SHARE * pages), MAX_TIME_FOLD))
    has_history = any(one.page.first_text is not None for one in drawn)
    for end in range(pages, 0, -size)[: min(TIME_FOLDS, MAX_NEWEST_PAGES // size)]:
        held = [one for one in drawn if end - size <= one.age < end]
        new = [replace(one, page=as_first_saved(one.page, has_history), situation=Situation.NEW) for one in held]
        yield (age >= 0) & (age < end - size), new


def _partly(corpus: Corpus, one: _Drawn) -> _Drawn:
    """Some categories are shown; at times all, since many pages lack none."""
    members = corpus.members
    names = corpus.categories.names.take(members.indices[members.indptr[one.row] : members.indptr[one.row + 1]])
    chance = random.Random(draw(one.page))
    count = len(names) if len(names) == 1 or chance.random() < 0.2 else chance.randrange(1, len(names))
    shown = chance.sample(names, count)
    page = as_first_saved(one.page, has_history=False) if chance.random() < 0.5 else one.page
    return replace(one, page=page, situation=Situation.PARTLY_CATEGORISED, known=tuple(shown))


def as_first_saved(page: Page, has_history: bool) -> Page:
    """Without history, a page is cut down to look new: to its lead, or its lead and a section or two."""
    if page.first_text is not None or has_history:
        return page if page.first_text is None else replace(page, text=page.first_text, first_text=None)
    sections = re.split(r"\n(?===)", page.text, maxsplit=3)
    kept = sections[: 1 + draw(page) % 3]
    if len(kept) == len(sections):  # navigation boxes and stub notices come later
        kept[-1] = re.sub(r"\n\{\{[^{}\n]*+\}\}(?=\n|$)", "", kept[-1])
    return replace(page, text="\n".join(kept))
