"""From what a user asked `class build` for to the definitions of classes."""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from catscout.classes.categories import CategoryNames
from catscout.classes.definitions import ClassError, Definition, Definitions, read_definitions
from catscout.classes.examples.files import read_file, read_titles
from catscout.classes.examples.lists import TitleReader
from catscout.model.store import Model
from catscout.pages.page import CategoryFacts, Page
from catscout.pages.site import SiteInfo

log = logging.getLogger(__name__)

_MAX_NAME = 200


class Wiki(Protocol):
    site: SiteInfo

    def facts(self, names: Collection[str]) -> Mapping[str, CategoryFacts]: ...
    def pages(self, titles: Iterable[str]) -> Iterator[Page]: ...
    def current(self, titles: Iterable[str]) -> Iterator[Page]: ...
    def members(self, category: str) -> list[str]: ...
    def translate(self, language: str, titles: Iterable[str]) -> dict[str, str]: ...


@dataclass(frozen=True)
class BuildRequest:
    """One of `file`, `category` and `page` is the source."""

    file: Path | None = None
    category: str | None = None
    page: str | None = None
    name: str | None = None
    counter: Path | None = None
    tie: str | None = None
    untie: bool = False
    language: str | None = None


def define(model: Model, request: BuildRequest, connect: Callable[[], Wiki] | None = None) -> Definitions:
    """`connect` is None if no wiki was named. It is called only if the model cannot answer."""
    return _Definer(model, request, connect).definitions()


class _Definer:
    def __init__(self, model: Model, request: BuildRequest, connect: Callable[[], Wiki] | None) -> None:
        self._request = request
        self._connect = connect
        self._reader = TitleReader.of(model.corpus)
        self._categories = CategoryNames(model.corpus, (lambda names: connect().facts(names)) if connect else None)
        self._earlier = read_definitions(model.folder.parent)

    def definitions(self) -> Definitions:
        request = self._request
        listed = self._read_source()
        if len(listed) > 1 and (request.name or request.counter or request.tie):
            raise ClassError(f"--name, --counter and --tie are for one class, and {request.file} has {len(listed)}")
        definitions = {}
        for name, definition in listed.items():
            name = _checked_name(request.name or name)
            definitions[name] = replace(self._with_all_examples(definition), tie=self._tie(name, definition))
        return definitions

    def _read_source(self) -> Definitions:
        request = self._request
        if request.category:
            return {self._categories.existing(request.category): Definition(category=request.category)}
        if request.page:
            page = next(self._wiki("--page").pages([self._reader.title(request.page)]))
            return {page.title.rpartition("/")[2]: Definition(tuple(self._reader.wiki_page(page.text)))}
        if request.file:
            return read_file(request.file, request.file.stem, self._reader)
        raise ClassError("name the examples: FILE, --category, --page or --catalogue")

    def _with_all_examples(self, definition: Definition) -> Definition:
        examples = definition.examples
        counter_examples = definition.counter_examples
        if self._request.counter:
            counter_examples += read_titles(self._request.counter, self._reader)
        if language := self._request.language:
            examples = self._translate(language, examples)
            counter_examples = self._translate(language, counter_examples)
        category = self._categories.existing(definition.category) if definition.category else None
        if category and self._connect:
            examples += tuple(self._connect().members(category))
        return Definition(tuple(dict.fromkeys(examples)), counter_examples, category)

    def _tie(self, name: str, definition: Definition) -> str | None:
        """A class that is built again keeps its tie, so that adding an example does not switch the bot off."""
        if self._request.untie:
            return None
        if typed := self._request.tie or definition.tie:
            return self._categories.existing(typed)
        earlier = self._earlier.get(name, Definition()).tie
        if earlier:
            log.info("%s stays tied to the category %r; --no-tie ends that.", name, earlier)
        return earlier

    def _translate(self, language: str, titles: tuple[str, ...]) -> tuple[str, ...]:
        ours = self._wiki("--language").translate(language, titles)
        if unlinked := [f"{language}:{title}" for title in titles if title not in ours]:
            log.warning("No page here has a language link to %s.", ", ".join(unlinked))
        return tuple(dict.fromkeys(ours.values()))

    def _wiki(self, option: str) -> Wiki:
        if not self._connect:
            raise ClassError(f"{option} reads from the wiki; name it with --api URL or --config FILE")
        return self._connect()


def _checked_name(name: str) -> str:
    if len(name) > _MAX_NAME or not name.isprintable() or not all(map(str.strip, name.split("/"))):
        raise ClassError(f"{name[:_MAX_NAME]!r} cannot name a class; use a few words, or a path such as person/athlete")
    return name
