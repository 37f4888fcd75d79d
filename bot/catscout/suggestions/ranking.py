"""The first stage: reads pages and ranks categories for them. Nothing that editors did since the training enters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from catscout.classes.definitions import read_definitions
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import Text, split_text
from catscout.model.scores import Ranking, Reason
from catscout.model.store import Model
from catscout.pages.graph import FactLookup
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo
from catscout.suggestions.need.features import PageTerms, page_terms
from catscout.suggestions.parsed import PageParser, ParsedPage
lazy from catscout.classes.classifier import Classes  # most models have none


@dataclass(frozen=True, slots=True)
class Tie:
    """A class that a page belongs to, and that is tied to a category."""

    name: str
    probability: float
    is_learnt: bool  # the model knows the category better than the class does, so the class is only a reason


@dataclass(frozen=True, slots=True)
class RankedPage:
    parsed: ParsedPage
    ranking: Ranking
    probabilities: dict[str, float]  # the ranking by the categories' names
    ties: dict[str, Tie] = field(default_factory=dict)  # by category
    terms: PageTerms | None = None  # for pages that go through the second stage

    @property
    def from_ties(self) -> dict[str, float]:
        """The candidates that classes bring, with their probabilities."""
        return {category: tie.probability for category, tie in self.ties.items() if not tie.is_learnt}


@dataclass(frozen=True, slots=True)
class RankedBatch:
    pages: list[RankedPage]
    reasons: Callable[[Sequence[tuple[int, int]]], list[tuple[Reason, ...]]]  # as in `Scores`


class FirstStage:
    def __init__(self, model: Model, site: SiteInfo, facts: FactLookup) -> None:
        self._model = model
        self._site = site
        self._parser = PageParser(model.corpus, site, facts)

    @cached_property
    def classes(self) -> Classes:
        return Classes.open(self._model, self._site)

    def rank(self, pages: Sequence[Page]) -> RankedBatch:
        corpus = self._model.corpus
        parsed = self._parser.parse(pages)
        scores = self._model.method.score(corpus, [page.query() for page in parsed])
        ranked = ranked_pages(corpus, parsed, scores.rankings, self._ties(pages), scores.text)
        return RankedBatch(ranked, scores.reasons)

    @cached_property
    def _has_ties(self) -> bool:
        return any(definition.tie for definition in read_definitions(self._model.folder.parent).values())

    def _ties(self, pages: Sequence[Page]) -> list[dict[str, Tie]] | None:
        if not self._has_ties:
            return None
        category_of = self.classes.ties
        checks = self.classes.tie_checks
        tied = []
        for classes in self.classes.tied(pages):
            # Of two classes with one category, the more probable comes last, and stays.
            names = sorted(classes, key=lambda name: (classes[name], name))
            tied.append({category_of[name]: Tie(name, classes[name], checks[name].is_learnt) for name in names})
        return tied


def ranked_pages(
    corpus: Corpus,
    pages: Sequence[ParsedPage],
    rankings: Sequence[Ranking],
    ties: Sequence[dict[str, Tie]] | None = None,
    text: Text | None = None,
) -> list[RankedPage]:
    """`text` spares splitting the pages again."""
    ties = ties or [{} for _ in pages]
    places = [place for place, page in enumerate(pages) if _needs_second_stage(page, ties[place])]
    terms: dict[int, PageTerms] = {}
    if places:
        if text is None or len(places) < len(pages):
            text = split_text([pages[place].article for place in places], links=True)
        terms = dict(zip(places, page_terms(text, corpus), strict=True))
    ranked = []
    for place, (page, ranking) in enumerate(zip(pages, rankings, strict=True)):
        names = corpus.categories.names.take(np.array(ranking.columns, int))
        probabilities = dict(zip(names, ranking.probabilities, strict=True))
        for category in page.categories:
            probabilities.pop(category, None)
        ranked.append(RankedPage(page, ranking, probabilities, ties[place], terms.get(place)))
    return ranked


def _needs_second_stage(page: ParsedPage, ties: dict[str, Tie]) -> bool:
    if page.obstacle:
        return False
    return not page.is_backlog or not all(tie.is_learnt for tie in ties.values())
