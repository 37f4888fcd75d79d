"""The sample wiki in memory, with as much of a wiki's behaviour as a run needs."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime

from catscout.demo.sample import Sample
from catscout.model.store import Model
from catscout.pages.page import MAIN, CategoryFacts, Page
from catscout.wiki.records import Change, Edit, Revision, Text


class SampleWiki:
    """A wiki on which the sample's newest pages have just been created."""

    user, main_page, limit, article_namespaces = "CatBot", "Main Page", 50, frozenset({MAIN})
    fallbacks: tuple[str, ...] = ()

    def __init__(self, sample: Sample, model: Model) -> None:
        self.site, self._model = sample.site, model
        self._new = {
            number: replace(page, id=number, revision=number) for number, page in enumerate(sample.new_pages, 1)
        }
        self.saved: dict[str, Text] = {}

    def now(self) -> datetime:
        return datetime.now(UTC)

    def changes(self, since: datetime, edits: bool) -> Iterator[Change]:
        return (Change(page.title, self.now(), "arrived", page.id, MAIN, page.title) for page in self._new.values())

    def pages(self, ids: Collection[int]) -> list[Page]:
        return [self._new[page] for page in ids]

    def revisions(self, ids: Collection[int]) -> dict[int, Revision]:
        return dict.fromkeys(ids, Revision(hidden=False, latest=True))

    def facts(self, names: Collection[str]) -> Mapping[str, CategoryFacts]:
        return {name: CategoryFacts(name) for name in names} | dict(self._model.facts(names))

    def latest(self, titles: Collection[str]) -> dict[str, int]:
        return {title: page.revision for title, page in self.texts(titles).items()}

    def texts(self, titles: Collection[str]) -> dict[str, Text]:
        return {title: self.saved.get(title, Text(title)) for title in titles}

    def template_names(self, english: Collection[str]) -> dict[str, list[str]]:
        return {name: [name] for name in english}

    def write(self, prepare: Callable[[], Edit | None]) -> int | None:
        if not (edit := prepare()):
            return None
        self.saved[edit.base.title] = Text(edit.base.title, edit.text, edit.base.revision + 1)
        return edit.base.revision + 1
