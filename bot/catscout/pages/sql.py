"""Streams rows out of the SQL files that mysqldump and mariadb-dump write, such as Wikimedia's tables."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from operator import itemgetter
from pathlib import Path

from catscout.errors import DumpError
from catscout.pages.archives import read_blocks

MAX_LINE_BYTES = 64 * 2**20  # mysqldump writes about one MiB

type Row = tuple[bytes, ...]  # values as they are spelt in SQL

_STARTS_LIKE_SQL = re.compile(rb"\s*+(?:--|/\*|(?:DROP|CREATE|LOCK) TABLE|INSERT INTO|SET )")
_DATABASE = re.compile(rb"^-- Host: .*?Database: (\w+)", re.M)
_CREATE = re.compile(rb"CREATE TABLE (?:IF NOT EXISTS )?`?(\w+)")
_COLUMN = re.compile(rb"\s+`(\w+)`")
_INSERT = re.compile(rb"(?:INSERT|REPLACE)(?: +IGNORE)? +INTO `?(\w+)`? *(?:\(([^()]*)\) *)?VALUES")
_VALUE = rb"(?:(?:_binary )?+(?:'(?:[^'\\]++|\\.)*+')++|[\w.+-]++)"
_ESCAPE = re.compile(rb"\\(.)|''", re.S)
_ESCAPED = {b"0": b"\0", b"b": b"\b", b"n": b"\n", b"r": b"\r", b"t": b"\t", b"Z": b"\x1a", None: b"'"}
_BOM = b"\xef\xbb\xbf"
_ROWS_AT_ONCE = 2**20  # bytes


def is_sql(path: Path) -> bool:
    return _STARTS_LIKE_SQL.match(_start_of(path)) is not None


def database_of(path: Path) -> str | None:
    """The name in the comment at the file's top."""
    name = _DATABASE.search(_start_of(path))
    return name[1].decode() if name else None


def _start_of(path: Path) -> bytes:
    with closing(read_blocks(path)) as blocks:
        return next(blocks, b"").removeprefix(_BOM)


def read_rows(path: Path, wanted: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, list[Row]]]:
    """Runs of rows of the wanted tables, with the wanted columns. A column that the table lacks is empty.

    Each table is first given without rows, since it may have none. A prefix before its name is ignored.
    """
    reader = _Reader(path, wanted)
    for line in _lines(path):
        yield from reader.take(line)
    if reader.in_statement or reader.keys_disabled:
        raise DumpError(f"{path} is cut off")


class _Reader:
    def __init__(self, path: Path, wanted: Mapping[str, Sequence[str]]) -> None:
        self._path = path
        self._wanted = wanted
        self._table: str | None = None  # None within one that is not wanted
        self._columns: list[str] = []
        self._values: list[bytes] = []  # lines that are not parsed yet
        self._size = 0
        self._in_create = False
        self._in_insert = False
        self.keys_disabled = False  # mysqldump enables them again after a table's last row

    @property
    def in_statement(self) -> bool:
        return self._in_create or self._in_insert

    def take(self, line: bytes) -> Iterator[tuple[str, list[Row]]]:
        if self._in_insert:
            yield from self._take_values(line)
        elif self._in_create:
            self._in_create = not line.endswith(b";")
            if column := _COLUMN.match(line):
                self._columns.append(column[1].decode())
        elif create := _CREATE.match(line):
            self._table = self._known(create[1])
            self._columns = []
            self._in_create = True
            if self._table:
                yield self._table, []
        elif insert := _INSERT.match(line):
            self._begin_insert(insert)
            yield from self._take_values(line[insert.end() :])
        elif line.endswith(b"ABLE KEYS */;"):
            self.keys_disabled = b"DISABLE" in line

    def _known(self, name: bytes) -> str | None:
        return next((table for table in self._wanted if name.decode().endswith(table)), None)

    def _begin_insert(self, insert: re.Match[bytes]) -> None:
        table = self._known(insert[1])
        if insert[2]:
            self._columns = re.findall(r"\w+", insert[2].decode(errors="replace"))
        elif table and table != self._table:
            raise DumpError(f"{self._path} lacks the CREATE TABLE for {table}, which gives the order of its columns")
        self._table = table

    def _take_values(self, line: bytes) -> Iterator[tuple[str, list[Row]]]:
        """A line break within a value is always escaped, so a line holds whole rows."""
        self._in_insert = not line.endswith(b";")
        if self._table is None:
            return
        self._values.append(line)
        self._size += len(line)
        if self._size > _ROWS_AT_ONCE or not self._in_insert:
            yield self._table, self._rows(self._table, b"".join(self._values))
            self._values = []
            self._size = 0

    def _rows(self, table: str, values: bytes) -> list[Row]:
        wanted = self._wanted[table]
        present = [name for name in self._columns if name in wanted]
        cells = (b"(%s)" % _VALUE if name in wanted else _VALUE for name in self._columns)
        # What is no row falls to the last group, with all that follows it.
        rows = re.findall(rb"\s*+\(%s\)[,;]|(.+)" % rb", ?".join(cells), values, re.S)
        if not present or (rows and rows[-1][-1]):
            raise DumpError(
                f"{self._path} is corrupt: the rows of {table} do not have the columns of MediaWiki's table"
            )
        places = [present.index(name) if name in present else -1 for name in wanted]
        return list(map(itemgetter(*places), rows))


def _lines(path: Path) -> Iterator[bytes]:
    unfinished: list[bytes] = []
    for block in read_blocks(path):
        *lines, rest = block.split(b"\n")
        if lines:
            lines[0] = b"".join([*unfinished, lines[0]]).removeprefix(_BOM)
            unfinished = []
        unfinished.append(rest)
        if sum(map(len, unfinished)) > MAX_LINE_BYTES:
            raise DumpError(f"{path} has a line of more than {MAX_LINE_BYTES // 2**20} MiB")
        yield from map(bytes.rstrip, lines)
    yield b"".join(unfinished).rstrip()


def text_of(value: bytes) -> str:
    """The string that an SQL literal stands for. NULL, and a missing column, give the empty one."""
    value = value.removeprefix(b"_binary ")
    if value.startswith(b"0x"):
        value = bytes.fromhex(value[2:].decode())
    elif value.startswith(b"'"):
        value = _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), value[1:-1])
    elif value == b"NULL":
        return ""
    return value.decode(errors="replace")
