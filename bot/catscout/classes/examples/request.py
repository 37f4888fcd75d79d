"""From what a user asked `class build` for to the definitions of classes."""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from catscout.classes.definitions import ClassError, Definition, Definitions
from catscout.classes.examples.files import read_file
from catscout.classes.examples.lists import TitleReader
from catscout.model.store import Model
from catscout.pages.page import CategoryFacts, Page

log = logging.getLogger(__name__)

_MAX_NAME = 200


class Wiki(Protocol):
    def facts(self, names: Collection[str]) -> Mapping[str, CategoryFacts]: ...
    def pages(self, titles: Iterable[str]) -> Iterator[Page]: ...
    def members(self, category: str) -> list[str]: ...
    def translate(self, language: str, titles: Iterable[str]) -> dict[str, str]: ...


@dataclass(frozen=True)
class Request:
    """One of `file`, `category` and `page` is the source. `wiki` connects, and is None if no wiki was named."""

    file: Path | None = None
    category: str | None = None
    page: str | None = None
    name: str | None = None
    counter: Path | None = None
    tie: str | None = None
    language: str | None = None
    wiki: Callable[[], Wiki] | None = None


def define(model: Model, request: Request) -> Definitions:
    reader = TitleReader(model.site, lambda title: bool(model.corpus.titles.find([title])[0] >= 0))
    found = _source(model, request, reader)
    if len(found) > 1 and (request.name or request.counter or request.tie):
        raise ClassError(f"--name, --counter and --tie are for one class, and {request.file} has {len(found)}")
    definitions = {}
    for name, one in found.items():
        if request.counter:
            listed = read_file(request.counter, name, reader).values()
            one = replace(one, counter_examples=one.counter_examples + sum((each.examples for each in listed), ()))
        if request.language:
            one = _translated(one, request.language, _connect(request, "--language"))
        category, tie = (typed and category_name(model, typed) for typed in (one.category, request.tie or one.tie))
        live = request.wiki().members(category) if category and request.wiki else []
        examples = tuple(dict.fromkeys([*one.examples, *live]))
        name = _checked(request.name or name)
        definitions[name] = replace(one, examples=examples, category=category or None, tie=tie or None)
    return definitions


def category_name(model: Model, typed: str) -> str:
    """A redirect leads to its target."""
    if not (name := model.site.category(typed)):
        raise ClassError(f"{typed!r} cannot be the name of a category")
    facts = model.facts([name]).get(name)
    return (facts and facts.redirect) or name


def _source(model: Model, request: Request, reader: TitleReader) -> Definitions:
    if request.category:
        return {category_name(model, request.category): Definition(category=request.category)}
    if request.page:
        page = next(_connect(request, "--page").pages([reader.title(request.page)]))
        return {page.title.rpartition("/")[2]: Definition(tuple(reader.wiki_page(page.text)))}
    if not request.file:
        raise ClassError("name the examples: FILE, --category, --page or --catalogue")
    return read_file(request.file, request.file.stem, reader)


def _translated(definition: Definition, language: str, wiki: Wiki) -> Definition:
    def ours(titles: tuple[str, ...]) -> tuple[str, ...]:
        found = wiki.translate(language, titles)
        if unlinked := [title for title in titles if title not in found]:
            log.warning("No page here has a language link to %s.", ", ".join(f"{language}:{one}" for one in unlinked))
        return tuple(dict.fromkeys(found.values()))

    return replace(definition, examples=ours(definition.examples), counter_examples=ours(definition.counter_examples))


def _connect(request: Request, option: str) -> Wiki:
    if not request.wiki:
        raise ClassError(f"{option} reads from the wiki; name it with --api URL or --config FILE")
    return request.wiki()


def _checked(name: str) -> str:
    if len(name) > _MAX_NAME or not name.isprintable() or not all(map(str.strip, name.split("/"))):
        raise ClassError(f"{name[:_MAX_NAME]!r} cannot name a class; use a few words, or a path such as person/athlete")
    return name
