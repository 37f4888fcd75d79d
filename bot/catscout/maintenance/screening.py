"""Holds what is proposed for a model's pages to the rules on what may be offered, and to the wiki as it is now."""

import logging
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import batched

import numpy as np

from catscout.arrays.sparse import Ints
from catscout.classes.categories import CategoryNames
from catscout.classes.examples.request import Wiki
from catscout.classes.learning.labels import MIN_EXAMPLES
from catscout.model.store import Model
from catscout.pages.article import Article, read_article
from catscout.pages.filing import Filing
from catscout.pages.graph import live_facts
from catscout.pages.page import CategoryFacts, Page
from catscout.rules.members import MemberSample
from catscout.rules.offering import Case, Policy, Rules
from catscout.rules.verdict import Rule

log = logging.getLogger(__name__)

_PAGES_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class Screened:
    row: int
    title: str
    filing: Filing
    allowed: Collection[str]  # those of the proposed categories that may be offered
    withheld: Mapping[str, Rule]


class Screen:
    """With a wiki, each page is judged as it is now. Without, by the first sentence that the model kept."""

    def __init__(self, model: Model, policy: Policy, wiki: Wiki | None = None) -> None:
        self.wiki = wiki
        live = partial(live_facts, wiki.facts, model.corpus.categories.facts) if wiki else None
        self.names = CategoryNames(model.corpus, live)
        self._sample = MemberSample(model.corpus)
        rules = Rules.of(model.corpus, model.calibration.contradictions, policy, self.facts)
        self.rules = replace(rules, share_of_people=self._share_of_people)
        self._passed_over = Counter[str]()  # pages, by the reason
        self._corpus = model.corpus
        self._planned: dict[str, CategoryFacts] = {}
        self._planned_people: dict[str, float | None] = {}

    def plan(self, name: str, parents: Sequence[str], members: Ints) -> CategoryFacts:
        """Takes a category to exist, with these parents and members too, since the user is about to make it so."""
        self._planned_people[name] = self._sample.share_among(members) if len(members) >= MIN_EXAMPLES else None
        facts = self.facts([name]).get(name) or CategoryFacts(name)
        self._planned[name] = replace(facts, has_page=True, parents=tuple(dict.fromkeys([*facts.parents, *parents])))
        return self._planned[name]

    def check(self, proposed: Mapping[int, Sequence[str]], leaving: str | None = None) -> Iterator[Screened]:
        """`proposed` has each row's categories, best first. `leaving` is a category that the pages are to leave."""
        for rows in batched(proposed, _PAGES_AT_ONCE):
            pages = list(self._articles(rows))
            cases = [
                Case(article, filing.categories, proposed[row], leaving=leaving, is_excerpt=not self.wiki)
                for row, _, article, filing in pages
            ]
            for (row, title, _, filing), verdict in zip(pages, self.rules.judge(cases), strict=True):
                yield Screened(row, title, filing, verdict.offers.keys(), verdict.withheld)

    def facts(self, names: Collection[str]) -> dict[str, CategoryFacts]:
        planned = {name: self._planned[name] for name in names if name in self._planned}
        return {**self.names.lookup(names), **planned}

    def log_passed_over(self) -> None:
        for reason, count in self._passed_over.most_common():
            log.info("Left out, as %s: %d", reason, count)

    def _share_of_people(self, category: str) -> float | None:
        shares = self._sample.share_of_people(category), self._planned_people.get(category)
        return max((share for share in shares if share is not None), default=None)

    def _articles(self, rows: Sequence[int]) -> Iterator[tuple[int, str, Article, Filing]]:
        corpus = self._corpus
        titles = corpus.titles.names.take(np.array(rows))
        pages = self._current(self.wiki, titles) if self.wiki else self._remembered(rows, titles)
        for row, title, read in zip(rows, titles, pages, strict=True):
            if read is None:
                self._passed_over["deleted or moved since the training"] += 1
                continue
            article, filing = read
            if filing.kind:
                self._passed_over["disambiguation pages and soft redirects"] += 1
            else:
                yield row, title, article, filing

    def _current(self, wiki: Wiki, titles: Sequence[str]) -> Iterator[tuple[Article, Filing] | None]:
        pages = {page.title: page for page in wiki.current(titles) if page.redirect is None}
        for title in titles:
            if page := pages.get(title):
                article = read_article(page, wiki.site)
                yield article, self._corpus.filing(page, article)
            else:
                yield None

    def _remembered(self, rows: Sequence[int], titles: Sequence[str]) -> Iterator[tuple[Article, Filing]]:
        corpus = self._corpus
        sentences = corpus.sentences.take(np.array(rows))
        for title, sentence, filing in zip(titles, sentences, corpus.filings(np.array(rows)), strict=True):
            article = read_article(Page(title, sentence), corpus.site)
            yield replace(article, categories=filing.written), filing
