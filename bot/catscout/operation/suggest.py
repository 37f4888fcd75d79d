"""Advice for the pages that a user names: in a dump, in files, or on a wiki."""

import logging
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, replace
from itertools import batched, chain, islice
from pathlib import Path
from typing import Any

lazy from joblib import cpu_count  # unlike the standard library's, it heeds a container's limit

from catscout.errors import CatscoutError
from catscout.model.scores import BATCH
from catscout.model.store import Model
from catscout.pages.dump import Dump
from catscout.pages.page import Page
from catscout.suggestions.listing import FORMATS
from catscout.suggestions.scout import Scout
from catscout.support.progress import progress
lazy from catscout.support.textfile import read_text
lazy from catscout.wiki.read_only import open_read_only  # files need neither pywikibot nor the network

log = logging.getLogger(__name__)

_NEAR_MISSES = 5
_FEW_BATCHES = 3
_MAX_WORKERS = 8  # one process reads the dump, and cannot feed more
_FILE_ENDINGS = (".txt", ".wiki", ".wikitext", ".mediawiki")
_workers_scout: Scout


@dataclass(frozen=True)
class Request:
    """`names` are files, titles and pywikibot's arguments, mixed."""

    names: Sequence[str]
    dump: Path | None
    model: Path
    config: Path | None
    api: str | None
    format: str
    top: int | None
    scouting: dict[str, Any]  # arguments of Scout


def suggest(request: Request) -> Iterator[str]:
    """The lines to print."""
    arguments = [name for name in request.names if name.startswith("-")]
    files = [name for name in request.names if name not in arguments and _is_file(name)]
    titles = [name for name in request.names if name not in (*arguments, *files)]
    if not (request.dump or request.names):
        raise CatscoutError("name some pages: titles, wikitext files, --dump FILE or a generator such as -uncat")
    model, options = Model.open(request.model), dict(request.scouting)
    pages: list[Iterator[Page]] = [map(_read_file, map(Path, files))]
    if request.dump:
        dump = Dump(request.dump)
        pages.append(_articles(dump, model.corpus.namespaces))
        options["site"] = replace(dump.site, aliases=model.site.aliases | dump.site.aliases)
    if titles or arguments:
        wiki = open_read_only(request.api, request.config, arguments)
        options |= {"site": wiki.site, "facts": wiki.facts}
        pages.append(wiki.pages(titles, model.corpus.namespaces))
    scout = Scout(model, **options)
    for notice in scout.notices():
        log.warning(notice)
    waiting = batched(progress("suggesting", chain(*pages), unit="pages"), BATCH)
    first = list(islice(waiting, _FEW_BATCHES))
    if len(first) < _FEW_BATCHES or titles or arguments:  # a wiki gets one request at a time
        return (line for batch in chain(first, waiting) for line in _lines(scout, request, batch))
    return _on_all_cores(chain(first, waiting), request, model.folder, options)


def _lines(scout: Scout, request: Request, pages: Sequence[Page]) -> list[str]:
    """Exactly `top` candidates a page or, without it, every suggestion and a few near misses."""
    advice = scout.advise(pages, request.top or _NEAR_MISSES)
    return list(FORMATS[request.format](replace(one, candidates=one.candidates[: request.top]) for one in advice))


def _on_all_cores(
    waiting: Iterator[Sequence[Page]], request: Request, version: Path, options: dict[str, Any]
) -> Iterator[str]:
    """In order, and only a few batches ahead of the reader."""

    workers, started = min(cpu_count(), _MAX_WORKERS), deque[Future[list[str]]]()
    with ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(version, options)) as pool:
        for batch in waiting:
            started.append(pool.submit(_work, request, batch))
            if len(started) > 2 * workers:
                yield from started.popleft().result()
        for rest in started:
            yield from rest.result()


def _start_worker(version: Path, options: dict[str, Any]) -> None:
    global _workers_scout
    _workers_scout = Scout(Model.open_version(version), **options)


def _work(request: Request, pages: Sequence[Page]) -> list[str]:
    return _lines(_workers_scout, request, pages)


def _is_file(name: str) -> bool:
    return name.lower().endswith(_FILE_ENDINGS) or (len(name.encode(errors="replace")) < 256 and Path(name).is_file())


def _read_file(path: Path) -> Page:

    text = read_text(path)
    if text.lstrip().startswith(("<mediawiki", "<?xml")):
        raise CatscoutError(f"{path} is a dump, not one page's wikitext; give it as --dump {path}")
    return Page(path.stem.replace("_", " "), text)


def _articles(dump: Dump, namespaces: Sequence[int]) -> Iterator[Page]:
    others = 0
    for page in dump:
        if page.namespace in namespaces and page.redirect is None:
            if page.content_model == "wikitext":
                yield page
            else:
                others += 1
    if others:
        log.info("Passed over %d pages that are not wikitext.", others)
