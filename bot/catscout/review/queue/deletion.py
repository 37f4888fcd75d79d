"""Pages tagged for deletion may be attacks or copyright violations, so the bot does not name them."""

from collections.abc import Iterable

from catscout.languages.conventions import Names
from catscout.pages.page import CATEGORY, TEMPLATE
from catscout.pages.site import SiteInfo
from catscout.settings import FeedSettings

# A wiki's own tag is known by a redirect or a language link of such a name. A shortcut like "Del" may lead to anything.
_UNMISTAKABLE = (
    *("Delete", "Db", "Db-*", "Deletion request", "Speedy delet*", "Speedydelete", "Afd", "Article for deletion*"),
    *("Proposed deletion*", "Prod blp*", "Copyvio", "Copyviocore", "Attack page"),
)


class DeletionTags:
    def __init__(self, feed: FeedSettings, site: SiteInfo) -> None:
        own_templates = _names(feed.deletion_templates, TEMPLATE, site)
        own_categories = _names(feed.deletion_categories, CATEGORY, site)
        self.templates = [*site.conventions.templates("deletion").patterns, *own_templates]
        self.categories = [*site.conventions.categories("deletion").patterns, *own_categories]
        self._typed = Names(tuple(self.templates))
        self._reached = Names((*_UNMISTAKABLE, *own_templates))
        self._categories = Names(tuple(self.categories))

    def are_among(self, typed: Iterable[str], reached: Iterable[str], categories: Iterable[str]) -> bool:
        """`typed` are the templates in a page's text. `reached` are all that it uses, each under all its names."""
        return (
            any(name in self._typed for name in typed)
            or any(name in self._reached for name in reached)
            or any(name in self._categories for name in categories)
        )


def _names(typed: Iterable[str], namespace: int, site: SiteInfo) -> list[str]:
    return [title.name for name in typed if (title := site.parse(name.strip("{}[]"), namespace))]
