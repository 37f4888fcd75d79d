"""The records that dumps and live wikis are both read into."""

from dataclasses import dataclass

MAIN = 0
USER = 2
FILE = 6
MEDIAWIKI = 8
TEMPLATE = 10
CATEGORY = 14
MODULE = 828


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
    # As the bot first meets the page: the first revision that nobody touched for 15 minutes, unless it is the latest.
    created: str = ""
    first_text: str | None = None
    has_history: bool = False  # earlier revisions were seen, whether or not one of them is `first_text`
    disambiguation: bool = False  # a live wiki, or its page_props table, says that it is a disambiguation page
    live: bool = False  # it comes from a live wiki, so `categories` is complete even if it is empty

    @property
    def name(self) -> str:
        """The title without its namespace prefix."""
        return self.title if self.namespace == MAIN else self.title.partition(":")[2]

    @property
    def has_true_categories(self) -> bool:
        return self.live or bool(self.categories)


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
    # Only training finds these out, so a live wiki's facts lack them.
    holds_other_pages: bool = False  # it is for templates, files or other non-articles; any article has strayed in
    filled_by_templates: bool = False  # editors hardly ever add it by hand
    seldom_alone: bool = False  # templates fill it, and editors file its pages all the same, as they do with stubs
