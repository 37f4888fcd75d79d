"""Gathers what a batch of pages has in common with the wiki, and from that about a hundred candidates a page."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import (
    Floats,
    Ints,
    matrix,
    only,
    packed,
    rank_within,
    rows_of,
    top_per_row,
    top_product,
    totals,
    unit_rows,
    values_at,
    with_values,
)
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import MAX_LINKS, Field, count_terms, field_of, split_text
from catscout.corpus.words import Keys, loose_keys
from catscout.model.ranker.familiarity import count_twins
from catscout.model.ranker.index import Index
from catscout.model.ranker.mentions import Mentions
from catscout.model.ranker.names import Names
from catscout.model.ranker.neighbours import Neighbours
from catscout.model.ranker.pairs import Pairs, union
from catscout.model.scores import Query


class Evidence:
    """The candidates of one batch of pages."""

    def __init__(self, corpus: Corpus, names: Names, index: Index, queries: Sequence[Query]) -> None:
        self.corpus, self.names, self.index, self.queries = corpus, names, index, queries
        self._shape = (len(queries), corpus.members.shape[1])
        self._own_rows = np.array([query.row for query in queries])
        self.text = split_text([query.article for query in queries], links=True)
        self.terms = count_terms(self.text)
        counts = corpus.vocabulary.counts(self.terms)
        counts = only(counts, index.gain[counts.indices] > 0)
        self.known_share = (_body_words(counts, corpus.vocabulary.keys) + 1) / (
            _body_words(self.terms.counts, self.terms.keys) + 1
        )
        plain = corpus.vocabulary.vectors(counts)
        self.vectors = unit_rows(with_values(plain, plain.data * index.gain[plain.indices]))
        self.neighbours = Neighbours(index, corpus.vocabulary.keys, self.vectors, self._own_rows)
        self.word_votes = self._vote_on_words()
        self._follow_links()
        self.known = self._per_page([query.categories for query in queries], corpus.categories.columns)
        self.known = only(self.known, index.sizes[self.known.indices] > 0)
        self._mentions = Mentions(names, self.text)
        self.category_scores, self.word_scores = index.linear.scores(self.vectors)
        self.pairs = self._candidates()
        self.match = self._mentions.match(self.pairs.page, self.pairs.category)

    def familiarity(self) -> Floats:
        """For each page, what `Familiarity` judges."""
        return np.column_stack([self.neighbours.closeness, self.known_share, count_twins(self.terms.counts)])

    def _vote_on_words(self) -> csr_array:
        rows, voters = packed(self.neighbours.voters)
        return voters @ self.names.words_of(self.corpus.members[rows])

    def _follow_links(self) -> None:
        links = [query.article.links[:MAX_LINKS] for query in self.queries]
        page = np.repeat(np.arange(len(links)), [len(row) for row in links])
        keys, early = loose_keys([link for row in links for link in row]), 1 / (1 + rank_within(page) / 3)
        rows = self.corpus.titles.lookup(keys)
        rows[~self.index.included[rows] | (rows == self._own_rows[page])] = -1
        self.linked = matrix(page, rows, early, (len(links), len(self.index.included)))
        self.named = matrix(page, self.names.lookup(keys), early, self._shape)
        titles = [[query.article.title] for query in self.queries]
        self.namesake = self._per_page(titles, lambda names: self.names.lookup(loose_keys(names)))

    def _per_page(self, names: Sequence[Sequence[str]], columns: Callable[[list[str]], Ints]) -> csr_array:
        page = np.repeat(np.arange(len(names)), [len(row) for row in names])
        return with_values(matrix(page, columns([name for row in names for name in row]), 1, self._shape), 1)

    def _candidates(self) -> Pairs:
        members, linear = self.corpus.members, self.index.linear
        words = self._mentions.trust().maximum(
            with_values(self.word_votes, np.minimum(1.8 * self.word_votes.data, 0.9))
        )
        rows, place = np.nonzero(self.category_scores > 0.04)
        sources = [
            top_product(self.neighbours.voters, members, 40),
            top_product(top_per_row(words, 200), self.names.categories, 45),
            top_product(top_per_row(self.vectors, 100), self.index.rules, 20),
            top_product(self.linked, members, 10),
            top_product(self.known, self.index.companions, 15),
            top_per_row(matrix(rows, linear.categories[place], self.category_scores[rows, place], self._shape), 30),
            self.named,
            self.namesake,
        ]
        page, category = union(sources, self._shape[1])
        kept = (self.index.sizes[category] > 0) & (values_at(self.known, page, category) == 0)
        return Pairs(page[kept], category[kept], self._shape)


def _body_words(counts: csr_array, keys: Keys) -> Floats:
    return totals(rows_of(counts), field_of(keys[counts.indices]) == Field.BODY, counts.shape[0])
