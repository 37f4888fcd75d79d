"""Evidence from the words of a category's name: whether the page uses them, and whether its neighbours' names do."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import (
    Ints,
    packed,
    small_product,
    take_rows,
    top_per_row,
    top_product,
    values_at,
    with_values,
)
from catscout.corpus.terms import Field
from catscout.model.ranker.batch import QueryBatch, once_per_batch
from catscout.model.ranker.evidence.linear import NOT_COVERED, Linear
from catscout.model.ranker.evidence.neighbours import Neighbours
from catscout.model.ranker.evidence.source import Features, KnownPages, Source
from catscout.model.ranker.index import Index
from catscout.model.ranker.mentions import Match, Mentions, field_bits
from catscout.model.ranker.pairs import Pairs
from catscout.model.ranker.quoting import PageText, quotable_words

QUERY_WORDS = 200
CANDIDATES = 45
_OPENING = field_bits(Field.TITLE, Field.SENTENCE)
_PROMINENT = _OPENING | field_bits(Field.LEAD, Field.BOX, Field.STRUCTURE)
_ANYWHERE = field_bits(*Field)
# Features, each with the fields in which it looks for the stems or the roots of a name's words.
_STEM_PARTS = {f"name/{field.name.lower()}": field_bits(field) for field in Field} | {"name/anywhere": _ANYWHERE}
_ROOT_PARTS = {"name/root_opening": _OPENING, "name/root_prominent": _PROMINENT, "name/root_anywhere": _ANYWHERE}
_PROMINENT_TRUST = 0.8
# In the search for candidates, a word counts for a multiple of its votes, but less than one in the title.
_VOTE_FACTOR = 1.8
_MAX_VOTED = 0.9
# How sure a mention makes a word: beside the votes, and beside the votes and the regression.
_MENTION_BESIDE_VOTES = 0.9
_MENTION_BESIDE_BOTH = 0.4
_LEAST_SUPPORT = 0.01  # keeps its logarithm finite


@dataclass(frozen=True)
class NameWords(Source):
    shows = "name"
    credits = frozendict(
        {"name": ("name/", "word/either", "word/least_either"), "similar": ("word/",), "beside": ("beside/words",)}
    )

    @classmethod
    def fit(cls, known: KnownPages, index: Index) -> Self:
        """The names are the same whichever pages are held out, so they are cut into words once, as `Names`."""
        return cls()

    def candidates(self, batch: QueryBatch) -> list[csr_array]:
        votes = self._votes(batch)
        voted = with_values(votes, np.minimum(_VOTE_FACTOR * votes.data, _MAX_VOTED))
        words = top_per_row(self._mentions(batch).trust().maximum(voted), QUERY_WORDS)
        return [top_product(words, batch.names.categories, CANDIDATES)]

    def features(self, batch: QueryBatch, pairs: Pairs) -> Features:
        match = self._mentions(batch).match(pairs.page, pairs.category)
        in_existing = values_at(batch.names.words_of(batch.categories), match.page, match.word)
        return {
            "category/words": match.lengths,
            "category/has_article": batch.names.has_article[pairs.category],
            "beside/words": match.mean(in_existing),
            **_field_features(match),
            **_phrase_features(match),
            **self._support_features(batch, match),
        }

    def explain(self, batch: QueryBatch, pairs: Pairs, pair: int) -> list[str]:
        """Features match words by their first letters, but a reason names only what the page really says."""
        category = pairs.category[pair]
        shares = batch.names.share[batch.names.starts[category] : batch.names.starts[category + 1]]
        text = self._page_text(batch, int(pairs.page[pair]))
        return quotable_words(batch.corpus.categories.names[category], shares.tolist(), text)

    def _support_features(self, batch: QueryBatch, match: Match) -> Features:
        """Neighbours say "births" and the text says "1947": each word may find its support elsewhere (a noisy OR)."""
        trust = match.trust
        voted = np.minimum(values_at(self._votes(batch), match.page, match.word), 1)
        scores = batch.source(Linear).word_scores(batch, match.page, match.word)
        linear = np.where(scores == NOT_COVERED, voted, scores.clip(0, 1))
        either = 1 - (1 - _MENTION_BESIDE_VOTES * trust) * (1 - voted)
        support = 1 - (1 - _MENTION_BESIDE_BOTH * trust) * (1 - (linear + voted) / 2)
        return {
            "word/votes": match.mean(voted),
            "word/least_votes": match.least(voted),
            "word/either": match.mean(either),
            "word/least_either": match.least(either),
            "word/linear": match.mean(linear),
            "word/least_linear": match.least(linear),
            "word/least_unmentioned": match.least(np.where(trust > 0, 1, linear)),
            "word/least_in_passing": match.least(np.where(trust >= _PROMINENT_TRUST, 1, linear)),
            "word/least_support": match.least(support),
            "word/joint_support": match.total(np.log(support + _LEAST_SUPPORT)),
        }

    @once_per_batch
    def _mentions(self, batch: QueryBatch) -> Mentions:
        return Mentions(batch.names, batch.text)

    @once_per_batch
    def _votes(self, batch: QueryBatch) -> csr_array:
        """Pages by words: the share of the neighbours that are in a category with the word."""
        rows, voters = packed(batch.source(Neighbours).voters(batch))
        return small_product(voters, batch.names.words_of(take_rows(batch.corpus.members, rows)))

    @once_per_batch
    def _page_text(self, batch: QueryBatch, page: int) -> PageText:
        return PageText(batch.queries[page].article)


def _field_features(match: Match) -> Features:
    """How much of the name stands in each part of the page, and how often."""
    return {
        **_shares_in(match, match.stem_fields, _STEM_PARTS),
        **_shares_in(match, match.root_fields, _ROOT_PARTS),
        "name/weakest": match.least(match.trust),
        "name/fewest": match.least(match.counts),
        "name/repeats": match.mean(np.log1p(match.counts)),
    }


def _shares_in(match: Match, fields: Ints, parts: Mapping[str, int]) -> Features:
    masks = np.array(list(parts.values()), np.uint8)[:, None]
    return dict(zip(parts, match.mean(fields & masks > 0), strict=True))


def _phrase_features(match: Match) -> Features:
    """Whether the name's words stand near each other, or side by side."""
    is_rarest = match.share == np.maximum.reduceat(match.share, match.begins).repeat(match.lengths)
    passages_of_rarest = np.bitwise_or.reduceat(match.passages * is_rarest, match.begins)
    beside_rarest = match.passages & passages_of_rarest.repeat(match.lengths) != 0
    passages_of_all = np.bitwise_and.reduceat(match.passages, match.begins)
    word_pairs = np.maximum(match.lengths - 1, 1)
    return {
        "name/together": match.mean(beside_rarest),
        "name/passages": np.bitwise_count(passages_of_all),
        "name/pairs_prominent": match.total(match.pair_fields & _PROMINENT > 0) / word_pairs,
        "name/pairs_anywhere": match.total(match.pair_fields > 0) / word_pairs,
    }
