"""What Wikimedia's SQL tables say about a wiki's pages, which they know by id."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from catscout.arrays.sparse import Bools, Ints, find
from catscout.errors import DumpError
from catscout.pages.page import CATEGORY
from catscout.pages.sources import TABLES
from catscout.pages.sql import Row, read_rows, text_of
from catscout.support.progress import progress

# Up to MediaWiki 1.44, cl_to holds a category's name. Since then, cl_target_id points into linktarget.
_COLUMNS = {
    "categorylinks": ("cl_from", "cl_type", "cl_to", "cl_target_id"),
    "linktarget": ("lt_id", "lt_namespace", "lt_title"),
    "page_props": ("pp_page", "pp_propname"),
    "langlinks": ("ll_from", "ll_lang", "ll_title"),
}
_NO_NAME = (b"", b"''", b"NULL")
_LINK = np.dtype([("page", np.int64), ("target", np.int64), ("is_file", np.bool_)])
_LINKS_AT_ONCE = 2**22


@dataclass
class Tables:
    """Links wait in a file, since a large wiki has hundreds of millions."""

    links_path: Path
    given: set[str] = field(default_factory=set)
    hidden: set[int] = field(default_factory=set)
    disambiguations: array[int] = field(default_factory=lambda: array("q"))
    english_categories: dict[int, str] = field(default_factory=dict)
    english_templates: dict[int, str] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)  # by lt_id or, for cl_to, by a negative number of ours
    _numbers: dict[bytes, int] = field(default_factory=dict)  # of cl_to
    _needs_targets: bool = False

    def links(self) -> Iterator[tuple[Ints, Ints, Bools]]:
        """Runs of links: the page's id, the category's place among `names`, and whether the page is a file."""
        if "categorylinks" not in self.given:
            return
        targets = np.fromiter(self.names, np.int64)
        order = np.argsort(targets)
        with self.links_path.open("rb") as file:
            while len(links := np.fromfile(file, _LINK, _LINKS_AT_ONCE)):
                places = find(targets[order], links["target"])
                named = places >= 0  # the two tables are not taken at the same moment
                yield links["page"][named], order[places[named]], links["is_file"][named]

    def take(self, table: str, rows: list[Row]) -> None:
        self.given.add(table)
        match table:
            case "categorylinks":
                self._take_links(rows)
            case "linktarget":
                namespace = b"%d" % CATEGORY
                self.names |= {int(target): _name(title) for target, space, title in rows if space == namespace}
            case "page_props":
                self._take_properties(rows)
            case "langlinks":
                self._take_language_links(rows)

    def _take_links(self, rows: list[Row]) -> None:
        file_kinds = _spellings_of("file", rows)
        links = [(int(page), self._target(name, target), kind in file_kinds) for page, kind, name, target in rows]
        with self.links_path.open("ab") as file:
            np.array(links, _LINK).tofile(file)

    def _target(self, name: bytes, target: bytes) -> int:
        if name in _NO_NAME:
            self._needs_targets = True
            return int(target)
        if name not in self._numbers:
            self._numbers[name] = -1 - len(self._numbers)
            self.names[self._numbers[name]] = _name(name)
        return self._numbers[name]

    def _take_properties(self, rows: list[Row]) -> None:
        hidden = _spellings_of("hiddencat", rows)
        disambiguation = _spellings_of("disambiguation", rows)
        self.hidden.update(int(page) for page, name in rows if name in hidden)
        self.disambiguations.extend(int(page) for page, name in rows if name in disambiguation)

    def _take_language_links(self, rows: list[Row]) -> None:
        english = _spellings_of("en", rows)
        for page, language, title in rows:
            if language in english:
                prefix, _, name = _name(title).partition(":")
                if prefix.lower() == "category":
                    self.english_categories[int(page)] = name.strip()
                elif prefix.lower() == "template":
                    self.english_templates[int(page)] = name.strip()

    def check(self) -> None:
        if self._needs_targets and "linktarget" not in self.given:
            raise DumpError("this categorylinks table names its categories through linktarget; give that table too")


def read_tables(paths: Sequence[Path], work: Path) -> Tables:
    tables = Tables(work / "categorylinks")
    tables.links_path.write_bytes(b"")
    for path in paths:
        has_table = False
        for table, rows in progress(f"reading {path.name}", read_rows(path, _COLUMNS), unit="statements"):
            has_table = True
            try:
                tables.take(table, rows)
            except (ValueError, OverflowError) as error:
                raise DumpError(f"{path} is corrupt: an id in {table} is not a number") from error
        if not has_table:
            raise DumpError(f"{path} holds none of the tables that can be used: {', '.join(TABLES)}")
    tables.check()
    return tables


def _spellings_of(text: str, rows: list[Row]) -> set[bytes]:
    """How the rows' second column writes this text. It has few different values, so each is decoded once."""
    return {spelt for spelt in {row[1] for row in rows} if text_of(spelt) == text}


def _name(title: bytes) -> str:
    return text_of(title).replace("_", " ")
