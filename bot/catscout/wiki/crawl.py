"""Copies a wiki that has no dumps into dump parts, through its API. An interrupted crawl resumes."""

import logging
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import batched
from pathlib import Path

import msgspec
from filelock import FileLock

from catscout.pages.dump import write_dump
from catscout.pages.page import CATEGORY, MAIN, CategoryFacts, Page
from catscout.settings import parse_settings
from catscout.support.jsonfile import read_json, write_json
from catscout.support.progress import progress
from catscout.wiki.api import Reply
from catscout.wiki.live import connect
from catscout.wiki.reader import ARTICLES, CATEGORIES, TEXT, Reader, content, to_facts, to_page

log = logging.getLogger(__name__)

PAGES_PER_PART = 500
FIRST_REVISIONS = 1500  # of the newest articles: the model is calibrated on pages as first saved
_RESUME_SECONDS = 7 * 86_400


class _Plan(msgspec.Struct):
    """The pages to fetch, fixed at the start so that each part means the same after an interruption."""

    source: str
    started: float
    articles: list[int]
    categories: list[int]
    newest: list[int]
    finished: bool = False
    format: int = 1


def crawl(api_url: str, work_folder: Path, contact: str | None, namespaces: Sequence[int] = (MAIN,)) -> list[Path]:
    settings = parse_settings({"wiki": {"api": api_url, "contact": contact}}, Path("the source"))
    reader = Reader(connect(settings.wiki))
    folder = work_folder / "crawl"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        plan = _plan(reader, folder, namespaces)
        parts = [*batched(plan.articles, PAGES_PER_PART), *batched(plan.categories, PAGES_PER_PART)]
        paths = [folder / f"part-{number:05}.xml.gz" for number in range(len(parts))]
        missing = [(ids, path) for ids, path in zip(parts, paths, strict=True) if not path.exists()]
        for ids, path in progress(f"Fetching, {PAGES_PER_PART} pages a part", missing, unit="parts"):
            write_dump(path, reader.site, *_fetch(reader, ids, plan))
        plan.finished = True  # the next crawl wants the wiki as it is by then
        write_json(folder / "plan.json", plan)
    return paths


def _plan(reader: Reader, folder: Path, namespaces: Sequence[int]) -> _Plan:
    source = f"{reader.api.url} {sorted(namespaces)}"
    plan = read_json(folder / "plan.json", _Plan)
    if plan and plan.source == source and not plan.finished and time.time() - plan.started < _RESUME_SECONDS:
        log.info("Resuming an interrupted crawl.")
        return plan
    for part in folder.glob("*.xml.gz"):
        part.unlink()
    articles = sorted(page for space in namespaces for page in _ids(reader, space, "nonredirects"))
    redirects = [page for space in namespaces for page in _ids(reader, space, "redirects")]
    categories = sorted(_ids(reader, CATEGORY, "all"))
    plan = _Plan(source, time.time(), sorted({*articles, *redirects}), categories, articles[-FIRST_REVISIONS:])
    write_json(folder / "plan.json", plan)
    return plan


def _ids(reader: Reader, namespace: int, kind: str) -> Iterator[int]:
    parts = reader.api.query(list="allpages", apnamespace=namespace, apfilterredir=kind, aplimit="max")
    return (page["pageid"] for part in progress("Listing", parts, unit="requests") for page in part["allpages"])


def _fetch(reader: Reader, ids: Sequence[int], plan: _Plan) -> tuple[list[Page], list[CategoryFacts]]:
    if ids[0] in plan.categories:
        records = _existing(reader, ids, CATEGORIES)
        return list(map(to_page, records)), [to_facts(record, reader.site) for record in records]
    records, newest = _existing(reader, ids, ARTICLES), set(plan.newest)
    parents = {record["pageid"]: record["revisions"][0]["parentid"] for record in records if record["pageid"] in newest}
    first = _first_revisions(reader, {page: parent for page, parent in parents.items() if parent})
    return [_with_first(page, first.get(page.id)) for page in map(to_page, records)], []


def _with_first(page: Page, first: Reply | None) -> Page:
    return replace(page, created=first["timestamp"], first_text=content(first)) if first else page


def _existing(reader: Reader, ids: Sequence[int], parameters: dict[str, str]) -> list[Reply]:
    records = [record for record in reader.records("pageids", ids, **parameters) if "revisions" in record]
    return sorted(records, key=lambda record: record["pageid"])


def _first_revisions(reader: Reader, parents: dict[int, int]) -> dict[int, Reply]:
    """The API gives first revisions one page at a time. Short histories are quicker to walk back in batches."""
    roots: list[int] = []
    walking = list(parents.values())
    while walking:
        steps = [
            one
            for record in reader.records("revids", walking, prop="revisions", rvprop="ids")
            for one in record.get("revisions", ())
        ]
        ended = [step["revid"] for step in steps if not step["parentid"]]
        roots += ended
        pays = len(ended) * reader.limit > len(walking)
        walking = [step["parentid"] for step in steps if step["parentid"] and pays]
    records = list(reader.records("revids", roots, prop="revisions", **TEXT))
    for page in parents.keys() - {record["pageid"] for record in records}:
        oldest, _ = reader.api.step({"pageids": page, "prop": "revisions", "rvdir": "newer", "rvlimit": 1, **TEXT})
        records += oldest["pages"]
    return {record["pageid"]: record["revisions"][0] for record in records if "revisions" in record}
