"""A page as the selection sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from catscout.corpus.corpus import Corpus
from catscout.model.scores import Query
from catscout.pages.article import Article, passed_over, read_article
from catscout.pages.graph import FactLookup
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo
from catscout.rules.marks import is_housekeeping
from catscout.suggestions.advice import Silence


@dataclass(frozen=True, slots=True)
class ParsedPage:
    title: str  # with its namespace prefix
    article: Article
    categories: tuple[str, ...]  # all that it has, through templates too
    subjects: tuple[str, ...]  # those of them that say what it is about, unlike hidden and stub categories
    is_new: bool  # created or edited since the model's pages were
    row: int = -1  # its own row, if the model was trained on it
    filed_unseen: bool = False  # a template files it, in a category that cannot be worked out offline
    obstacle: Silence | None = None  # why nothing at all is offered for it

    @property
    def subject_count(self) -> int:
        return len(self.subjects) + self.filed_unseen

    @property
    def is_backlog(self) -> bool:
        """Whether it is a grown page without categories, which is what pages held out at random are like."""
        return not (self.is_new or self.subject_count)

    def query(self) -> Query:
        return Query(self.article, self.categories, self.row, self.is_new)


class PageParser:
    def __init__(self, corpus: Corpus, site: SiteInfo, facts: FactLookup) -> None:
        self._corpus = corpus
        self._site = site
        self._facts = facts
        self._newest_id = int(corpus.ids.max())

    def parse(self, pages: Sequence[Page]) -> list[ParsedPage]:
        readable = [replace(page, text="") if passed_over(page) else page for page in pages]
        articles = [read_article(page, self._site) for page in readable]
        filings = list(map(self._corpus.filing, readable, articles, strict=True))
        facts = self._facts({category for filing in filings for category in filing.categories})
        housekeeping = {name for name, category in facts.items() if is_housekeeping(category)}
        rows = own_rows(self._corpus, [page.title for page in pages])
        return [
            ParsedPage(
                title=page.title,
                article=article,
                categories=filing.categories,
                subjects=tuple(category for category in filing.categories if category not in housekeeping),
                is_new=not (0 < page.id <= self._newest_id and page.timestamp <= self._corpus.last_edit),
                row=row,
                filed_unseen=filing.unknown,
                obstacle=Silence.NOT_AN_ARTICLE if filing.kind else _unreadable(page, article),
            )
            for page, article, filing, row in zip(pages, articles, filings, rows, strict=True)
        ]


def own_rows(corpus: Corpus, titles: Sequence[str]) -> list[int]:
    """-1 for a page that the model lacks. One that has replaced a redirect is not the redirect's old target."""
    rows = corpus.titles.find(titles).tolist()
    names = corpus.titles.names
    return [row if row >= 0 and names[row] == title else -1 for row, title in zip(rows, titles, strict=True)]


def _unreadable(page: Page, article: Article) -> Silence | None:
    if article.size:
        return None
    return Silence.TOO_LARGE if passed_over(page) == "too large" else Silence.EMPTY
