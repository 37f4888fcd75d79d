"""What the report must tell editors about their lists."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

MOST_QUOTED = 100  # characters of a line


class Doubt(StrEnum):
    """Why a line was not understood."""

    NO_CATEGORY = "no-category"  # it matches no real category
    NO_PAGE = "no-page"  # it rejects a category for a page that does not exist
    EVERYTHING = "everything"  # a wildcard that would block every category
    UNCLEAR = "unclear"  # it can be read in more than one way, or in none


class Damage(StrEnum):
    """Why a list cannot be read whole."""

    DELETED = "deleted"
    REDIRECT = "redirect"  # to a page that is missing, or that cannot be the list
    UNCLOSED_COMMENT = "unclosed-comment"
    TOO_LONG = "too-long"  # too many lines or wildcards, or too long a line


@dataclass(frozen=True, slots=True)
class UnclearLine:
    page: str
    line: str  # anyone's text, cut to one short line
    cause: Doubt
    right_form: str = ""  # the line as it may have been meant, in wikitext; empty if there is no telling

    @classmethod
    def quoting(cls, page: str, line: str, cause: Doubt, right_form: str) -> Self:
        return cls(page, line[:MOST_QUOTED], cause, right_form)


@dataclass(frozen=True, slots=True)
class KeptList:
    """What an earlier run read on this page stays in force."""

    page: str
    cause: Damage
