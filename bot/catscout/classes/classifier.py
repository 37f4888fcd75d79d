"""A model's classes at work: on the pages it was trained from, and on new ones."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np

from catscout.arrays.sparse import Floats, Ints
from catscout.classes.building import built_family, require_known
from catscout.classes.definitions import Definitions, families, read_definitions
from catscout.classes.embedding.points import Placed
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.family import Family, Summary
from catscout.classes.learning.kernel_ridge import MEMBER
from catscout.classes.learning.naming import descriptions
from catscout.model.store import Model
from catscout.pages.article import passed_over, read_article
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo


@dataclass(frozen=True, slots=True)
class Member:
    name: str  # of the class
    title: str
    probability: float


class Classes:
    """`site` is that of the live wiki, where there is one: it knows the aliases that a dump lacks."""

    def __init__(self, model: Model, definitions: Definitions, site: SiteInfo | None = None) -> None:
        self._site = site or model.site
        self.definitions = definitions
        self._atlas = PageEmbeddings(model.corpus, model.folder)
        self._families = [family for group in families(definitions) if (family := built_family(self._atlas, group))]

    @classmethod
    def open(cls, model: Model, site: SiteInfo | None = None) -> Self:
        return cls(model, read_definitions(model.folder.parent), site)

    @property
    def summaries(self) -> list[Summary]:
        return sorted((one for family in self._families for one in family.summaries), key=lambda one: one.name)

    @property
    def names(self) -> list[str]:
        return [summary.name for summary in self.summaries]

    def find(self, names: Collection[str] = (), least: float = MEMBER) -> Iterator[Member]:
        """The members among the model's pages. No names means every class."""
        require_known(names, self.names)
        if wanted := set(names or self.names):
            yield from self._atlas.search(partial(self._among, wanted, least))

    def _among(self, names: Collection[str], least: float, rows: Ints, placed: Placed) -> Iterator[Member]:
        corpus, points, filed = self._atlas.corpus, placed.whole(), placed.has_categories()
        for family in self._with_any(names):
            found = family.probabilities(points, filed, lambda places: descriptions(corpus, rows[places]), least)
            for place, name, probability in _accepted(family, family.with_stated(found, rows), least):
                if name in names:
                    yield Member(name, corpus.titles.names[rows[place]], probability)

    def members(self, pages: Sequence[Page], names: Collection[str] | None = None) -> list[dict[str, float]]:
        """For each page, the classes that it belongs to, with their probabilities."""
        found: list[dict[str, float]] = [{} for _ in pages]
        chosen = self._with_any(self.names if names is None else names)
        readable = [place for place, page in enumerate(pages) if not passed_over(page)]
        if not (chosen and readable):
            return found
        articles = [read_article(pages[place], self._site) for place in readable]
        placed, rows = self._atlas.space.place_articles(articles), self._own_rows([pages[place] for place in readable])
        texts = [" | ".join([a.title, a.lead, *a.categories, *(value for _, value in a.fields)]) for a in articles]
        points, filed = placed.whole(), placed.has_categories()
        for family in chosen:
            probabilities = family.probabilities(points, filed, lambda places: [texts[place] for place in places])
            probabilities[rows >= 0] = family.with_stated(probabilities[rows >= 0], rows[rows >= 0])
            for place, name, probability in _accepted(family, probabilities, MEMBER):
                found[readable[place]][name] = probability
        return found

    @property
    def ties(self) -> dict[str, str]:
        """The category that is tied to each class that has one."""
        return {name: definition.tie for name, definition in self.definitions.items() if definition.tie}

    def _own_rows(self, pages: Sequence[Page]) -> Ints:
        """-1 for a page that the model lacks. One that has replaced a redirect is not the redirect's old target."""
        titles = self._atlas.corpus.titles
        rows = titles.find([page.title for page in pages])
        same = [row >= 0 and titles.names[row] == page.title for row, page in zip(rows, pages, strict=True)]
        return np.where(same, rows, -1)

    def _with_any(self, names: Collection[str]) -> list[Family]:
        return [family for family in self._families if not set(family.names).isdisjoint(names)]


def _accepted(family: Family, found: Floats, least: float) -> Iterator[tuple[int, str, float]]:
    places, columns = np.nonzero(found >= least)
    names = np.array(family.names, object)[columns]
    return zip(places.tolist(), names.tolist(), found[places, columns].tolist(), strict=True)
