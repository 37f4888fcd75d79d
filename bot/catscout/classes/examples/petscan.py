"""The results of PetScan that are not plain text, a spreadsheet or wikitext: JSON, JSON Lines, KML and HTML."""

import html
import re
from collections.abc import Iterable

import msgspec

from catscout.pages.page import MAIN

_CALLBACK = re.compile(r"[\w$.]++\((\{.*\})\);?", re.S)
_MARKUP = re.compile(r"<(?:\?xml|!doctype|html|kml)", re.I)
_PLACEMARK = re.compile(r"<Placemark>\s*+<name>([^<]*+)</name>")
_PAGE_LINK = re.compile(r"""<a class=["']pagelink["'][^<>]*? href=["']([^"\s>]*?)["'][\s>]""")


class _Page(msgspec.Struct):
    """CatScan's layout has the first two fields, and Quick Intersection's the others. Numbers may come as text."""

    title: str = ""
    namespace: int = MAIN
    page_title: str = ""
    page_namespace: int = MAIN


type _Pages = list[_Page | str]  # with the "sparse" option, a page is only its full title


class _QuickIntersection(msgspec.Struct):
    wiki: str | None
    pages: _Pages


class _Entries(msgspec.Struct):
    pages: _Pages = msgspec.field(name="*")


class _Combination(msgspec.Struct):
    entries: _Entries = msgspec.field(name="a")


class _CatScan(msgspec.Struct):
    combinations: list[_Combination] = msgspec.field(name="*")


def read_petscan(text: str) -> list[str] | None:
    """The titles or URLs of the pages, or None if the text is in none of these forms."""
    text = text.strip()
    if _MARKUP.match(text):
        return _from_markup(text)
    if callback := _CALLBACK.fullmatch(text):
        text = callback[1]
    if not text.startswith("{"):
        return None
    for read in (_from_catscan, _from_quick_intersection, _from_lines):
        try:
            return read(text)
        except msgspec.DecodeError, RecursionError:
            continue
    return None


def _from_catscan(text: str) -> list[str]:
    combinations = msgspec.json.decode(text, type=_CatScan, strict=False).combinations
    return _articles(page for combination in combinations for page in combination.entries.pages)


def _from_quick_intersection(text: str) -> list[str]:
    return _articles(msgspec.json.decode(text, type=_QuickIntersection, strict=False).pages)


def _from_lines(text: str) -> list[str] | None:
    pages = msgspec.json.Decoder(_Page, strict=False).decode_lines(text)
    return _articles(pages) if all(page.title or page.page_title for page in pages) else None


def _articles(pages: Iterable[_Page | str]) -> list[str]:
    """A record's title lacks its namespace, so a talk page must not be taken for its article."""
    titles = []
    for page in pages:
        if isinstance(page, str):
            titles.append(page)
        elif page.namespace == page.page_namespace == MAIN:
            titles.append(page.title or page.page_title)
    return titles


def _from_markup(text: str) -> list[str]:
    names = map(html.unescape, _PLACEMARK.findall(text))  # in KML, PetScan escapes quotation marks twice
    return list(map(html.unescape, [*names, *_PAGE_LINK.findall(text)]))
