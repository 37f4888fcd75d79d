"""Goes through a list of edits in time order, and learns from them as the running bot would."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from itertools import batched, tee
from typing import NamedTuple

from catscout.errors import DumpError
from catscout.model.scores import BATCH
from catscout.pages.history import QUIET
from catscout.pages.page import Page
from catscout.suggestions.advice import Advice
from catscout.suggestions.ranking import RankedBatch
from catscout.suggestions.recent.edits import Edit
from catscout.suggestions.scout import Scout


class _Lesson(NamedTuple):
    time: datetime
    edit: Edit


def advise_feed(
    scout: Scout, edits: Iterable[Page], wanted: Callable[[Page], bool], top: int | None, *, guesses: bool = False
) -> Iterator[Advice]:
    """Advice for each wanted edit."""
    for page, batch, place in follow(scout, edits, wanted):
        yield from scout.select(batch, {place: page}, top, guesses=guesses, in_feed=True)


def follow(
    scout: Scout, edits: Iterable[Page], wanted: Callable[[Page], bool]
) -> Iterator[tuple[Page, RankedBatch, int]]:
    """Yields each wanted edit with its place in a ranked batch.

    By then the scout has learned the edits up to it, and those made while the bot would have left the page alone.
    Pages are read and ranked ahead, which is quicker and depends on nothing that is learned.
    """
    to_answer, to_learn = tee(_in_time_order(edits))
    lessons = _read_ahead(scout, to_learn)
    lesson = next(lessons, None)
    for some in batched(filter(wanted, to_answer), BATCH):
        batch = scout.first_stage.rank(some)
        for place, page in enumerate(some):
            scored_at = _time(page) + QUIET
            while lesson and lesson.time < scored_at:
                scout.recent.apply(lesson.edit)
                lesson = next(lessons, None)
            yield page, batch, place


def _read_ahead(scout: Scout, edits: Iterator[Page]) -> Iterator[_Lesson]:
    for some in batched(edits, BATCH):
        yield from map(_Lesson, map(_time, some), scout.recent.read(some), strict=True)


def _in_time_order(edits: Iterable[Page]) -> Iterator[Page]:
    latest = None
    for edit in edits:
        if latest and _time(edit) < _time(latest):
            raise DumpError(f"a feed lists edits in time order, but {edit.title!r} is older than {latest.title!r}")
        latest = edit
        yield edit


def _time(edit: Page) -> datetime:
    try:
        return datetime.fromisoformat(edit.timestamp).astimezone()
    except (ValueError, OverflowError) as error:
        raise DumpError(f"a feed needs the time of each edit, and {edit.title!r} has {edit.timestamp!r}") from error
