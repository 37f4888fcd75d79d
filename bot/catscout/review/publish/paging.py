"""Spreads a report's rows over its pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from catscout.review.markup import Markup
from catscout.review.publish.data import data_block
from catscout.review.publish.table import table_row
from catscout.review.queue.rows import Row

MAX_BYTES = 900_000  # of a page's rows. MediaWiki allows 2 MiB, and the rest is room for notes.


@dataclass
class _Part:
    positions: list[int] = field(default_factory=list)
    size: int = 0  # in bytes


def row_size(markup: Markup, row: Row) -> int:
    """The bytes that a row takes, as wikitext and as data."""
    lines = [*table_row(markup, row), data_block(markup, "report", [row]).payload]
    return len("\n".join(lines).encode())


def paginate(
    rows: Sequence[Row], earlier: Sequence[Sequence[int]], most_rows: int, size_of: Callable[[Row], int]
) -> list[list[Row]]:
    """The rows of each page. `earlier` has the page ids that each page listed, and none of those pages is left out.

    A row stays where it is, with its notes, and a new row changes only one page. Rows move only to the first page:
    when they all fit on it, or when it would be empty.
    """
    sizes = [size_of(row) for row in rows]
    fit_on_one = len(rows) <= most_rows and sum(sizes) <= MAX_BYTES
    home = {} if fit_on_one else {page: number for number, pages in enumerate(earlier) for page in pages}
    parts = [_Part() for _ in range(max(1, len(earlier)))]
    settled_first = sorted(range(len(rows)), key=lambda position: rows[position].entry.id not in home)
    for position in settled_first:
        preferred = parts[home.get(rows[position].entry.id, 0)]
        room = MAX_BYTES - sizes[position]
        with_room = (part for part in (preferred, *parts) if len(part.positions) < most_rows and part.size <= room)
        part = next(with_room, None)
        if part is None:
            parts.append(part := _Part())
        part.positions.append(position)
        part.size += sizes[position]
    pages = [[rows[position] for position in sorted(part.positions)] for part in parts]
    if rows and not pages[0]:
        last = max(number for number, page in enumerate(pages) if page)
        pages[0] = pages[last]
        pages[last] = []
    return pages
