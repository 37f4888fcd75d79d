"""What is known of each category, whoever its members are."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from catscout.arrays.sparse import Bools, Ints
from catscout.arrays.spill import SpilledStrings
from catscout.arrays.storage import Strings
from catscout.corpus.catalog import decode_facts
from catscout.pages.categories import redirect_target
from catscout.pages.page import CategoryFacts
from catscout.pages.site import SiteInfo

LEAST_OTHER_PAGES = 3  # a subject's category often holds a navigation box or two
FILES_PER_PAGE = 3  # and more often pictures, so they count for less
MOST_STRAYS_AMONG_FILES = 10  # with more articles than this, a category is theirs too


class CategoryPages:
    """Takes in batch after batch. Of two records with one name, the later one counts."""

    def __init__(self, site: SiteInfo, work: Path) -> None:
        self.site = site
        self.name_of_id: dict[int, str] = {}
        self.hidden: set[str] = set()
        self.other_pages = Counter[str]()  # templates, help pages and the like in each category
        self.files = Counter[str]()
        self.english: dict[str, str] = {}  # these two override the records
        self.parents: dict[str, list[str]] = {}
        self._spilled = SpilledStrings(work / "category-pages")
        self._record_count = 0
        self._record_of: dict[str, int] = {}
        self._redirects: dict[str, str | None] = {}

    def add(self, records: Strings, ids: Ints | None = None) -> None:
        self._spilled.append(records)
        for place, facts in enumerate(map(decode_facts, records)):
            self._record_of[facts.name] = self._record_count + place
            if ids is not None:
                self.name_of_id[int(ids[place])] = facts.name
            if facts.redirect or facts.name in self._redirects:
                self._redirects[facts.name] = facts.redirect
            if facts.hidden:
                self.hidden.add(facts.name)
            else:
                self.hidden.discard(facts.name)
        self._record_count += len(records)

    def names(self) -> list[str]:
        """Of those that have a record."""
        return list(self._record_of)

    def targets(self, names: Iterable[str]) -> list[str]:
        """Where a link to each name files a page, or is meant to."""
        if self.site.has_variants:
            titled = {self.site.in_common_script(name): name for name in sorted(self._record_of, reverse=True)}
            for name in (names := list(names)):
                if name not in self._record_of and (title := titled.get(self.site.in_common_script(name))):
                    self._redirects[name] = title
        return [redirect_target(name, self._redirects) for name in names]

    def describe(
        self, names: Iterable[str], sizes: Ints, filled_by_templates: Bools, seldom_alone: Bools
    ) -> Iterable[CategoryFacts]:
        """`sizes` are the numbers of articles."""
        records = self._spilled.strings()
        described = zip(names, sizes.tolist(), filled_by_templates.tolist(), seldom_alone.tolist(), strict=True)
        for name, size, is_filled, is_seldom_alone in described:
            if name in self._record_of:
                facts = decode_facts(records[self._record_of[name]])
            else:
                facts = CategoryFacts(name, redirect=self._redirects.get(name))
            yield replace(
                facts,
                members=max(facts.members, size),
                hidden=name in self.hidden,
                parents=tuple(self.parents.get(name, facts.parents)),
                english=self.english.get(name, facts.english),
                holds_other_pages=self._holds_other_pages(name, size),
                filled_by_templates=is_filled,
                seldom_alone=is_seldom_alone,
            )

    def _holds_other_pages(self, name: str, articles: int) -> bool:
        others = self.other_pages[name]
        if articles <= MOST_STRAYS_AMONG_FILES:
            others += self.files[name] // FILES_PER_PAGE
        return others >= LEAST_OTHER_PAGES and others > articles
