"""Reads the blocklist's page. Where a line is in doubt, it blocks what it may mean, and the report names it."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from catscout.pages.page import CATEGORY, MAIN
from catscout.pages.site import SiteInfo
from catscout.review.controls.blocklist import Blocklist
from catscout.review.controls.lines import LINK, Line, plain_item, read_lines
from catscout.review.controls.names import (
    MAX_WILDCARDS,
    RealCategories,
    category_link,
    first_words,
    further_names,
    quoted_names,
    readings,
)
from catscout.review.controls.notices import Damage, Doubt, UnclearLine

type MovedTo = Callable[[str], str | None]  # a category's new name, by the wiki's move log

_TREE = re.compile(r"tree\s*+:\s*+", re.I)
_MOST_LOG_LOOKUPS = 50  # each is a request
_MOST_HOPS = 4


@dataclass
class _Item:
    page: str
    line: Line
    is_tree: bool
    subjects: list[tuple[str, ...]] = field(default_factory=list)  # each needs a real category among its readings
    asides: list[tuple[str, ...]] = field(default_factory=list)  # these block only if they are real
    is_plain: bool = False  # it has no link, so nothing shows where the name ends

    @property
    def guesses(self) -> tuple[str, ...]:
        may_have_remark = self.is_plain and self.subjects and self.subjects[0]
        return _exact(first_words(self.subjects[0][-1])) if may_have_remark else ()


def read_blocklist(texts: Mapping[str, str], site: SiteInfo, real: RealCategories, moved_to: MovedTo) -> Blocklist:
    """`texts` has the list's pages by title. There can be two after a move."""
    items = []
    damage = None
    for page, text in texts.items():
        lines, own_damage = read_lines(text)
        items += [item for line in lines if (item := _read_item(page, line, site))]
        damage = damage or own_damage
    real.search([_exact(names) for item in items for names in item.subjects])
    real.search([_exact(names) for item in items for names in item.asides])
    real.search([item.guesses for item in items if item.guesses and not real.first(item.subjects[0])])

    reader = _Reader(items, site, real, moved_to)
    unclear = tuple(notice for item in items for notice in reader.block(item))
    if len(reader.wildcards) > MAX_WILDCARDS:
        damage = Damage.TOO_LONG
    names = frozenset(name.casefold() for name in reader.names)
    return Blocklist(names, tuple(reader.wildcards)[:MAX_WILDCARDS], frozenset(reader.trees), unclear, damage)


def _read_item(page: str, line: Line, site: SiteInfo) -> _Item | None:
    text = plain_item(line, site)
    tree = _TREE.match(text)
    text = text[tree.end() :] if tree else text
    if not text:
        return None
    item = _Item(page, line, is_tree=bool(tree))
    lead, *rest = LINK.split(text)
    links = [(site.parse(target), target) for target in rest[::2]]
    item.subjects = [(title.name,) for title, _ in links if title and title.namespace == CATEGORY]
    if not item.subjects and not lead:  # [[Fish]] for [[:Category:Fish]]; a later link may be part of a remark
        item.subjects = [readings(links[0][1], site)[:1]]
        item.asides = [(title.name,) for title, _ in links[1:] if title and title.namespace == MAIN]
        item.asides = [] if re.search(r"\w{4}", "".join(rest[1::2])) else item.asides
    elif item.subjects:
        item.asides = [] if lead.rstrip().endswith(":") else [readings(lead.partition("|")[0], site)]
    else:
        cells = lead.split("|")
        item.subjects = [tuple(name for cell in cells for name in readings(cell, site))]
        item.is_plain = True
        item.asides = [(name,) for name in (*further_names(cells[0], site), *quoted_names(lead, site))]
        item.asides += [readings(cell, site)[:1] for cell in cells[1:]]
    return item


def _exact(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in names if "*" not in name)


def _is_wildcard(name: str) -> bool:
    """Stars with nothing else would block every category."""
    return "*" in name and any(map(str.isalnum, name))


class _Reader:
    def __init__(self, items: list[_Item], site: SiteInfo, real: RealCategories, moved_to: MovedTo) -> None:
        self._site = site
        self._real = real
        self._moved_to = moved_to
        self._log_lookups = 0
        typed = dict.fromkeys(name for item in items for names in item.subjects for name in names)
        self._matched = real.matched([name for name in typed if _is_wildcard(name)][: 2 * MAX_WILDCARDS])
        self.names: set[str] = set()
        self.trees: set[str] = set()
        self.wildcards: dict[str, None] = {}

    def block(self, item: _Item) -> Iterator[UnclearLine]:
        """Gives at most one notice."""
        doubts = [doubt for names in item.subjects if (doubt := self._block_subject(item, names))]
        is_one_name = item.is_plain and any("," in name for name in self._real.first(item.subjects[0]))
        for names in () if is_one_name else item.asides:
            self._add(item, self._real.first(names))
        if not doubts:
            return
        guessed = self._real.first(item.guesses) if doubts[0] is Doubt.NO_CATEGORY else set()
        if guessed or not item.line.is_talk:
            self._add(item, guessed)
            form = f"* {'tree: ' * item.is_tree}{category_link(min(guessed), self._site)}" if guessed else ""
            yield UnclearLine.quoting(item.page, item.line.typed, Doubt.UNCLEAR if guessed else doubts[0], form)

    def _block_subject(self, item: _Item, names: tuple[str, ...]) -> Doubt | None:
        for name in names:
            if name in self._matched and not item.is_tree:
                self.wildcards[name] = None
                return None
            if self._real[name]:
                self._add(item, self._real[name])
                return None
        if not names:
            return Doubt.UNCLEAR
        return Doubt.NO_CATEGORY if item.line.is_talk else self._block_unknown(item, names)

    def _block_unknown(self, item: _Item, names: tuple[str, ...]) -> Doubt | None:
        """The category may have been renamed, or may be made tomorrow."""
        if "*" not in names[0]:
            if self._add(item, {names[0], names[-1]}) or not self._real.was_asked(names[0]):
                return None
            return Doubt.NO_CATEGORY
        if not _is_wildcard(names[0]):
            return Doubt.EVERYTHING
        if item.is_tree:
            return Doubt.UNCLEAR
        self.wildcards[names[0]] = None
        return Doubt.NO_CATEGORY

    def _add(self, item: _Item, names: set[str]) -> bool:
        """Blocks each with the names that it was given later, and says whether there are any such."""
        later = {new for name in names for new in self._later_names(name)}
        (self.trees if item.is_tree else self.names).update(names, later)
        return bool(later)

    def _later_names(self, name: str) -> Iterator[str]:
        for _ in range(_MOST_HOPS):
            if not (new := self._real.redirects.get(name) or self._look_in_log(name)):
                return
            self._real.ask([new])
            yield new
            name = new

    def _look_in_log(self, name: str) -> str | None:
        if name in self._real.with_page or self._log_lookups >= _MOST_LOG_LOOKUPS:
            return None
        self._log_lookups += 1
        return self._moved_to(name)
