"""Holds a class that was learnt from a category to the category's name.

The members of "Rivers of Peru" look like all rivers. Few of those say "Peru", so a page has to say it.
"""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from itertools import batched

import numpy as np

from catscout.arrays.sparse import Bools, Floats, Ints, find
from catscout.corpus.corpus import Corpus
from catscout.corpus.words import Keys, split_words

_USUAL = 0.6  # of a class, the share that makes a word the rule and not the exception
_MOST = 0.5
TELLING = 0.7  # a name by which fewer of its members can be told says too little
_TRUST_IN_RESEMBLANCE = 0.6
_PLURAL = re.compile(r"s\b")
_TEXTS_AT_ONCE = 4_000


@dataclass(frozen=True, slots=True)
class NameCheck:
    words: Keys = field(default_factory=lambda: np.zeros(0, np.uint64))
    without: Floats = field(default_factory=lambda: np.zeros(0))  # the factor for a page that lacks the word
    trust: float = 1.0  # low if not even the members can be told by these words

    @classmethod
    def fit(cls, category: str, members: Sequence[str], others: Sequence[str], member_share: float) -> NameCheck:
        """From descriptions of the pages that the class accepts, of which `member_share` are in the category.

        As in naive Bayes, a word's factor is the likelihood ratio of lacking it.
        """
        words = stems(category)
        in_members = _share_with(members, words)
        in_others = _share_with(others, words)
        # Resemblance vouches for a word only if that word is usual among all the pages that the class accepts.
        in_accepted = member_share + (1 - member_share) * in_others
        without = _ratio_of_lacking(in_members, in_others) * np.minimum(in_accepted / _USUAL, 1)
        check = cls(words, without)._trusted_on(members)
        if check.trust >= TELLING:
            return check
        # Members do not say "Anatomy" or "Yale alumni", so such words cannot be asked of a page. Resemblance must
        # then do, and only a very close one is enough.
        check = cls(words, np.where(in_members < _MOST, 1, without))._trusted_on(members)
        return replace(check, trust=check.trust * _TRUST_IN_RESEMBLANCE)

    @classmethod
    def of_differences(cls, category: str, members: Sequence[str], others: Sequence[str], trust: float) -> NameCheck:
        """Asks a page only for the words that tell the members from the others."""
        words = stems(category)
        return cls(words, _ratio_of_lacking(_share_with(members, words), _share_with(others, words)), trust)

    def _trusted_on(self, members: Sequence[str]) -> NameCheck:
        recognised = float(self.factors(members).sum()) / max(len(members), 1)
        return replace(self, trust=min(recognised / _USUAL, 1.0))

    def factors(self, texts: Sequence[str]) -> Floats:
        per_word = np.where(has_stems(texts, self.words), 1, self.without)
        return np.asarray(self.trust * per_word.prod(axis=1))


def descriptions(corpus: Corpus, rows: Ints, hidden: Container[str | None] = ()) -> list[str]:
    """All the text that a model keeps of these pages, apart from some hidden categories."""
    titles = corpus.titles.names.take(rows)
    sentences = corpus.sentences.take(rows)
    return [
        " | ".join([title, sentence, *(name for name in categories if name not in hidden)])
        for title, sentence, categories in zip(titles, sentences, corpus.categories_of(rows), strict=True)
    ]


def stems(text: str) -> Keys:
    """Sorted, and each once."""
    return np.unique(split_words([_PLURAL.sub("", text)]).stem)


def has_stems(texts: Sequence[str], wanted: Keys) -> Bools:
    """Texts by the wanted stems, which must be sorted."""
    present = np.zeros((len(texts), len(wanted)), bool)
    for number, batch in enumerate(batched(texts, _TEXTS_AT_ONCE)):
        words = split_words([_PLURAL.sub("", text) for text in batch])
        columns = find(wanted, words.stem)
        is_wanted = columns >= 0
        present[number * _TEXTS_AT_ONCE + words.text[is_wanted], columns[is_wanted]] = True
    return present


def _ratio_of_lacking(in_members: Floats, in_others: Floats) -> Floats:
    return np.minimum((1 - in_members) / (1 - in_others), 1)


def _share_with(texts: Sequence[str], words: Keys) -> Floats:
    return smoothed_share(has_stems(texts, words).sum(axis=0), len(texts))


def smoothed_share(count: int | Ints, total: int | Ints) -> Floats:
    """The Krichevsky–Trofimov estimate, which is never quite 0 or 1."""
    return np.asarray((count + 0.5) / (total + 1))
