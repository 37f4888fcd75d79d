"""Winds a wiki's history back, so that its newest pages can be replayed as the bot would have met them."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import msgspec

from catscout.errors import DumpError
from catscout.evaluation.split import Split, count_test_pages, without_categories
from catscout.evaluation.survey import Survey
from catscout.pages import wikitext
from catscout.pages.dump import write_dump
from catscout.pages.history import QUIET, each_page_once
from catscout.pages.page import Page
from catscout.support.progress import progress

MAX_REPLAYED_PAGES = 1_500  # a crawl of the API has the first revisions of no more
LASTING = timedelta(days=30)  # a category that editors removed sooner was a mistake
_OUT_OF_ORDER = 0.05  # the share of the newest ids that may belong to old pages, as after an import

_decode = msgspec.msgpack.Decoder(Page).decode


class EditLog:
    """Revisions wait in a database, since a dump lists them by page and a replay needs them by time."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute("CREATE TABLE edits (title, time, revision, page, PRIMARY KEY (title, time, revision))")

    def add(self, page: Page) -> None:
        edit = page.title, page.timestamp, page.revision, msgspec.msgpack.encode(page)
        self._database.execute("INSERT OR REPLACE INTO edits VALUES (?, ?, ?, ?)", edit)

    def of_page(self, title: str, since: str) -> list[Page]:
        query = "SELECT page FROM edits WHERE title = ? AND time >= ? ORDER BY time, revision"
        return [_decode(page) for (page,) in self._database.execute(query, [title, since])]

    def settled(self, until: str) -> Iterator[Page]:
        """The edits that nobody followed up while the bot waited."""
        query = """
            SELECT page FROM edits JOIN (
                SELECT rowid AS edit, lead(time) OVER (PARTITION BY title ORDER BY time, revision) AS next FROM edits
            ) ON edits.rowid = edit
            WHERE time <= ? AND (next IS NULL OR strftime('%s', next) - strftime('%s', time) >= ?)
            ORDER BY time, revision
        """
        return (_decode(page) for (page,) in self._database.execute(query, [until, QUIET.total_seconds()]))


@dataclass(frozen=True)
class Replay(Split):
    """`train` is the wiki as it stood at `start`, and `truth` has the categories that lasted on each new page."""

    start: str
    end: str
    log: EditLog

    def edits(self) -> Iterator[Page]:
        return self.log.settled(self.end)


def split_history(survey: Survey, train: Path, log: EditLog) -> Replay:
    first_seen = _new_pages(survey)
    start = min(first_seen.values())
    end = max(first_seen.values())
    first_new_id = min(survey.articles[title].id for title in first_seen)

    def earlier_revisions() -> Iterator[Page]:
        revisions = (revision for dump in survey.dumps for revision in dump.revisions())
        for revision in progress("winding back", revisions, unit="revisions"):
            if not survey.takes_part(revision.title):
                continue
            # Of old pages, a crawl has only the latest revision. That must serve, or the model would lack them.
            is_only_record = revision.id < first_new_id and revision.title in survey.without_history
            if revision.title not in first_seen and (revision.timestamp < start or is_only_record):
                yield revision
            elif revision.timestamp >= start and (revision.timestamp <= end or revision.title in first_seen):
                log.add(revision)

    write_dump(train, survey.site, each_page_once(earlier_revisions()), survey.live_facts)
    test = []
    truth = {}
    for title, time in first_seen.items():
        revisions = log.of_page(title, since=time)
        test.append(without_categories(revisions[0], survey, is_new=True))
        truth[title] = survey.counted(_lasting_categories(revisions, survey))
    return Replay("time", train, test, truth, start, end, log)


def _new_pages(survey: Survey) -> dict[str, str]:
    """The titles of the pages to test on, each with the time when the bot would first have met it."""
    articles = survey.articles
    titles = sorted(survey.testable(), key=lambda title: (articles[title].id, articles[title].first_seen))
    newest = titles[-count_test_pages(len(titles), MAX_REPLAYED_PAGES) :]
    newest.sort(key=lambda title: articles[title].first_seen)
    newest = newest[int(_OUT_OF_ORDER * len(newest)) :]
    # Editors need time to add what is missing. On a wiki that grows fast, no page that is new enough has had it.
    last_mature = _time(survey.last_edit) - LASTING
    mature = [title for title in newest if _time(articles[title].first_seen) <= last_mature]
    chosen = mature if 2 * len(mature) >= len(newest) else newest
    return {title: articles[title].first_seen for title in chosen}


def _lasting_categories(revisions: Sequence[Page], survey: Survey) -> list[str]:
    """Those that stayed for some weeks in all, or are there still."""
    times = [_time(revision.timestamp) for revision in revisions]
    ends = [*times[1:], times[-1] + LASTING]
    stayed = defaultdict[str, timedelta](timedelta)
    for revision, since, until in zip(revisions, times, ends, strict=True):
        for category in wikitext.category_links(revision.text, survey.site):
            stayed[category] += until - since
    return [category for category, duration in stayed.items() if duration >= LASTING]


def _time(timestamp: str) -> datetime:
    try:
        return datetime.fromisoformat(timestamp).replace(tzinfo=None)
    except ValueError as error:
        raise DumpError(
            f"a replay needs the time of each edit, and {timestamp!r} is none; try --split random"
        ) from error
