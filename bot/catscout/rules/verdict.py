"""What the rules say of a page's candidates."""

from dataclasses import dataclass, field
from enum import StrEnum


class Rule(StrEnum):
    """Why a candidate may not be offered."""

    ALREADY_THERE = "already-there"
    HOUSEKEEPING = "housekeeping"
    NOT_BY_HAND = "not-by-hand"
    NO_SUCH_CATEGORY = "no-such-category"
    NEVER = "never"
    WITHHELD = "withheld"
    SENSITIVE = "sensitive"
    NOT_STATED = "not-stated"
    UNSUPPORTED_DATE = "unsupported-date"
    NOT_LIVING = "not-living"
    TOO_GENERAL = "too-general"
    CONTRADICTION = "contradiction"

    @property
    def sentence(self) -> str:
        return _SENTENCES[self]


_SENTENCES = frozendict({
    Rule.ALREADY_THERE: "The page has this category, or is offered it under another name.",
    Rule.HOUSEKEEPING: "It is a hidden, maintenance, stub, container or disambiguation category.",
    Rule.NOT_BY_HAND: "Templates fill it, or it holds pages that are not articles.",
    Rule.NO_SUCH_CATEGORY: "The category has neither a page nor members, or its redirects lead nowhere.",
    Rule.NEVER: "The settings list it under categories.never.",
    Rule.WITHHELD: "Editors have blocked or rejected it.",
    Rule.SENSITIVE: "The page may be about a person, and the category, or one above it, makes a sensitive claim.",
    Rule.NOT_STATED: "The page may be about a person, and neither its words nor its categories bear out the name.",
    Rule.UNSUPPORTED_DATE: "The page does not give the year that the category names.",
    Rule.NOT_LIVING: "The page does not show that the person is alive.",
    Rule.TOO_GENERAL: "The page has, or is offered, a category below this one.",
    Rule.CONTRADICTION: "On this wiki it never goes with a category that the page has or is offered.",
})  # fmt: skip


@dataclass(frozen=True, slots=True)
class Verdict:
    """Every candidate of one page is in exactly one of the two."""

    offers: dict[str, str] = field(default_factory=dict)  # each with the name to offer it under, best first
    withheld: dict[str, Rule] = field(default_factory=dict)

    def withdraw(self, candidate: str, rule: Rule) -> None:
        del self.offers[candidate]
        self.withheld[candidate] = rule
