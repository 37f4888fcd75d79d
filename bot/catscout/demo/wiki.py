"""The sample wiki in memory, with as much of a wiki's behaviour as a run needs."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import asdict, replace
from datetime import UTC, datetime

from catscout.demo.sample import Sample
from catscout.model.store import Model
from catscout.pages.page import MAIN, CategoryFacts
from catscout.wiki.records import Change, Edit, Listing, LivePage, Removal, Revision, Text, Version


class SampleWiki:
    """A wiki on which the sample's newest pages have just been created. Nothing on it is ever moved or deleted."""

    user = "CatBot"
    main_page = "Main Page"
    limit = 50
    article_namespaces = frozenset({MAIN})
    fallbacks: tuple[str, ...] = ()

    def __init__(self, sample: Sample, model: Model) -> None:
        self.site = sample.site
        self.saved: dict[str, Text] = {}
        self._model = model
        self._opened = self.now()
        self._new = {
            number: LivePage(**asdict(replace(page, id=number, revision=number)))
            for number, page in enumerate(sample.new_pages, 1)
        }
        pages = (*sample.pages, *self._new.values())
        self._listings = {page.title: Listing(page.id, page.namespace, page.title, page.revision) for page in pages}

    def now(self) -> datetime:
        return datetime.now(UTC)

    def changes(self, since: datetime, edits: bool) -> Iterator[Change]:
        return (Change(page.title, self._opened, "arrived", page.id, MAIN, page.title) for page in self._new.values())

    def latest_changes(self, since: datetime) -> Iterator[Change]:
        return reversed(list(self.changes(since, edits=True)))

    def titled_pages(self, titles: Collection[str]) -> list[LivePage]:
        by_title = {page.title: page for page in self._new.values()}
        return [by_title[title] for title in titles if title in by_title]

    def pages(self, ids: Collection[int]) -> list[LivePage]:
        return [self._new[page] for page in ids if page in self._new]

    def can_read_pages(self) -> bool:
        return True

    def look_up(self, titles: Collection[str]) -> dict[str, Listing]:
        return {title: self._listings[title] for title in titles if title in self._listings}

    def listings(self, titles: Collection[str]) -> dict[str, Listing]:
        return self.look_up(titles)

    def other_names(self, templates: Collection[str]) -> dict[str, Collection[str]]:
        return dict.fromkeys(templates, ())

    def removal(self, title: str) -> Removal | None:
        return None

    def versions(self, title: str, newest: int) -> list[Version]:
        return [Version(newest, self.now(), self.user)]

    def old_texts(self, revisions: Collection[int]) -> dict[int, str]:
        return {}

    def revisions(self, ids: Collection[int]) -> dict[int, Revision]:
        return {
            page.revision: Revision(hidden=False, latest=True, page=page.id, title=page.title)
            for page in self._new.values()
            if page.revision in ids
        }

    def facts(self, names: Collection[str]) -> Mapping[str, CategoryFacts]:
        return {name: CategoryFacts(name) for name in names} | dict(self._model.facts(names))

    def latest(self, titles: Collection[str]) -> dict[str, int]:
        return {title: page.revision for title, page in self.texts(titles).items()}

    def texts(self, titles: Collection[str]) -> dict[str, Text]:
        return {title: self.saved.get(title, Text(title)) for title in titles}

    def write(self, prepare: Callable[[], Edit | None]) -> int | None:
        if not (edit := prepare()):
            return None
        self.saved[edit.base.title] = Text(edit.base.title, edit.text, edit.base.revision + 1)
        return edit.base.revision + 1
