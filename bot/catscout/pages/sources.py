"""The files that a wiki is learned from: XML dumps, and Wikimedia's SQL tables beside them."""

import re
from collections.abc import Iterable
from pathlib import Path

from catscout.errors import DumpError
from catscout.pages.dump import Dump
from catscout.pages.sql import database_of, is_sql

TABLES = ("categorylinks", "linktarget", "page_props", "langlinks")

_EXPORTS = "mediawiki_content_current"


def open_sources(sources: Iterable[str | Path]) -> list[Dump]:
    """The dumps among the files. The SQL tables among them become the first dump's `tables`."""
    paths = list(dict.fromkeys(Path(source).resolve() for source in sources))
    tables = [path for path in paths if is_sql(path)]
    dumps = [Dump(path) for path in paths if path not in tables]
    if tables and not dumps:
        raise DumpError(f"{tables[0]} is an SQL table, not a MediaWiki dump; give the XML dump with it")
    if not dumps:
        raise DumpError("no dump was given")
    if len(wikis := {dump.site.name for dump in dumps} - {""}) > 1:
        raise DumpError(f"the dumps are of different wikis ({', '.join(sorted(wikis))}); a model learns one")
    for table in tables:
        database = database_of(table)
        if wikis and database and database not in wikis:
            raise DumpError(f"{table} is a table of {database}, but the dump is of {min(wikis)}; a model learns one")
    dumps[0].tables = tuple(tables)
    return dumps


def tables_beside(dump: Path) -> list[Path]:
    """The finished tables that go with a dump file, in either of Wikimedia's layouts.

    The older layout has them in the dump's own folder. For .../other/mediawiki_content_current/WIKI/YYYY-MM-DD/,
    they are in .../WIKI/YYYYMMDD/, and the newest of the fullest runs up to that day serves.
    """
    return _finished_tables(dump.parent) or max(map(_finished_tables, _older_layout(dump)), key=len, default=[])


def _older_layout(dump: Path) -> list[Path]:
    if _EXPORTS not in dump.parts[:-3]:
        return []
    place = dump.parts.index(_EXPORTS)
    wiki, day = dump.parts[place + 1 : place + 3]
    runs = Path(*dump.parts[: place - 1], wiki).glob("[0-9]" * len("YYYYMMDD"))
    return sorted((run for run in runs if run.name <= day.replace("-", "")), reverse=True)


def _finished_tables(folder: Path) -> list[Path]:
    """Where there is a list of checksums, a file is finished once it is on it."""
    lists = [path.read_text(errors="replace") for path in folder.glob("*-sha1sums.txt")]
    paths = [path for table in TABLES for path in sorted(folder.glob(f"*{table}.sql*"))]
    paths = [path for path in paths if re.search(r"\.sql(\.gz|\.bz2|\.xz|\.zst)?$", path.name)]
    finished = [path for path in paths if not lists or any(path.name in checksums for checksums in lists)]
    if any("linktarget" in path.name and path not in finished for path in paths):
        return [path for path in finished if "categorylinks" not in path.name]  # it may need the names
    return finished
