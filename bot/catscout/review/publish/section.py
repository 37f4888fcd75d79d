"""The bot's part of a report page, and the editors' words in and around it.

The part lies between two markers. Each line of it ends in a checksum, so whatever else stands there is an editor's.
Such a note stays in its row's last cell. When the row goes, the note moves below the end marker.
"""

import re
import unicodedata
import zlib
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime

from catscout.pages.wikitext import hidden_spans
from catscout.review.markup import defuse
from catscout.wiki.errors import Refused

FORMAT = 1
MAX_LINES = 50_000
BEGIN, END = f"<!-- catscout:begin format={FORMAT} -->", "<!-- catscout:end -->"
NOTE_CELL = '| class="catscout-note" |'
_BEGIN = re.compile(r"<!-- catscout:begin format=(\d{1,9}) -->")
_STAMP = re.compile(r"<!--([0-9a-f]{6})-->")
_ROW = re.compile(r'(?:\|-|<li) id="catscout-(\d{1,18})" data-found="(\d{1,10})"')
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
    rows: dict[int, datetime] = field(default_factory=dict)
    notes: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))  # by row; 0 is outside the rows


def read_section(text: str) -> Section:
    begin = None
    for span in hidden_spans(text):
        if marker := _BEGIN.fullmatch(text, span.start, span.end):
            if int(marker[1]) > FORMAT:
                raise Refused(f"the report was written by a newer catscout (format {marker[1]}): upgrade")
            begin = span
        elif begin and text.startswith(END, span.start):
            section = Section(text[: begin.start], text[span.end :], marked=True)
            _read_lines(text[begin.end : span.start].split("\n"), section)
            return section
    return Section(text)


def _read_lines(lines: list[str], section: Section) -> None:
    if len(lines) > MAX_LINES:
        raise Refused(f"someone has put over {MAX_LINES:,} lines between the report's markers: revert that edit")
    row = 0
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
    start = _ROW.match(line)
    return int(start[1]) if start else 0 if line.startswith("|}") else row


def _checksum(line: str) -> str:
    return f"{zlib.crc32(line.encode()) & 0xFFFFFF:06x}"


def rewrite(text: str, lines: list[str]) -> str:
    """The page with these lines as the bot's part. It is the same text if they are there already."""
    lines = defuse(unicodedata.normalize("NFC", "\n".join(lines))).split("\n")  # as MediaWiki will store them
    section = read_section(text)
    if section.lines == lines:
        return text
    part = "\n".join([BEGIN, *_with_notes(lines, section.notes), END, *_left_over(section.notes)])
    if section.marked or not text:
        return section.before + part + section.after
    # A tag that was left open would hide a part added at the end, and the next run would add another.
    return f"{text}\n\n{part}" if read_section(f"{text}\n\n{part}").lines == lines else f"{part}\n\n{text}"


def _with_notes(lines: list[str], notes: dict[int, list[str]]) -> list[str]:
    """Takes the notes that it places out of `notes`."""
    written, row = [], 0
    for line in lines:
        row = _row_after(line, row)
        written.append(f"{line}<!--{_checksum(line)}-->")
        if line == NOTE_CELL:
            written += map(defuse, notes.pop(row, ()))
    return written


def _left_over(notes: dict[int, list[str]]) -> list[str]:
    """The page is named by its number, since its title may be why its row has gone."""
    return [
        (f"\n[[Special:Redirect/page/{row}|#{row}]]:\n" if row else "\n") + defuse("\n".join(lines))
        for row, lines in notes.items()
    ]
