"""The templates that a model keeps, so that a single text can be filed as its wiki would file it."""

from dataclasses import dataclass, field
from functools import partial

import msgspec
import numpy as np

from catscout.arrays.sparse import find
from catscout.arrays.storage import Strings
from catscout.corpus.catalog import Lookup
from catscout.corpus.words import Keys, exact_keys
from catscout.pages.page import CATEGORY, TEMPLATE
from catscout.pages.site import SiteInfo, Title
from catscout.pages.templates.library import Library, Template


@dataclass(frozen=True)
class Templates:
    """Empty for a wiki without template pages, and in a model of format 1."""

    records: Strings = field(default_factory=lambda: Strings.of([]))  # Template as JSON
    lookup: Lookup = field(default_factory=Lookup.empty)  # by key_text, as written and then in the common script
    category_pages: Keys = field(default_factory=lambda: exact_keys([]))  # sorted; for #ifexist

    def __bool__(self) -> bool:
        return len(self.records) > 0

    def library(self, site: SiteInfo) -> Library:
        return Library(site, partial(self._template, site), partial(self._exists, site))

    def _template(self, site: SiteInfo, title: Title) -> Template | None:
        text = key_text(title)
        places = self.lookup(exact_keys([text, site.in_common_script(text)]))
        return next((_decode(self.records[place]) for place in places.tolist() if place >= 0), None)

    def _exists(self, site: SiteInfo, title: Title) -> bool | None:
        if title.namespace == TEMPLATE:
            return self._template(site, title) is not None
        if title.namespace == CATEGORY and len(self.category_pages):
            return bool(find(self.category_pages, exact_keys([site.in_common_script(title.name)]))[0] >= 0)
        return None


def key_text(title: Title) -> str:
    return f"{title.namespace}:{title.name}"


def category_keys(names: list[str], site: SiteInfo) -> Keys:
    return np.sort(exact_keys(map(site.in_common_script, names)))


_decode = msgspec.json.Decoder(Template).decode
