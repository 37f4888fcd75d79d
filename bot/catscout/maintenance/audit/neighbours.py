"""The pages most like each page of the model. A model keeps no text, so its search index is read backwards.

The index weighs a term by how far its pages share categories. Those weights are divided out again, since through them
a page's categories would choose its neighbours. So nothing here depends on how any page is filed.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, hstack

from catscout.arrays.compact import decode
from catscout.arrays.sparse import (
    Floats,
    Ints,
    find,
    matrix,
    only,
    packed,
    rank_within,
    row_lengths,
    rows_of,
    shares,
    top_per_row,
    top_whole_product,
    unit_rows,
    with_values,
)
from catscout.corpus.terms import Field, field_of, term_keys
from catscout.corpus.words import loose_keys
from catscout.errors import ModelError
from catscout.maintenance.audit import ridge
from catscout.maintenance.audit.name_match import NameMatch, NameTerms
from catscout.maintenance.audit.topics import pooled
from catscout.model.ranker.scoring import Ranker
from catscout.model.store import Model

QUERY_TERMS = 150
NEIGHBOURS = 100
VIEW_NEIGHBOURS = 20
# How many neighbours share a vote, and the power of their nearness that they share it by.
_MAIN_BALLOT = (25, 3)
_BALLOTS = frozendict(near=(5, 2), main=_MAIN_BALLOT, wide=(NEIGHBOURS, 1))
_VIEW_BALLOT = (VIEW_NEIGHBOURS, 2)
# Wikis differ in which part of a page gives its subject away, so each part also finds neighbours of its own.
_VIEWS = frozendict(
    title=(Field.TITLE,),
    sentence=(Field.SENTENCE,),
    links=(Field.LINKS,),
    structure=(Field.BOX, Field.STRUCTURE),
)
_BESIDE_THE_TEXT = 0.7  # for the regression, the weight of the opening words, and that of the links to a page
_ENTRIES_AT_ONCE = 2**21
_TINY = 1e-12


@dataclass(frozen=True)
class Neighbourhood:
    """Of a batch of pages. The matrices are these pages by all the model's, and no page is its own neighbour."""

    rows: Ints
    vectors: csr_array  # these pages by terms
    similar: csr_array  # cosines, the greatest of each row first
    voters: dict[str, csr_array]  # several ways to share one vote among other pages
    names: NameMatch


@dataclass(frozen=True)
class Survey:
    """What takes a pass over the whole model."""

    lengths: Floats  # of the pages' vectors
    name_words: NameTerms
    ridge_voters: csr_array | None  # for a small wiki only


class PageIndex:
    """One who has the `survey` of another PageIndex is spared the work."""

    def __init__(self, model: Model, survey: Survey | None = None) -> None:
        if not isinstance(model.method, Ranker):
            raise ModelError("an audit needs a model of the default method; train one without --method")
        self._postings = model.method.sources["neighbours"].postings
        self._term_weights = model.method.index.term_weights
        self._corpus = model.corpus
        self._keys = model.corpus.vocabulary.keys
        self._titles = model.corpus.titles
        self.survey = survey or self._make_survey()

    def vectors(self, rows: Ints) -> csr_array:
        """These pages by terms. It takes one pass over the whole index, so ask for many pages at once."""
        terms, pages = self._postings.shape
        entries = self._postings.entries
        place_of_row = np.full(pages, -1, np.int32)
        place_of_row[rows] = np.arange(len(rows))
        is_wanted = place_of_row >= 0
        blocks = [
            start + np.flatnonzero(is_wanted.take(entries.indices[start : start + _ENTRIES_AT_ONCE]))
            for start in range(0, max(entries.nnz, 1), _ENTRIES_AT_ONCE)
        ]
        wanted = np.concatenate(blocks).astype(entries.indptr.dtype)
        weights = entries.data[wanted]
        if weights.dtype == np.uint8:
            weights = decode(weights)
        starts = wanted.searchsorted(entries.indptr).astype(np.int32)
        by_term = csr_array((weights, place_of_row[entries.indices[wanted]], starts), shape=(terms, len(rows)))
        vectors = by_term.T.tocsr()
        vectors.data /= self._term_weights[vectors.indices]
        return vectors

    def nearest(self, rows: Ints, vectors: csr_array) -> Neighbourhood:
        """With the main ballot alone, which is quick."""
        _, query, postings = self._search(vectors)
        count, power = _MAIN_BALLOT
        similar = _without_own(top_whole_product(query, postings, count + 1), rows)
        voters = {"main": _ballot(similar, count, power)}
        return Neighbourhood(rows, vectors, similar, voters, self._names(rows, vectors))

    def neighbourhood(self, rows: Ints, vectors: csr_array) -> Neighbourhood:
        terms, query, postings = self._search(vectors)
        similar = _without_own(top_whole_product(query, postings, NEIGHBOURS + 1), rows)
        voters = {name: _ballot(similar, *ballot) for name, ballot in _BALLOTS.items()}
        field = field_of(self._keys[terms])[query.indices]
        for name, fields in _VIEWS.items():
            in_view = top_whole_product(only(query, np.isin(field, fields)), postings, VIEW_NEIGHBOURS + 1)
            voters[name] = _ballot(_without_own(in_view, rows), *_VIEW_BALLOT)
        voters["linked"] = shares(_without_own(self._linked(vectors), rows))
        voters["linking"] = shares(_without_own(self._linking(rows), rows))
        ridge_voters = self.survey.ridge_voters
        # The sharpest ballot that the wiki is small enough for.
        voters["sharp"] = voters["main"] if ridge_voters is None else ridge_voters[rows]
        return Neighbourhood(rows, vectors, similar, voters, self._names(rows, vectors))

    def _search(self, vectors: csr_array) -> tuple[Ints, csr_array, csr_array]:
        """The terms to search with, these pages by them, and they by all pages."""
        terms, query = packed(unit_rows(top_per_row(vectors, QUERY_TERMS)))
        return terms, query, self._unit_postings(terms)

    def _names(self, rows: Ints, vectors: csr_array) -> NameMatch:
        return NameMatch(self._corpus, self.survey.name_words, rows, vectors)

    def _make_survey(self) -> Survey:
        pages = self._postings.shape[1]
        voters = ridge.ridge_voters(self._blended(self.vectors(np.arange(pages)))) if pages <= ridge.MAX_PAGES else None
        return Survey(self._vector_lengths(), NameTerms.of(self._corpus), voters)

    def _blended(self, vectors: csr_array) -> csr_array:
        """All pages by their words, by their opening words, and by the pages that link to them."""
        _, words = pooled(vectors, self._keys)
        opening = only(vectors, field_of(self._keys[vectors.indices]) <= int(Field.SENTENCE))
        links = self._linked(vectors)
        rarity = np.log(links.shape[0] / row_lengths(links).clip(1))  # a list of everything says little
        linking = with_values(links, rarity[rows_of(links)]).T.tocsr()
        return hstack([words, unit_rows(opening, _BESIDE_THE_TEXT), unit_rows(linking, _BESIDE_THE_TEXT)], "csr")

    def _linked(self, vectors: csr_array) -> csr_array:
        """The pages that each links to. A link is a term, made from the key of its target's title."""
        links = only(vectors, field_of(self._keys[vectors.indices]) == int(Field.LINKS))
        title = find(term_keys(self._titles.lookup.keys, Field.LINKS), self._keys[links.indices])
        target = np.where(title >= 0, self._titles.lookup.places[title], -1)
        return matrix(rows_of(links), target, links.data, (vectors.shape[0], self._postings.shape[1]))

    def _linking(self, rows: Ints) -> csr_array:
        """The pages that link to each."""
        term = find(self._keys, term_keys(loose_keys(self._titles.names.take(rows)), Field.LINKS))
        linking = self._unit_postings(np.maximum(term, 0))
        return only(linking, term[rows_of(linking)] >= 0)

    def _unit_postings(self, terms: Ints) -> csr_array:
        postings = self._plain_postings(terms)
        postings.data /= self.survey.lengths[postings.indices]
        return postings

    def _plain_postings(self, terms: Ints) -> csr_array:
        postings = self._postings.take(terms)
        postings.data /= self._term_weights[terms].repeat(row_lengths(postings))
        return postings

    def _vector_lengths(self) -> Floats:
        squares = np.full(self._postings.shape[1], _TINY)
        for terms in self._blocks_of_terms():
            postings = self._plain_postings(terms)
            squares += np.bincount(postings.indices, postings.data**2, len(squares))
        return np.asarray(np.sqrt(squares), np.float32)

    def _blocks_of_terms(self) -> Iterator[Ints]:
        starts = self._postings.starts
        cuts = starts.searchsorted(np.arange(_ENTRIES_AT_ONCE, starts[-1], _ENTRIES_AT_ONCE))
        yield from np.split(np.arange(len(starts) - 1, dtype=np.int32), cuts)


def _without_own(pages: csr_array, rows: Ints) -> csr_array:
    return only(pages, pages.indices != rows[rows_of(pages)])


def _ballot(neighbours: csr_array, count: int, power: int) -> csr_array:
    """The first `count` neighbours of a page share one vote; a higher power favours the nearest."""
    voters = only(neighbours, rank_within(rows_of(neighbours)) < count)
    nearness = voters.data / voters.data[voters.indptr[rows_of(voters)]]
    return shares(with_values(voters, nearness**power))
