"""Chooses the pages that are held out to train the ranker and to measure it, and the variants they appear in."""

import math
import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import batched, chain
from operator import attrgetter

import msgspec
import numpy as np
from joblib import delayed

from catscout.arrays.sparse import Bools, Ints, row_lengths
from catscout.corpus.build.sample import SampledPage, draw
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
# A wiki of more categorised pages has one fold of each kind, with these shares of it. Larger ones teach hardly more.
LARGE_WIKI = 12_500
_LARGE_RANDOM_SHARE = 0.125
_LARGE_PARTLY_SHARE = 0.04
_LARGE_NEWEST_SHARE = 0.075
_TIME_BLOCKS = 12  # among the newest pages
_ONE_INDEX_BELOW = 0.34  # of the wiki: where all folds together hold out less, they share one index
_ONE_CATEGORY_ODDS = 8  # of the pages with a single category, one in so many is shown with it
_SHOWN_ALL = 0.2  # share of the partly categorised pages, since many real ones lack no category
_SHOWN_AS_NEW = 0.5
_MAX_FIRST_SECTIONS = 3
_PAGES_PER_TASK = 200
_SECTION_START = re.compile(r"\n(?===)")
_LONE_TEMPLATE = re.compile(r"\n\{\{[^{}\n]*+\}\}(?=\n|$)")

pack = msgspec.msgpack.encode
_unpack = msgspec.msgpack.Decoder(Article).decode

type _Form = Callable[[Page], Page]
type _Text = tuple[SampledPage, _Form]


@dataclass(frozen=True, slots=True)
class HeldOutPage:
    """A held-out page as the model is asked about it."""

    packed: bytes  # its article, which so passes between processes at next to no cost
    row: int
    age: int  # its place among the categorised pages, oldest first
    situation: Situation
    known: tuple[str, ...] = ()
    fitted: bool = True  # whether the ranker learns from it; otherwise it serves only to measure
    arrived: bool = False  # whether it is as the bot would first have met it, with the categories its author gave it

    @property
    def article(self) -> Article:
        return _unpack(self.packed)

    def query(self) -> Query:
        return Query(self.article, self.known, self.row, self.situation == Situation.NEW)


@dataclass(frozen=True)
class Fold:
    included: Bools  # the pages that its held-out pages may be compared with
    pages: list[HeldOutPage]


def _as_it_is(page: Page) -> Page:
    return page


def _as_first_saved(page: Page) -> Page:
    return page if page.first_text is None else replace(page, text=page.first_text)


def _as_if_new(page: Page) -> Page:
    """Without history, a page is cut down to look new: to its lead, or its lead and a section or two."""
    if page.first_text is not None:
        return _as_first_saved(page)
    sections = _SECTION_START.split(page.text, maxsplit=_MAX_FIRST_SECTIONS)
    kept = sections[: 1 + draw(page) % _MAX_FIRST_SECTIONS]
    if len(kept) == len(sections):  # navigation boxes and stub notices come later
        kept[-1] = _LONE_TEMPLATE.sub("", kept[-1])
    return replace(page, text="\n".join(kept))


@dataclass(frozen=True, slots=True)
class _Variant:
    """A held-out page before its text is read."""

    page: SampledPage
    row: int
    age: int
    situation: Situation = Situation.ESTABLISHED
    known: tuple[str, ...] = ()
    form: _Form = _as_it_is


@dataclass(frozen=True)
class _Plan:
    included: Bools
    variants: list[_Variant]


@dataclass(frozen=True)
class _Sizes:
    """How many folds of each kind a wiki gets, and how many pages each holds out."""

    random_folds: int
    random: int
    partly: int  # of those, how many are also shown with some of their categories
    time_folds: int
    newest: int

    @classmethod
    def of(cls, pages: int) -> _Sizes:
        if pages > LARGE_WIKI:
            return cls(
                random_folds=1,
                random=min(int(_LARGE_RANDOM_SHARE * pages), MAX_RANDOM_PAGES),
                partly=min(int(_LARGE_PARTLY_SHARE * pages), MAX_PARTLY_PAGES),
                time_folds=1,
                newest=min(int(_LARGE_NEWEST_SHARE * pages), MAX_TIME_FOLD),
            )
        at_random = min(math.ceil(pages / RANDOM_FOLDS), MAX_RANDOM_PAGES)
        random_folds = min(RANDOM_FOLDS, MAX_RANDOM_PAGES // at_random)
        newest = max(1, min(int(TIME_FOLD_SHARE * pages), MAX_TIME_FOLD))
        time_folds = min(TIME_FOLDS, MAX_NEWEST_PAGES // newest)
        return cls(random_folds, at_random, MAX_PARTLY_PAGES // random_folds, time_folds, newest)


def plan_folds(corpus: Corpus, sample: Sequence[SampledPage]) -> list[Fold]:
    usable = corpus.categorised()
    age = _ages(corpus, usable)
    rows = corpus.titles.find([page.title for page in sample]).tolist()
    drawn = [_Variant(page, row, int(age[row])) for page, row in zip(sample, rows, strict=True) if usable[row]]
    drawn.sort(key=attrgetter("age"))
    has_history = any(page.has_history for page in sample)
    sizes = _Sizes.of(int(usable.sum()))
    plans = [*_random_folds(corpus, usable, drawn, sizes), *_time_folds(age, drawn, sizes, has_history)]
    plans = _merged([plan for plan in plans if plan.variants and plan.included.any()], usable)
    articles = _read([(variant.page, variant.form) for plan in plans for variant in plan.variants], corpus.site)
    return [Fold(plan.included, list(_held_out(plan, articles, has_history))) for plan in plans]


def stripes(pages: Sequence[HeldOutPage]) -> Ints:
    """Numbers the blocks of time in which pages were created. Pages of one block are alike, so they go together."""
    ages = np.array([page.age for page in pages])
    newest = sum(page.situation == Situation.NEW and page.fitted for page in pages)
    return np.asarray(ages // max(1, newest // _TIME_BLOCKS))


def _ages(corpus: Corpus, usable: Bools) -> Ints:
    """Each usable page's place among them, oldest first; -1 for the others."""
    oldest_first = np.flatnonzero(usable)[np.argsort(corpus.ids[usable], kind="stable")]
    age = np.full(len(usable), -1)
    age[oldest_first] = np.arange(len(oldest_first))
    return age


def _random_folds(corpus: Corpus, usable: Bools, drawn: list[_Variant], sizes: _Sizes) -> Iterator[_Plan]:
    shuffled = sorted(drawn, key=lambda variant: draw(variant.page))
    has_several = row_lengths(corpus.members) > 1
    for start in range(0, sizes.random_folds * sizes.random, sizes.random):
        held = shuffled[start : start + sizes.random]
        included = usable.copy()
        included[[variant.row for variant in held]] = False
        suited = [
            variant for variant in held if has_several[variant.row] or draw(variant.page) % _ONE_CATEGORY_ODDS == 0
        ]
        partly = [_partly_categorised(corpus, variant) for variant in suited[: sizes.partly]]
        yield _Plan(included, [*sorted(held, key=attrgetter("age")), *sorted(partly, key=attrgetter("age"))])


def _time_folds(age: Ints, drawn: list[_Variant], sizes: _Sizes, has_history: bool) -> Iterator[_Plan]:
    """The newest pages, each run of them compared with older pages only."""
    pages = int(age.max()) + 1
    for end in range(pages, 0, -sizes.newest)[: sizes.time_folds]:
        start = end - sizes.newest
        new = [
            replace(variant, form=_as_first_saved if has_history else _as_if_new, situation=Situation.NEW)
            for variant in drawn
            if start <= variant.age < end
        ]
        yield _Plan((age >= 0) & (age < start), new)


def _partly_categorised(corpus: Corpus, variant: _Variant) -> _Variant:
    members = corpus.members
    names = corpus.categories.names.take(members.indices[members.indptr[variant.row] : members.indptr[variant.row + 1]])
    chance = random.Random(draw(variant.page))
    shows_all = len(names) == 1 or chance.random() < _SHOWN_ALL
    shown = chance.sample(names, len(names) if shows_all else chance.randrange(1, len(names)))
    form = _as_if_new if chance.random() < _SHOWN_AS_NEW else _as_it_is
    return replace(variant, form=form, situation=Situation.PARTLY_CATEGORISED, known=tuple(shown))


def _merged(plans: list[_Plan], usable: Bools) -> list[_Plan]:
    """Each fold costs an index, so where all together hold out little, they become one."""
    shared = np.logical_and.reduce([usable, *(plan.included for plan in plans)])
    if plans and shared.sum() > (1 - _ONE_INDEX_BELOW) * usable.sum():
        return [_Plan(shared, [variant for plan in plans for variant in plan.variants])]
    return plans


def _read(texts: Sequence[_Text], site: SiteInfo) -> dict[_Text, bytes]:
    """A text that several variants share is read once."""
    distinct = list(dict.fromkeys(texts))
    tasks = (delayed(_read_some)(some, site) for some in batched(distinct, _PAGES_PER_TASK))
    return dict(zip(distinct, chain.from_iterable(parallel_map("holding out", tasks)), strict=True))


def _read_some(texts: Sequence[_Text], site: SiteInfo) -> list[bytes]:
    return [pack(read_article(form(page.load()), site)) for page, form in texts]


def _held_out(plan: _Plan, articles: dict[_Text, bytes], has_history: bool) -> Iterator[HeldOutPage]:
    """With history, a new page that came with categories is also asked about with them."""
    for variant in plan.variants:
        packed = articles[variant.page, variant.form]
        page = HeldOutPage(packed, variant.row, variant.age, variant.situation, variant.known)
        if not has_history or variant.situation != Situation.NEW:
            yield page
        elif categories := page.article.categories:
            yield page
            yield replace(page, known=categories, fitted=False, arrived=True)
        else:
            yield replace(page, arrived=True)
