"""The second step of training: the batches of all parts become one table of articles and one vocabulary."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.errors import ModelError
from catscout.model import arrays
from catscout.model.arrays import Strings, StringsFile
from catscout.model.catalog import Categories, Titles, redirect_target, with_members, with_templates
from catscout.model.reading import BatchPages, BatchTerms, Part, pages_path, terms_path
from catscout.model.sparse import Bools, matrix
from catscout.model.terms import KEY_LIMIT, Terms
from catscout.model.vocabulary import Vocabulary
from catscout.model.words import Keys, exact_keys
from catscout.pages.categories import TemplateFacts
from catscout.pages.page import CategoryFacts
from catscout.pages.site import SiteInfo

MAX_VOCABULARY = 2**24
_KEYS_AT_ONCE = 2**24
_TEXT_COLUMNS = ("titles", "sentences", "categories")


@dataclass(frozen=True)
class Corpus:
    """Every article of the wiki, categorised or not, one row each."""

    site: SiteInfo
    namespaces: tuple[int, ...]
    titles: Titles
    sentences: Strings
    ids: NDArray[np.int64]  # they rise with the time of creation
    years: NDArray[np.int16]  # the first two of the first sentence
    last_edit: str
    categories: Categories
    members: csr_array  # articles by categories
    vocabulary: Vocabulary
    passed_over: dict[str, int]


@dataclass(frozen=True)
class Batch:
    """Consecutive rows of the corpus, on disk."""

    path: Path
    kept: Bools  # false for a page that another batch has at a later revision
    first_row: int

    def terms(self) -> Terms:
        terms = self._stored().terms
        return terms if self.kept.all() else Terms(terms.keys, terms.counts[self.kept])

    def pages_with(self, low: int, high: int) -> tuple[Keys, NDArray[np.integer]]:
        """The terms with keys in a range, and how many of these pages have each."""
        stored = self._stored()
        keys, counts = stored.terms.keys, stored.pages_with
        if not self.kept.all():
            counts = np.bincount(self.terms().counts.indices, minlength=len(keys)).astype(np.uint16)
        start, end = np.searchsorted(keys, np.array([low, high], np.uint64))
        return keys[start:end].copy(), counts[start:end].copy()

    def _stored(self) -> BatchTerms:
        return arrays.load(terms_path(self.path), BatchTerms, check=False)


def gather(
    parts: Sequence[Part], site: SiteInfo, namespaces: Sequence[int], live_facts: Sequence[CategoryFacts]
) -> tuple[Corpus, list[Batch]]:
    paths = [part.folder / str(number) for part in parts for number in range(part.batches)]
    table = _Table(paths, parts[0].folder)
    kept = table.latest()
    rows = np.flatnonzero(kept)
    facts = with_templates(table.facts, table.templates.values()) | {facts.name: facts for facts in live_facts}
    categories, members = _membership(table.categories.strings(), rows, facts)
    if not members.nnz:
        raise ModelError(f"none of the {len(rows):,} articles links to a category, so there is nothing to learn from")
    starts = np.cumsum([0, *map(len, table.ids)])
    before = np.concatenate([[0], kept.cumsum()])
    batches = [Batch(path, kept[a:b], int(before[a])) for path, (a, b) in zip(paths, pairwise(starts), strict=True)]
    batches = [batch for batch in batches if batch.kept.any()]
    corpus = Corpus(
        site=site,
        namespaces=tuple(namespaces),
        titles=Titles.of(table.titles.strings().only(kept), np.concatenate(table.redirects)),
        sentences=table.sentences.strings().only(kept),
        ids=np.concatenate(table.ids)[kept],
        years=np.concatenate(table.years)[kept],
        last_edit=max(np.concatenate(table.timestamps)).decode(errors="replace"),
        categories=categories,
        members=members,
        vocabulary=_vocabulary(batches, len(rows)),
        passed_over=dict(table.passed_over),
    )
    return corpus, batches


class _Table:
    """The batches' small columns, copied so that thousands of files need not stay open."""

    def __init__(self, paths: Sequence[Path], work: Path) -> None:
        self.titles, self.sentences, self.categories = (StringsFile(work / name) for name in _TEXT_COLUMNS)
        self.ids, self.timestamps, self.years, self.redirects = (list[NDArray[Any]]() for _ in range(4))
        self.facts: dict[str, CategoryFacts] = {}
        self.templates: dict[str, TemplateFacts] = {}
        self.passed_over = Counter[str]()
        for path in paths:
            batch = arrays.load(pages_path(path), BatchPages)
            for name in _TEXT_COLUMNS:
                getattr(self, name).append(getattr(batch, name))
            for name in ("ids", "timestamps", "years", "redirects"):
                getattr(self, name).append(getattr(batch, name).copy())
            self.facts |= {facts.name: facts for facts in map(_interned, batch.category_pages)}
            self.templates |= {facts.name: facts for facts in batch.templates}
            self.passed_over.update(batch.passed_over)

    def latest(self) -> Bools:
        """Parts and exports can overlap; a title counts once, at its latest revision."""
        keys = exact_keys(self.titles.strings())
        order = np.lexsort((np.concatenate(self.timestamps), keys))
        kept = np.ones(len(keys), bool)
        kept[order[:-1]] = keys[order[:-1]] != keys[order[1:]]
        return kept


def _interned(facts: CategoryFacts) -> CategoryFacts:
    """Millions of categories name the same few parents and templates."""
    parents, templates = (tuple(map(sys.intern, names)) for names in (facts.parents, facts.templates))
    return replace(facts, name=sys.intern(facts.name), parents=parents, templates=templates)


def _membership(
    linked: Strings, rows: NDArray[np.intp], facts: dict[str, CategoryFacts]
) -> tuple[Categories, csr_array]:
    def names_of(row: int) -> set[str]:
        return {redirect_target(name, facts) for name in linked[row].split("|") if name}

    sizes = Counter(name for row in rows for name in names_of(row))
    column = {name: place for place, name in enumerate(sorted(sizes))}
    entries = ((place, column[name]) for place, row in enumerate(rows) for name in names_of(row))
    places: NDArray[Any] = np.fromiter(entries, np.dtype((np.int32, 2)), sizes.total())
    members = matrix(places[:, 0], places[:, 1], 1, (len(rows), len(column)))
    return Categories.of(list(column), with_members(facts, sizes)), members


def _vocabulary(batches: Sequence[Batch], pages: int) -> Vocabulary:
    """Terms of two or more pages. Keys are spread evenly, so ranges of them are counted in bounded memory."""
    ranges = 1 + sum(len(batch.terms().keys) for batch in batches) // _KEYS_AT_ONCE
    found = []
    for low, high in pairwise(KEY_LIMIT * step // ranges for step in range(ranges + 1)):
        keys, counts = map(np.concatenate, zip(*(batch.pages_with(low, high) for batch in batches), strict=True))
        # A batch's count fits below its key, so one plain sort brings both into order.
        packed = np.sort((keys << np.uint64(12)) | counts.astype(np.uint64))
        keys = packed >> np.uint64(12)
        begins = np.flatnonzero(np.diff(keys, prepend=np.uint64(KEY_LIMIT)))
        totals = np.add.reduceat(packed & np.uint64(2**12 - 1), begins).astype(np.int32)
        room = MAX_VOCABULARY // ranges
        least = 2 if len(totals) <= room else max(2, np.partition(totals, -room)[-room] + 1)
        found.append((keys[begins][totals >= least], totals[totals >= least]))
    keys, totals = map(np.concatenate, zip(*found, strict=True))
    if not len(keys):
        raise ModelError("no two articles share a word, so there is nothing to learn from")
    return Vocabulary(keys, totals, pages)
