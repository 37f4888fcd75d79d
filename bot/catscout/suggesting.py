"""Advice for the pages that a user names: in a dump, in files, or on a wiki."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from catscout.errors import CatscoutError
from catscout.model.store import Model
from catscout.pages.dump import Dump
from catscout.pages.page import Page
from catscout.progress import progress
from catscout.review.advice import Advice
from catscout.scout import Scout

log = logging.getLogger(__name__)

_NEAR_MISSES = 5
_FILE_ENDINGS = (".txt", ".wiki", ".wikitext", ".mediawiki")


@dataclass(frozen=True)
class Request:
    """`names` are files, titles and pywikibot's arguments, mixed. What is given here overrides the settings."""

    names: Sequence[str]
    dump: Path | None
    model: Path | None
    config: Path | None
    api: str | None
    overrides: dict[str, Any]  # further arguments of Scout


def advise(request: Request, top: int | None) -> Iterator[Advice]:
    """Exactly `top` candidates a page or, without it, every suggestion and a few near misses."""
    arguments = [name for name in request.names if name.startswith("-")]
    files = [name for name in request.names if name not in arguments and _is_file(name)]
    titles = [name for name in request.names if name not in (*arguments, *files)]
    if not (request.dump or request.names):
        raise CatscoutError("name some pages: titles, wikitext files, --dump FILE or a generator such as -uncat")
    model, options = _open_model(request)
    pages: list[Iterator[Page]] = [map(_read_file, map(Path, files))]
    if request.dump:
        dump = Dump(request.dump)
        pages.append(_articles(dump, model.corpus.namespaces))
        options["site"] = replace(dump.site, aliases=model.site.aliases | dump.site.aliases)
    if titles or arguments:
        from catscout.wiki.lookup import open_lookup  # files need neither pywikibot nor the network

        wiki = open_lookup(request.api, request.config, arguments)
        options |= {"site": wiki.site, "facts": wiki.facts}
        pages.append(wiki.pages(titles))
    scout = Scout(model, **options)
    for notice in scout.notices():
        log.warning(notice)
    for advice in progress("suggesting", scout.stream(chain(*pages), top or _NEAR_MISSES), unit="pages"):
        yield replace(advice, candidates=advice.candidates[:top])


def _open_model(request: Request) -> tuple[Model, dict[str, Any]]:
    folder, options = request.model or Path("models/default"), {}
    if request.config:
        from catscout.settings import load_settings

        settings = load_settings(request.config)
        folder = request.model or settings.model
        options = {"precision": settings.precision, "threshold": settings.threshold, "policy": settings.policy}
    return Model.open(folder), options | {name: value for name, value in request.overrides.items() if value}


def _is_file(name: str) -> bool:
    return name.lower().endswith(_FILE_ENDINGS) or (len(name.encode(errors="replace")) < 256 and Path(name).is_file())


def _read_file(path: Path) -> Page:
    from catscout.pages.textfile import read_text

    text = read_text(path)
    if text.lstrip().startswith(("<mediawiki", "<?xml")):
        raise CatscoutError(f"{path} is a dump, not one page's wikitext; give it as --dump {path}")
    return Page(path.stem.replace("_", " "), text)


def _articles(dump: Dump, namespaces: Sequence[int]) -> Iterator[Page]:
    others = Counter[str]()
    for page in dump:
        if page.namespace in namespaces and page.redirect is None:
            if page.content_model == "wikitext":
                yield page
            else:
                others[page.content_model] += 1
    if others:
        log.info("Passed over %d pages that are not wikitext.", others.total())
