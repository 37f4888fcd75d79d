"""From pages to advice: read them, rank their candidates, cut the ranking, and keep what may be offered."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import batched
from pathlib import Path
from typing import Any, Self

import numpy as np

from catscout.arrays.sparse import largest
from catscout.classes.definitions import read_definitions
from catscout.errors import CatscoutError
from catscout.model.scores import BATCH, Query, Ranking, Reason, Scores, Situation
from catscout.model.store import Model
from catscout.model.thresholds import Threshold
from catscout.pages.article import passed_over, read_article
from catscout.pages.graph import FactLookup
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo, is_english
from catscout.rules.offering import Case, Policy, Rules
from catscout.suggestions.advice import Advice, Candidate, Silence
lazy from catscout.classes.classifier import Classes

Withheld = Callable[[Page, str], bool]


class Scout:
    """Suggests categories with a trained model.

    `site` and `facts` are those of the live wiki, where there is one; otherwise the model's own serve.
    """

    def __init__(
        self,
        model: Model,
        precision: float = 0.8,
        threshold: Threshold = "precision",
        policy: Policy = Policy(),  # noqa: B008 (it is frozen)
        site: SiteInfo | None = None,
        facts: FactLookup | None = None,
    ) -> None:
        if not 0 < precision < 1:
            raise CatscoutError(f"precision must be between 0 and 1, such as 0.8, not {precision}")
        self.model, self.precision, self.threshold, self.site = model, precision, threshold, site or model.site
        learned = model.calibration.contradictions
        self._rules = Rules.of(model.corpus, learned, policy, facts)
        self._promise = cache(partial(model.promise, precision))
        self._newest_id = int(model.corpus.ids.max())

    @classmethod
    def open(cls, folder: str | Path, **options: Any) -> Self:
        return cls(Model.open(folder), **options)

    @cached_property
    def classes(self) -> Classes:
        return Classes.open(self.model, self.site)

    def _tied(self, pages: Sequence[Page]) -> list[list[Candidate]]:
        """The categories that are tied to each page's classes."""
        if not any(definition.tie for definition in read_definitions(self.model.folder.parent).values()):
            return []
        ties = self.classes.ties
        return [
            [
                Candidate(ties[name], probability, reasons=(Reason("class", (name,)),))
                for name, probability in classes.items()
                if name in ties and probability >= self.precision
            ]
            for classes in self.classes.members(pages, ties)
        ]

    def suggest(self, title: str, text: str) -> list[Candidate]:
        """What the bot would offer for a new page."""
        return self.advise([Page(title, text)])[0].suggestions

    def advise(self, pages: Iterable[Page], top: int = 10, withheld: Withheld | None = None) -> list[Advice]:
        """Each page's suggestions, with the next best candidates up to `top` in all."""
        unwanted = withheld or (lambda page, category: False)
        return [advice for batch in batched(pages, BATCH) for advice in self._advise(batch, top, unwanted)]

    def notices(self) -> list[str]:
        """What the operator should know before trusting the output."""
        found = []
        if not self.site.is_same_wiki(self.model.site):
            found.append(
                f"The model was trained on another wiki, {self.model.site}; it is used for {self.site} all the same."
            )
        if self.threshold == "precision" and not self._promise(Situation.NEW):
            found.append(
                f"Too few held-out pages bear out a precision of {self.precision:g} on new pages, so those get no"
                " suggestions. Train again when the wiki has grown, or lower the precision."
            )
        if self._cannot_tell_sensitive():
            found.append(
                "Too few categories have an English name or language link to tell which are sensitive (ethnicity,"
                " gender, religion, sexuality, disability, crime). List those in config.yaml, under categories:"
                " sensitive: (wildcards work)."
            )
        return found

    def _cannot_tell_sensitive(self) -> bool:
        policy, corpus = self._rules.policy, self.model.corpus
        if not policy.withhold_sensitive or policy.sensitive or is_english(self.site.language):
            return False
        names = corpus.categories.names.take(largest(np.bincount(corpus.members.indices[:100_000]), 50, 1))
        return sum(facts.english is not None for facts in self._rules.lookup(names).values()) < 0.8 * len(names)

    def _advise(self, pages: Sequence[Page], top: int, withheld: Withheld) -> Iterator[Advice]:
        corpus = self.model.corpus
        queries = list(
            map(self._query, pages, corpus.titles.find([page.title for page in pages]).tolist(), strict=False)
        )
        scores = self.model.method.score(corpus, queries)
        silences = list(map(self._silence, pages, queries, scores.rankings, strict=False))
        passed = self._passed(queries, scores, silences)
        for place, further in enumerate(self._tied(pages)):
            if silences[place] not in (Silence.EMPTY, Silence.TOO_LARGE):
                passed[place] = sorted([*passed[place], *further], key=lambda candidate: -candidate.probability)
        has = [
            tuple(dict.fromkeys((*one.categories, *page.categories))) for page, one in zip(pages, queries, strict=True)
        ]
        cases = [
            Case(query.article, existing, [one.category for one in candidates], partial(withheld, page))
            for page, query, existing, candidates in zip(pages, queries, has, passed, strict=True)
        ]
        for place, offers in enumerate(self._rules.offers(cases)):
            offered = [
                replace(one, category=offers.pop(one.category), suggested=True)
                for one in passed[place]
                if one.category in offers
            ]
            silence = None if offered else silences[place] or Silence.UNSURE
            candidates = self._with_next_best(offered, scores.rankings[place], has[place], top)
            yield Advice(pages[place], has[place], candidates, silence)

    def _query(self, page: Page, row: int) -> Query:
        article = read_article(replace(page, text="") if passed_over(page) else page, self.site)
        corpus = self.model.corpus
        established = 0 < page.id <= self._newest_id and page.timestamp <= corpus.last_edit
        own_row = row if row >= 0 and corpus.titles.names[row] == page.title else -1
        # Categories that templates add were not seen in training, so they are no evidence.
        return Query(article, article.categories, own_row, not established)

    def _silence(self, page: Page, query: Query, ranking: Ranking) -> Silence | None:
        if not query.article.size:
            return Silence.TOO_LARGE if passed_over(page) == "too large" else Silence.EMPTY
        if self.threshold != "precision":
            return None
        if self._cut(query) is None:
            return Silence.SMALL_WIKI
        return None if ranking.familiar else Silence.UNFAMILIAR

    def _cut(self, query: Query) -> float | None:
        """A page that has categories must also pass the cut for such pages."""
        promises = [self._promise(Situation.NEW if query.new else Situation.ESTABLISHED)]
        if query.categories and (self.model.corpus.categories.columns(query.categories) >= 0).any():
            promises.append(self._promise(Situation.PARTLY_CATEGORISED))
        return max(promise.cut for promise in promises if promise) if all(promises) else None

    def _passed(self, queries: list[Query], scores: Scores, silences: list[Silence | None]) -> list[list[Candidate]]:
        """The candidates above the threshold. One that the model can give no reason for is left out."""
        chosen = [
            (place, column, probability)
            for place, ranking in enumerate(scores.rankings)
            if not silences[place]
            for column, probability in self._above_threshold(queries[place], ranking)
        ]
        passed: list[list[Candidate]] = [[] for _ in queries]
        explained = scores.reasons([(place, column) for place, column, _ in chosen])
        for (place, column, probability), reasons in zip(chosen, explained, strict=True):
            if reasons:
                passed[place].append(Candidate(self.model.corpus.categories.names[column], probability, False, reasons))
        return passed

    def _above_threshold(self, query: Query, ranking: Ranking) -> list[tuple[int, float]]:
        ranked, cuts = list(zip(ranking.columns, ranking.probabilities, strict=True)), self.model.calibration.cuts
        if self.threshold == "rcut":
            return ranked[: cuts.top]
        if self.threshold == "scut":
            return [(column, probability) for column, probability in ranked if probability >= cuts.per_category[column]]
        cut = self._cut(query) or 1
        return [(column, probability) for column, probability in ranked if probability >= cut]

    def _with_next_best(
        self, offered: list[Candidate], ranking: Ranking, has: tuple[str, ...], top: int
    ) -> tuple[Candidate, ...]:
        names = self.model.corpus.categories.names.take(np.array(ranking.columns[: top + len(has)], int))
        shown = {*(one.category for one in offered), *has}
        others = [Candidate(*pair) for pair in zip(names, ranking.probabilities, strict=False) if pair[0] not in shown]
        ordered = sorted([*offered, *others], key=lambda candidate: -candidate.probability)
        return (*ordered[:top], *(one for one in ordered[top:] if one.suggested))
