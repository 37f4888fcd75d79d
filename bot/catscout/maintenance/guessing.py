"""Guesses the first members of a category that has none to learn from, by its name and its parents."""

import re
from collections.abc import Sequence
from functools import reduce

import numpy as np

from catscout.arrays.sparse import Ints
from catscout.classes.categories import CategoryTree
from catscout.classes.learning.labels import MIN_EXAMPLES
from catscout.classes.learning.naming import descriptions, has_stems, stems
from catscout.classes.stop_words import stop_words
from catscout.corpus.corpus import Corpus
from catscout.corpus.words import Keys
from catscout.support.progress import progress

_WORD = re.compile(r"[^\s'’(),/-]+")
_PAGES_AT_ONCE = 20_000


def guess_members(corpus: Corpus, tree: CategoryTree, name: str, parents: Sequence[str]) -> Ints:
    """The first of these that finds enough pages:

    1. those below every parent that show the rest of the name ("Peru", for "Rivers of Peru" below "Rivers");
    2. those anywhere that show the whole name;
    3. those below every parent, if there are several.
    """
    below_parents: Ints = np.zeros(0, np.int32)
    if parents:
        below_parents = reduce(np.intersect1d, [tree.members(tree.below(parent)) for parent in parents])
        guessed = bearing_name(corpus, below_parents, name, parents)
        if len(guessed) >= MIN_EXAMPLES:
            return guessed
    guessed = bearing_name(corpus, np.arange(len(corpus.ids), dtype=np.int32), name)
    if len(guessed) < MIN_EXAMPLES and len(parents) > 1:
        return np.union1d(guessed, below_parents)
    return guessed


def bearing_name(corpus: Corpus, rows: Ints, name: str, parents: Sequence[str] = ()) -> Ints:
    """The rows whose title, first sentence or categories have every word that the name adds to its parents' names."""
    words = _content_words(corpus, name)
    added = np.setdiff1d(words, stems(" ".join(parents)))
    wanted = added if len(added) else words
    bearing = [rows[:0]]
    if len(wanted):
        for start in progress("reading first sentences", range(0, len(rows), _PAGES_AT_ONCE), unit="parts"):
            block = rows[start : start + _PAGES_AT_ONCE]
            bearing.append(block[has_stems(descriptions(corpus, block), wanted).all(axis=1)])
    return np.concatenate(bearing)


def _content_words(corpus: Corpus, name: str) -> Keys:
    words = _WORD.findall(name)
    empty = stop_words(corpus, [word for word in words if word.islower()])
    return stems(" ".join(word for word in words if word not in empty))
