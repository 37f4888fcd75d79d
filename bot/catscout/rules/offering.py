"""What may be offered: only what an editor may add. The facts come from a dump or from the live wiki alike."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property

from catscout.pages.article import Article
from catscout.pages.graph import FactLookup, ancestors
from catscout.pages.page import CategoryFacts
from catscout.rules import claims, sensitive

MAX_DEPTH = 3  # further up, the graph wanders off the subject
MAX_REDIRECTS = 3

_CLOSED_TEMPLATE = re.compile(
    r"(?:container|maintenance|tracking|hidden|wikipedia|administrative|stub|template|user|disambiguation|meta)[ -]?"
    r"(?:cat|category|kategorie)|container|parent ?(?:only )?cat(?:egory)?|category (?:disambiguation|ambiguous)"
    r"|cat ?dab|(?:wpss|regional stub)[ -]?cat(?:egory)?|wartungskategorie|monthly clean-?up category",
    re.I,
)
# Only for names that no subject has, since filters on names overreach.
_CLOSED_NAME = re.compile(
    r"(?:^| )stubs?$|^(?:stub|hidden|tracking|container) categories|^maintenance$|^uncategori[sz]ed"
    r"|disambiguation(?: pages| categories)?$|^disambiguation|^redirects (?:from|to)\b"
    r"|^(?:all )?(?:articles|pages) (?:with|without|needing|lacking|using|containing|to be|for|that|which)\b"
    r"|^(?:all )?wikipedia (?:articles|pages|maintenance)|^candidates for (?:speedy )?deletion",
    re.I,
)
_NOT_DIFFUSING = re.compile(
    r"non-?diffusing(?: subcat(?:egory)?)?|distinguished subcategory|eponymous(?: category)?", re.I
)
_ALL_INCLUDED = re.compile(r"all ?included|non-?diffusing parent category", re.I)


@dataclass(frozen=True, slots=True)
class Policy:
    """The operator's part of the rules. Names may hold the wildcards * and ?."""

    sensitive: tuple[str, ...] = ()
    withhold_sensitive: bool = True
    never: tuple[str, ...] = ()
    closed_templates: tuple[str, ...] = ()  # further templates that mark a category as not for pages


@dataclass(frozen=True)
class Case:
    article: Article
    has: Sequence[str]
    candidates: Sequence[str]  # best first
    withheld: Callable[[str], bool] = lambda category: False
    strong: int | None = None  # only so many of the first candidates can push out a parent

    @cached_property
    def is_biography(self) -> bool:
        return sensitive.is_biography(self.article)


@dataclass(frozen=True)
class Rules:
    lookup: FactLookup
    contradict: Callable[[str, str], bool]
    is_single: Callable[[str], bool]
    policy: Policy = Policy()

    def offers(self, cases: Sequence[Case]) -> list[dict[str, str]]:
        """For each page, the candidates that may be offered, each with the name to offer it under."""
        facts = _Facts(self.lookup)
        facts.fetch(name for case in cases if case.candidates for name in (*case.has, *case.candidates))
        allowed = [self._allowed(case, facts) for case in cases]
        related = [
            (case, offers)
            for case, offers in zip(cases, allowed, strict=True)
            if offers and len(offers) + len(case.has) > 1
        ]
        names = {facts.target(name).name for case, offers in related for name in (*case.has, *offers)}
        above = ancestors(names, facts.fetch, MAX_DEPTH, lambda category: not _marked(category, _NOT_DIFFUSING))
        for case, offers in related:
            _drop_parents(case, offers, facts, above)
            self._drop_contradictions(case, offers, facts)
        return allowed

    def is_closed(self, category: CategoryFacts) -> bool:
        closed = {name.lower() for name in self.policy.closed_templates}
        return (
            is_housekeeping(category)
            or category.redirect is not None  # still a redirect, so one of a loop
            or not (category.has_page or category.members)
            or any(name.lower() in closed for name in category.templates)
            or _listed(category.name, self.policy.never)
        )

    def _allowed(self, case: Case, facts: _Facts) -> dict[str, str]:
        taken = {facts.target(name).name for name in case.has} if case.candidates else set()
        offers = {}
        for name in case.candidates:
            category = facts.target(name)
            english = category.english or category.name
            if not (
                category.name in taken
                or self.is_closed(category)
                or case.withheld(name)
                or case.withheld(category.name)
                or self._is_sensitive(category, case, facts)
                or not claims.is_supported(case.article, category.name, english, single=self.is_single(category.name))
            ):
                offers[name] = category.name
                taken.add(category.name)
        return offers

    def _is_sensitive(self, category: CategoryFacts, case: Case, facts: _Facts) -> bool:
        if not self.policy.withhold_sensitive:
            return False
        if _listed(category.name, self.policy.sensitive):
            return True
        others = (facts.target(name) for name in (*case.has, *case.candidates))
        return sensitive.is_sensitive(category.english or category.name) and (
            case.is_biography or any(sensitive.is_of_people(other.english or other.name) for other in others)
        )

    def _drop_contradictions(self, case: Case, offers: dict[str, str], facts: _Facts) -> None:
        settled = [facts.target(name).name for name in case.has]
        for name, offered in list(offers.items()):
            if any(self.contradict(offered, other) for other in settled):
                del offers[name]
            else:
                settled.append(offered)


def is_housekeeping(category: CategoryFacts) -> bool:
    """Hidden, maintenance, stub, container and disambiguation categories say nothing about a page's subject."""
    named = any(_CLOSED_NAME.search(name) for name in (category.name, category.english or ""))
    return category.hidden or named or _marked(category, _CLOSED_TEMPLATE)


def _drop_parents(case: Case, offers: dict[str, str], facts: _Facts, above: dict[str, set[str]]) -> None:
    """From the least probable up, so that of two categories in a cycle the more probable one stays."""
    has, strong = [facts.target(name).name for name in case.has], case.candidates[: case.strong]
    for name, offered in reversed(list(offers.items())):
        children = [*has, *(child for candidate, child in offers.items() if candidate in strong)]
        # The main article of a category belongs in that category's parents too.
        diffused = any(offered in above[child] for child in children if child != case.article.title)
        if diffused and not _marked(facts.target(name), _ALL_INCLUDED):
            del offers[name]


def _marked(category: CategoryFacts, pattern: re.Pattern[str]) -> bool:
    return any(map(pattern.fullmatch, category.templates))


def _listed(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name.casefold(), pattern.replace("_", " ").casefold()) for pattern in patterns)


class _Facts:
    """Remembers what was looked up, and follows redirects in batches."""

    def __init__(self, lookup: FactLookup) -> None:
        self._lookup, self._known = lookup, dict[str, CategoryFacts]()

    def fetch(self, names: Iterable[str]) -> dict[str, CategoryFacts]:
        wanted = set(names)
        for _ in range(MAX_REDIRECTS + 1):
            if wanted := {name for name in wanted if name not in self._known}:
                found = self._lookup(sorted(wanted))
                self._known |= {name: found.get(name) or CategoryFacts(name) for name in wanted}
                wanted = {target for name in wanted if (target := self._known[name].redirect)}
        return self._known

    def target(self, name: str) -> CategoryFacts:
        category = self._known[name]
        for _ in range(MAX_REDIRECTS):
            category = self._known.get(category.redirect or "", category)
        return category
