"""A model's classes at work: on the pages it was trained from, and on new ones."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from catscout.arrays.sparse import Floats, Ints
from catscout.classes.building import load_or_fit, require_known, tie_checks
from catscout.classes.definitions import Definitions, read_definitions, related_classes
from catscout.classes.embedding.points import Embeddings, Selection
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.fitted import ClassSummary, FittedClasses
from catscout.classes.learning.kernel_ridge import MEMBER
from catscout.classes.learning.tying import TieCheck
from catscout.model.store import Model
from catscout.pages.article import Article, passed_over, read_article
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo


@dataclass(frozen=True, slots=True)
class Members:
    """Rows of the model's pages, with the probability of each."""

    rows: Ints
    probabilities: Floats

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, positions: Selection) -> Members:
        return Members(self.rows[positions], self.probabilities[positions])

    @classmethod
    def best_first(cls, parts: Sequence[Members]) -> Members:
        rows = np.concatenate([part.rows for part in parts])
        probabilities = np.concatenate([part.probabilities for part in parts])
        return cls(rows, probabilities)[np.argsort(-probabilities, kind="stable")]


class Classes:
    """`site` is that of the live wiki, where there is one: it knows the aliases that a dump lacks."""

    def __init__(self, model: Model, definitions: Definitions, site: SiteInfo | None = None) -> None:
        self.definitions = definitions
        self.embeddings = PageEmbeddings(model.corpus, model.folder)
        self._site = site or model.site
        self._fitted: list[FittedClasses] = []
        self.tie_checks: dict[str, TieCheck] = {}
        for related in related_classes(definitions):
            if fitted := load_or_fit(self.embeddings, related):
                self._fitted.append(fitted)
                self.tie_checks |= tie_checks(self.embeddings, related, fitted)

    @classmethod
    def open(cls, model: Model, site: SiteInfo | None = None) -> Self:
        return cls(model, read_definitions(model.folder.parent), site)

    @property
    def summaries(self) -> list[ClassSummary]:
        summaries = [summary for fitted in self._fitted for summary in fitted.summaries]
        return sorted(summaries, key=lambda summary: summary.name)

    @property
    def names(self) -> list[str]:
        return [summary.name for summary in self.summaries]

    @property
    def ties(self) -> dict[str, str]:
        """The category that is tied to each class that has one."""
        return {name: definition.tie for name, definition in self.definitions.items() if definition.tie}

    def find(self, names: Collection[str] = (), least: float = MEMBER) -> Iterator[tuple[str, Members]]:
        """Each class with its members among the model's pages. No names means every class."""
        require_known(names, self.names)
        wanted = names or self.names
        return find_members(self.embeddings, self._fitted_for(wanted), wanted, least)

    def members(self, pages: Sequence[Page], names: Collection[str] | None = None) -> list[dict[str, float]]:
        """For each page, the classes that it belongs to, with their probabilities."""
        classes_of: list[dict[str, float]] = [{} for _ in pages]
        needed = self._fitted_for(self.names if names is None else names)
        readable = [position for position, page in enumerate(pages) if not passed_over(page)]
        if not (needed and readable):
            return classes_of
        articles = [read_article(pages[position], self._site) for position in readable]
        embedded = self.embeddings.embedder.embed_articles(articles)
        rows = self._own_rows([pages[position].title for position in readable])
        known = rows >= 0
        for fitted in needed:
            probabilities = fitted.probabilities(embedded, lambda chosen: [_describe(articles[at]) for at in chosen])
            probabilities[known] = fitted.with_stated(probabilities[known], rows[known])
            for page, column in np.argwhere(probabilities >= MEMBER):
                classes_of[readable[page]][fitted.summaries[column].name] = float(probabilities[page, column])
        return classes_of

    def tied(self, pages: Sequence[Page]) -> list[dict[str, float]]:
        """For each page, its tied classes, each with the probability that the page belongs in that category."""
        tied = []
        for page, classes in zip(pages, self.members(pages, self.tie_checks), strict=True):
            names = classes.keys() & self.tie_checks.keys()
            # The checks were fitted on first sentences. A whole lead would show most names by chance.
            text = [_describe(read_article(page, self._site), whole_lead=False)] if names else []
            tied.append({name: classes[name] * float(self.tie_checks[name].factors(text)[0]) for name in names})
        return [
            {name: probability for name, probability in of_page.items() if probability >= MEMBER} for of_page in tied
        ]

    def _own_rows(self, titles: Sequence[str]) -> Ints:
        """-1 for a page that the model lacks. One that has replaced a redirect is not the redirect's old target."""
        known = self.embeddings.corpus.titles
        rows = known.find(titles)
        same = [row >= 0 and known.names[row] == title for row, title in zip(rows, titles, strict=True)]
        return np.where(same, rows, -1)

    def _fitted_for(self, names: Collection[str]) -> list[FittedClasses]:
        return [fitted for fitted in self._fitted if not set(fitted.names).isdisjoint(names)]


def find_members(
    embeddings: PageEmbeddings, all_fitted: Sequence[FittedClasses], names: Collection[str], least: float
) -> Iterator[tuple[str, Members]]:
    """In one pass over the wiki. Classes come in the order of their names, and members best first."""

    def look(rows: Ints, pages: Embeddings) -> Iterator[tuple[str, Members]]:
        for fitted in all_fitted:
            table = fitted.probabilities_of_rows(embeddings.corpus, rows, pages, least)
            for name, probabilities in zip(fitted.names, table.T, strict=True):
                if name in names:
                    yield name, Members(rows.astype(np.int32), probabilities.astype(np.float32))[probabilities >= least]

    parts = defaultdict[str, list[Members]](list)
    if names:
        for name, members in embeddings.search(look):
            parts[name].append(members)
    for name in sorted(parts):
        yield name, Members.best_first(parts.pop(name))


def _describe(article: Article, *, whole_lead: bool = True) -> str:
    opening = article.lead if whole_lead else article.sentence
    infobox = [value for _, value in article.fields]
    return " | ".join([article.title, opening, *article.categories, *infobox])
