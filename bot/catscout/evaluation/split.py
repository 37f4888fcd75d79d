"""Splits a wiki into pages to train on and pages to test on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from catscout.errors import CatscoutError
from catscout.evaluation.survey import Survey
from catscout.pages import wikitext
from catscout.pages.dump import write_dump
from catscout.pages.page import Page

type Order = Literal["time", "random"]

TEST_SHARE = 5  # one page in five
MAX_TEST_PAGES = 5_000
MIN_PAGES = 10


@dataclass(frozen=True)
class Split:
    order: Order
    train: Path  # a dump
    test: list[Page]  # without their category links
    truth: dict[str, frozenset[str]]  # by title: the categories that editors chose


def split_latest(survey: Survey, order: Order, train: Path) -> Split:
    """Every page is taken at its latest revision."""
    articles = survey.articles
    titles = survey.testable()
    if len(titles) < MIN_PAGES:
        raise CatscoutError(f"only {len(titles)} articles have a category to test on; a backtest needs {MIN_PAGES}")
    titles.sort(key=lambda title: articles[title].id if order == "time" else articles[title].random_key)
    tested = titles[-min(len(titles) // TEST_SHARE, MAX_TEST_PAGES) :]
    truth = {title: survey.counted(articles[title].categories) for title in tested}
    test: dict[str, Page] = {}

    def training_pages() -> Iterator[Page]:
        for page in survey.pages("splitting"):
            if page.title in truth:
                test[page.title] = without_categories(page, survey, is_new=order == "time")
            elif survey.takes_part(page.title):
                yield page

    write_dump(train, survey.site, training_pages())
    return Split(order, train, list(test.values()), truth)


def without_categories(page: Page, survey: Survey, *, is_new: bool) -> Page:
    _, text = wikitext.split_categories(wikitext.visible(page.text), survey.site)
    # The id and time tell the bot whether a page is new, so they must say what the split says.
    return replace(page, text=text, categories=(), live=False, first_text=None, id=0 if is_new else 1, timestamp="")
