"""Pages as they wait on disk between the steps of training."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from catscout.arrays import storage
from catscout.arrays.sparse import Bools, Ints
from catscout.arrays.storage import Strings
from catscout.corpus.terms import Terms, count_terms, split_text
from catscout.corpus.words import Keys, loose_keys
from catscout.corpus.years import page_years
from catscout.pages.article import Article, is_article, passed_over, read_article
from catscout.pages.categories import category_facts, template_facts
from catscout.pages.page import CATEGORY, TEMPLATE, Page
from catscout.pages.site import SiteInfo

PAGES_PER_SHARD = 10_000
MIN_SHARDS = 8  # so that a small wiki keeps several cores busy
MAX_SHARDS = 256  # some steps read a piece of every shard, again and again


@dataclass(frozen=True)
class BatchPages:
    titles: Strings
    sentences: Strings
    categories: Strings  # one page's names, separated by "|"
    ids: NDArray[np.int64]
    timestamps: NDArray[np.bytes_]
    years: NDArray[np.int16]
    redirects: Keys  # rows of source and target
    category_pages: Strings  # CategoryFacts as JSON
    templates: Strings  # TemplateFacts as JSON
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
        terms = storage.load(_terms_path(self.path), Terms, check=False)
        return terms if self.kept.all() else Terms(terms.keys, terms.counts[self.kept])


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
    storage.save(_terms_path(path), count_terms(text))
    faults = Counter(passed_over(page) for page in pages if page.namespace in namespaces and page.redirect is None)
    redirects = [page for page in pages if page.namespace in namespaces and page.redirect]
    categories = [page for page in pages if page.namespace == CATEGORY and page.content_model == "wikitext"]
    templates = [page for page in pages if page.namespace == TEMPLATE and (page.redirect or not passed_over(page))]
    described = BatchPages(
        titles=Strings.of(page.title for page in chosen),
        sentences=Strings.of(article.sentence for article in articles),
        categories=Strings.of(map(_linked_categories, chosen, articles, strict=False)),
        ids=np.array([page.id for page in chosen], np.int64),
        timestamps=np.array([page.timestamp.encode() for page in chosen], "S20"),
        years=page_years(text)[:, :2].astype(np.int16),
        redirects=loose_keys([name or "" for page in redirects for name in (page.title, page.redirect)]).reshape(-1, 2),
        category_pages=Strings.as_json(category_facts(page, site) for page in categories),
        templates=Strings.as_json(template_facts(page, site) for page in templates),
        passed_over={fault: count for fault, count in faults.items() if fault},
    )
    storage.save(path, described)


def _linked_categories(page: Page, article: Article) -> str:
    # A link may sit in an argument that its template throws away. A live wiki knows.
    return "|".join(name for name in article.categories if not page.categories or name in page.categories)


def _terms_path(batch: Path) -> Path:
    return batch.with_name(f"{batch.name}-terms")
