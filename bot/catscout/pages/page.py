"""The records that dumps and live wikis are both read into."""

from dataclasses import dataclass

MAIN, USER, TEMPLATE, CATEGORY = 0, 2, 10, 14


@dataclass(frozen=True, slots=True)
class Page:
    """A page at its latest revision."""

    title: str  # with its namespace prefix
    text: str
    namespace: int = MAIN
    id: int = 0
    revision: int = 0
    timestamp: str = ""  # as MediaWiki writes it: 2020-01-31T12:00:00Z
    redirect: str | None = None  # the target's title
    content_model: str = "wikitext"
    categories: tuple[str, ...] = ()  # as a live wiki lists them, so with those that templates add
    created: str = ""  # these two describe the first revision, where it is known and is not the latest
    first_text: str | None = None


@dataclass(frozen=True, slots=True)
class CategoryFacts:
    """What a dump or a live wiki knows about a category. No name has a namespace prefix."""

    name: str
    has_page: bool = False
    members: int = 0  # pages, not subcategories or files
    hidden: bool = False
    redirect: str | None = None  # hard or soft
    parents: tuple[str, ...] = ()
    templates: tuple[str, ...] = ()  # those on the category's page
    english: str | None = None  # the target of its English language link
