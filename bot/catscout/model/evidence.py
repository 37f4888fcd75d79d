"""Finds about a hundred candidate categories for each page, and describes each pair by what speaks for it.

A feature's name starts with its group. Groups are what ablations drop and what reasons are drawn from.
"""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.sparse import csr_array

from catscout.model.corpus import Corpus
from catscout.model.index import Index
from catscout.model.names import Match, Mentions, Names
from catscout.model.pairs import Pairs, union
from catscout.model.scores import Query
from catscout.model.sparse import (
    Floats,
    Ints,
    find,
    matrix,
    only,
    rank_within,
    rows_of,
    shares,
    top_per_row,
    top_product,
    totals,
    values_at,
    with_values,
)
from catscout.model.terms import MAX_LINKS, Field, count_terms, field_of, split_text
from catscout.model.vocabulary import unit_length
from catscout.model.words import Keys, loose_keys
from catscout.model.years import page_years

QUERY_TERMS = 150
NEIGHBOURS = 100
VIEW_NEIGHBOURS = 15
# Wikis differ in which part of a page gives its subject away, so each part also finds neighbours of its own.
_VIEWS = {
    "title": (Field.TITLE,),
    "sentence": (Field.SENTENCE,),
    "text": (Field.LEAD, Field.BODY),
    "box": (Field.BOX,),
    "links": (Field.LINKS,),
    "structure": (Field.STRUCTURE,),
}
_VIEW_OF_FIELD = np.array([view for field in Field for view, fields in enumerate(_VIEWS.values()) if field in fields])

Features = dict[str, Floats]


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
        self.vectors = unit_length(with_values(plain, plain.data * index.gain[plain.indices]))
        self._find_neighbours()
        self._follow_links()
        self.known = self._per_page([query.categories for query in queries], corpus.categories.columns)
        self.known = only(self.known, index.sizes[self.known.indices] > 0)
        self._mentions = Mentions(names, self.text)
        self._category_scores, self._word_scores = index.linear.scores(self.vectors)
        self.pairs = self._candidates()
        self.match = self._mentions.match(self.pairs.page, self.pairs.category)

    def features(self) -> Features:
        page, category, index = self.pairs.page, self.pairs.category, self.index
        members = np.diff(self.corpus.members.indptr)[self._close.indices]
        return {
            "page/size": np.array([query.article.size for query in self.queries], np.float32)[page],
            "page/new": np.array([query.new for query in self.queries], np.float32)[page],
            "page/closeness": self.closeness[page],
            "page/known_share": self.known_share[page],
            "page/expected": totals(rows_of(self._close), self._close.data * members, self._shape[0])[page],
            "category/size": index.sizes[category],
            "category/growth": index.growth[category],
            "category/words": self.match.lengths.astype(np.float32),
            "category/has_article": self.names.has_article[category].astype(np.float32),
            **self._neighbour_features(),
            **self._term_features(),
            **self._link_features(),
            **self._companion_features(),
            **self.match.features(),
            **self._word_features(self.match),
            **index.eras.features(page_years(self.text)[page], category, self.names.number[category]),
        }

    def _find_neighbours(self) -> None:
        query = top_per_row(self.vectors, QUERY_TERMS)
        view = _VIEW_OF_FIELD[field_of(self.corpus.vocabulary.keys[query.indices])]
        self.neighbours = self._nearest(query, NEIGHBOURS)
        self.views = [self._nearest(only(query, view == place), VIEW_NEIGHBOURS) for place in range(len(_VIEWS))]
        self._close = _votes(self.neighbours, 25, 3)
        self.closeness = np.zeros(self._shape[0], np.float32)
        np.maximum.at(self.closeness, rows_of(self.neighbours), self.neighbours.data)
        rows, places = np.unique(self._close.indices, return_inverse=True)
        voters = csr_array((self._close.data, places, self._close.indptr), shape=(self._shape[0], len(rows)))
        self._word_votes = voters @ self.names.words_of(self.corpus.members[rows])

    def _nearest(self, query: csr_array, count: int) -> csr_array:
        """Best first."""
        found = top_product(query, self.index.postings, count)
        found = only(found, found.indices != self._own_rows[rows_of(found)])
        similarity = found.data / self.index.lengths[found.indices]
        order = np.argsort(rows_of(found) * 4.0 - similarity, kind="stable")
        return csr_array((similarity[order], found.indices[order], found.indptr), shape=found.shape)

    def _follow_links(self) -> None:
        links = [query.article.links[:MAX_LINKS] for query in self.queries]
        page = np.repeat(np.arange(len(links)), [len(row) for row in links])
        keys, early = loose_keys([link for row in links for link in row]), 1 / (1 + rank_within(page) / 3)
        rows = self.corpus.titles.lookup(keys)
        rows[~self.index.included[rows] | (rows == self._own_rows[page])] = -1
        self.linked = matrix(page, rows, early, (len(links), len(self.index.included)))
        self._named = matrix(page, self.names.lookup(keys), early, self._shape)
        titles = [[query.article.title] for query in self.queries]
        self._namesake = self._per_page(titles, lambda names: self.names.lookup(loose_keys(names)))

    def _per_page(self, names: Sequence[Sequence[str]], columns: Callable[[list[str]], Ints]) -> csr_array:
        page = np.repeat(np.arange(len(names)), [len(row) for row in names])
        return with_values(matrix(page, columns([name for row in names for name in row]), 1, self._shape), 1)

    def _candidates(self) -> Pairs:
        members, linear = self.corpus.members, self.index.linear
        words = self._mentions.trust().maximum(
            with_values(self._word_votes, np.minimum(1.8 * self._word_votes.data, 0.9))
        )
        rows, place = np.nonzero(self._category_scores > 0.04)
        sources = [
            top_product(self._close, members, 40),
            top_product(top_per_row(words, 200), self.names.categories, 45),
            top_product(top_per_row(self.vectors, 100), self.index.rules, 20),
            top_product(self.linked, members, 10),
            top_product(self.known, self.index.companions, 15),
            top_per_row(matrix(rows, linear.categories[place], self._category_scores[rows, place], self._shape), 30),
            self._named,
            self._namesake,
        ]
        page, category = union(sources, self._shape[1])
        kept = (self.index.sizes[category] > 0) & (values_at(self.known, page, category) == 0)
        return Pairs(page[kept], category[kept], self._shape)

    def _neighbour_features(self) -> Features:
        paths = self.pairs.through(self.neighbours, self.corpus.members)
        found = {
            f"similar/votes{count}": paths.total(_vote_weights(self.neighbours, count, power)[paths.source])
            for count, power in ((1, 1), (5, 2), (25, 3), (100, 1))
        }
        found["similar/nearest"] = paths.best(self.neighbours.data[paths.source])
        found["similar/of_members"] = paths.total(paths.value) / (self.index.sizes[self.pairs.category] + 1)
        for name, view in zip(_VIEWS, self.views, strict=True):
            paths = self.pairs.through(view, self.corpus.members)
            found[f"view/{name}"] = paths.total(_vote_weights(view, VIEW_NEIGHBOURS, 2)[paths.source])
        return found

    def _term_features(self) -> Features:
        rules = self.pairs.through(self.vectors, self.index.rules)
        field = field_of(self.corpus.vocabulary.keys[self.vectors.indices])[rules.source]
        signatures = self.pairs.through(self.vectors, self.index.signatures)
        place = find(self.index.linear.categories, self.pairs.category)
        linear = _scores_at(self._category_scores, self.pairs.page, place)
        return {
            "rule/all": rules.total(rules.value**2),
            "rule/best": rules.best(rules.value),
            "rule/opening": rules.best(rules.value * (field <= Field.SENTENCE)),
            "rule/box": rules.best(rules.value * ((field == Field.BOX) | (field == Field.STRUCTURE))),
            "rule/links": rules.best(rules.value * (field == Field.LINKS)),
            "rule/signature": signatures.total(signatures.value),
            "linear/score": linear,
            "linear/of_best": np.maximum(linear / np.maximum(self.pairs.best_of_page(linear), 0.05), -1),
        }

    def _link_features(self) -> Features:
        paths = self.pairs.through(self.linked, self.corpus.members)
        count = paths.total(paths.value)
        return {
            "linked/early": paths.total(self.linked.data[paths.source]),
            "linked/of_links": count / (np.diff(self.linked.indptr)[self.pairs.page] + 1),
            "linked/of_members": count / (self.index.sizes[self.pairs.category] + 1),
            "name/linked": self.pairs.values(self._named),
            "name/namesake": self.pairs.values(self._namesake),
        }

    def _companion_features(self) -> Features:
        paths = self.pairs.through(self.known, self.index.companions)
        forward = paths.value / (self.index.sizes[self.known.indices[paths.source]] + 1)
        count = np.diff(self.known.indptr)[self.pairs.page]
        known_words = self.names.words_of(self.known)
        return {
            "page/known": count.astype(np.float32),
            "beside/best": paths.best(forward),
            "beside/mean": paths.total(forward) / np.maximum(count, 1),
            "beside/back": paths.best(paths.value) / (self.index.sizes[self.pairs.category] + 1),
            "beside/words": self.match.mean(values_at(known_words, self.match.page, self.match.word)),
        }

    def _word_features(self, match: Match) -> Features:
        """Neighbours say "births" and the text says "1947": each word of a name may find its support elsewhere."""
        votes, trust = np.minimum(values_at(self._word_votes, match.page, match.word), 1), match.trust()
        scores = _scores_at(self._word_scores, match.page, find(self.index.linear.words, match.word))
        linear = np.where(scores == -1, votes, np.clip(scores, 0, 1))
        either, any_of_three = 1 - (1 - 0.9 * trust) * (1 - votes), 1 - (1 - 0.4 * trust) * (1 - (linear + votes) / 2)
        return {
            "word/votes": match.mean(votes),
            "word/least_votes": match.least(votes),
            "word/either": match.mean(either),
            "word/least_either": match.least(either),
            "word/linear": match.mean(linear),
            "word/least_linear": match.least(linear),
            "word/least_unmentioned": match.least(np.where(trust > 0, 1, linear)),
            "word/least_in_passing": match.least(np.where(trust >= 0.8, 1, linear)),
            "word/least_support": match.least(any_of_three),
            "word/joint_support": np.add.reduceat(np.log(any_of_three + 0.01), match.begins),
        }


def _body_words(counts: csr_array, keys: Keys) -> Floats:
    return totals(rows_of(counts), field_of(keys[counts.indices]) == Field.BODY, counts.shape[0])


def _vote_weights(neighbours: csr_array, count: int, power: int) -> Floats:
    """The first `count` neighbours of a page share one vote; a higher power favours the nearest."""
    return _votes(neighbours, count, power, pruned=False).data


def _votes(neighbours: csr_array, count: int, power: int, *, pruned: bool = True) -> csr_array:
    rows = rows_of(neighbours)
    first = rank_within(rows) < count
    votes = shares(
        with_values(neighbours, first * (neighbours.data / neighbours.data[neighbours.indptr[rows]]) ** power)
    )
    return only(votes, first) if pruned else votes


def _scores_at(scores: Floats, page: Ints, place: Ints) -> Floats:
    """-1 for what the linear model does not cover."""
    return np.asarray(np.pad(scores, ((0, 0), (0, 1)), constant_values=-1)[page, place])
