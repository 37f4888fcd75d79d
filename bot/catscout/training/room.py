"""Checks for disk space before a training starts, since a large one would find out hours later."""

import logging
import shutil
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from catscout.errors import ModelError
from catscout.pages.dump import Dump
from catscout.training.workspace import Workspace

log = logging.getLogger(__name__)

_PLAIN_ENDINGS = {".xml", ""}
_COMPRESSION = 4  # bytes of XML in a byte of a compressed dump
# Bytes needed for a byte of XML, where a dump holds nothing but articles.
_WORK_FILES = 2
_MODEL = 0.7
_TABLE_WORK = 2  # for a byte of a compressed SQL table
_LEAST_SHARE = 0.15  # of all that, where most of a dump is talk pages, long references and other text that is not kept
_SMALLEST = 20 * 2**20  # bytes that even the smallest training needs


def require_room(dumps: Sequence[Dump], workspace: Workspace) -> None:
    """Refuses a training that cannot fit, and warns of one that may not."""
    shortages = _shortages(dumps, _xml_bytes(dumps), workspace)
    if shortages and dumps[0].has_history:  # then its size says nothing about its latest revisions
        shortages = _shortages(dumps, 0, workspace)
    for folder, free, likely in shortages:
        shortage = f"{folder} has {_size(free)} free, and training may need up to {_size(likely)}"
        if free < max(likely * _LEAST_SHARE, _SMALLEST):
            raise ModelError(f"{shortage}; make room, or put the work files elsewhere with --work or the setting work")
        log.warning("%s.", shortage)


def _shortages(dumps: Sequence[Dump], xml_bytes: int, workspace: Workspace) -> list[tuple[Path, int, int]]:
    """Each folder that may run out of room, with the bytes that are free and those that are likely to be needed."""
    table_bytes = sum(table.stat().st_size for table in dumps[0].tables)
    resumed = sum(path.stat().st_size for path in workspace.files.rglob("*") if path.is_file())
    model = next(
        folder for folder in (workspace.model.resolve(), *workspace.model.resolve().parents) if folder.exists()
    )
    same_disk = model.stat().st_dev == workspace.files.stat().st_dev

    needs = Counter[Path]()
    needs[workspace.files] += max(0, round(xml_bytes * _WORK_FILES) + table_bytes * _TABLE_WORK - resumed)
    needs[workspace.files if same_disk else model] += round(xml_bytes * _MODEL)
    rooms = [(folder, shutil.disk_usage(folder).free, max(likely, _SMALLEST)) for folder, likely in needs.items()]
    return [(folder, free, likely) for folder, free, likely in rooms if free < likely]


def _xml_bytes(dumps: Sequence[Dump]) -> int:
    paths = [dump.path for dump in dumps]
    return sum(path.stat().st_size * (1 if path.suffix in _PLAIN_ENDINGS else _COMPRESSION) for path in paths)


def _size(count: int) -> str:
    return f"{count / 2**30:,.1f} GiB" if count >= 2**30 else f"{count / 2**20:,.0f} MiB"
