"""Finds the newest complete dump in a folder of dated folders, in either of Wikimedia's layouts."""

import re
from dataclasses import dataclass
from pathlib import Path

from catscout.errors import DumpError

_DATE = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)")
_EXPORT_PART = re.compile(r".*\.xml(\.bz2|\.gz)?")
_ARTICLES_FILE = re.compile(r".*-pages-articles\.xml\.bz2")


@dataclass(frozen=True)
class PublishedDump:
    date: str  # such as 2026-01-01
    parts: list[Path]
    unfinished: str | None  # the date of a later dump that is not complete


def newest_dump(folder: Path) -> PublishedDump:
    if not folder.is_dir():
        raise DumpError(f"retrain.dumps must be a folder of dated folders, and there is no folder {folder}")
    dated = _dated_folders(folder)
    for date, dump in dated:
        if parts := _complete_parts(dump):
            latest_date = dated[0][0]
            return PublishedDump(date, parts, latest_date if latest_date != date else None)
    raise DumpError(
        f"{folder} has no complete dump: a dated folder with SHA256SUMS or *-sha1sums.txt and the files it lists"
    )


def _dated_folders(folder: Path) -> list[tuple[str, Path]]:
    """Newest first."""
    dated = [("-".join(date.groups()), path) for path in folder.iterdir() if (date := _DATE.fullmatch(path.name))]
    return sorted(dated, reverse=True)


def _complete_parts(dump: Path) -> list[Path]:
    for checksums in (*dump.rglob("SHA256SUMS"), *dump.glob("*-sha1sums.txt")):
        # The older layout lists many kinds of file, and adds to the list as it goes.
        wanted = _EXPORT_PART if checksums.name == "SHA256SUMS" else _ARTICLES_FILE
        parts = [path for path in _listed_files(checksums) if wanted.fullmatch(path.name)]
        if parts and all(part.is_file() for part in parts):
            return parts
    return []


def _listed_files(checksums: Path) -> list[Path]:
    """A file is listed only once it is whole."""
    names = re.findall(r"^\s*\w+\s+\*?(.*\S)", checksums.read_text(encoding="utf-8", errors="replace"), re.M)
    return sorted(checksums.parent / Path(name).name for name in names)
