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
_WORK_FILES = 3.5
_MODEL = 0.7
_TABLE_WORK = 2  # for a byte of a compressed SQL table
_LEAST_SHARE = 0.15  # of all that, where most of a dump is talk pages, long references and other text that is not kept
_SMALLEST = 20 * 2**20  # bytes that even the smallest training needs


def require_room(dumps: Sequence[Dump], workspace: Workspace) -> None:
    """Refuses a training that cannot fit, and warns of one that may not."""
    xml_bytes = _xml_bytes(dumps)
    table_bytes = sum(table.stat().st_size for table in dumps[0].tables)
    resumed = sum(path.stat().st_size for path in workspace.files.rglob("*") if path.is_file())
    model = next(
        folder for folder in (workspace.model.resolve(), *workspace.model.resolve().parents) if folder.exists()
    )
    same_disk = model.stat().st_dev == workspace.files.stat().st_dev

    needs = Counter[Path]()
    needs[workspace.files] += max(0, round(xml_bytes * _WORK_FILES) + table_bytes * _TABLE_WORK - resumed)
    needs[workspace.files if same_disk else model] += round(xml_bytes * _MODEL)
    for folder, likely in needs.items():
        free = shutil.disk_usage(folder).free
        shortage = f"{folder} has {_size(free)} free, and training may need up to {_size(max(likely, _SMALLEST))}"
        if free < max(likely * _LEAST_SHARE, _SMALLEST):
            raise ModelError(f"{shortage}; make room, or put the work files elsewhere with --work or the setting work")
        if free < likely:
            log.warning("%s.", shortage)


def _xml_bytes(dumps: Sequence[Dump]) -> int:
    """0 for dumps with history, whose size says nothing about their latest revisions."""
    if dumps[0].has_history:
        return 0
    paths = [dump.path for dump in dumps]
    return sum(path.stat().st_size * (1 if path.suffix in _PLAIN_ENDINGS else _COMPRESSION) for path in paths)


def _size(count: int) -> str:
    return f"{count / 2**30:,.1f} GiB" if count >= 2**30 else f"{count / 2**20:,.0f} MiB"
