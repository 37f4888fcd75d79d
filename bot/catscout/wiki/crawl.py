"""Copies a wiki that has no dumps into dump parts, through its API. An interrupted crawl resumes."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import batched, islice
from pathlib import Path

import msgspec
from filelock import FileLock

from catscout.pages.dump import write_dump
from catscout.pages.page import CATEGORY, MAIN, MODULE, TEMPLATE, CategoryFacts, Page
from catscout.settings import WikiSettings, parse_settings
from catscout.support.jsonfile import read_json, write_json
from catscout.support.progress import progress
from catscout.wiki.api import Reply
from catscout.wiki.first_revisions import with_first_revisions
from catscout.wiki.live import connect
from catscout.wiki.reader import ARTICLES, CATEGORIES, Reader, merge, names, to_page

log = logging.getLogger(__name__)

PAGES_PER_PART = 500
FIRST_REVISIONS = 1500  # of the newest articles: the model is calibrated on pages as the bot first meets them
MAX_OTHER_REQUESTS = 20  # for each other namespace; its first few thousand pages show which categories are theirs
_RESUME_SECONDS = 7 * 86_400

type _Content = tuple[list[Page], list[CategoryFacts]]


class _Plan(msgspec.Struct):
    """The pages to fetch, fixed at the start so that each part means the same after an interruption."""

    source: str
    started: float
    articles: list[int]  # with redirects, and then templates and modules
    categories: list[int]
    newest: list[int]
    finished: bool = False
    format: int = 1


def crawl(
    api_url: str,
    work_folder: Path,
    contact: str | None,
    namespaces: Sequence[int] = (MAIN,),
    wiki: WikiSettings | None = None,
) -> list[Path]:
    """`wiki` gives the timeout and the number of retries."""
    given = dict(wiki or {}) | {"api": api_url, "contact": contact}
    settings = parse_settings({"wiki": given}, Path("the source"))
    reader = Reader(connect(settings.wiki))
    folder = work_folder / "crawl"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        plan = _plan(reader, folder, namespaces)
        fetchers: list[Callable[[], _Content]] = [
            *(partial(_fetch_pages, reader, ids, plan) for ids in batched(plan.articles, PAGES_PER_PART)),
            *(partial(_fetch_categories, reader, ids) for ids in batched(plan.categories, PAGES_PER_PART)),
            partial(_fetch_other_pages, reader, namespaces),
        ]
        parts = {folder / f"part-{number:05}.xml.gz": fetch for number, fetch in enumerate(fetchers)}
        missing = [path for path in parts if not path.exists()]
        for path in progress(f"Fetching, {PAGES_PER_PART} pages a part", missing, unit="parts"):
            write_dump(path, reader.site, *parts[path]())
        plan.finished = True  # the next crawl wants the wiki as it is by then
        write_json(folder / "plan.json", plan)
    return list(parts)


def _plan(reader: Reader, folder: Path, namespaces: Sequence[int]) -> _Plan:
    source = f"{reader.api.url} {sorted(namespaces)}"
    plan = read_json(folder / "plan.json", _Plan)
    if plan and plan.source == source and not plan.finished and time.time() - plan.started < _RESUME_SECONDS:
        log.info("Resuming an interrupted crawl.")
        return plan
    for part in folder.glob("*.xml.gz"):
        part.unlink()
    articles = sorted(_ids(reader, namespaces, "nonredirects"))
    pages = sorted({*articles, *_ids(reader, namespaces, "redirects")})
    of_templates = [number for number in (TEMPLATE, MODULE) if number in reader.site.namespaces.keys() - namespaces]
    templates = sorted(_ids(reader, of_templates, "all"))
    categories = sorted(_ids(reader, [CATEGORY], "all"))
    plan = _Plan(source, time.time(), [*pages, *templates], categories, articles[-FIRST_REVISIONS:])
    write_json(folder / "plan.json", plan)
    return plan


def _ids(reader: Reader, namespaces: Sequence[int], kind: str) -> Iterator[int]:
    for namespace in namespaces:
        replies = reader.api.query(list="allpages", apnamespace=namespace, apfilterredir=kind, aplimit="max")
        for reply in progress("Listing", replies, unit="requests"):
            yield from (page["pageid"] for page in reply["allpages"])


def _fetch_pages(reader: Reader, ids: Sequence[int], plan: _Plan) -> _Content:
    records = _existing(reader, ids, ARTICLES)
    newest = set(plan.newest)
    latest = {record["pageid"]: record["revisions"][0] for record in records if record["pageid"] in newest}
    return with_first_revisions(reader, [to_page(record) for record in records], latest), []


def _fetch_categories(reader: Reader, ids: Sequence[int]) -> _Content:
    records = _existing(reader, ids, CATEGORIES)
    return [to_page(record) for record in records], [reader.to_facts(record) for record in records]


def _fetch_other_pages(reader: Reader, namespaces: Sequence[int]) -> _Content:
    """Files, help pages and the like, without their text: only which categories they are in counts."""
    crawled = {MAIN, CATEGORY, TEMPLATE, MODULE, *namespaces}
    subjects = [number for number in reader.site.namespaces if number > 0 and number % 2 == 0]
    pages = []
    for namespace in sorted(set(subjects) - crawled):
        listing = {"generator": "allpages", "gapnamespace": namespace, "gaplimit": "max"}
        replies = reader.api.query(**listing, prop="categories", cllimit="max")
        for record in merge(islice(replies, MAX_OTHER_REQUESTS)):
            if categories := names(record, "categories"):
                pages.append(Page(record["title"], "", namespace, record["pageid"], categories=categories, live=True))
    return pages, []


def _existing(reader: Reader, ids: Sequence[int], parameters: dict[str, str]) -> list[Reply]:
    records = [record for record in reader.records("pageids", ids, **parameters) if "revisions" in record]
    return sorted(records, key=lambda record: record["pageid"])
