"""Learns from edits: which pages are in which categories now, and which categories are new, renamed or emptied."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import batched, compress

import numpy as np

from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import split_text
from catscout.model.scores import BATCH
from catscout.pages.article import Article, is_article, read_article
from catscout.pages.categories import category_facts
from catscout.pages.page import CATEGORY, CategoryFacts, Page
from catscout.pages.site import SiteInfo
from catscout.rules.marks import is_housekeeping
from catscout.suggestions.parsed import own_rows
from catscout.suggestions.recent.pages import RecentPage, RecentPages
from catscout.suggestions.recent.vectors import NO_TERMS, Vector, page_vectors
from catscout.support.caching import BatchCache

MAX_NEW_CATEGORIES = 300  # each page is compared with their names
MAX_CATEGORY_PAGES = 2_000
_FACTS_KEPT = 20_000


@dataclass(frozen=True, slots=True)
class ArticleEdit:
    title: str
    categories: frozenset[str]
    vector: Vector


@dataclass(frozen=True, slots=True)
class Removal:
    """The title is no longer that of an article."""

    title: str


type Edit = ArticleEdit | Removal | CategoryFacts


class RecentEdits:
    """Bounded in size. It belongs to one model, and losing it does no harm beyond the loss of its evidence."""

    def __init__(self, corpus: Corpus, site: SiteInfo | None = None) -> None:
        self._corpus = corpus
        self._site = site or corpus.site
        self.trained_facts = BatchCache(self._look_up, _FACTS_KEPT)
        self.pages = RecentPages()
        self.new_categories: dict[str, None] = {}  # those that the model knows no member of, oldest first
        self.category_pages: dict[str, CategoryFacts] = {}  # as last edited, oldest first

    def learn(self, pages: Sequence[Page]) -> None:
        """Takes pages of any namespace as they now stand, in the order of their edits."""
        for edit in self.read(pages):
            self.apply(edit)

    def forget(self, title: str) -> None:
        """Takes a page that was deleted, or moved away from this title."""
        parsed = self._site.parse(title)
        if parsed and parsed.namespace == CATEGORY:
            self.new_categories.pop(parsed.name, None)
            self.category_pages.pop(parsed.name, None)
        else:
            self.apply(Removal(title))

    def read(self, pages: Sequence[Page]) -> Iterator[Edit]:
        """One edit for each page. Reading depends on nothing that has been learned, so it can run ahead."""
        for batch in batched(pages, BATCH):
            readable = [page for page in batch if is_article(page, self._corpus.namespaces)]
            articles = [read_article(page, self._site) for page in readable]
            vectors = page_vectors(split_text(articles), self._corpus.vocabulary) if articles else []
            read = zip(articles, vectors, strict=True)
            for page in batch:
                if page.namespace == CATEGORY:
                    yield category_facts(page, self._site)
                elif is_article(page, self._corpus.namespaces):
                    article, vector = next(read)
                    yield ArticleEdit(page.title, self._categories_now(page, article), vector)
                else:
                    yield Removal(page.title)

    def apply(self, edit: Edit) -> None:
        match edit:
            case CategoryFacts():
                _put_last(self.category_pages, edit.name, edit, MAX_CATEGORY_PAGES)
                self._notice_category(edit.name)
            case ArticleEdit():
                self._file(edit)
            case Removal() if (trained := self._trained_categories(edit.title)) is not None:
                self.pages.add(RecentPage(edit.title, frozenset(), trained, is_new=False), NO_TERMS)
            case Removal():
                self.pages.remove(edit.title)

    def facts(self, names: Collection[str]) -> dict[str, CategoryFacts]:
        """What the model knows of categories, brought up to date."""
        return {name: self._current_facts(trained) for name, trained in self.trained_facts(names).items()}

    def is_emptied(self, category: str) -> bool:
        return category in self.pages.left and not self.facts([category])[category].members

    def _look_up(self, categories: list[str]) -> list[CategoryFacts]:
        known = self._corpus.categories.facts(categories)
        return [known.get(category) or CategoryFacts(category) for category in categories]

    def _current_facts(self, trained: CategoryFacts) -> CategoryFacts:
        category = trained.name
        facts = trained
        if edited := self.category_pages.get(category):
            # What the page's templates do was worked out in training, and holds while they are on it.
            same_templates = set(edited.templates) <= set(trained.templates) and bool(edited.templates)
            facts = replace(
                trained,
                has_page=True,
                hidden=edited.hidden or (same_templates and trained.hidden),
                redirect=edited.redirect or (trained.redirect if same_templates else None),
                parents=edited.parents,
                templates=trained.templates if same_templates else edited.templates,
                english=edited.english or trained.english,
            )
        change = self.pages.joined[category] - self.pages.left[category]
        return replace(facts, members=max(0, trained.members + change)) if change else facts

    def _categories_now(self, page: Page, article: Article) -> frozenset[str]:
        """As a training would file the page, so that an edit which leaves its categories alone changes nothing."""
        filing = self._corpus.filing(page, article)
        by_template = compress(filing.by_template, self._corpus.categories.columns(filing.by_template) >= 0)
        facts = self.trained_facts([*filing.written, *by_template]).values()
        return self._subjects([fact.redirect or fact.name for fact in facts])

    def _subjects(self, categories: Collection[str]) -> frozenset[str]:
        facts = self.trained_facts(categories).values()
        return frozenset(fact.name for fact in facts if not (is_housekeeping(fact) or fact.filled_by_templates))

    def _file(self, edit: ArticleEdit) -> None:
        earlier = self.pages.get(edit.title)
        if earlier and earlier.categories == edit.categories:
            self.pages.update_terms(edit.title, edit.vector)
            return
        trained = self._trained_categories(edit.title)
        if trained == edit.categories:  # the model knows as much, or the change was reverted
            self.pages.remove(edit.title)
            return
        first = trained if trained is not None else earlier.first if earlier else edit.categories
        self.pages.add(RecentPage(edit.title, edit.categories, first, is_new=trained is None), edit.vector)
        for category in sorted(edit.categories):
            self._notice_category(category)

    def _notice_category(self, category: str) -> None:
        if not self.trained_facts([category])[category].members:
            _put_last(self.new_categories, category, None, MAX_NEW_CATEGORIES)

    def _trained_categories(self, title: str) -> frozenset[str] | None:
        """None for a page that the model does not know."""
        row = own_rows(self._corpus, [title])[0]
        return self._subjects(self._corpus.categories_of(np.array([row]))[0]) if row >= 0 else None


def _put_last[T](entries: dict[str, T], key: str, value: T, limit: int) -> None:
    entries.pop(key, None)
    entries[key] = value
    if len(entries) > limit:
        del entries[next(iter(entries))]
