"""The first step of training: dump parts become batches on disk. A batch that is already there is not read again."""

import heapq
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
from joblib import Parallel, delayed, effective_n_jobs
from numpy.typing import NDArray
from xxhash import xxh3_64_hexdigest

from catscout.jsonfile import write_json
from catscout.model import arrays
from catscout.model.arrays import Strings
from catscout.model.terms import Terms, count_terms, split_text
from catscout.model.versions import FORMAT
from catscout.model.words import Keys, loose_keys
from catscout.model.years import page_years
from catscout.pages.article import Article, passed_over, read_article
from catscout.pages.categories import TemplateFacts, category_facts, template_facts
from catscout.pages.dump import Dump
from catscout.pages.page import CATEGORY, TEMPLATE, CategoryFacts, Page
from catscout.pages.site import SiteInfo
from catscout.progress import progress

BATCH_PAGES = 4_000
BATCH_CHARACTERS = 4_000_000
RANDOM_PAGES = 8_000  # kept whole, with the newest ones, to be held out
NEWEST_PAGES = 3_500


@dataclass(frozen=True)
class BatchPages:
    titles: Strings
    sentences: Strings
    categories: Strings  # one page's names, separated by "|"
    ids: NDArray[np.int64]
    timestamps: NDArray[np.bytes_]
    years: NDArray[np.int16]
    redirects: Keys  # rows of source and target
    category_pages: list[CategoryFacts]
    templates: list[TemplateFacts]
    passed_over: dict[str, int]


@dataclass(frozen=True)
class BatchTerms:
    terms: Terms
    pages_with: NDArray[np.uint16]


@dataclass(frozen=True)
class Part:
    """One dump file, once it is read."""

    folder: Path
    batches: int

    def sample(self) -> list[Page]:
        return msgspec.msgpack.decode((self.folder / "sample").read_bytes(), type=list[Page])


def read_parts(dumps: Sequence[Dump], namespaces: Sequence[int], work: Path) -> list[Part]:
    """Several parts are shared out whole. A single one is decompressed here and its batches are shared out."""
    if len(dumps) < max(2, effective_n_jobs(None)):
        return [_read_part(dump.path, namespaces, work, None) for dump in dumps]
    tasks = (delayed(_read_part)(dump.path, namespaces, work, 1) for dump in dumps)
    return list(progress("reading", Parallel(return_as="generator")(tasks), total=len(dumps), unit="parts"))


def keep_sample(pages: Iterable[Page]) -> list[Page]:
    """The newest pages and a random draw that does not depend on the order they come in."""
    pool = list({page.title: page for page in sorted(pages, key=lambda page: page.timestamp)}.values())
    kept = heapq.nsmallest(RANDOM_PAGES, pool, key=draw) + heapq.nlargest(NEWEST_PAGES, pool, key=lambda page: page.id)
    return list({page.title: page for page in kept}.values())


def draw(page: Page) -> int:
    return zlib.crc32(page.title.encode())


def _read_part(path: Path, namespaces: Sequence[int], work: Path, jobs: int | None) -> Part:
    stat = path.stat()
    folder = work / xxh3_64_hexdigest(repr((FORMAT, str(path), stat.st_size, stat.st_mtime_ns, namespaces)).encode())
    finished = folder / "finished"
    if not finished.exists():
        folder.mkdir(parents=True, exist_ok=True)
        dump, sample = Dump(path), list[Page]()
        batches = enumerate(_batches(dump, namespaces, sample))
        tasks = (delayed(_read_batch)(pages, dump.site, namespaces, folder / str(number)) for number, pages in batches)
        count = len(Parallel(jobs, batch_size=1, pre_dispatch="3*n_jobs")(tasks))
        (folder / "sample").write_bytes(msgspec.msgpack.encode(keep_sample(sample)))
        write_json(finished, count)
    return Part(folder, int(finished.read_text()))


def _batches(dump: Dump, namespaces: Sequence[int], sample: list[Page]) -> Iterator[list[Page]]:
    batch: list[Page] = []
    size = 0
    for page in progress(f"reading {dump.path.name}", dump, unit="pages"):
        if page.namespace in (*namespaces, CATEGORY, TEMPLATE):
            batch.append(page)
            size += len(page.text)
        if page.namespace in namespaces and page.redirect is None and not passed_over(page):
            sample.append(page)
            if len(sample) > 1.5 * (RANDOM_PAGES + NEWEST_PAGES):
                sample[:] = keep_sample(sample)
        if size >= BATCH_CHARACTERS or len(batch) >= BATCH_PAGES:
            yield batch
            batch, size = [], 0
    yield batch


def _read_batch(pages: list[Page], site: SiteInfo, namespaces: Sequence[int], path: Path) -> None:
    if arrays.is_saved(pages_path(path)):
        return
    faults = Counter(passed_over(page) for page in pages if page.namespace in namespaces and page.redirect is None)
    readable = [page for page in pages if page.redirect is not None or not passed_over(page)]
    chosen = [page for page in readable if page.namespace in namespaces and page.redirect is None]
    redirects = [page for page in readable if page.namespace in namespaces and page.redirect]
    articles = [read_article(page, site) for page in chosen]
    text = split_text(articles)
    terms = count_terms(text)
    pages_with = np.bincount(terms.counts.indices, minlength=len(terms.keys)).astype(np.uint16)
    arrays.save(terms_path(path), BatchTerms(terms, pages_with))
    described = BatchPages(
        titles=Strings.of(page.title for page in chosen),
        sentences=Strings.of(article.sentence for article in articles),
        categories=Strings.of(map(_linked_categories, chosen, articles)),
        ids=np.array([page.id for page in chosen], np.int64),
        timestamps=np.array([page.timestamp.encode() for page in chosen], "S20"),
        years=page_years(text)[:, :2].astype(np.int16),
        redirects=loose_keys([name or "" for page in redirects for name in (page.title, page.redirect)]).reshape(-1, 2),
        category_pages=[
            category_facts(page, site)
            for page in pages
            if page.namespace == CATEGORY and page.content_model == "wikitext"
        ],
        templates=[template_facts(page, site) for page in readable if page.namespace == TEMPLATE],
        passed_over={fault: count for fault, count in faults.items() if fault},
    )
    arrays.save(pages_path(path), described)


def _linked_categories(page: Page, article: Article) -> str:
    # A link may sit in an argument that its template throws away. A live wiki knows.
    return "|".join(name for name in article.categories if not page.categories or name in page.categories)


def pages_path(batch: Path) -> Path:
    return batch.with_name(f"{batch.name}-pages")


def terms_path(batch: Path) -> Path:
    return batch.with_name(f"{batch.name}-terms")
