"""Tells disambiguation pages and soft redirects from articles. They point to subjects, and have none of their own."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal

from catscout.pages import wikitext
from catscout.pages.page import TEMPLATE, Page
from catscout.pages.site import SiteInfo

type Kind = Literal["disambiguation", "soft_redirect"]

KINDS: tuple[Kind, ...] = ("disambiguation", "soft_redirect")
KIND_OF_CODE: tuple[Kind | None, ...] = (None, *KINDS)  # models store the place


def kind_of(page: Page, site: SiteInfo) -> Kind | None:
    """By the page alone. `Corpus.filing` also follows the wiki's templates and their redirects."""
    shown = wikitext.visible(page.text)
    templates = {span.name for span in wikitext.templates(shown)}
    return kind_by_names(page, templates, wikitext.split_categories(shown, site)[0], site)


def kind_by_names(page: Page, templates: Iterable[str], categories: Iterable[str], site: SiteInfo) -> Kind | None:
    """The same for a page whose templates, as typed, and categories have been read already."""
    marks = _marks(site.language)
    if page.disambiguation or marks.titles.match(page.title):
        return "disambiguation"
    if "__" in page.text and has_switch(wikitext.visible(page.text), site.words("disambiguation")):
        return "disambiguation"
    for typed in templates:
        name = typed.replace("_", " ")
        if ":" in name and (title := site.parse(name, TEMPLATE)) and title.namespace == TEMPLATE:
            name = title.name
        if match := marks.templates.match(name):
            return _kind(match)
    matches = map(marks.categories.match, (*categories, *page.categories))
    return next((_kind(match) for match in matches if match), None)


def has_switch(shown: str, spellings: Iterable[str]) -> bool:
    """Whether the text holds a behaviour switch such as __HIDDENCAT__. The ones we read are case-sensitive."""
    return any(spelling in shown for spelling in spellings)


class _Marks:
    """One pattern for each place where a mark can stand, since every page is tested."""

    def __init__(self, language: str) -> None:
        conventions = SiteInfo(language=language).conventions
        self.titles = re.compile(conventions.titles("disambiguation").regex(), re.I)
        self.templates = _by_kind(conventions.templates(kind).regex() for kind in KINDS)
        self.categories = _by_kind(conventions.categories(kind).regex() for kind in KINDS)


_marks = cache(_Marks)


def _by_kind(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in zip(KINDS, patterns, strict=True)), re.I)


def _kind(match: re.Match[str]) -> Kind:
    return next(kind for kind in KINDS if match[kind] is not None)
