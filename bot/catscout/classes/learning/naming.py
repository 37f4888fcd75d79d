"""Holds a class that was learnt from a category to the category's name.

The members of "Rivers of Peru" look like all rivers. Few of those say "Peru", so a page has to say it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from catscout.arrays.sparse import Bools, Floats, Ints, find
from catscout.corpus.corpus import Corpus
from catscout.corpus.words import Keys, Words, split_words

_USUAL = 0.6  # of a class, the share that makes a word or a sign the rule and not the exception
_PLURAL = re.compile(r"s\b")


@dataclass(frozen=True, slots=True)
class NameCheck:
    words: Keys = field(default_factory=lambda: np.zeros(0, np.uint64))
    without: Floats = field(default_factory=lambda: np.zeros(0))  # the factor for a page that lacks the word
    trust: float = 1.0  # low if not even the members can be told by these words, as with "Yale alumni"

    @classmethod
    def of(cls, category: str, members: Sequence[str], others: Sequence[str], member_share: float) -> NameCheck:
        """From descriptions of the pages that the class accepts, of which `member_share` are in the category."""
        words = np.unique(_split([category]).stem)
        in_members, in_others = (
            (_has(texts, words).sum(axis=0) + 0.5) / (len(texts) + 1) for texts in (members, others)
        )
        implied = np.minimum((member_share + (1 - member_share) * in_others) / _USUAL, 1)
        without = implied * np.minimum((1 - in_members) / (1 - in_others), 1)
        recognised = cls(words, without).factors(members).sum() / max(len(members), 1)
        return cls(words, without, min(float(recognised) / _USUAL, 1.0))

    def factors(self, texts: Sequence[str]) -> Floats:
        return np.asarray(self.trust * np.where(_has(texts, self.words), 1, self.without).prod(axis=1))


def descriptions(corpus: Corpus, rows: Ints, hidden: str | None = None) -> list[str]:
    """All the text that a model keeps of these pages, apart from one hidden category."""
    filed = corpus.categories_of(rows, hidden)
    parts = zip(corpus.titles.names.take(rows), corpus.sentences.take(rows), filed, strict=True)
    return [" | ".join([title, sentence, *categories]) for title, sentence, categories in parts]


def _has(texts: Sequence[str], wanted: Keys) -> Bools:
    words = _split(texts)
    places = find(wanted, words.stem)
    found = np.zeros((len(texts), len(wanted)), bool)
    found[words.text[places >= 0], places[places >= 0]] = True
    return found


def _split(texts: Sequence[str]) -> Words:
    return split_words([_PLURAL.sub("", text) for text in texts])
