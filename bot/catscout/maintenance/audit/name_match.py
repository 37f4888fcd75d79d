"""How much of a category's name stands in a page."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Floats, Ints, find, runs, shares_within, totals, values_at
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import Field, term_keys
from catscout.corpus.words import Keys, join, loose_keys, split_words

_NAMES_AT_ONCE = 50_000


@dataclass(frozen=True)
class NameTerms:
    """The words of the learned categories' names, one name after another. A term that the model lacks is -1."""

    starts: Ints  # of each name
    article: Ints  # for each name, the term for a link to the article of that name
    root: Keys
    term: Ints
    share: Floats  # of its name, by inverse document frequency

    @classmethod
    def of(cls, corpus: Corpus) -> Self:
        learned = np.arange(corpus.categories.learned)
        blocks = np.split(learned, range(_NAMES_AT_ONCE, len(learned), _NAMES_AT_ONCE))
        parts = (_name_words(corpus, corpus.categories.names.take(block)) for block in blocks)
        lengths, *rest = map(np.concatenate, zip(*parts, strict=True))
        return cls(np.append(0, lengths.cumsum()), *rest)


def _name_words(corpus: Corpus, names: list[str]) -> tuple[Ints, Ints, Keys, Ints, Floats]:
    vocabulary = corpus.vocabulary
    words = split_words(names)
    stems, stem = np.unique(words.stem, return_inverse=True)
    term = find(vocabulary.keys, term_keys(stems, Field.BODY)).astype(np.int32)[stem]
    pages_with = np.where(term >= 0, vocabulary.pages_with[term], 1)
    share = shares_within(words.text, np.log((vocabulary.pages + 1) / pages_with))
    article = find(vocabulary.keys, term_keys(loose_keys(names), Field.LINKS)).astype(np.int32)
    return np.bincount(words.text, minlength=len(names)), article, words.root, term, share


class NameMatch:
    """For a batch of pages. Their titles and first sentences are at hand, and of the rest the indexed terms."""

    def __init__(self, corpus: Corpus, words: NameTerms, rows: Ints, vectors: csr_array) -> None:
        self._words = words
        self._vectors = vectors
        self._titles = _page_roots(corpus.titles.names.take(rows))
        self._sentences = _page_roots(corpus.sentences.take(rows))

    def features(self, page: Ints, category: Ints) -> dict[str, Floats]:
        words = self._words
        word, _, lengths = runs(words.starts, category)
        pair = np.arange(len(page)).repeat(lengths)
        word_share = words.share[word]

        def share(used: Bools | Floats) -> Floats:
            return totals(pair, word_share * used, len(page))

        roots = join(page[pair].astype(np.uint64), words.root[word])
        in_title = find(self._titles, roots) >= 0
        in_sentence = find(self._sentences, roots) >= 0
        weight = self._weights(page[pair], words.term[word])
        return {
            "name/title": share(in_title),
            "name/opening": share(in_title | in_sentence),
            "name/anywhere": share(in_title | in_sentence | (weight > 0)),
            "name/weight": share(weight),
            "name/linked": self._weights(page, words.article[category]),
        }

    def _weights(self, page: Ints, term: Ints) -> Floats:
        return np.where(term >= 0, values_at(self._vectors, page, np.maximum(term, 0)), 0)


def _page_roots(texts: list[str]) -> Keys:
    words = split_words(texts)
    return np.sort(join(words.text.astype(np.uint64), words.root))
