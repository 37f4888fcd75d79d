"""Facts about categories, remembered until the feed shows that they may have changed."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import timedelta

from catscout.pages.page import CATEGORY, TEMPLATE, CategoryFacts
from catscout.pages.site import Title
from catscout.review.state.records import State
from catscout.wiki.records import Change, Wiki

_LIFETIME = timedelta(hours=6)  # for changes that the feed does not show, such as imports
_LOG_LIFETIME = timedelta(days=7)
_LOG_LOOKUPS = 50  # at a time; each is a request
_RENAMES_KEPT = 5000


class FactCache:
    def __init__(self, wiki: Wiki, state: State) -> None:
        self._wiki = wiki
        self._kept = state.facts
        self._renamed = state.renamed
        self._deleted = state.deleted
        self._pageless: dict[str, CategoryFacts] = {}  # these depend on their members, so they last for one run

    def __call__(self, names: Collection[str]) -> dict[str, CategoryFacts]:
        unknown = {name for name in names if name not in self._kept and name not in self._pageless}
        for name, facts in self._wiki.facts(sorted(unknown)).items():
            if facts.has_page:
                self._kept[name] = (self._wiki.now(), facts)
            else:
                self._pageless[name] = facts
        return {name: self._kept[name][1] if name in self._kept else self._without_page(name) for name in names}

    def known(self) -> list[str]:
        return [*self._kept, *self._pageless]

    def _without_page(self, name: str) -> CategoryFacts:
        """A category keeps its members when its page is moved or deleted, but nobody should add to them."""
        facts = self._pageless[name]
        if name in self._renamed:
            return replace(facts, redirect=self._renamed[name])
        return replace(facts, members=0) if name in self._deleted and self._deleted[name][1] else facts

    def read_logs(self, names: Collection[str]) -> None:
        """Finds out which of these categories once had a page, and what became of it."""
        pageless = [name for name, facts in self(names).items() if not facts.has_page and not facts.redirect]
        for name in sorted(set(pageless) - self._deleted.keys())[:_LOG_LOOKUPS]:
            removal = self._wiki.removal(self._wiki.site.full(Title(CATEGORY, name)))
            self._deleted[name] = (self._wiki.now(), removal is not None)
            if removal:
                self._note_move(name, removal.moved_to)

    def note_rename(self, old: str, new: str) -> None:
        self._renamed.pop(new, None)  # it may have been moved back
        self._renamed[old] = new
        if len(self._renamed) > _RENAMES_KEPT:
            del self._renamed[next(iter(self._renamed))]

    def _note_move(self, name: str, target: str) -> None:
        title = self._wiki.site.parse(target)
        if title and title.namespace == CATEGORY:
            self.note_rename(name, title.name)

    def start_run(self) -> None:
        now = self._wiki.now()
        self._pageless.clear()
        _drop(self._kept, [name for name, (time, _) in self._kept.items() if abs(now - time) > _LIFETIME])
        _drop(self._deleted, [name for name, (time, _) in self._deleted.items() if abs(now - time) > _LOG_LIFETIME])

    def refresh(self, changes: Collection[Change]) -> None:
        changed = {_name(title) for change in changes if change.namespace == CATEGORY for title in change.titles}
        templates = {_name(title) for change in changes if change.namespace == TEMPLATE for title in change.titles}
        if templates:
            changed |= {name for name, (_, facts) in self._kept.items() if not templates.isdisjoint(facts.templates)}
        _drop(self._kept, changed)
        _drop(self._pageless, changed)
        for change in changes:
            if change.namespace == CATEGORY and change.kind in ("moved", "deleted"):
                self._deleted[_name(change.title)] = (self._wiki.now(), True)
                self._note_move(_name(change.title), change.target)


def _name(title: str) -> str:
    return title.partition(":")[2]


def _drop[Value](cache: dict[str, Value], names: Iterable[str]) -> None:
    for name in names:
        cache.pop(name, None)
