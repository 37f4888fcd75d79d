"""What the bot says about each test page, beside what editors did. Every figure about the bot is counted from these."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from catscout.evaluation.measures import Measures, measure
from catscout.evaluation.split import Split
from catscout.evaluation.survey import Survey
from catscout.suggestions.advice import Advice, Candidate

CANDIDATES = 5  # of each page


@dataclass(frozen=True, slots=True)
class Outcome:
    title: str
    had: frozenset[str]  # the categories that it came with
    is_uncategorised: bool  # none of them says what it is about
    added: frozenset[str]  # those that editors chose beyond them
    candidates: tuple[Candidate, ...]  # best first, without those outside the test

    @property
    def suggestions(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.suggested]

    @property
    def suggested(self) -> set[str]:
        return {candidate.category for candidate in self.suggestions}

    @property
    def best_offer(self) -> Candidate | None:
        """The other candidates have not passed the rules, so they must not be published beside a title."""
        return next((candidate for candidate in self.candidates if candidate.suggested or candidate.guess), None)


@dataclass(frozen=True, slots=True)
class Record:
    """How the bot did on some pages."""

    pages: int
    pages_answered: int  # with a suggestion
    suggestions: int
    right: int
    pages_in_need: int  # to which editors added a category
    pages_helped: int  # with a right suggestion

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> Self:
        suggested = [len(outcome.suggested) for outcome in outcomes]
        right = [len(outcome.suggested & outcome.added) for outcome in outcomes]
        return cls(
            pages=len(outcomes),
            pages_answered=sum(map(bool, suggested)),
            suggestions=sum(suggested),
            right=sum(right),
            pages_in_need=sum(bool(outcome.added) for outcome in outcomes),
            pages_helped=sum(map(bool, right)),
        )

    @property
    def wrong(self) -> int:
        return self.suggestions - self.right

    @property
    def precision(self) -> float | None:
        return self.right / self.suggestions if self.suggestions else None

    @property
    def reach(self) -> float | None:
        return self.pages_helped / self.pages_in_need if self.pages_in_need else None


def judge(all_advice: Iterable[Advice], split: Split, survey: Survey) -> Iterator[Outcome]:
    """A page is judged on the first advice about it."""
    waiting = dict(split.truth)
    for advice in all_advice:
        chosen = waiting.pop(advice.page.title, None)
        if chosen is None:
            continue
        had = frozenset(map(survey.target, advice.categories))
        # A category may have been renamed since. It is judged under its present name, as the truth is.
        candidates = tuple(
            replace(candidate, category=survey.target(candidate.category))
            for candidate in advice.candidates
            if survey.counts(candidate.category)
        )
        yield Outcome(advice.page.title, had, advice.is_uncategorised, chosen - had, candidates)


def measure_outcomes(outcomes: Sequence[Outcome], scored: Collection[str] | None = None) -> Measures:
    return measure([outcome.suggested for outcome in outcomes], [outcome.added for outcome in outcomes], scored)
