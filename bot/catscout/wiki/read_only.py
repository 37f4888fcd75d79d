"""Reads from a live wiki for the commands that change nothing there."""

import logging
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import batched
from pathlib import Path

from catscout.pages.page import CATEGORY, MAIN, CategoryFacts, Page
from catscout.pages.site import Title
from catscout.settings import load_settings, parse_settings
from catscout.wiki.api import Api
from catscout.wiki.errors import WikiError
from catscout.wiki.live import connect
from catscout.wiki.reader import ARTICLES, BATCH, Reader, to_page

log = logging.getLogger(__name__)

_NAMING = {"-ns", "-namespace", "-namespaces", "-page", "-pageid", "-file"}  # these say what kind of page is meant


class ReadOnlyWiki:
    def __init__(self, api: Api) -> None:
        self._reader = Reader(api)
        self._facts: dict[str, CategoryFacts] = {}
        self.site = self._reader.site
        self._missing: list[str] = []  # titles asked for that have no page

    def facts(self, names: Collection[str]) -> dict[str, CategoryFacts]:
        self._facts |= self._reader.facts([name for name in names if name not in self._facts])
        return {name: self._facts[name] for name in names}

    def pages(self, titles: Iterable[str], namespaces: Sequence[int] = (MAIN,)) -> Iterator[Page]:
        """The pages with these titles, then the articles from pywikibot's generators. Redirects are followed."""
        session = self._reader.api.session
        seen = set()
        generator = session.generator
        if generator and _NAMING.isdisjoint(argument.partition(":")[0] for argument in generator):
            generator = [f"-ns:{','.join(map(str, namespaces))}", *generator]
        for source in (titles, session.generate(generator)):
            for page in self._read(source):
                if page.id not in seen:
                    seen.add(page.id)
                    yield page
        if self._missing and not seen:
            raise WikiError(f"none of the pages exists on {session.url}")

    def _read(self, titles: Iterable[str]) -> Iterator[Page]:
        for batch in batched(titles, BATCH):
            proper = {typed: self.site.full(title) for typed in batch if (title := self.site.parse(typed))}
            records = self._reader.named(proper.values(), redirects=1, **ARTICLES)
            for typed in batch:
                if "revisions" in (record := records.get(proper.get(typed, ""), {})):
                    yield to_page(record)
                else:
                    log.warning("There is no page %r.", typed)
                    self._missing.append(typed)

    def current(self, titles: Iterable[str]) -> Iterator[Page]:
        """The pages that have exactly these titles now. Redirects are not followed, and missing pages not named."""
        for batch in batched(titles, BATCH):
            records = self._reader.named(batch, **ARTICLES)
            yield from (to_page(record) for record in records.values() if "revisions" in record)

    def members(self, category: str) -> list[str]:
        """The articles in a category."""
        if not (name := self.site.category(category)):
            raise WikiError(f"{category!r} cannot be the name of a category")
        title = self.site.full(Title(CATEGORY, name))
        parts = self._reader.api.query(list="categorymembers", cmtitle=title, cmnamespace=MAIN, cmlimit="max")
        return [member["title"] for part in parts for member in part["categorymembers"]]

    def translate(self, language: str, titles: Iterable[str]) -> dict[str, str]:
        """Our articles that link to these titles on another language's wiki. That wiki is not contacted."""
        translations = {}
        for title in titles:
            asked = {"lbllang": language, "lbltitle": title, "lblprop": "lltitle", "lbllimit": "max"}
            parts = self._reader.api.query(list="langbacklinks", **asked)
            links = [link for part in parts for link in part["langbacklinks"]]
            if ours := [link["title"] for link in links if link["ns"] == MAIN]:
                translations[title] = ours[0]
        return translations


def open_read_only(api: str | None, config: Path | None, pywikibot_args: Sequence[str] = ()) -> ReadOnlyWiki:
    """The wiki at `api`, or else the one in the settings, or else the one in pywikibot's user-config.py."""
    wiki = dict(load_settings(config).wiki) if config else {}
    settings = parse_settings({"wiki": wiki | ({"api": api} if api else {})}, config or Path("--api"))
    return ReadOnlyWiki(connect(settings.wiki, pywikibot_args, config.absolute().parent if config else None))
