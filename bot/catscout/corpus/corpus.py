"""What a model keeps of the wiki that it was trained from."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays import storage
from catscout.arrays.sparse import Bools, Ints
from catscout.arrays.storage import Strings
from catscout.corpus.catalog import Categories, Lookup, Titles
from catscout.corpus.templates import Templates
from catscout.corpus.vocabulary import Vocabulary
from catscout.corpus.words import Keys, exact_keys
from catscout.pages.article import Article, passed_over
from catscout.pages.filing import Filing, expanded_filing, plain_filing
from catscout.pages.kinds import KIND_OF_CODE, kind_by_names
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo
from catscout.pages.templates.library import Library


@dataclass(frozen=True)
class TemplateEffects:
    """What templates did to each article. It has no rows in a model of format 1."""

    # Articles by all categories: the memberships that only a template makes, without those in hidden categories.
    members: csr_array = field(default_factory=lambda: csr_array((0, 0), dtype=np.float32))
    unknown: Bools = field(default_factory=lambda: np.zeros(0, bool))
    kinds: NDArray[np.int8] = field(default_factory=lambda: np.zeros(0, np.int8))  # places in KIND_OF_CODE
    in_tables: Lookup = field(default_factory=Lookup.empty)  # the articles that SQL tables tell of, by revision_keys


def revision_keys(title_keys: Keys, timestamps: Iterable[str]) -> Keys:
    return title_keys ^ exact_keys(timestamps)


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
    # Articles by learned categories. A membership that a template makes counts, unless hardly any is made by hand.
    members: csr_array
    vocabulary: Vocabulary
    passed_over: dict[str, int]
    templates: Templates = field(default_factory=Templates)
    template_effects: TemplateEffects = field(default_factory=TemplateEffects)

    @classmethod
    def reopen(cls, path: Path) -> Self:
        """One that this training has saved. Workers are sent its path, and share its pages of memory."""
        return storage.load(path, cls, check=False)

    def filing(self, page: Page, article: Article) -> Filing:
        """Where any page stands, given what `read_article` made of it."""
        page = self._with_table_rows(page, article)
        if self.templates and not passed_over(page):
            filing = expanded_filing(page, self._library, article.categories)
        else:
            filing = plain_filing(page, article.categories, article.templates, self.site)
        if not self.site.has_variants:
            return filing
        written = self.categories.as_titled(filing.written, self.site)
        by_template = self.categories.as_titled(filing.by_template, self.site)
        return replace(filing, written=written, by_template=tuple(name for name in by_template if name not in written))

    def filings(self, rows: Ints) -> list[Filing]:
        """Where the model's own articles stand. Hidden categories that templates add are left out."""
        effects = self.template_effects
        filings = []
        for row, names, added in zip(rows, self.categories_of(rows), self.template_categories(rows), strict=True):
            written = tuple(name for name in names if name not in added)
            if self._knows_effects:
                kind = KIND_OF_CODE[effects.kinds[row]]
                filings.append(Filing(written, tuple(added), bool(effects.unknown[row]), kind))
            else:
                kind = kind_by_names(Page(self.titles.names[row], ""), (), written, self.site)
                filings.append(Filing(written, kind=kind))
        return filings

    def categorised(self) -> Bools:
        """The articles that have a learned category."""
        return np.asarray(np.diff(self.members.indptr) > 0)

    def filed(self) -> Bools:
        """The articles that have, or may have, a category by any means."""
        if not self._knows_effects:
            return self.categorised()
        effects = self.template_effects
        return np.asarray(self.categorised() | (np.diff(effects.members.indptr) > 0) | effects.unknown)

    @property
    def non_articles(self) -> Ints:
        """The rows of disambiguation pages and soft redirects."""
        return np.flatnonzero(self.template_effects.kinds)

    def written_members(self, rows: Ints) -> csr_array:
        """These rows of `members`, without what only a template adds, and an edit to the article cannot remove."""
        members = self.members[rows]
        if not self.template_effects.members.nnz:
            return members
        by_template = self.template_effects.members[rows][:, : self.categories.learned]
        return csr_array(members - members.multiply(by_template))

    def members_of(self, category: str) -> Ints:
        entries = np.flatnonzero(self.members.indices == self.categories.columns([category])[0])
        return np.searchsorted(self.members.indptr, entries, "right") - 1

    def categories_of(self, rows: Ints, hidden: str | None = None) -> list[list[str]]:
        """The learned categories of each article, without the one named `hidden`."""
        return [[name for name in names if name != hidden] for names in self._names_in(self.members[rows])]

    def template_categories(self, rows: Ints) -> list[list[str]]:
        """The categories, hidden ones aside, that only templates put each article in."""
        if not self._knows_effects:
            return [[] for _ in rows]
        return self._names_in(self.template_effects.members[rows])

    def _with_table_rows(self, page: Page, article: Article) -> Page:
        """The SQL tables know better than the text, but only about the revision that came with them."""
        effects = self.template_effects
        if page.has_true_categories or not len(effects.in_tables.keys):
            return page
        rows = effects.in_tables(revision_keys(exact_keys([page.title]), [page.timestamp]))
        if rows[0] < 0:
            return page
        categories = (*article.categories, *self.template_categories(rows)[0])
        is_disambiguation = KIND_OF_CODE[effects.kinds[rows[0]]] == "disambiguation"
        return replace(page, categories=categories, live=True, disambiguation=is_disambiguation)

    def _names_in(self, matrix: csr_array) -> list[list[str]]:
        names = self.categories.names.take(matrix.indices)
        return [names[start:end] for start, end in pairwise(matrix.indptr.tolist())]

    @property
    def _knows_effects(self) -> bool:
        return len(self.template_effects.kinds) > 0

    @cached_property
    def _library(self) -> Library:
        return self.templates.library(self.site)
