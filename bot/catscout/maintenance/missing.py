"""The existing pages that probably belong in a category and are not in it."""

import logging
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from catscout.arrays.sparse import Ints
from catscout.classes.building import known_rows, warn_of_unknown_titles
from catscout.classes.categories import CategoryTree
from catscout.classes.classifier import find_members
from catscout.classes.definitions import ClassError
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.examples.files import read_titles
from catscout.classes.examples.lists import TitleReader
from catscout.classes.learning.fitting import fit_classes
from catscout.classes.learning.labels import MIN_EXAMPLES, Examples
from catscout.maintenance.guessing import guess_members
from catscout.maintenance.screening import Screen
from catscout.model.store import Model
from catscout.rules.verdict import Rule
from catscout.support.listing import Row, rounded

log = logging.getLogger(__name__)

MISSING_COLUMNS = ("probability", "title", "category")
_CLOSED = (
    "No page is listed for %s. The bot offers no category that is for housekeeping, that templates fill, that holds"
    " pages other than articles, or that stands under categories.never."
)


@dataclass(frozen=True)
class MissingRequest:
    categories: Sequence[str]  # as typed
    least: float = 0.5
    examples: Sequence[str] = ()  # titles of pages that belong, though they may not be members yet
    examples_file: Path | None = None  # more of them
    parents: Sequence[str] = ()
    new: bool = False  # the names are meant as typed, however like existing ones they are


def find_missing(model: Model, screen: Screen, request: MissingRequest) -> list[Row]:
    """Category by category, best first, and under the bot's rules on what may be offered."""
    search = _Search(model, screen, request)
    names = list(dict.fromkeys(map(search.read_name, request.categories)))
    categories = [name for name in names if search.takes_pages(name)]
    probabilities_of = search.candidates(categories)
    proposed = {row: sorted(of_row, key=of_row.__getitem__, reverse=True) for row, of_row in probabilities_of.items()}

    listed = defaultdict[str, list[tuple[float, str]]](list)
    withheld = defaultdict[str, Counter[Rule]](Counter)
    for page in screen.check(proposed):
        for category in page.allowed:
            listed[category].append((probabilities_of[page.row][category], page.title))
        for category, rule in page.withheld.items():
            if rule != Rule.ALREADY_THERE:  # through a template or a redirect, so it is not missing
                withheld[category][rule] += 1

    rows = []
    for category in categories:
        log.info("Pages that seem to be missing from %s: %d", category, len(listed[category]))
        for rule, count in withheld[category].most_common():
            log.info("  %d more held back. %s", count, rule.sentence)
        for probability, title in sorted(listed[category], key=lambda page: (-page[0], page[1])):
            rows.append(Row({"category": category, "title": title, "probability": rounded(probability)}, [category]))
    screen.log_passed_over()
    return rows


class _Search:
    def __init__(self, model: Model, screen: Screen, request: MissingRequest) -> None:
        self._corpus = model.corpus
        self._embeddings = PageEmbeddings(model.corpus, model.folder)
        self._tree = CategoryTree(model.corpus)
        self._screen = screen
        self._request = request
        self._parents = [screen.names.existing(typed) for typed in request.parents]

    def read_name(self, typed: str) -> str:
        names = self._screen.names
        name = names.read(typed)
        if names.exists(name) or self._request.new:
            return name
        if names.seems_mistyped(name):
            raise ClassError(f"there is no category {name!r}{names.hint(name)}; if it is to be a new one, add --new")
        log.info("There is no category %r yet%s, so it is taken to be a new one.", name, names.hint(name))
        return name

    def takes_pages(self, category: str) -> bool:
        names = self._screen.names
        if names.exists(category) and self._screen.rules.is_closed(names.lookup([category])[category]):
            log.warning(_CLOSED, category)
            return False
        return True

    def candidates(self, categories: Sequence[str]) -> dict[int, dict[str, float]]:
        """For each row, the categories that it seems to be missing from, with their probabilities."""
        examples = self._examples()
        members_of = {category: self._members(category) for category in categories}
        guessed_for = {}
        fitted = []
        for category, members in members_of.items():
            known = np.union1d(members, examples)
            parents = self._screen.plan(category, self._parents, known).parents
            if len(known) < MIN_EXAMPLES:
                known = guessed_for[category] = self._with_guesses(known, category, parents)
            fitted.append(fit_classes(self._embeddings, {category: Examples(known)}, category, stated=False))

        candidates = defaultdict[int, dict[str, float]](dict)
        for category, accepted in find_members(self._embeddings, fitted, categories, self._request.least):
            if category in guessed_for:  # resemblance to guesses is enough to rank them, but not to add to them
                accepted = accepted[np.isin(accepted.rows, guessed_for[category])]
            absent = accepted[~np.isin(accepted.rows, members_of[category])]
            for row, probability in zip(absent.rows.tolist(), absent.probabilities.tolist(), strict=True):
                candidates[row][category] = probability
            for row in np.setdiff1d(examples, members_of[category]).tolist():
                candidates[row][category] = 1.0
        return candidates

    def _examples(self) -> Ints:
        reader = TitleReader.of(self._corpus)
        titles = reader.titles(self._request.examples)
        if self._request.examples_file:
            titles += read_titles(self._request.examples_file, reader)
        warn_of_unknown_titles(self._corpus, "Examples", titles)
        return known_rows(self._corpus, titles)

    def _members(self, category: str) -> Ints:
        """A live wiki knows the newest."""
        wiki = self._screen.wiki
        newest = known_rows(self._corpus, wiki.members(category) if wiki else [])
        return np.union1d(self._tree.members([category]), newest)

    def _with_guesses(self, known: Ints, category: str, parents: Sequence[str]) -> Ints:
        rows = np.union1d(known, guess_members(self._corpus, self._tree, category, parents))
        if len(rows) < MIN_EXAMPLES:
            titles = self._corpus.titles.names.take(rows)
            fitting = f"only {' and '.join(map(repr, titles))} can" if titles else "no page can"
            raise ClassError(
                f"{fitting} be placed in {category!r} by its members, name or parents, and {MIN_EXAMPLES} pages are"
                " needed to learn from; name some with --example TITLE"
            )
        log.info("%s has too few members to learn from, so this list rests on its name and parents.", category)
        return rows
