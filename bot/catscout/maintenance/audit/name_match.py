"""How much of a category's name stands in a page."""

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Floats, Ints, find, runs, totals, values_at
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import Field, term_keys
from catscout.corpus.words import Keys, join, loose_keys, split_words


class NameMatch:
    """For a batch of pages. Their titles and first sentences are at hand, and of the rest the indexed terms."""

    def __init__(self, corpus: Corpus, rows: Ints, vectors: csr_array) -> None:
        self._corpus = corpus
        self._vectors = vectors
        self._titles = _page_roots(corpus.titles.names.take(rows))
        self._sentences = _page_roots(corpus.sentences.take(rows))

    def features(self, page: Ints, category: Ints) -> dict[str, Floats]:
        """Shares of the name's words, each weighted by its inverse document frequency."""
        vocabulary = self._corpus.vocabulary
        distinct, name = np.unique(category, return_inverse=True)
        names = self._corpus.categories.names.take(distinct)
        words = split_words(names)
        word, _, lengths = runs(words.text.searchsorted(np.arange(len(names) + 1)), name)
        pair = np.arange(len(page)).repeat(lengths)
        term = find(vocabulary.keys, term_keys(words.stem, Field.BODY))
        pages_with = np.where(term >= 0, vocabulary.pages_with[term], 1)
        rarity = np.log((vocabulary.pages + 1) / pages_with)[word]
        whole = np.maximum(totals(pair, rarity, len(page)), 1e-9)

        def share(used: Bools | Floats) -> Floats:
            return totals(pair, rarity * used, len(page)) / whole

        roots = join(page[pair].astype(np.uint64), words.root[word])
        in_title = find(self._titles, roots) >= 0
        in_sentence = find(self._sentences, roots) >= 0
        weight = self._weights(page[pair], term[word])
        article = find(vocabulary.keys, term_keys(loose_keys(names), Field.LINKS))
        return {
            "name/title": share(in_title),
            "name/opening": share(in_title | in_sentence),
            "name/anywhere": share(in_title | in_sentence | (weight > 0)),
            "name/weight": share(weight),
            "name/linked": self._weights(page, article[name]),
        }

    def _weights(self, page: Ints, term: Ints) -> Floats:
        return np.where(term >= 0, values_at(self._vectors, page, np.maximum(term, 0)), 0)


def _page_roots(texts: list[str]) -> Keys:
    words = split_words(texts)
    return np.unique(join(words.text.astype(np.uint64), words.root))
