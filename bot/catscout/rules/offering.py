"""What may be offered: only what an editor may add. The facts come from a dump or from the live wiki alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial
from typing import Self

from catscout.corpus.corpus import Corpus
from catscout.model.contradictions import Contradictions
from catscout.pages.article import Article
from catscout.pages.graph import FactLookup, ancestors
from catscout.pages.page import CategoryFacts
from catscout.rules.biography import Subject, subject_of
from catscout.rules.claims import PageClaims, ShareOfPeople
from catscout.rules.dates import date_claim
from catscout.rules.facts import Facts
from catscout.rules.marks import diffuses, includes_all
from catscout.rules.marks import is_housekeeping as is_housekeeping
from catscout.rules.members import MemberSample
from catscout.rules.sensitive import below_sensitive, is_sensitive
from catscout.rules.verdict import Rule, Verdict

MAX_DEPTH = 3  # further up, the graph wanders off the subject


@dataclass(frozen=True, slots=True)
class Policy:
    """The operator's part of the rules. Names may hold the wildcards * and ?."""

    sensitive: tuple[str, ...] = ()
    withhold_sensitive: bool = True
    never: tuple[str, ...] = ()
    closed_templates: tuple[str, ...] = ()  # further templates that mark a category as not for pages


@dataclass(frozen=True)
class Case:
    """A page, and the categories that might be offered for it."""

    article: Article
    has: Sequence[str]
    candidates: Sequence[str]  # best first
    withheld: Callable[[str], bool] = lambda category: False
    strong: int | None = None  # only so many of the first candidates can push out a parent
    leaving: str | None = None  # one of `has` that the candidates would replace; its name still speaks for the page
    is_excerpt: bool = False  # `article` is only the page's first sentence

    @property
    def keeps(self) -> list[str]:
        return [name for name in self.has if name != self.leaving]


@dataclass(frozen=True)
class Rules:
    lookup: FactLookup
    contradict: Callable[[str, str], bool]
    is_single: Callable[[str], bool]
    policy: Policy = Policy()
    share_of_people: ShareOfPeople = lambda category: None

    @classmethod
    def of(
        cls,
        corpus: Corpus,
        contradictions: Contradictions,
        policy: Policy = Policy(),
        facts: FactLookup | None = None,
    ) -> Self:
        """The rules for a model's wiki. `facts` are those of the live wiki, where there is one."""
        lookup = facts or corpus.categories.facts
        share_of_people = MemberSample(corpus).share_of_people
        return cls(lookup, contradictions.between, contradictions.is_single, policy, share_of_people)

    def offers(self, cases: Sequence[Case]) -> list[dict[str, str]]:
        """For each page, the candidates that may be offered, each with the name to offer it under."""
        return [verdict.offers for verdict in self.judge(cases)]

    def judge(self, cases: Sequence[Case]) -> list[Verdict]:
        """For each page, what may be offered, and the rule that withholds each other candidate."""
        facts = Facts(self.lookup)
        facts.fetch(name for case in cases if case.candidates for name in (*case.has, *case.candidates))
        verdicts = []
        personal = []
        for case in cases:
            verdict, about_person = self._judge_singly(case, facts)
            verdicts.append(verdict)
            personal.append(about_person)
        self._withdraw_below_sensitive(verdicts, personal, facts)
        self._judge_together(cases, verdicts, facts)
        return verdicts

    def delicate(self, cases: Sequence[Case]) -> list[set[str]]:
        """For each page, those of its candidates that are for people to judge, even if the page has them already.

        To call one a mistake is to infer something about a person too: that they have died, or are not what it says.
        """
        if not self.policy.withhold_sensitive:
            return [set() for _ in cases]
        facts = Facts(self.lookup)
        personal = [
            case.candidates if subject_of(case.article, case.keeps) in (Subject.PERSON, Subject.NAMED) else ()
            for case in cases
        ]
        names = {name for candidates in personal for name in candidates}
        facts.fetch(names)
        delicate = below_sensitive(names, facts, self._is_listed_sensitive)
        for name in names:
            category = facts.target(name)
            if is_sensitive(category) or self._is_listed_sensitive(name) or date_claim(name, category.english).living:
                delicate.add(name)
        return [delicate.intersection(candidates) for candidates in personal]

    def is_closed(self, category: CategoryFacts) -> bool:
        """Whether the category is offered for no page at all."""
        return self._closing_rule(category) is not None

    def _closing_rule(self, category: CategoryFacts) -> Rule | None:
        closed_templates = {name.lower() for name in self.policy.closed_templates}
        if is_housekeeping(category) or any(name.lower() in closed_templates for name in category.templates):
            return Rule.HOUSEKEEPING
        if category.holds_other_pages or category.filled_by_templates:
            return Rule.NOT_BY_HAND
        # A target that is still a redirect is one of a loop.
        if category.redirect is not None or not (category.has_page or category.members):
            return Rule.NO_SUCH_CATEGORY
        if _is_listed(category.name, self.policy.never):
            return Rule.NEVER
        return None

    def _judge_singly(self, case: Case, facts: Facts) -> tuple[Verdict, list[str]]:
        """Applies the rules that look at one candidate at a time. Also lists the offers that may be about a person."""
        verdict = Verdict()
        if not case.candidates:
            return verdict, []
        has = [facts.target(name) for name in case.has]
        old_names = {facts.target(name).name: name for name in case.candidates}
        claims = PageClaims(case.article, has, partial(self._share_of_people, old_names), is_excerpt=case.is_excerpt)
        taken = {category.name for category in has}
        for name in dict.fromkeys(case.candidates):
            category = facts.target(name)
            if category.name in taken:
                verdict.withheld[name] = Rule.ALREADY_THERE
            elif case.withheld(name) or case.withheld(category.name):
                verdict.withheld[name] = Rule.WITHHELD
            elif rule := self._closing_rule(category) or self._rule_on_claims(category, claims):
                verdict.withheld[name] = rule
            else:
                verdict.offers[name] = category.name
                taken.add(category.name)
        if not self.policy.withhold_sensitive:
            return verdict, []
        return verdict, [name for name in verdict.offers if claims.is_guarded(facts.target(name))]

    def _share_of_people(self, old_names: Mapping[str, str], category: str) -> float | None:
        """The model knows the members of a category that has been renamed by its old name."""
        share = self.share_of_people(category)
        return self.share_of_people(old_names[category]) if share is None else share

    def _rule_on_claims(self, category: CategoryFacts, claims: PageClaims) -> Rule | None:
        guarded = self.policy.withhold_sensitive
        if guarded and self._is_listed_sensitive(category.name):
            return Rule.SENSITIVE
        on_people = claims.rule_on_people(category) if guarded else None
        if on_people == Rule.SENSITIVE:
            return on_people
        return claims.rule_on_dates(category, single=self.is_single(category.name)) or on_people

    def _is_listed_sensitive(self, name: str) -> bool:
        return _is_listed(name, self.policy.sensitive)

    def _withdraw_below_sensitive(self, verdicts: list[Verdict], personal: list[list[str]], facts: Facts) -> None:
        """This comes after the other guards, so that a live wiki is asked about few categories' ancestors."""
        pairs = list(zip(verdicts, personal, strict=True))
        offered = {verdict.offers[name] for verdict, names in pairs for name in names}
        sensitive = below_sensitive(offered, facts, self._is_listed_sensitive)
        for verdict, names in pairs:
            for name in names:
                if verdict.offers[name] in sensitive:
                    verdict.withdraw(name, Rule.SENSITIVE)

    def _judge_together(self, cases: Sequence[Case], verdicts: list[Verdict], facts: Facts) -> None:
        """Applies the rules that compare a page's offers with each other, and with the categories it has."""
        crowded = [
            (case, verdict)
            for case, verdict in zip(cases, verdicts, strict=True)
            if verdict.offers and len(verdict.offers) + len(case.has) > 1
        ]
        names = {facts.target(name).name for case, verdict in crowded for name in (*case.has, *verdict.offers)}
        above = ancestors(names, facts.fetch, MAX_DEPTH, diffuses)
        for case, verdict in crowded:
            _withdraw_parents(case, verdict, facts, above)
            self._withdraw_contradictions(case, verdict, facts)

    def _withdraw_contradictions(self, case: Case, verdict: Verdict, facts: Facts) -> None:
        settled = [facts.target(name).name for name in case.keeps]
        for name, offered in list(verdict.offers.items()):
            if any(self.contradict(offered, other) for other in settled):
                verdict.withdraw(name, Rule.CONTRADICTION)
            else:
                settled.append(offered)


def _withdraw_parents(case: Case, verdict: Verdict, facts: Facts, above: dict[str, set[str]]) -> None:
    """From the least probable up, so that of two categories in a cycle the more probable one stays."""
    has = [facts.target(name).name for name in case.keeps]
    strong = case.candidates[: case.strong]
    for name, offered in reversed(list(verdict.offers.items())):
        children = [*has, *(child for candidate, child in verdict.offers.items() if candidate in strong)]
        # The main article of a category belongs in that category's parents too.
        diffused = any(offered in above[child] for child in children if child != case.article.title)
        if diffused and not includes_all(facts.target(name)):
            verdict.withdraw(name, Rule.TOO_GENERAL)


def _is_listed(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name.casefold(), pattern.replace("_", " ").casefold()) for pattern in patterns)
