"""Reads one line of the rejections. A line that can mean two things rejects nothing, and the report names it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from catscout.pages.page import CATEGORY
from catscout.pages.site import SiteInfo, Title
from catscout.review.controls.lines import LINK, Line, plain_item
from catscout.review.controls.names import further_names, readings

_MOST_PAIRS = 100  # on a line
_MOST_CELLS = 20
_PAGE_ID = re.compile(r"\(#(\d{1,18})\)")
_FURTHER_CELL = re.compile(r"\|\s*+\w")
_AND = "and|n?or|und|oder|et|ou|[yeoi]|en|of|och|oraz|и|или|و|と|和|及"
# Any other word between two links may say that one of them is right.
_JOINT = re.compile(rf"(?:[\s,;.&+/·|、，；،]|\(#\d++\)|(?:{_AND})(?!\w))*+", re.I)
_NOT = "not?|never|wrong|incorrect|reject(?:ed)?|nicht|falsch|keine?|pas|non|não|niet|geen|nie|не|ليس|不是"
_DENIAL = rf"(?:(?:is|are|does|do|ist) )?(?:{_NOT})(?: belong)?(?: (?:for|in|on|an?|für))?"
# Likewise between a page and its category: "should be in" and "X is wrong, but keep" reject nothing.
_VERDICT = re.compile(rf"\W*+(?:{_DENIAL}\W*+)?", re.I)


@dataclass(frozen=True, slots=True)
class Pair:
    """A page and a category that is wrong for it, as typed."""

    title: str
    readings: tuple[str, ...]  # of the category's name
    page: int = 0  # the review script writes the page's id too
    is_aside: bool = False  # the words may as well be a remark
    further: tuple[str, ...] = ()  # what may be more names, after commas
    after: tuple[str, ...] = ()  # the cells between the page and this one

    @property
    def is_exact(self) -> bool:
        """As the review script writes it."""
        return bool(self.page) and len(self.readings) == 1 and not self.after


@dataclass(frozen=True, slots=True)
class LineReading:
    pairs: tuple[Pair, ...] = ()
    is_clear: bool = False


@dataclass(frozen=True, slots=True)
class _Link:
    title: Title
    start: int
    end: int

    @property
    def is_category(self) -> bool:
        return self.title.namespace == CATEGORY


def read_rejection(line: Line, site: SiteInfo, namespaces: Collection[int]) -> LineReading:
    """`namespaces` are those of the pages that get suggestions. A link to any other is part of a remark."""
    text = plain_item(line, site)
    if not text:
        return LineReading(is_clear=True)
    links = [_Link(title, *link.span()) for link in LINK.finditer(text) if (title := site.parse(link[1]))]
    links = [link for link in links if link.is_category or link.title.namespace in namespaces or not link.start]
    if {link.is_category for link in links} == {True, False}:
        reading = _read_links(text, links, site)
        if _FURTHER_CELL.search(text, links[-1].end) and not line.in_table:
            reading = replace(reading, is_clear=False)
    else:
        reading = _read_cells(text, line.in_table, site)
    return reading if len(reading.pairs) <= _MOST_PAIRS else LineReading()


def _read_links(text: str, links: list[_Link], site: SiteInfo) -> LineReading:
    """Pages and then their categories, once or several times; or categories and then their pages, once."""
    runs = [list(run) for _, run in groupby(links, key=lambda link: link.is_category)]
    is_reversed = runs[0][0].is_category
    has_stray_pages = len(runs) % 2 == 1
    groups = list(zip(runs[::2], runs[1::2], strict=False))
    neighbours = [pair for group in groups for run in group for pair in pairwise(run)]
    neighbours += [(group[1][-1], following[0][0]) for group, following in pairwise(groups)]
    if not all(_JOINT.fullmatch(text, left.end, right.start) for left, right in neighbours):
        return LineReading()
    gaps = [text[first[-1].end : second[0].start] for first, second in groups]
    if not all(_VERDICT.fullmatch(_PAGE_ID.sub("", gap)) for gap in gaps):
        return LineReading()
    if is_reversed and len(runs) > 2:
        return LineReading()
    if is_reversed:
        groups = [(runs[1], runs[0])]
    page_id = _page_id(text) if len(groups) == 1 and len(groups[0][0]) == 1 else 0
    pairs = tuple(
        Pair(site.full(page.title), (category.title.name,), page_id)
        for pages, categories in groups
        for page in pages[: _MOST_PAIRS + 1]
        for category in categories
    )
    return LineReading(pairs, is_clear=not has_stray_pages)


def _read_cells(text: str, in_table: bool, site: SiteInfo) -> LineReading:
    """`Page | Category | Category`, or a linked page and then a plain name."""
    page_id = _page_id(text)
    first, *cells = _PAGE_ID.sub("", text).split("|", _MOST_CELLS)
    if not cells and (link := LINK.match(first)):
        cells = [first[link.end() :].lstrip(" :-–—")]
        first = link[0]
    linked = [site.parse(target) for target in LINK.findall(first)]
    titles = linked or [site.parse(first.strip().strip('"“”'))]
    is_only_links = not linked or _JOINT.fullmatch(LINK.sub("", first))
    if not cells or not is_only_links or any(len(LINK.findall(cell)) > 1 for cell in cells):
        return LineReading()
    pages = [site.full(title) for title in titles if title and title.namespace != CATEGORY]
    if len(pages) < len(titles):
        return LineReading()
    pairs = tuple(pair for page in pages[:_MOST_PAIRS] for pair in _pairs(page, page_id, cells, in_table, site))
    return LineReading(pairs, is_clear=bool(pairs))


def _pairs(title: str, page_id: int, cells: list[str], in_table: bool, site: SiteInfo) -> Iterator[Pair]:
    earlier: tuple[str, ...] = ()
    for cell in filter(None, map(str.strip, cells)):
        link = LINK.match(cell)
        typed = link[1] if link else cell.partition("[[")[0]
        names = readings(typed, site)[: 1 if link else None]
        if not names:
            return
        is_last = cell == cells[-1].strip()
        if not (is_last or in_table):  # in `Cod | Eels, Ling | Fish` the comma starts no remark
            names = names[:1]
        further = further_names(typed, site) if len(names) > 1 else ()
        yield Pair(title, names, page_id, is_aside=in_table and bool(earlier), further=further, after=earlier)
        earlier = (*earlier, names[0])


def _page_id(text: str) -> int:
    given = _PAGE_ID.search(text)
    return int(given[1]) if given else 0
