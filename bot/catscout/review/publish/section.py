"""The bot's part of a report page, and the editors' words in and around it.

The part lies between two markers, and ends in the block of data. Each other line of it ends in a checksum, so whatever
else stands there is an editor's. Such a note stays in its row's last cell. When the row goes, the note moves below
the end marker.
"""

import re
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from catscout.pages.site import SiteInfo
from catscout.pages.wikitext import hidden_spans
from catscout.review.markup import defuse
from catscout.review.publish.data import CLOSING, FORMAT, OPENING, DataBlock
from catscout.review.publish.notes import contained
from catscout.wiki.errors import Refused

MAX_LINES = 50_000
BEGIN = f"<!-- catscout:begin format={FORMAT} -->"
END = "<!-- catscout:end -->"
NOTE_CELL = '| class="catscout-note" |'
UPDATED = '<p class="catscout-updated"'  # starts the line with the time, which is no reason for an edit
_OUTSIDE_THE_ROWS = 0
_NO_DATA = DataBlock()
_ANY_WIKI = SiteInfo()
_BEGIN = re.compile(r"<!-- catscout:begin format=(\d{1,9}) -->\s*+\Z")
_STAMP = re.compile(r"<!--([0-9a-f]{6})-->")
_STAMPED_LINE = re.compile(rf"^(.*?){_STAMP.pattern}", re.M)
_DATA_BLOCK = re.compile(rf"{OPENING}\n[^<>]*\n{CLOSING}")
_END = re.compile(rf"\s*+{END}")
_ROW = re.compile(r'(?:\|-|<li) id="catscout-(\d{1,18})" data-found="(\d{1,10})"')
_RECORD = re.compile(r'\{"(?:format|id)":.*\}')
_TABLE_SYNTAX = re.compile(rf"^(?:{re.escape(NOTE_CELL)}|\|[-}}]\s*$|\|)")


def anchor(page: int, found: datetime) -> str:
    """The attributes by which a row is known."""
    return f'id="catscout-{page}" data-found="{int(found.timestamp())}"'


@dataclass
class Section:
    """A report page, taken apart."""

    before: str
    after: str = ""
    marked: bool = False
    lines: list[str] = field(default_factory=list)  # the bot's, unchanged
    records: list[str] = field(default_factory=list)  # the lines of the block of data, which anyone may have changed
    rows: dict[int, datetime] = field(default_factory=dict)
    notes: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))  # by row


def read_section(text: str) -> Section:
    markers = _markers(text) or _lost_markers(text)
    if markers is None:
        return Section(text)
    begin, end = markers
    lines = text[begin.stop : end.start].split("\n")
    if len(lines) > MAX_LINES:
        raise Refused(f"someone has put over {MAX_LINES:,} lines between the report's markers: revert that edit")
    section = Section(text[: begin.start], text[end.stop :], marked=True)
    _read_lines(_without_data(lines, section), section)
    return section


def _markers(text: str) -> tuple[slice, slice] | None:
    begin = None
    for span in hidden_spans(text):
        if marker := _BEGIN.search(text, span.start, span.end):  # it also ends a comment that was left open above it
            if int(marker[1]) > FORMAT:
                raise Refused(f"the report was written by a newer catscout (format {marker[1]}): upgrade")
            begin = slice(*marker.span())
        elif begin and text.startswith(END, span.start):
            return begin, slice(span.start, span.end)
    # A tag that a note leaves open hides the second marker.
    if begin and (end := text.find(END, begin.stop)) >= 0:
        return begin, slice(end, end + len(END))
    return None


def _lost_markers(text: str) -> tuple[slice, slice] | None:
    """Where the markers belong, if one has been removed or hidden. Rows that were left there would grow stale."""
    own = [line for line in _STAMPED_LINE.finditer(text) if line[2] == _checksum(line[1])]
    if not own:
        return None
    start = own[0].start()
    end = own[-1].end()
    if block := _DATA_BLOCK.search(text, end):
        end = block.end()
    opening = _BEGIN.search(text, 0, start)
    closing = _END.match(text, end)
    return slice(opening.start() if opening else start, start), slice(end, closing.end() if closing else end)


def _without_data(lines: list[str], section: Section) -> list[str]:
    """Moves the records to `section`. Words that were typed among them are left."""
    left = []
    in_block = False
    for line in lines:
        if record := _RECORD.match(line):
            section.records.append(record[0])
            line = line[record.end() :]
        elif OPENING in line:
            in_block = True
            line = line.replace(OPENING, "")
        elif in_block and line.startswith(CLOSING):
            in_block = False
            line = line.removeprefix(CLOSING)
        left.append(line)
    return left


def _read_lines(lines: list[str], section: Section) -> None:
    row = _OUTSIDE_THE_ROWS
    for line in filter(None, lines):
        row = _row_after(line, row)
        if start := _ROW.match(line):
            section.rows[row] = datetime.fromtimestamp(int(start[2]), UTC)
        stamp = _STAMP.search(line)
        if stamp and stamp[1] == _checksum(line[: stamp.start()]):
            section.lines.append(line[: stamp.start()])
            line = line[stamp.end() :]
        if note := _TABLE_SYNTAX.sub("", _STAMP.sub("", line)).strip():
            section.notes[row].append(note)


def _row_after(line: str, row: int) -> int:
    if start := _ROW.match(line):
        return int(start[1])
    return _OUTSIDE_THE_ROWS if line.startswith(("|}", "</ul><!--")) else row


def _checksum(line: str) -> str:
    return f"{zlib.crc32(line.encode()) & 0xFFFFFF:06x}"


def timeless(lines: Sequence[str]) -> list[str]:
    return [line for line in lines if not line.startswith(UPDATED)]


def rewrite(text: str, lines: list[str], data: DataBlock = _NO_DATA, site: SiteInfo = _ANY_WIKI) -> str:
    """The page with these lines and data as the bot's part. It is the same text if they are there already."""
    lines = defuse(unicodedata.normalize("NFC", "\n".join(lines))).split("\n")  # as MediaWiki will store them
    section = read_section(text)
    typed = {row: "\n".join(note) for row, note in section.notes.items()}
    notes = {row: contained(note, site) for row, note in typed.items()}
    is_current = timeless(section.lines) == timeless(lines) and "\n".join(section.records) == data.payload
    if is_current and notes == typed and _markers(text):
        return text
    part = "\n".join([BEGIN, *_with_notes(lines, notes), *data.lines, END, *_left_over(notes)])
    gap = "\n\n" if text and not section.marked else ""
    in_place = section.before + gap + part + section.after
    if _markers(in_place):
        return in_place
    return f"{part}\n\n{section.before}{section.after}"  # above the tag that was left open, and would hide it


def _with_notes(lines: list[str], notes: dict[int, str]) -> list[str]:
    """Takes the notes that it places out of `notes`."""
    written = []
    row = _OUTSIDE_THE_ROWS
    for line in lines:
        row = _row_after(line, row)
        written.append(f"{line}<!--{_checksum(line)}-->")
        if line == NOTE_CELL and row in notes:
            written.append(notes.pop(row))
    return written


def _left_over(notes: dict[int, str]) -> list[str]:
    """The page is named by its number, since its title may be why its row has gone."""
    return [
        f"\n{note}" if row == _OUTSIDE_THE_ROWS else f"\n[[Special:Redirect/page/{row}|#{row}]]:\n{note}"
        for row, note in notes.items()
    ]
