"""The first guard on people: recognises categories whose claim about a person needs a source and care."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from catscout.languages.people.lists import Topic, word_lists
from catscout.languages.people.phrases import Span, plain_words
from catscout.pages.graph import ancestors
from catscout.pages.page import CategoryFacts
from catscout.rules.facts import NAMES_REMEMBERED, Facts
from catscout.rules.statements import claims_nothing

MAX_LEVELS = 3
# Whole sports and professions are filed under a gender a few steps up, which their names do not claim.
_GENDER_LEVELS = 2

_A_PEOPLE = re.compile(r"(\w[\w'’-]*) people")
_A_CAUSE_OF_DEATH = re.compile(r"\b(?!century|millennium)[a-z]{4,} deaths\b", re.I)  # "Pneumonia deaths"


def is_sensitive(category: CategoryFacts) -> bool:
    """By its own name, or that of its English language link."""
    return any(topics_of(name) or _has_sensitive_form(name) for name in names_of(category))


def below_sensitive(names: Collection[str], facts: Facts, listed: Callable[[str], bool]) -> set[str]:
    """Those of the categories that lie below a sensitive one, or one that the operator has `listed`."""
    names = [name for name in names if not claims_nothing(name)]  # "2001 deaths" lies below "Death" and all that
    near = ancestors(names, facts.fetch, _GENDER_LEVELS)
    far = ancestors(names, facts.fetch, MAX_LEVELS)
    known = facts.fetch(set().union(*far.values()))

    def counts(ancestor: str, is_near: bool) -> bool:
        topics = {topic for name in names_of(known[ancestor]) for topic in topics_of(name)}
        return listed(ancestor) or bool(topics if is_near else topics - {"gender"})

    return {name for name in names if any(counts(ancestor, ancestor in near[name]) for ancestor in far[name])}


def names_of(category: CategoryFacts) -> tuple[str, ...]:
    return (category.name, category.english) if category.english else (category.name,)


@lru_cache(NAMES_REMEMBERED)
def topics_of(name: str) -> frozenset[Topic]:
    """The sensitive topics that a name touches, in any language that has a list."""
    topics = set()
    for listed in word_lists().sensitive:
        words = plain_words(name, accents=listed.accents)
        for topic, phrases in listed.topics.items():
            for span in phrases.spans(words):
                if not _is_within(span, listed.harmless.spans(words)):
                    topics.add(topic)
    return frozenset(topics)


def _is_within(span: Span, others: Iterable[Span]) -> bool:
    return any(other.start <= span.start and span.end <= other.end for other in others)


def _has_sensitive_form(name: str) -> bool:
    return _names_an_ethnic_group(name) or bool(_A_CAUSE_OF_DEATH.search(name))


def _names_an_ethnic_group(name: str) -> bool:
    """There are thousands, but English names them all alike: "Yaghan people"."""
    match = _A_PEOPLE.fullmatch(name)
    return match is not None and match[1].lower() not in word_lists().nationalities
