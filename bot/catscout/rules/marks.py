"""What a category's templates and name say about how it is to be used."""

import re

from catscout.pages.page import CategoryFacts

_CONTAINER_TEMPLATE = re.compile(
    r"(?:container|meta)[ -]?(?:cat|category|kategorie)|container|parent ?(?:only )?cat(?:egory)?", re.I
)
_CLOSED_TEMPLATE = re.compile(
    r"(?:maintenance|tracking|hidden|wikipedia|administrative|stub|template|user|disambiguation)[ -]?"
    r"(?:cat|category|kategorie)|category (?:disambiguation|ambiguous)"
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
# The review script uses these two as well, so they keep to syntax that JavaScript reads.
NOT_DIFFUSING = re.compile(
    r"non-?diffusing(?: subcat(?:egory)?)?|distinguished subcategory|eponymous(?: category)?", re.I
)
ALL_INCLUDED = re.compile(r"all ?included|non-?diffusing parent category", re.I)


def is_housekeeping(category: CategoryFacts) -> bool:
    """Hidden, maintenance, stub, container and disambiguation categories say nothing about a page's subject."""
    named = any(_CLOSED_NAME.search(name) for name in (category.name, category.english or ""))
    return (
        category.hidden
        or category.seldom_alone
        or named
        or is_container(category)
        or _is_marked(category, _CLOSED_TEMPLATE)
    )


def is_container(category: CategoryFacts) -> bool:
    """Whether it is meant to hold subcategories alone."""
    return _is_marked(category, _CONTAINER_TEMPLATE)


def diffuses(category: CategoryFacts) -> bool:
    """Whether its members are to be left out of its parents, as is usual."""
    return not _is_marked(category, NOT_DIFFUSING)


def includes_all(category: CategoryFacts) -> bool:
    """Whether it is meant to hold the members of its subcategories too."""
    return _is_marked(category, ALL_INCLUDED)


def _is_marked(category: CategoryFacts, pattern: re.Pattern[str]) -> bool:
    return any(map(pattern.fullmatch, category.templates))
