"""Pages as they wait on disk between the steps of training."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from catscout.arrays import storage
from catscout.arrays.sparse import Bools, Ints
from catscout.arrays.storage import Strings
from catscout.corpus.build.links import SEPARATOR
from catscout.corpus.packed_terms import PackedTerms
from catscout.corpus.terms import Terms, split_text
from catscout.corpus.words import Keys, loose_keys
from catscout.corpus.years import page_years
from catscout.pages.article import is_article, passed_over, read_article
from catscout.pages.categories import bare_library, category_facts
from catscout.pages.kinds import KIND_OF_CODE, kind_by_names
from catscout.pages.page import CATEGORY, FILE, MAIN, Page
from catscout.pages.site import SiteInfo
from catscout.pages.templates.sources import is_source, listed_disambiguations, read_source
from catscout.pages.wikitext import category_links

PAGES_PER_SHARD = 10_000
MIN_SHARDS = 8  # so that a small wiki keeps several cores busy
MAX_SHARDS = 256  # some steps read a piece of every shard, again and again
TIMESTAMP = "S20"


@dataclass(frozen=True)
class BatchPages:
    # One entry for each article.
    titles: Strings
    sentences: Strings
    categories: Strings  # those that it links to, joined by SEPARATOR
    live: Bools  # whether a live wiki has listed its categories
    live_categories: Strings
    kinds: NDArray[np.int8]
    ids: NDArray[np.int64]
    timestamps: NDArray[np.bytes_]
    years: NDArray[np.int16]
    # The other pages.
    redirects: Keys  # rows of source and target
    category_pages: Strings  # CategoryFacts as JSON
    category_ids: NDArray[np.int64]
    other_ids: NDArray[np.int64]
    other_pages: dict[str, int]  # how many are in each category
    files: dict[str, int]
    templates: Strings  # Source as JSON
    disambiguation_templates: list[str]
    passed_over: dict[str, int]


@dataclass(frozen=True)
class Batch:
    """Consecutive rows of the corpus."""

    path: Path
    kept: Bools  # false for a page that another batch has at a later revision
    first_row: int

    def rows(self) -> Ints:
        return self.first_row + np.arange(self.kept.sum())

    def terms(self) -> Terms:
        terms = storage.load(_terms_path(self.path), PackedTerms, check=False).unpack()
        return terms if self.kept.all() else Terms(terms.keys, terms.counts[self.kept])

    def discard_terms(self) -> None:
        storage.delete(_terms_path(self.path))


Shard = Sequence[Batch]  # consecutive ones; a worker takes a shard at a time


def bind(batches: Sequence[Batch], pages: int) -> list[Shard]:
    size = max(min(PAGES_PER_SHARD, pages // MIN_SHARDS), pages // MAX_SHARDS) + 1
    filled = (batch for batch in batches if batch.kept.any())
    return [list(shard) for _, shard in groupby(filled, lambda batch: batch.first_row // size)]


def write_batch(pages: list[Page], site: SiteInfo, namespaces: Sequence[int], path: Path) -> None:
    """One that is there already is left as it is."""
    if storage.is_saved(path):
        return
    chosen = [page for page in pages if is_article(page, namespaces)]
    articles = [read_article(page, site) for page in chosen]
    text = split_text(articles)
    storage.save(_terms_path(path), PackedTerms.of(text.terms))
    kinds = [
        kind_by_names(page, article.templates, article.categories, site)
        for page, article in zip(chosen, articles, strict=True)
    ]
    faults = Counter(passed_over(page) for page in pages if page.namespace in namespaces and page.redirect is None)
    redirects = [page for page in pages if page.namespace in namespaces and page.redirect]
    categories = list(filter(is_category_page, pages))
    others = [page for page in pages if is_other_page(page, namespaces)]
    library = bare_library(site)
    described = BatchPages(
        titles=Strings.of(page.title for page in chosen),
        sentences=Strings.of(article.sentence for article in articles),
        categories=Strings.of(SEPARATOR.join(article.categories) for article in articles),
        live=np.array([page.has_true_categories for page in chosen], bool),
        live_categories=Strings.of(SEPARATOR.join(page.categories) for page in chosen),
        kinds=np.array([KIND_OF_CODE.index(kind) for kind in kinds], np.int8),
        ids=np.array([page.id for page in chosen], np.int64),
        timestamps=np.array([page.timestamp.encode() for page in chosen], TIMESTAMP),
        years=page_years(text)[:, :2].astype(np.int16),
        redirects=loose_keys([name or "" for page in redirects for name in (page.title, page.redirect)]).reshape(-1, 2),
        category_pages=Strings.as_json(category_facts(page, site, library) for page in categories),
        category_ids=np.array([page.id for page in categories], np.int64),
        other_ids=np.array([page.id for page in others], np.int64),
        other_pages=_count_members((page for page in others if page.namespace != FILE), site),
        files=_count_members((page for page in others if page.namespace == FILE), site),
        templates=Strings.as_json(read_source(page, library) for page in pages if is_source(page)),
        disambiguation_templates=[name for page in others for name in listed_disambiguations(page, site)],
        passed_over={fault: count for fault, count in faults.items() if fault},
    )
    storage.save(path, described)


def is_category_page(page: Page) -> bool:
    return page.namespace == CATEGORY and page.content_model == "wikitext"


def is_other_page(page: Page, namespaces: Sequence[int]) -> bool:
    """A template, a file, a help page or the like. The main namespace has articles even if it is not learned."""
    return page.namespace not in (MAIN, CATEGORY, *namespaces)


def _count_members(pages: Iterable[Page], site: SiteInfo) -> dict[str, int]:
    members = Counter[str]()
    for page in pages:
        if page.has_true_categories:
            members.update(page.categories)
        elif not passed_over(page):
            members.update(category_links(page.text, site))
    return dict(members)


def _terms_path(batch: Path) -> Path:
    return batch.with_name(f"{batch.name}-terms")
