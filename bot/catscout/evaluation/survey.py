"""A first pass over a wiki, to learn which articles there are and what editors have filed them under."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from catscout.corpus.build.sample import draw
from catscout.errors import CatscoutError
from catscout.pages import wikitext
from catscout.pages.article import is_article
from catscout.pages.categories import category_facts, redirect_target
from catscout.pages.dump import Dump
from catscout.pages.graph import descendants
from catscout.pages.kinds import kind_of
from catscout.pages.page import CATEGORY, CategoryFacts, Page
from catscout.support.progress import progress


@dataclass(frozen=True, slots=True)
class SurveyedArticle:
    id: int
    random_key: int
    first_seen: str  # when the bot would first have met it, as far as the source tells
    categories: tuple[str, ...]  # as linked in its latest revision
    has_subject: bool  # false for a disambiguation page or a soft redirect


class Survey:
    def __init__(self, dumps: Sequence[Dump], namespaces: Sequence[int], subtree: str | None) -> None:
        self.dumps = dumps
        self.site = dumps[0].site
        self.namespaces = namespaces
        self.is_crawl = False  # the files were made from a live wiki
        self.articles: dict[str, SurveyedArticle] = {}
        self.has_history = False
        self.without_history: set[str] = set()  # titles of which the source has one revision
        self.last_edit = ""
        self.live_facts = [facts for dump in dumps for facts in dump.facts]  # only files from a live wiki have these
        facts = self._read() | {facts.name: facts for facts in self.live_facts}
        self._redirects = {name: category.redirect for name, category in facts.items() if category.redirect}
        self.subtree = (self.site.category(subtree) or subtree) if subtree else None
        self._inside = self._below(self.subtree, facts) if self.subtree else None

    def pages(self, label: str) -> Iterator[Page]:
        return iter(progress(label, (page for dump in self.dumps for page in dump), unit="pages"))

    def target(self, category: str) -> str:
        return redirect_target(category, self._redirects)

    def counts(self, category: str) -> bool:
        """Whether a category is part of the test."""
        return self._inside is None or self.target(category) in self._inside

    def counted(self, categories: Iterable[str]) -> frozenset[str]:
        return frozenset(self.target(name) for name in categories if self.counts(name))

    def takes_part(self, title: str) -> bool:
        """False for the articles outside the subtree, which are neither learnt from nor tested."""
        article = self.articles.get(title)
        return self._inside is None or article is None or bool(self.counted(article.categories))

    def testable(self) -> list[str]:
        """The articles that editors have categorised. One that nobody has shows nothing."""
        articles = self.articles.items()
        return [title for title, article in articles if article.has_subject and self.counted(article.categories)]

    def _read(self) -> dict[str, CategoryFacts]:
        facts = {}
        for page in self.pages("reading"):
            self.last_edit = max(self.last_edit, page.timestamp)
            if not page.has_history:
                self.without_history.add(page.title)
            if page.namespace == CATEGORY:
                category = category_facts(page, self.site)
                facts[category.name] = category
            elif is_article(page, self.namespaces):
                self.is_crawl |= page.live
                self.has_history |= page.has_history
                self.articles[page.title] = SurveyedArticle(
                    id=page.id,
                    random_key=draw(page),
                    first_seen=page.created or page.timestamp,
                    categories=tuple(wikitext.category_links(page.text, self.site)),
                    has_subject=kind_of(page, self.site) is None,
                )
        return facts

    def _below(self, root: str, facts: dict[str, CategoryFacts]) -> set[str]:
        root = self.target(root)
        if root not in facts and not any(root in article.categories for article in self.articles.values()):
            raise CatscoutError(f"there is no category {root!r}")
        children = defaultdict(list)
        for category in facts.values():
            for parent in category.parents:
                children[parent].append(category.name)
        return descendants([root], children, depth=len(facts))
