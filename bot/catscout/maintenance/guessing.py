"""Guesses the first members of a category that has none to learn from, by its name and its parents."""

import re
import unicodedata
from collections.abc import Sequence
from functools import reduce
from itertools import compress

import numpy as np

from catscout.arrays.sparse import Bools, Ints
from catscout.classes.categories import CategoryTree
from catscout.classes.learning.labels import MIN_EXAMPLES
from catscout.classes.learning.naming import descriptions
from catscout.classes.stop_words import stop_words
from catscout.corpus.corpus import Corpus
from catscout.support.progress import progress

_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"  # and kana; each counts as a word
_UNSPACED = re.compile(f"[{_IDEOGRAPHS}\u0e00-\u109f\u1100-\u11ff\u1780-\u17ff]")  # also Thai to Burmese, Hangul, Khmer
_WORD = re.compile(rf"[{_IDEOGRAPHS}]|[^\s'’(),:/{_IDEOGRAPHS}-]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_STEM_LETTERS = 4
_ENDING_LETTERS = 2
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
        guessed = NameWords(corpus, name, parents).among(below_parents)
        if len(guessed) >= MIN_EXAMPLES:
            return guessed
    guessed = NameWords(corpus, name).among(np.arange(len(corpus.ids), dtype=np.int32))
    if len(guessed) < MIN_EXAMPLES and len(parents) > 1:
        return np.union1d(guessed, below_parents)
    return guessed


class NameWords:
    """The words that a category's name adds to the names of its parents."""

    def __init__(self, corpus: Corpus, name: str, parents: Sequence[str] = ()) -> None:
        self._corpus = corpus
        patterns = [_any_form_of(word) for word in _content_words(corpus, name)]
        inherited = folded(" ".join(parents))
        self._patterns = [pattern for pattern in patterns if not pattern.search(inherited)] or patterns

    def shown_in(self, folded_texts: Sequence[str]) -> Bools:
        """Whether each text has all the words."""
        shown = np.full(len(folded_texts), bool(self._patterns))
        for pattern in self._patterns:
            shown[shown] = [bool(pattern.search(text)) for text in compress(folded_texts, shown)]
        return shown

    def among(self, rows: Ints) -> Ints:
        """The rows whose title, first sentence and categories have all the words between them."""
        shown = np.zeros(len(rows), bool)
        for start in progress("reading first sentences", range(0, len(rows), _PAGES_AT_ONCE), unit="parts"):
            block = slice(start, start + _PAGES_AT_ONCE)
            shown[block] = self.shown_in([folded(text) for text in descriptions(self._corpus, rows[block])])
        return rows[shown]


def _content_words(corpus: Corpus, name: str) -> list[str]:
    """A capital marks a word as part of a name, however common it is."""
    words = _WORD.findall(name)
    empty = stop_words(corpus, [word for word in words if word == word.lower()])
    return [folded(word) for word in words if word not in empty]


def _any_form_of(word: str) -> re.Pattern[str]:
    """Names are mostly plural and pages singular, so a word may end differently. That stands in for a stemmer."""
    if _UNSPACED.match(word):
        return re.compile(re.escape(word))
    if len(word) < _STEM_LETTERS or not word.isalpha():
        return re.compile(rf"\b{re.escape(word)}\b")
    stem = word[: max(len(word) - _ENDING_LETTERS, _STEM_LETTERS)]
    return re.compile(rf"\b{stem}\w{{0,{_ENDING_LETTERS + 1}}}\b")


def folded(text: str) -> str:
    """Without case, and without the accents that inflection often changes."""
    return _ACCENT.sub("", unicodedata.normalize("NFD", text.casefold()))
