"""Facts about categories, remembered until the feed shows that they may have changed."""

from collections.abc import Collection
from datetime import timedelta

from catscout.pages.page import CATEGORY, TEMPLATE, CategoryFacts
from catscout.review.state.records import State
from catscout.wiki.records import Change, Wiki

_LIFETIME = timedelta(hours=6)  # for changes that the feed does not show, such as imports


class FactCache:
    def __init__(self, wiki: Wiki, state: State) -> None:
        self._wiki, self._kept = wiki, state.facts
        self._pageless: dict[str, CategoryFacts] = {}  # these depend on their members, so they last for one run

    def __call__(self, names: Collection[str]) -> dict[str, CategoryFacts]:
        unknown = {name for name in names if name not in self._kept and name not in self._pageless}
        for name, facts in self._wiki.facts(sorted(unknown)).items():
            if facts.has_page:
                self._kept[name] = (self._wiki.now(), facts)
            else:
                self._pageless[name] = facts
        return {name: self._pageless.get(name) or self._kept[name][1] for name in names}

    def refresh(self, changes: Collection[Change]) -> None:
        categories, templates = (
            {change.title.partition(":")[2] for change in changes if change.namespace == namespace}
            for namespace in (CATEGORY, TEMPLATE)
        )
        oldest = self._wiki.now() - _LIFETIME
        self._pageless.clear()
        for name, (time, facts) in list(self._kept.items()):
            if time < oldest or name in categories or not templates.isdisjoint(facts.templates):
                del self._kept[name]
