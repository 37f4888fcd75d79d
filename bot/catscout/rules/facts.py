"""The facts about categories that one batch of pages needs. A lookup may be a request to the wiki."""

from collections.abc import Iterable

from catscout.pages.graph import FactLookup
from catscout.pages.page import CategoryFacts

MAX_REDIRECTS = 3
NAMES_REMEMBERED = 2**15  # what is worked out from a name is kept, since the same ones come up page after page


class Facts:
    """Remembers what was looked up, and follows redirects in batches."""

    def __init__(self, lookup: FactLookup) -> None:
        self._lookup = lookup
        self._known: dict[str, CategoryFacts] = {}

    def fetch(self, names: Iterable[str]) -> dict[str, CategoryFacts]:
        """All that is known, once these names and the targets of their redirects are among it."""
        wanted = set(names)
        for _ in range(MAX_REDIRECTS + 1):
            unknown = sorted(name for name in wanted if name not in self._known)
            if not unknown:
                break
            answers = self._lookup(unknown)
            self._known |= {name: answers.get(name) or CategoryFacts(name) for name in unknown}
            wanted = {target for name in unknown if (target := self._known[name].redirect)}
        return self._known

    def target(self, name: str) -> CategoryFacts:
        """The category that a fetched name leads to: itself, unless it is a redirect."""
        category = self._known[name]
        for _ in range(MAX_REDIRECTS):
            if category.redirect not in self._known:
                break
            category = self._known[category.redirect]
        return category
