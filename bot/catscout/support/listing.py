"""The formats that every listing has. Each writes its lines while the rows are still being found."""

import logging
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
lazy import csv
lazy import io

lazy import msgspec
lazy import wcwidth

from catscout.support.escaping import plain, printable, without_formulas

log = logging.getLogger(__name__)

FORMATS = ("table", "jsonl", "csv", "wikitext", "quickcategories")

_DECIMALS = 4
_ROWS_MEASURED = 1_000  # a table's columns are as wide as its first rows need
_WIDEST_COLUMN = 48  # so that one long title does not push all the other rows apart
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as the local code page
_NOT_IN_TITLES = re.compile(r"[<>\[\]{}|#\x00-\x1f\x7f\ud800-\udfff]")
_SYNTAX_IN_TITLES = re.compile(r"''|[_＿]|~~~|&\w+;")


@dataclass(frozen=True, slots=True)
class Row:
    """What a listing says about one page.

    `fields` is the JSON object, and holds the cells of the table and the CSV. It has a `title`; a float in it is a
    probability. `add` and `remove` are the categories, without their prefix, that the row proposes.
    """

    fields: Mapping[str, object]
    add: Sequence[str] = ()
    remove: Sequence[str] = ()

    @property
    def title(self) -> str:
        return str(self.fields["title"])


def lines(form: str, rows: Iterable[Row], columns: Sequence[str]) -> Iterator[str]:
    """`columns` are the fields that people are shown, in order. A row may lack some of them."""
    match form:
        case "table":
            return _table(rows, columns)
        case "jsonl":
            return (msgspec.json.encode(row.fields).decode() for row in rows)
        case "csv":
            return _csv(rows, columns)
        case "wikitext":
            return (_list_item(row, columns) for row in rows)
        case "quickcategories":
            return _quick_categories(rows)
    raise ValueError(f"{form!r} is none of {FORMATS}")


def write(listing: Iterable[str]) -> None:
    sys.stdout.writelines(f"{line}\n" for line in listing)
    sys.stdout.flush()


def rounded(probability: float) -> float:
    return round(probability, _DECIMALS)


def percent(probability: float) -> str:
    """An estimate is never shown as certain."""
    return f"{min(probability, 0.99):.0%}"


def _text(value: object) -> str:
    match value:
        case None | False:
            return ""
        case True:
            return "yes"
        case float():
            return percent(value)
        case list() | tuple():
            return "; ".join(map(_text, value))
    return str(value)


def _table(rows: Iterable[Row], columns: Sequence[str]) -> Iterator[str]:
    cells = ([printable(_text(row.fields.get(column))) for column in columns] for row in rows)
    first_rows = list(islice(cells, _ROWS_MEASURED))
    if not first_rows:
        return
    head = [list(columns), *first_rows]
    widths = [min(max(map(wcwidth.width, column)), _WIDEST_COLUMN) for column in zip(*head, strict=True)]
    for line in chain(head, cells):
        yield "  ".join(map(wcwidth.ljust, line, widths, strict=True)).rstrip()


def _csv(rows: Iterable[Row], columns: Sequence[str]) -> Iterator[str]:
    yield _BYTE_ORDER_MARK + ",".join(columns)
    for row in rows:
        line = io.StringIO()
        writer = csv.writer(line, quoting=csv.QUOTE_STRINGS, lineterminator="")
        writer.writerow(_csv_cell(row.fields.get(column)) for column in columns)
        yield line.getvalue()


def _csv_cell(value: object) -> object:
    match value:
        case bool():
            return "yes" if value else "no"
        case float():
            return rounded(value)
        case int():
            return value
    return without_formulas(_text(value))


def _list_item(row: Row, columns: Sequence[str]) -> str:
    """`* [[:Cod]] −[[:Category:Fish|Fish]] +[[:Category:Gadidae|Gadidae]] (91%; too-general)`"""
    parts = ["*", _link(row.title)]
    parts += ["−" + _link(f"Category:{name}", name) for name in row.remove]
    parts += ["+" + _link(f"Category:{name}", name) for name in row.add]
    linked = {"", row.title, *row.add, *row.remove}
    remarks = []
    for column in columns:
        value = row.fields.get(column)
        remark = column if value is True else _text(value)
        if remark not in linked:
            remarks.append(plain(remark))
    if remarks:
        parts.append(f"({'; '.join(remarks)})")
    return " ".join(parts)


def _link(title: str, label: str | None = None) -> str:
    """The leading colon keeps a category, a file or a language code from taking effect."""
    if _NOT_IN_TITLES.search(title):
        return plain(label or title)
    target = plain(title) if _SYNTAX_IN_TITLES.search(title) else title
    return f"[[:{target}|{plain(label)}]]" if label else f"[[:{target}]]"


def _quick_categories(rows: Iterable[Row]) -> Iterator[str]:
    """`Cod|-Category:Fish|+Category:Gadidae`, for each row that proposes a change."""
    for row in rows:
        if not (row.add or row.remove):
            continue
        if any(map(_NOT_IN_TITLES.search, (row.title, *row.add, *row.remove))):
            log.warning("Left out, as a name in it cannot be a title: %s", printable(row.title))
            continue
        # QuickCategories takes a first exclamation mark to mean "do not follow redirects", and drops it.
        title = f"!{row.title}" if row.title.startswith("!") else row.title
        removals = [f"-Category:{name}" for name in row.remove]
        additions = [f"+Category:{name}" for name in row.add]
        yield "|".join([title, *removals, *additions])
