"""Which articles are in which categories, and what is known of each category."""

from array import array
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial
from itertools import batched, chain, count
from pathlib import Path

import msgspec
import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.spill import SpilledStrings
from catscout.arrays.storage import Strings
from catscout.corpus.catalog import Categories, Lookup
from catscout.corpus.words import exact_keys
from catscout.errors import ModelError
from catscout.pages.categories import TemplateFacts, redirect_target, templates_behind
from catscout.pages.page import CategoryFacts
from catscout.support.progress import progress

_AT_ONCE = 10_000  # categories


class Membership:
    """Takes in batch after batch. Of two pages with one name, the later one counts."""

    def __init__(self, work: Path) -> None:
        self._work = work
        self._numbers: dict[str, int] = {}  # of the categories that articles link to
        self._links, self._starts = array("i"), array("i", [0])
        self._records, self._next_record = SpilledStrings(work / "category-pages"), count()
        self._record_of: dict[str, int] = {}
        self._redirects: dict[str, str | None] = {}
        self._templates: dict[str, str] = {}  # as JSON, which takes less memory

    def add_articles(self, linked: Iterable[str]) -> None:
        numbers = self._numbers
        for names in linked:
            self._links.extend([numbers.setdefault(name, len(numbers)) for name in names.split("|") if name])
            self._starts.append(len(self._links))

    def add_categories(self, records: Strings) -> None:
        self._records.append(records)
        for facts in map(_category, records):
            self._record_of[facts.name] = next(self._next_record)
            if facts.redirect or facts.name in self._redirects:
                self._redirects[facts.name] = facts.redirect

    def add_templates(self, records: Strings) -> None:
        self._templates.update((_template(record).name, record) for record in records)

    def finish(self) -> tuple[Categories, csr_array]:
        """The categories, and the matrix of articles by those that have members."""
        pages = len(self._starts) - 1
        if not self._links:
            raise ModelError(f"none of the {pages:,} articles links to a category, so there is nothing to learn from")
        targets = [redirect_target(name, self._redirects) for name in self._numbers]
        column = {name: place for place, name in enumerate(sorted(set(targets)))}
        columns = np.array([column[name] for name in targets], np.int32)[np.asarray(self._links)]
        members = csr_array((np.ones(len(columns), np.float32), columns, self._starts), shape=(pages, len(column)))
        members.sum_duplicates()  # a page may link both to a category and to a redirect to it
        members.data[:] = 1
        names = [*column, *sorted(name for name in self._record_of if name not in column)]
        records = self._described(names, np.pad(members.sum(axis=0), (0, len(names) - len(column))).astype(int))
        return Categories(Strings.of(names), records, Lookup.of(exact_keys(names)), len(column)), members

    def _described(self, names: list[str], sizes: Iterable[int]) -> Strings:
        pages, described = self._records.strings(), SpilledStrings(self._work / "categories")
        behind = lru_cache(_AT_ONCE)(partial(templates_behind, lookup=self._template))

        def describe(name: str, size: int) -> CategoryFacts:
            facts = _category(pages[self._record_of[name]]) if name in self._record_of else CategoryFacts(name)
            templates = dict(chain.from_iterable(behind(template).items() for template in facts.templates))
            hidden, members = facts.hidden or any(templates.values()), max(facts.members, int(size))
            return replace(facts, templates=tuple(sorted(templates)), hidden=hidden, members=members)

        for some in batched(
            map(describe, progress("describing", names, unit="categories"), sizes, strict=False), _AT_ONCE
        ):
            described.append(Strings.as_json(some))
        return described.strings()

    def _template(self, name: str) -> TemplateFacts | None:
        return _template(self._templates[name]) if name in self._templates else None


_category = msgspec.json.Decoder(CategoryFacts).decode
_template = msgspec.json.Decoder(TemplateFacts).decode
