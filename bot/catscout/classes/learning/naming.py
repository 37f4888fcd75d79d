"""Holds a class that was learnt from a category to the category's name.

The members of "Rivers of Peru" look like all rivers. Few of those say "Peru", so a page has to say it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from catscout.classes.placing.atlas import categories_of
from catscout.model.corpus import Corpus
from catscout.model.sparse import Bools, Floats, Ints, find
from catscout.model.words import Keys, split_words

_USUAL = 0.6  # a word that this share of the class has need not be on every page


@dataclass(frozen=True, slots=True)
class NameCheck:
    words: Keys = field(default_factory=lambda: np.zeros(0, np.uint64))
    without: Floats = field(default_factory=lambda: np.zeros(0))  # the factor for a page that lacks the word

    @classmethod
    def of(cls, category: str, accepted: Sequence[str]) -> "NameCheck":
        """`accepted` describes pages that the class accepts. Members have every word, in their categories."""
        words = np.unique(split_words([category]).root)
        shares = _has(accepted, words).sum(axis=0) / max(len(accepted), 1)
        return cls(words, np.minimum(shares / _USUAL, 1))

    def factors(self, texts: Sequence[str]) -> Floats:
        return np.asarray(np.where(_has(texts, self.words), 1, self.without).prod(axis=1))


def descriptions(corpus: Corpus, rows: Ints) -> list[str]:
    """All the text that a model keeps of these pages."""
    parts = zip(corpus.titles.names.take(rows), corpus.sentences.take(rows), categories_of(corpus, rows), strict=True)
    return [" | ".join([title, sentence, *categories]) for title, sentence, categories in parts]


def _has(texts: Sequence[str], wanted: Keys) -> Bools:
    words = split_words(texts)
    places = find(wanted, words.root)
    found = np.zeros((len(texts), len(wanted)), bool)
    found[words.text[places >= 0], places[places >= 0]] = True
    return found
