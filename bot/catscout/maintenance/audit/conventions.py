"""Where wikis keep a page in a category on purpose: main articles, and eponymous and non-diffusing categories."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

import numpy as np

from catscout.corpus.corpus import Corpus
from catscout.maintenance.audit.findings import Finding, Kind
from catscout.pages.graph import ancestors
from catscout.pages.page import CategoryFacts
from catscout.rules.facts import NAMES_REMEMBERED
from catscout.rules.marks import diffuses, includes_all, is_container
from catscout.rules.offering import Rules

_QUALIFIER = re.compile(r" \([^()]*\)$")
_LEVELS = 2  # between a redundant category and the one below it
_SHORTEST_STEM = 3
_LONGEST_ENDING = 3  # of a plural, such as the "ies" of "Galaxies"


class Conventions:
    def __init__(self, corpus: Corpus, rules: Rules) -> None:
        self._corpus = corpus
        self._rules = rules
        self._facts = lru_cache(NAMES_REMEMBERED)(self._read_facts)
        self._implied = lru_cache(NAMES_REMEMBERED)(self._read_implied)
        self._main_row = lru_cache(NAMES_REMEMBERED)(self._find_main_row)

    def allow_removal(self, row: int, finding: Finding, has: Collection[str]) -> bool:
        if finding.remove is None:
            return True
        category = self._facts(finding.remove)
        if self._rules.is_closed(category) and not _may_be_emptied(category, finding.kind):
            return False
        if self._belongs_as_main_article(row, finding, has):
            return False
        if finding.kind == Kind.MISFILED:
            return True
        if includes_all(category):
            return False
        if finding.add:
            return diffuses(self._facts(finding.add))
        return finding.remove in self._implied(finding.reasons[0].items[0])

    def _belongs_as_main_article(self, row: int, finding: Finding, has: Collection[str]) -> bool:
        """The main article of a category belongs in it, and in the categories that it is in."""
        title = finding.title
        for name in filter(None, {*has, finding.add, title}):
            is_main = is_named_for(name, title) or self._main_row(name) == row
            if is_main and finding.remove in (name, *self._facts(name).parents):
                return True
        return False

    def _read_implied(self, name: str) -> set[str]:
        """The categories that a page is in by being in this one."""
        return ancestors([name], self._implying, _LEVELS, diffuses)[name]

    def _implying(self, names: Collection[str]) -> dict[str, CategoryFacts]:
        """An eponymous category is one of its parent's kind, and its members are not: not all in France are countries.

        It is known by its main article, which is in the parent too.
        """
        implying = {}
        for name in names:
            facts = self._facts(name)
            row = self._main_row(name)
            shared = self._corpus.categories_of(np.array([row]))[0] if row >= 0 else []
            implying[name] = replace(facts, parents=tuple(parent for parent in facts.parents if parent not in shared))
        return implying

    def _find_main_row(self, name: str) -> int:
        return int(self._corpus.titles.find([name])[0])

    def _read_facts(self, name: str) -> CategoryFacts:
        return self._corpus.categories.facts([name]).get(name) or CategoryFacts(name)


def is_named_for(category: str, title: str) -> bool:
    """Whether the two differ at most in case, in a qualifier in brackets, or in an ending such as a plural's."""
    name, subject = (_QUALIFIER.sub("", text).casefold() for text in (category, title))
    stem = subject[:-1]
    if name == subject or len(stem) < _SHORTEST_STEM or not name.startswith(stem):
        return name == subject
    ending = name.removeprefix(stem)
    return ending.isalpha() and len(ending) <= _LONGEST_ENDING


def _may_be_emptied(category: CategoryFacts, kind: Kind) -> bool:
    """No article should be added to these, so one that is there may well be taken out."""
    return category.holds_other_pages or (is_container(category) and kind != Kind.MISFILED)
