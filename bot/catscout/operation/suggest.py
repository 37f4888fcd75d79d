"""Advice for the pages that a user names: in a dump, in files, or on a wiki."""

import gc
import logging
import signal
import sys
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, replace
from itertools import batched
from multiprocessing import get_context
from pathlib import Path
from typing import Any

lazy from joblib import cpu_count  # unlike the standard library's, it heeds a container's limit

from catscout.model.scores import BATCH
from catscout.model.store import Model
from catscout.operation.named_pages import NamedPages, Request
from catscout.pages.page import Page
from catscout.suggestions.advice import Advice
from catscout.suggestions.feed import advise_feed
from catscout.suggestions.listing import advice_lines
from catscout.suggestions.scout import Scout
from catscout.support.progress import progress

log = logging.getLogger(__name__)

_MAX_WORKERS = 8  # one process reads the dump, and cannot feed more
# Forked workers start at once and share the imports' memory. This process has no threads until they are there.
_START_METHOD = "fork" if sys.platform == "linux" else None

_workers_scout: Scout

type _Output = tuple[list[str], Counter[str]]  # lines, and counts for the totals


@dataclass(frozen=True)
class Listing:
    """What to print."""

    format: str = "table"
    top: int | None = None  # exactly so many candidates a page; without it, every suggestion and a few near misses
    guesses: bool = False
    only_uncategorised: bool = False
    only_suggested: bool = False


def suggest(request: Request, listing: Listing, *, as_feed: bool = False) -> Iterator[str]:
    """The lines to print. Totals are logged after the last."""
    named = NamedPages(request)
    scout = named.scout()
    for notice in scout.notices():
        log.warning(notice)
    outputs = _from_feed(scout, named, listing) if as_feed else _from_batches(scout, named, listing)
    heading = list(advice_lines(listing.format, ()))
    totals: Counter[str] = Counter()
    yield from heading
    for lines, counts in outputs:
        yield from lines[len(heading) :]
        totals += counts
    if named.dump:
        log.info(
            f"Pages: {totals['pages']:,}. Without categories: {totals['uncategorised']:,}."
            f" With suggestions: {totals['helped']:,}. Suggestions: {totals['suggestions']:,}."
        )


def _from_feed(scout: Scout, named: NamedPages, listing: Listing) -> Iterator[_Output]:
    edits = progress("suggesting", named.edits(), unit="edits")
    advice = advise_feed(scout, edits, named.is_wanted, listing.top, guesses=listing.guesses)
    return (_output(some, listing) for some in batched(advice, BATCH))


def _from_batches(scout: Scout, named: NamedPages, listing: Listing) -> Iterator[_Output]:
    batches = batched(progress("suggesting", named.pages(), unit="pages"), BATCH)
    if named.wiki or not named.are_many():  # a wiki gets one request at a time
        return (_advise(scout, listing, batch) for batch in batches)
    return _on_all_cores(batches, listing, scout.model.folder, named.scout_options)


def _advise(scout: Scout, listing: Listing, pages: Sequence[Page]) -> _Output:
    return _output(scout.advise(pages, listing.top, guesses=listing.guesses), listing)


def _output(advice: Iterable[Advice], listing: Listing) -> _Output:
    counts: Counter[str] = Counter()
    shown = []
    for page in advice:
        is_left_out = listing.only_uncategorised and not page.is_uncategorised
        suggestions = 0 if is_left_out else len(page.suggestions)
        counts.update(pages=1, uncategorised=page.is_uncategorised, suggestions=suggestions, helped=suggestions > 0)
        if not is_left_out and (suggestions or not listing.only_suggested):
            shown.append(replace(page, candidates=page.candidates[: listing.top]))
    return list(advice_lines(listing.format, shown, every_candidate=listing.top is not None)), counts


def _on_all_cores(
    batches: Iterator[Sequence[Page]], listing: Listing, version: Path, options: dict[str, Any]
) -> Iterator[_Output]:
    """In order, and only a few batches ahead of the reader."""
    workers = min(cpu_count(), _MAX_WORKERS)
    started: deque[Future[_Output]] = deque()
    gc.freeze()  # or each worker's garbage collector would touch, and so copy, all that it shares with this process
    with ProcessPoolExecutor(workers, get_context(_START_METHOD), _start_worker, (version, options)) as pool:
        pool.submit(int)  # a first call starts them, so that they get ready while the dump's opening is surveyed
        for batch in batches:
            started.append(pool.submit(_work, listing, batch))
            if len(started) > workers + 1:
                yield started.popleft().result()
        for rest in started:
            yield rest.result()


def _start_worker(version: Path, options: dict[str, Any]) -> None:
    global _workers_scout
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a forked worker inherits the handler
    _workers_scout = Scout(Model.open_version(version), **options)
    _workers_scout.warm_up()


def _work(listing: Listing, pages: Sequence[Page]) -> _Output:
    return _advise(_workers_scout, listing, pages)
