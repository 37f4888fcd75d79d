"""Pages tagged for deletion may be attacks or copyright violations, so the bot does not name them."""

import re
from collections.abc import Iterable
from fnmatch import translate

from catscout.pages.categories import template_names
from catscout.pages.page import CATEGORY, TEMPLATE, Page
from catscout.pages.site import SiteInfo
from catscout.pages.wikitext import visible
from catscout.settings import FeedSettings

TEMPLATES = (
    *("Db", "Db-*", "Delete", "Deletion", "Deletion request", "Speedy", "Speedy delet*", "Speedydelete", "QD", "Del"),
    *("Afd", "Afd1", "Afdm", "Article for deletion*", "Prod", "Prod blp*", "Proposed deletion*", "Mfd"),
    *("Copyvio*", "Attack page", "Löschen", "SLA", "Schnelllöschen", "Löschantrag*", "URV", "Suppression*"),
    *("Destruir", "Cancella subito", "Cancellazione", "Nuweg", "Ek", "К удалению", "Уд-*", "即時削除*", "快速删除"),
)
# A tag's many shortcuts all file the page in one of these.
CATEGORIES = (
    *("*for speedy deletion*", "*for deletion*", "Proposed deletion*", "*deletion requests*", "Attack pages*"),
    *(
        "*tagged for copyright problems*",
        "*copyright violations*",
        "*Schnelllöschen",
        "*Löschkandidat*",
        "Wikipedia:URV",
    ),
)


class DeletionTags:
    def __init__(self, feed: FeedSettings, site: SiteInfo) -> None:
        self._site = site
        self.templates = _with_typed(TEMPLATES, feed.deletion_templates, TEMPLATE, site)
        self.categories = _with_typed(CATEGORIES, feed.deletion_categories, CATEGORY, site)
        self._templates = _any_of(self.templates)
        self._categories = _any_of(self.categories)

    def on(self, page: Page) -> bool:
        templates = template_names(visible(page.text), self._site)
        return any(map(self._templates.match, templates)) or any(map(self._categories.match, page.categories))


def _with_typed(usual: Iterable[str], typed: Iterable[str], namespace: int, site: SiteInfo) -> list[str]:
    own = [title.name for name in typed if (title := site.parse(name.strip("{}[]"), namespace))]
    return [*usual, *own]


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)), re.I)
