"""The pages that a user names on the command line: titles, wikitext files, a dump, or pywikibot's generators."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from catscout.errors import CatscoutError
from catscout.model.store import Model
from catscout.pages.dump import Dump
from catscout.pages.page import Page
from catscout.suggestions.scout import Scout
lazy from catscout.support.textfile import read_text
lazy from catscout.training.sources import open_dumps
lazy from catscout.wiki.read_only import ReadOnlyWiki, open_read_only  # files need neither pywikibot nor the network

log = logging.getLogger(__name__)

_STANDARD_INPUT = "-"
_TEXT_FILE = re.compile(r".*\.(?:txt|wiki|wikitext|mediawiki)", re.I)
_DUMP_FILE = re.compile(r".*\.xml(?:\.(?:bz2|gz|xz|zst|7z|zip))?", re.I)
_LONGEST_FILE_NAME = 255  # bytes
_SMALL_DUMP = 100_000  # bytes
_FEW_PAGES = 200


@dataclass(frozen=True)
class Request:
    """`names` are files, titles and pywikibot's arguments, mixed."""

    names: Sequence[str]
    dump: Path | None
    model: Path
    config: Path | None = None
    api: str | None = None
    scouting: dict[str, Any] = field(default_factory=dict)  # arguments of Scout


class NamedPages:
    """Titles are looked up in the dump if one is given, and otherwise on the wiki."""

    def __init__(self, request: Request) -> None:
        if not (request.dump or request.names):
            raise CatscoutError("name some pages: titles, wikitext files, --dump FILE or a generator such as -uncat")
        self._model = Model.open(request.model)
        generators = [name for name in request.names if name.startswith("-") and name != _STANDARD_INPUT]
        others = [name for name in request.names if name not in generators]
        dumps = [*filter(None, [request.dump]), *(Path(name) for name in others if _is_dump(name))]
        if len(dumps) > 1:
            raise CatscoutError(f"give one dump at a time, not both {dumps[0]} and {dumps[1]}")
        self._files = [name for name in others if _is_file(name) and not _is_dump(name)]
        self._titles = [name for name in others if not (_is_file(name) or _is_dump(name))]
        self.dump: Dump | None = open_dumps(dumps)[0] if dumps else None
        self.scout_options = dict(request.scouting)
        self.wiki: ReadOnlyWiki | None = None
        if self.dump:
            self.scout_options["site"] = self.dump.site.with_names_of(self._model.site)
        if generators or (self._titles and not self.dump):
            if not (request.api or request.config or generators):
                _refuse_folders(self._titles)
            self.wiki = open_read_only(request.api, request.config, generators)
            self.scout_options |= {"site": self.wiki.site, "facts": self.wiki.facts}

    def scout(self) -> Scout:
        return Scout(self._model, **self.scout_options)

    def are_many(self) -> bool:
        """Judged before any is read."""
        if self.dump and not self._titles and self.dump.path.stat().st_size > _SMALL_DUMP:
            return True
        return len(self._files) + len(self._titles) > _FEW_PAGES

    def pages(self) -> Iterator[Page]:
        yield from map(_read_file, self._files)
        if self.dump:
            yield from self._from_dump(self.dump)
        if self.wiki:
            yield from self.wiki.pages(() if self.dump else self._titles, self._model.corpus.namespaces)

    def edits(self) -> Iterator[Page]:
        if not self.dump or self._files or self.wiki:
            raise CatscoutError("--as-feed goes through the edits in one file; give it as --dump FILE")
        return self.dump.revisions()

    def is_wanted(self, page: Page) -> bool:
        """Of a dump's pages, the articles; only those with the given titles, if there are any."""
        is_article = page.namespace in self._model.corpus.namespaces and page.redirect is None
        return is_article and page.content_model == "wikitext" and (not self._titles or page.title in self._wanted)

    @cached_property
    def _wanted(self) -> set[str]:
        site = self.scout_options["site"]
        return {site.full(title) if (title := site.parse(typed)) else typed for typed in self._titles}

    def _from_dump(self, dump: Dump) -> Iterator[Page]:
        missing = set(self._wanted)
        for page in filter(self.is_wanted, dump):
            missing.discard(page.title)
            yield page
        if missing and missing == self._wanted:
            raise CatscoutError(f"{dump.path} has no article {', '.join(map(repr, sorted(missing)))}")
        for title in sorted(missing):
            log.warning("%s has no article %r.", dump.path, title)


def _exists(name: str) -> bool:
    return len(name.encode(errors="replace")) <= _LONGEST_FILE_NAME and Path(name).is_file()


def _is_dump(name: str) -> bool:
    """The article "Sitemap.xml" is a title, and a missing "wiki.xml.bz2" a file."""
    return bool(_DUMP_FILE.fullmatch(name)) and (
        _exists(name) or name[0].islower() or not name.lower().endswith(".xml")
    )


def _is_file(name: str) -> bool:
    return name == _STANDARD_INPUT or bool(_TEXT_FILE.fullmatch(name)) or _exists(name)


def _refuse_folders(titles: Sequence[str]) -> None:
    for title in titles:
        if len(title.encode(errors="replace")) <= _LONGEST_FILE_NAME and Path(title).is_dir():
            raise CatscoutError(f"{title} is a folder; name the files in it, such as {Path(title, '*.txt')}")


def _read_file(name: str) -> Page:
    """The file's name is the page's title."""
    if name == _STANDARD_INPUT:
        raise CatscoutError("standard input is not read, since a page needs a title; name a file, such as Cod.txt")
    if not _exists(name):
        raise CatscoutError(f"there is no file {name}")
    text = read_text(Path(name))
    if text.lstrip().startswith(("<mediawiki", "<?xml")):
        raise CatscoutError(f"{name} is a dump, not one page's wikitext; give its file as --dump FILE")
    return Page(Path(name).stem.replace("_", " "), text)
