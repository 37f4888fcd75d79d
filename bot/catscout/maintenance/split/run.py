"""A whole `catscout split`: from a category's name to the lines that are printed."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import cast

import msgspec
import numpy as np

from catscout.arrays.sparse import Ints
from catscout.classes.building import known_rows
from catscout.classes.categories import CategoryTree
from catscout.classes.definitions import ClassError
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.telling import Feature, page_features
from catscout.maintenance.screening import Screen, Screened
from catscout.maintenance.split.groups import UNNAMED, Groups, given_groups, subcategory_groups, with_enough_examples
from catscout.maintenance.split.sorting import Choice, Sorter
from catscout.model.store import Model
from catscout.pages.page import CategoryFacts
from catscout.rules.marks import diffuses, includes_all
from catscout.rules.verdict import Rule
from catscout.support import listing
from catscout.support.escaping import printable
from catscout.support.listing import Row
lazy from catscout.maintenance.split.proposing import MIN_PAGES, Cluster, propose_clusters  # slow to import

log = logging.getLogger(__name__)

_COLUMNS = ("group", "probability", "title", "note")
_PROPOSAL_COLUMNS = ("group", "title", "words")
_SORTED_ALREADY = (Rule.ALREADY_THERE, Rule.TOO_GENERAL)  # it is in the group, or in a category below that
_ON_PEOPLE = (Rule.SENSITIVE, Rule.NOT_STATED)  # to cite one beside a name would hint at the claim that it withholds


@dataclass(frozen=True)
class SplitRequest:
    category: str  # as typed
    groups: Path | None = None  # a file of examples
    propose: bool = False  # even if there are subcategories
    count: int | None = None  # of groups to propose
    least: float = 0.5


def split_category(model: Model, screen: Screen, request: SplitRequest, form: str) -> Iterable[str]:
    splitter = _Splitter(model, screen, request)
    groups = splitter.groups()
    if groups:
        return listing.lines(form, splitter.sort(groups), _COLUMNS)
    if form == "quickcategories":
        raise ClassError("proposed groups have no names yet; save the table, name them, and give it as --groups FILE")
    clusters = splitter.propose()
    if form == "table":
        return splitter.as_groups_file(clusters)
    return listing.lines(form, splitter.cluster_rows(clusters), _PROPOSAL_COLUMNS)


class _Splitter:
    def __init__(self, model: Model, screen: Screen, request: SplitRequest) -> None:
        self._corpus = model.corpus
        self._embeddings = PageEmbeddings(model.corpus, model.folder)
        self._tree = CategoryTree(model.corpus)
        self._screen = screen
        self._request = request
        self._category = screen.names.existing(request.category)
        self._pages = self._members()
        if not len(self._pages):
            raise ClassError(f"the model knows no page that is directly in {self._category!r}, so none is to be sorted")

    def groups(self) -> Groups:
        if self._request.groups:
            return given_groups(self._corpus, self._screen, self._request.groups, self._category)
        if self._request.propose or self._request.count:
            return {}
        return subcategory_groups(self._screen, self._tree, self._category)

    def sort(self, groups: Groups) -> list[Row]:
        """Every page once: group by group and best first, and then the leftovers."""
        choices = {choice.row: choice for choice in self._choose(groups)}
        least = self._request.least
        proposed = {row: [choice.group] if choice.probability >= least else [] for row, choice in choices.items()}
        facts = self._screen.facts([self._category, *groups])
        pages = list(self._screen.check(proposed, leaving=self._category))
        rows = sorted((self._row(page, choices[page.row], facts) for page in pages), key=_order)
        sizes = Counter(row.fields["group"] for row in rows)
        leftovers = sizes.pop(None, 0)
        log.info("Pages sorted: %d. Groups: %d. Left in %s: %d.", sizes.total(), len(sizes), self._category, leftovers)
        if guarded := sum(rule in _ON_PEOPLE for page in pages for rule in page.withheld.values()):
            log.info("Of those left, the rules on people held back %d.", guarded)
        self._screen.log_passed_over()
        return rows

    def propose(self) -> list[Cluster]:
        rows = self._articles
        if len(rows) < MIN_PAGES:
            raise ClassError(f"{self._category!r} has {len(rows)} articles, which is too few to split")
        clusters = propose_clusters(self._embeddings, rows, self._category, self._request.count)
        if not clusters:
            raise ClassError(f"no words tell the pages of {self._category!r} apart; give examples with --groups FILE")
        log.info("Groups proposed: %d, with %d of the %d pages.", len(clusters), sum(map(len, clusters)), len(rows))
        return clusters

    def as_groups_file(self, clusters: Sequence[Cluster]) -> Iterator[str]:
        yield "# Save this, name each group as its category, delete what is wrong, and give the file as --groups FILE."
        for number, cluster in enumerate(clusters, 1):
            yield ""
            yield printable(f"# {len(cluster):,} pages. Telling: {'; '.join(self._labels(cluster.features))}")
            titles = self._corpus.titles.names.take(cluster.typical_rows)
            yield msgspec.yaml.encode({f"{UNNAMED} {number}": titles}).decode().rstrip()

    def cluster_rows(self, clusters: Sequence[Cluster]) -> Iterator[Row]:
        """A page is listed only with the words that it has itself, so that nothing is said of it by association."""
        for number, cluster in enumerate(clusters, 1):
            titles = self._corpus.titles.names.take(cluster.rows)
            for title, own in zip(titles, page_features(self._corpus, cluster.rows), strict=True):
                words = self._labels(feature for feature in cluster.features if feature in own)
                yield Row({"group": number, "title": title, "words": words})
        clustered = np.concatenate([cluster.rows for cluster in clusters])
        for title in self._corpus.titles.names.take(np.setdiff1d(self._articles, clustered)):
            yield Row({"group": None, "title": title})

    def _labels(self, features: Iterable[Feature]) -> list[str]:
        return [feature.label(self._corpus.site) for feature in features]

    @cached_property
    def _articles(self) -> Ints:
        """The pages without those that are deleted or only point to other pages."""
        return np.array([page.row for page in self._screen.check(dict.fromkeys(self._pages.tolist(), ()))])

    def _members(self) -> Ints:
        if wiki := self._screen.wiki:
            return known_rows(self._corpus, wiki.members(self._category))
        return self._tree.members([self._category])

    def _choose(self, groups: Groups) -> Iterator[Choice]:
        unsorted = self._pages
        for name, examples in groups.items():
            yield from (Choice(row, name, 1.0) for row in np.intersect1d(unsorted, examples).tolist())
            unsorted = np.setdiff1d(unsorted, examples)
        usable = with_enough_examples(self._corpus, groups, unsorted, self._category)
        if not usable:
            raise ClassError("no group has enough pages to learn from; give --groups FILE with examples, or --propose")
        hidden = self._tree.below(self._category).union(groups)
        yield from Sorter(self._embeddings, self._category, usable, unsorted, hidden).choices()

    def _row(self, page: Screened, choice: Choice, facts: Mapping[str, CategoryFacts]) -> Row:
        group = choice.group
        rule = page.withheld.get(group)
        if group not in page.allowed and rule not in _SORTED_ALREADY:
            note = rule.sentence if rule and rule not in _ON_PEOPLE else "No group is sure enough."
            return Row({"group": None, "title": page.title, "note": note})
        reason_to_stay = self._reason_to_stay(page, facts[group], facts[self._category])
        notes = ["It is in this group already."] if rule else []
        notes += [reason_to_stay] if reason_to_stay else []
        fields = {"group": group, "title": page.title, "probability": listing.rounded(choice.probability)}
        return Row(
            fields | {"note": " ".join(notes)},
            add=[] if rule else [group],
            remove=[] if reason_to_stay else [self._category],
        )

    def _reason_to_stay(self, page: Screened, group: CategoryFacts, parent: CategoryFacts) -> str | None:
        """Why a page that goes into a group stays in the parent too."""
        if includes_all(parent) or not diffuses(group):
            return "It stays in the parent, which does not diffuse into this group."
        if page.title in (group.name, parent.name):
            return "It stays in the parent, as a main article."
        if parent.name in page.filing.by_template:
            return "It stays in the parent, where a template files it."
        return None


def _order(row: Row) -> tuple[bool, str, float, str]:
    group = row.fields["group"]
    return group is None, str(group), -cast(float, row.fields.get("probability", 0)), row.title
