"""Reads the pages that are due, and brings their entries up to date."""

import logging
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from itertools import batched

from catscout.errors import CatscoutError
from catscout.pages.page import Page
from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.queue import recheck
from catscout.review.queue.adviser import Adviser, Opinion
from catscout.review.queue.eligibility import categories_of
from catscout.review.queue.feedback import follow_decisions
from catscout.review.queue.reader import PageReader
from catscout.review.state.records import AT_ONCE, Entry
from catscout.suggestions.advice import Silence
from catscout.wiki.errors import Busy, Unavailable
from catscout.wiki.records import LivePage

log = logging.getLogger(__name__)

_BATCH = 50
_REPLICA_LAG = timedelta(minutes=5)  # a page that is not there yet may be on its way
_FAILED_READS = 2  # in a run
_MOST_FAILURES = 20  # of a page


def score_due_pages(
    bot: Bot, adviser: Adviser, reader: PageReader, controls: Controls, checkpoint: Callable[[], None]
) -> None:
    scoring = _Scoring(bot, adviser, reader, controls, checkpoint)
    due = _due(bot)
    scoring.read(due)
    # Acceptances show only on the pages. Before those are read, the rejections alone would speak against the model.
    if recheck.scoring(bot, adviser):
        stale = [entry for entry in bot.state.entries.values() if entry.due == AT_ONCE and entry.revision]
        scoring.read([entry for entry in stale if not entry.failures][: bot.settings.feed.pages_per_run])
    # Whether a category without a page was deleted or renamed is asked only once it has been chosen.
    if recheck.categories(bot, adviser):
        scoring.read([entry for entry in due if entry.due and entry.lapsed and not entry.failures])
        recheck.categories(bot, adviser)


def _due(bot: Bot) -> list[Entry]:
    """Pages with a row come first, since it may have to go."""
    limit = bot.settings.feed.pages_per_run
    waiting = [entry for entry in bot.state.entries.values() if entry.due]
    due = [entry for entry in waiting if entry.due and not _must_wait(bot, entry.due)]
    due.sort(key=lambda entry: (entry.failures, not entry.revision))
    bot.tally.update({"waiting": len(waiting) - len(due), "left over": len(due[limit:])})
    return due[:limit]


def _must_wait(bot: Bot, edited: datetime) -> bool:
    return _is_within(bot, edited, timedelta(minutes=bot.settings.feed.wait_minutes))


def _is_within(bot: Bot, time: datetime, span: timedelta) -> bool:
    """A time far in the future was set by a wrong clock."""
    return abs(bot.wiki.now() - time) < span


def _batches(entries: list[Entry]) -> Iterator[Sequence[Entry]]:
    """Pages from a batch that could not be read come last and alone, so that one bad page holds up no other."""
    sound = [entry for entry in entries if not entry.failures]
    suspect = [entry for entry in entries if entry.failures]
    yield from batched(sound, _BATCH)
    yield from batched(suspect, 1)


class _Scoring:
    def __init__(
        self, bot: Bot, adviser: Adviser, reader: PageReader, controls: Controls, checkpoint: Callable[[], None]
    ) -> None:
        self._bot = bot
        self._adviser = adviser
        self._controls = controls
        self._checkpoint = checkpoint
        self._reader = reader
        self._failed_reads = 0
        self._counted: dict[int, str] = {}

    def read(self, entries: list[Entry]) -> None:
        for batch in _batches(entries):
            try:
                pages = self._reader.by_id([entry.id for entry in batch])
            except Unavailable as fault:
                self._unreadable(batch, fault)
                continue
            by_id = {page.id: page for page in pages}
            eligible = {page.id for page in self._reader.eligibility.of(pages, self._bot.settings.feed.namespaces)}
            ready = [entry for entry in batch if self._settle(entry, by_id.get(entry.id), entry.id in eligible)]
            self._score([by_id[entry.id] for entry in ready])
            self._checkpoint()

    def _unreadable(self, batch: Sequence[Entry], fault: Unavailable) -> None:
        """A fault is held against pages only if the wiki did not ask for a pause, and can read another page."""
        bot = self._bot
        if isinstance(fault, Busy) or not bot.wiki.can_read_pages():
            raise fault
        bot.troubles.append(Unavailable(f"{batch[0].title!r} and {len(batch) - 1} more could not be read: {fault}"))
        for entry in batch:
            entry.failures += 1
            if entry.failures >= _MOST_FAILURES:
                self._pass_over(entry)
        self._failed_reads += 1
        if self._failed_reads == _FAILED_READS:
            raise fault

    def _settle(self, entry: Entry, page: LivePage | None, is_eligible: bool) -> bool:
        """Does what cannot wait, and says whether the page is ready to be scored."""
        bot = self._bot
        entry.failures = 0
        if page is None and not entry.listed and _is_within(bot, entry.found, _REPLICA_LAG):
            return False
        if page is None or not is_eligible:
            self._pass_over(entry)
            return False
        entry.title = page.title
        has = categories_of(bot, page)
        follow_decisions(bot, entry, self._controls, has, page.revision)
        entry.reviewed &= bool(has)  # format 1 did not note which categories were accepted
        edited = datetime.fromisoformat(page.timestamp)
        if entry.closed or entry.expired:
            self._pass_over(entry)
            return False
        if _must_wait(bot, edited):
            entry.due = edited
            bot.tally["waiting"] += 1
            return False
        return True

    def _pass_over(self, entry: Entry) -> None:
        self._bot.tally["passed over"] += not (entry.closed or entry.expired)
        entry.clear()
        entry.due = None
        entry.listed = entry.listed or self._bot.wiki.now()

    def _score(self, pages: Sequence[Page]) -> None:
        entries = self._bot.state.entries
        held = self._adviser.held_back

        def withheld(page: Page, category: str) -> bool:
            is_rejected = self._controls.is_rejected(page.id, page.title, category)
            return entries[page.id].reviewed or category in held or is_rejected

        try:
            opinions = self._adviser.consider(pages, withheld)
        except CatscoutError, OSError:
            raise
        except Exception:  # a fault of ours that some page brings out
            if len(pages) == 1:
                log.exception("%r could not be scored and is passed over. Please report this.", pages[0].title)
                self._pass_over(entries[pages[0].id])
            else:
                for page in pages:
                    self._score([page])
            return
        for opinion in opinions:
            entry = entries[opinion.advice.page.id]
            if opinion.advice.silence == Silence.NOT_AN_ARTICLE:
                self._pass_over(entry)
            else:
                self._record(entry, opinion)

    def _record(self, entry: Entry, opinion: Opinion) -> None:
        bot = self._bot
        advice = opinion.advice
        recheck.note_categories(bot, entry, advice.categories)
        entry.uncategorised = advice.is_uncategorised and not entry.reviewed
        entry.suggestions = tuple(advice.suggestions)
        entry.guesses = tuple(advice.guesses) if entry.uncategorised else ()
        entry.drop(categories_of(bot, advice.page))
        entry.offered &= {candidate.category for candidate in entry.candidates}
        entry.classes = opinion.classes
        entry.revision = advice.page.revision
        entry.due = None
        entry.checked = bot.now()
        entry.listed = entry.listed or bot.wiki.now()
        if not entry.reviewed:
            self._count(entry, "helped" if entry.suggestions else f"silent: {advice.silence or 'unsure'}")

    def _count(self, entry: Entry, result: str) -> None:
        """Once for each page, though a run may score it twice."""
        if entry.id in self._counted:
            self._bot.tally[self._counted[entry.id]] -= 1
        else:
            self._bot.count("pages")
        self._counted[entry.id] = result
        self._bot.tally[result] += 1
