"""Splits a wiki by time, so that its newest pages can be replayed as the bot would have met them."""

import logging
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

import msgspec

from catscout.errors import DumpError
from catscout.evaluation.replay import LASTING, History
from catscout.evaluation.split import MIN_PAGES, TEST_SHARE, Split, without_categories
from catscout.evaluation.survey import Survey
from catscout.pages.history import each_page_once
from catscout.pages.page import Page
from catscout.support.progress import progress
lazy from catscout.wiki.crawl import FIRST_REVISIONS

log = logging.getLogger(__name__)

MAX_REPLAYED_PAGES = 1_500
_LONG_AGO = "2001-01-01T00:00:00Z"

_decode = msgspec.msgpack.Decoder(Page).decode


@dataclass(frozen=True)
class Replay(Split):
    """`train` is the wiki as it stood before `edits`, and `truth` has the categories that lasted on each new page."""

    edits: list[Page]  # in order of time
    arrivals: frozenset[Page]  # those of them in which the bot first meets a test page


def split_history(survey: Survey, train: Path) -> Replay | None:
    """None if too few pages are old enough to be judged."""
    titles = _newest_pages(survey)
    if not titles:
        log.warning("Too few pages are %d days old to tell what editors add, so nothing is replayed.", LASTING.days)
        return None
    # A dump may list revisions by time, and a replay needs them by page. Nothing outlives a database without a name.
    with closing(sqlite3.connect("")) as database:
        database.execute("CREATE TABLE revisions (title, page)")
        rows = ((page.title, msgspec.msgpack.encode(page)) for page in _needed_revisions(survey, titles))
        database.executemany("INSERT INTO revisions VALUES (?, ?)", rows)

        def revisions() -> Iterator[Page]:
            return (_decode(page) for (page,) in database.execute("SELECT page FROM revisions ORDER BY title, rowid"))

        history = History(revisions, survey.site, survey.namespaces)
        period = [page for page in history.new_pages() if page.title in titles and page.is_judged]
        if not period:
            return None
        edits = history.split(period, train)
    first_met = {(page.title, page.timestamp) for page in period}
    arrivals = [edit for edit in edits if (edit.title, edit.timestamp) in first_met]
    test = [without_categories(page, survey, is_new=True) for page in arrivals]
    truth = {page.title: survey.counted(page.had | page.added) for page in period}
    return Replay("time", train, test, truth, edits, frozenset(arrivals))


def _newest_pages(survey: Survey) -> set[str]:
    """The titles of the pages to test on. Editors must have had time to add what those lack."""
    articles = survey.articles
    latest = _time(survey.last_edit) - LASTING
    titles = [title for title in survey.testable() if _time(articles[title].first_seen) < latest]
    if len(titles) < MIN_PAGES:
        return set()
    count = min(len(titles) // TEST_SHARE, MAX_REPLAYED_PAGES)
    if survey.is_crawl:  # it tells when its newest pages were made, and only when the others were last edited
        dated = set(sorted(articles, key=lambda title: articles[title].id)[-FIRST_REVISIONS:])
        titles = [title for title in titles if title in dated]
    titles.sort(key=lambda title: articles[title].first_seen)
    return set(titles[-count:])


def _needed_revisions(survey: Survey, titles: Collection[str]) -> Iterator[Page]:
    """All revisions since the first of these pages was made, and of the earlier ones each page's first and last."""
    start = min(survey.articles[title].first_seen for title in titles)
    for page in each_page_once(revision for revision in _revisions(survey, titles) if revision.timestamp < start):
        if page.title not in titles:
            if page.first_text is not None:
                yield replace(page, text=page.first_text, timestamp=page.created, created="", first_text=None)
            yield replace(page, created="", first_text=None)
    yield from (revision for revision in _revisions(survey, titles) if revision.timestamp >= start)


def _revisions(survey: Survey, new_titles: Collection[str]) -> Iterator[Page]:
    first_new_id = min(survey.articles[title].id for title in new_titles)
    revisions = (revision for dump in survey.dumps for revision in dump.revisions())
    for revision in progress("winding back", revisions, unit="revisions"):
        if not survey.takes_part(revision.title):
            continue
        if survey.is_crawl and revision.id < first_new_id and revision.title in survey.without_history:
            # Of an old page a crawl has only the latest revision. That must serve, or the model would lack the page.
            yield replace(revision, timestamp=_LONG_AGO)
        elif survey.is_crawl and not revision.revision:
            # A crawl's first revisions come with the categories that the pages have today.
            yield replace(revision, categories=(), live=False)
        else:
            yield revision


def _time(timestamp: str) -> datetime:
    try:
        return datetime.fromisoformat(timestamp).replace(tzinfo=None)
    except ValueError as error:
        raise DumpError(
            f"a replay needs the time of each edit, and {timestamp!r} is none; try --split random"
        ) from error
