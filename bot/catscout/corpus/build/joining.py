"""The second step of training: the batches of all parts become one corpus."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from catscout.arrays import storage
from catscout.arrays.sparse import Ints
from catscout.arrays.spill import SpilledStrings
from catscout.arrays.storage import Strings
from catscout.corpus.build.batches import TIMESTAMP, Batch, BatchPages, Shard, bind
from catscout.corpus.build.category_pages import CategoryPages
from catscout.corpus.build.counting import count_vocabulary
from catscout.corpus.build.expanding import Expanded, collect_templates, expand_dumps
from catscout.corpus.build.links import SEPARATOR
from catscout.corpus.build.membership import Membership
from catscout.corpus.build.reading import Part
from catscout.corpus.build.tables import read_tables
from catscout.corpus.catalog import Lookup, Titles
from catscout.corpus.corpus import Corpus, TemplateEffects, revision_keys
from catscout.corpus.templates import Templates
from catscout.corpus.words import Keys, exact_keys
from catscout.errors import ModelError
from catscout.pages.dump import Dump
from catscout.pages.kinds import KIND_OF_CODE
from catscout.pages.site import SiteInfo
from catscout.support.progress import progress


def gather(
    dumps: Sequence[Dump], parts: Sequence[Part], namespaces: Sequence[int], corpus_path: Path, work: Path
) -> list[Shard]:
    """Saves the corpus, and returns the shards that hold its pages' terms."""
    paths = [path for part in parts for path in part.batch_paths]
    batches, keys, timestamps = _latest_revisions(paths)
    wiki = _Wiki(dumps[0].site, keys, timestamps, work)
    for batch, pages in zip(batches, _opened(paths, "joining"), strict=True):
        wiki.add(batch, pages)
    if not len(keys):
        raise ModelError(_why_no_articles(wiki.passed_over, namespaces))
    templates = wiki.follow_templates(dumps, namespaces)
    categories, members, by_template = wiki.membership.finish()
    del wiki.membership, wiki.categories  # counting the terms needs the memory
    shards = bind(batches, len(keys))
    corpus = Corpus(
        site=dumps[0].site,
        namespaces=tuple(namespaces),
        titles=Titles.of(wiki.titles.strings(), np.concatenate(wiki.redirects)),
        sentences=wiki.sentences.strings(),
        ids=wiki.ids,
        years=wiki.years,
        last_edit=max(timestamps).decode(errors="replace"),
        categories=categories,
        members=members,
        vocabulary=count_vocabulary(shards, len(keys), work),
        passed_over=dict(wiki.passed_over),
        templates=templates,
        template_effects=TemplateEffects(by_template, wiki.unknown, wiki.kinds, wiki.in_tables),
    )
    storage.save(corpus_path, corpus)
    return shards


class _Wiki:
    """The corpus while it is put together."""

    def __init__(self, site: SiteInfo, keys: Keys, timestamps: NDArray[np.bytes_], work: Path) -> None:
        """`keys` and `timestamps` are those of each article's title and latest revision."""
        self.titles = SpilledStrings(work / "titles")
        self.sentences = SpilledStrings(work / "leads")
        self.ids = np.zeros(len(keys), np.int64)
        self.years = np.zeros((len(keys), 2), np.int16)
        self.kinds = np.zeros(len(keys), np.int8)
        self.unknown = np.zeros(len(keys), bool)
        self.in_tables = Lookup.empty()
        self.redirects: list[Keys] = []
        self.passed_over = Counter[str]()
        self.categories = CategoryPages(site, work)
        self.membership = Membership(len(keys), self.categories, work)
        self._site = site
        self._work = work
        self._keys = keys
        self._timestamps = timestamps
        self._other_ids: list[Ints] = []
        self._sources = SpilledStrings(work / "template-sources")
        self._disambiguation_templates: list[str] = []

    def add(self, batch: Batch, pages: BatchPages) -> None:
        """Arrays are copied, so that thousands of files need not stay open."""
        rows = batch.rows()
        self.titles.append(pages.titles.only(batch.kept))
        self.sentences.append(pages.sentences.only(batch.kept))
        self.ids[rows] = pages.ids[batch.kept]
        self.years[rows] = pages.years[batch.kept]
        self.kinds[rows] = pages.kinds[batch.kept]
        self.redirects.append(pages.redirects.copy())
        self.passed_over.update(pages.passed_over)
        self.membership.add_written(rows, pages.categories.only(batch.kept))
        self.membership.add_true(rows[pages.live[batch.kept]], pages.live_categories.only(batch.kept & pages.live))
        self.categories.add(pages.category_pages, pages.category_ids)
        self.categories.other_pages.update(pages.other_pages)
        self.categories.files.update(pages.files)
        self._other_ids.append(pages.other_ids.copy())
        self._sources.append(pages.templates)
        self._disambiguation_templates += pages.disambiguation_templates

    def follow_templates(self, dumps: Sequence[Dump], namespaces: Sequence[int]) -> Templates:
        """What the wiki itself says, in its tables or through its API, comes last and overrides what we work out."""
        tables = read_tables([table for dump in dumps for table in dump.tables], self._work)
        templates = collect_templates(
            self._sources.strings(),
            self._disambiguation_templates,
            tables.english_templates,
            self.categories.names(),
            self._site,
            self._work,
        )
        if templates:
            rows = Lookup.of(self._keys)
            with_articles = not tables.given >= {"categorylinks", "page_props"}
            for expanded in expand_dumps(dumps, templates, namespaces, self._work, with_articles=with_articles):
                self._add_expanded(expanded, rows)
        self.categories.add(Strings.as_json(facts for dump in dumps for facts in dump.facts))
        self.membership.add_tables(tables, self.ids, np.concatenate(self._other_ids))
        self.unknown &= ~self.membership.in_table
        is_disambiguation = np.isin(self.ids, tables.disambiguations)
        self.kinds[is_disambiguation] = KIND_OF_CODE.index("disambiguation")
        self.in_tables = self._revisions(np.flatnonzero(self.membership.in_table | is_disambiguation))
        return templates

    def _revisions(self, rows: Ints) -> Lookup:
        timestamps = (timestamp.decode(errors="replace") for timestamp in self._timestamps[rows])
        return Lookup.of(revision_keys(self._keys[rows], timestamps), rows)

    def _add_expanded(self, expanded: Expanded, row_of_key: Lookup) -> None:
        rows = row_of_key(exact_keys(expanded.titles))
        timestamps = np.array([timestamp.encode() for timestamp in expanded.timestamps], TIMESTAMP)
        is_latest = (rows >= 0) & (self._timestamps[rows] == timestamps)
        filings = list(compress(expanded.filings, is_latest))
        rows = rows[is_latest]
        self.membership.add_true(rows, (SEPARATOR.join(filing.categories) for filing in filings))
        self.unknown[rows] = [filing.unknown for filing in filings]
        self.kinds[rows] = [KIND_OF_CODE.index(filing.kind) for filing in filings]
        self.categories.add(Strings.as_json(expanded.categories))
        self.categories.other_pages.update(expanded.other_pages)
        self.categories.files.update(expanded.files)


def _latest_revisions(paths: Sequence[Path]) -> tuple[list[Batch], Keys, NDArray[np.bytes_]]:
    """Parts and exports can overlap; a title counts once, at its latest revision. Also each row's key and time."""
    keys_of_batch = []
    times_of_batch = []
    for pages in _opened(paths, "listing"):
        keys_of_batch.append(exact_keys(pages.titles))
        times_of_batch.append(pages.timestamps.copy())
    keys = np.concatenate(keys_of_batch)
    times = np.concatenate(times_of_batch)
    order = np.lexsort((times, keys))
    kept = np.ones(len(keys), bool)
    kept[order[:-1]] = keys[order[:-1]] != keys[order[1:]]
    batches = []
    first_row = 0
    ends = np.cumsum([len(some) for some in keys_of_batch])
    for path, kept_in_batch in zip(paths, np.split(kept, ends[:-1]), strict=True):
        batches.append(Batch(path, kept_in_batch, first_row))
        first_row += int(kept_in_batch.sum())
    return batches, keys[kept], times[kept]


def _why_no_articles(passed_over: Counter[str], namespaces: Sequence[int]) -> str:
    if not passed_over:
        numbers = ", ".join(map(str, namespaces))
        return f"the dump has no articles: there is no page in namespace {numbers} that is not a redirect"
    if passed_over.keys() == {"empty"}:
        pages = "its only page has" if passed_over.total() == 1 else f"its {passed_over.total():,} pages have"
        return f"the dump is of no use: {pages} no text. The text was deleted, or left out as in a stub dump"
    faults = ", ".join(f"{count:,} {fault}" for fault, count in passed_over.most_common())
    return f"the dump has no page that can be read as an article: {faults}"


def _opened(paths: Sequence[Path], label: str) -> Iterator[BatchPages]:
    return (storage.load(path, BatchPages) for path in progress(label, paths, unit="batches"))
