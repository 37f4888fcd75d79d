"""The groups that a category is split into: its subcategories, or those that the user gives by examples."""

import logging
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from catscout.arrays.sparse import Ints
from catscout.classes.building import example_rows, warn_of_unknown_titles
from catscout.classes.categories import DEPTH, CategoryTree
from catscout.classes.definitions import ClassError
from catscout.classes.examples.files import read_file
from catscout.classes.examples.lists import TitleReader
from catscout.classes.learning.labels import MIN_EXAMPLES
from catscout.corpus.corpus import Corpus
from catscout.maintenance.guessing import NameWords
from catscout.maintenance.screening import Screen

log = logging.getLogger(__name__)

MAX_GROUPS = 1_000
UNNAMED = "Name me"  # how the name of a proposed group starts
_NAMES_SHOWN = 10

type Groups = dict[str, Ints]  # each category's name, and the rising rows of the pages known to belong in it


def subcategory_groups(screen: Screen, tree: CategoryTree, category: str) -> Groups:
    """A subcategory that holds only further ones, as "Rivers by country" does, gives way to those."""
    groups: Groups = {}
    seen = {category}
    level = [category]
    for _ in range(DEPTH):
        names = [name for name in tree.subcategories(level) if name not in seen]
        seen.update(names)
        _check_count(len(groups) + len(names))
        level = []
        for name, facts in screen.names.lookup(names).items():
            below = tree.below(name, without=[category])
            if len(below) > 1 and not facts.members:
                level.append(name)
            elif not screen.rules.is_closed(facts):
                groups[name] = tree.members(below)
    return groups


def given_groups(corpus: Corpus, screen: Screen, file: Path, category: str) -> Groups:
    """A group that is a category already has its members as examples too."""
    definitions = read_file(file, file.stem, TitleReader.of(corpus))
    _check_count(len(definitions))
    groups: Groups = {}
    for typed, definition in definitions.items():
        name = screen.names.read(typed)
        if name.startswith(UNNAMED):
            raise ClassError(f"{file}: replace {typed!r} by the name of a category, or delete that group")
        if name == category or name in groups:
            raise ClassError(f"{file}: {typed!r} is the category to be split, or stands twice")
        warn_of_unknown_titles(corpus, name, definition.examples)
        groups[name] = example_rows(corpus, replace(definition, category=definition.category or name)).inside
        screen.plan(name, [category], groups[name])
    return groups


def with_enough_examples(corpus: Corpus, groups: Mapping[str, Ints], unsorted: Ints, category: str) -> Groups:
    """A group with few examples takes the unsorted pages that show its name. If they are still few, it is left out."""
    usable: Groups = {}
    for name, examples in groups.items():
        if len(examples) < MIN_EXAMPLES:
            examples = np.union1d(examples, NameWords(corpus, name, [category]).among(unsorted))
        if len(examples) >= MIN_EXAMPLES:
            usable[name] = examples
    if left_out := [name for name in groups if name not in usable]:
        more = f" and {len(left_out) - _NAMES_SHOWN:,} more" if len(left_out) > _NAMES_SHOWN else ""
        named = "; ".join(left_out[:_NAMES_SHOWN])
        log.warning("Fewer than %d pages to learn from, so nothing is sorted into: %s%s", MIN_EXAMPLES, named, more)
    return usable


def _check_count(count: int) -> None:
    if count > MAX_GROUPS:
        raise ClassError(f"there are more than {MAX_GROUPS:,} groups; give fewer with --groups FILE")
