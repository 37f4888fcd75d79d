"""What a model keeps of the wiki that it was trained from."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays import storage
from catscout.arrays.sparse import Bools, Ints
from catscout.arrays.storage import Strings
from catscout.corpus.catalog import Categories, Titles
from catscout.corpus.vocabulary import Vocabulary
from catscout.pages.article import Article
from catscout.pages.filing import Filing
from catscout.pages.kinds import kind_by_names
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo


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

    @classmethod
    def reopen(cls, path: Path) -> Self:
        """One that this training has saved. Workers are sent its path, and share its pages of memory."""
        return storage.load(path, cls, check=False)

    def filing(self, page: Page, article: Article) -> Filing:
        """Where a page stands, given what `read_article` made of it."""
        by_template = tuple(name for name in page.categories if name not in article.categories)
        kind = kind_by_names(page, article.templates, article.categories, self.site)
        return Filing(article.categories, by_template, kind=kind)

    def categorised(self) -> Bools:
        return np.asarray(np.diff(self.members.indptr) > 0)

    def members_of(self, category: str) -> Ints:
        entries = np.flatnonzero(self.members.indices == self.categories.columns([category])[0])
        return np.searchsorted(self.members.indptr, entries, "right") - 1

    def categories_of(self, rows: Ints, hidden: str | None = None) -> list[list[str]]:
        filed = self.members[rows]
        names, starts = self.categories.names.take(filed.indices), filed.indptr.tolist()
        return [[name for name in names[start:end] if name != hidden] for start, end in pairwise(starts)]
