"""Shortlists a page's candidates, and describes each by numbers that mean the same in every language."""

import heapq
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice

import numpy as np

from catscout.arrays.sparse import Floats
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import Text
from catscout.suggestions.letters import gram_share, name_grams
from catscout.suggestions.need.names import Name, PageWords, page_words, split_names, weight_in
from catscout.suggestions.need.precedents import Precedents
from catscout.suggestions.parsed import ParsedPage
from catscout.suggestions.recent.edits import RecentEdits
from catscout.suggestions.recent.vectors import Vector, page_vectors
from catscout.support.caching import BatchCache

type Probabilities = Mapping[str, float]  # by category, best first
type Features = dict[str, float]

FIRST_STAGE = "first/log_odds"
OTHER_SUBJECT = "name/other_subject"

_BEST_RANKED = 12
_BEST_NAMED = 5
_SEARCHED_BY_NAME = 40  # of the first stage's best
_LEAST_NAMED = 0.4  # share of a name's letters in the page's opening
_WHOLE = 0.99  # of a name's weight
_NEAR_ZERO = 1e-4
_UNRANKED = 100
_LINKS_SEARCHED = 100
_RESPELT = 0.9  # share of letters that two spellings of one name have in common
_NAMES_KEPT = 20_000


@dataclass(frozen=True, slots=True)
class PageTerms:
    words: PageWords
    vector: Callable[[], Vector]  # worked out only when there are recent pages to compare it with


def page_terms(text: Text, corpus: Corpus) -> list[PageTerms]:
    """The text must have the words of its links."""
    vectors = cache(partial(page_vectors, text, corpus.vocabulary))

    def vector(place: int) -> Vector:
        return vectors()[place]

    return [PageTerms(words, partial(vector, place)) for place, words in enumerate(page_words(text))]


@dataclass(frozen=True, slots=True)
class Shortlist:
    features: dict[str, Features]  # by category
    precedents: Precedents

    def column(self, feature: str) -> Floats:
        return np.array([features[feature] for features in self.features.values()], float)


class Shortlister:
    def __init__(self, corpus: Corpus, recent: RecentEdits) -> None:
        self._corpus = corpus
        self._recent = recent
        self._names = BatchCache(partial(split_names, corpus.vocabulary), _NAMES_KEPT)

    def shortlist(self, page: ParsedPage, terms: PageTerms, ranking: Probabilities) -> Shortlist:
        precedents = Precedents(self._recent.pages, page, terms.vector)
        named = self._best_named([*islice(ranking, _SEARCHED_BY_NAME), *self._recent.new_categories], terms.words)
        proposed = dict.fromkeys([*islice(ranking, _BEST_RANKED), *precedents.candidates(), *named])
        candidates = [category for category in proposed if category not in page.categories]
        return Shortlist(self._describe(page, candidates, ranking, terms.words, precedents), precedents)

    def _best_named(self, categories: Collection[str], words: PageWords) -> list[str]:
        shares = {category: gram_share(category, words.opening_grams) for category in categories}
        best = heapq.nlargest(_BEST_NAMED, shares, key=shares.__getitem__)
        return [category for category in best if shares[category] >= _LEAST_NAMED]

    def _describe(
        self, page: ParsedPage, candidates: list[str], ranking: Probabilities, words: PageWords, precedents: Precedents
    ) -> dict[str, Features]:
        names = self._names([*candidates, *page.subjects])
        sizes = {category: facts.members for category, facts in self._recent.facts(names).items()}
        rank = {category: place for place, category in enumerate(ranking)}
        best = max(ranking.values(), default=0)
        mentioned = {category: weight_in(name.roots, words.roots) for category, name in names.items()}
        own_sizes = [sizes[category] for category in page.subjects]
        shared = {
            "page/size": page.article.size,
            "page/best": best,
            "page/expected": sum(ranking.values()),
            "page/categories": page.subject_count,
            "page/smallest_category": min(own_sizes, default=-1),
            "page/largest_category": max(own_sizes, default=-1),
            "page/least_mentioned": min((mentioned[category] for category in page.subjects), default=-1),
            "recent/nearest": precedents.closeness,
        }
        links = [link.casefold() for link in page.article.links[:_LINKS_SEARCHED]]
        link_place = {link: place for place, link in reversed(list(enumerate(links)))}
        own_names = [names[category] for category in page.subjects]
        about = self._about(page.subjects)
        described = {}
        for category in candidates:
            name = names[category]
            probability = ranking.get(category, 0)
            size = sizes[category]
            related = [other for other in candidates if not name.stems.keys().isdisjoint(names[other].stems)]
            narrower = [other for other in related if other != category and name.share_in(names[other]) > _WHOLE]
            described[category] = {
                FIRST_STAGE: math.log((probability + _NEAR_ZERO) / (1 - probability + _NEAR_ZERO)),
                "first/rank": rank.get(category, _UNRANKED),
                "first/of_best": probability / (best + _NEAR_ZERO),
                "category/size": size,
                "name/is_title": category.casefold() == page.article.title.casefold(),
                "name/link_place": link_place.get(category.casefold(), _LINKS_SEARCHED),
                "name/letters_in_opening": gram_share(category, words.opening_grams),
                **_name_features(name, words),
                OTHER_SUBJECT: _has_other_subject(name, words, own_names),
                **_relation_features(name, own_names),
                **_spelling_features(category, page.subjects, sizes),
                "sibling/better_named": max((mentioned[other] for other in related), default=0) - mentioned[category],
                "sibling/narrower_named": max((mentioned[other] for other in narrower), default=0),
                "sibling/above_own": 1 if category in about.categories else weight_in(name.stems, about.stems),
                **precedents.features(category, size),
                **shared,
            }
        return described

    def _about(self, categories: Sequence[str]) -> _MainArticles:
        rows = self._corpus.titles.find(categories) if categories else np.zeros(0, int)
        rows = rows[rows >= 0]
        if not len(rows):
            return _MainArticles(set(), set())
        sentences = self._names(self._corpus.sentences.take(rows)).values()
        return _MainArticles(
            {category for filed in self._corpus.categories_of(rows) for category in filed},
            {stem for sentence in sentences for stem in sentence.stems},
        )


@dataclass(frozen=True, slots=True)
class _MainArticles:
    """What the articles named like a page's categories say. That of "Sardinia" tells that it lies in "Italy"."""

    categories: set[str]
    stems: set[int]  # of their first sentences


def _name_features(name: Name, words: PageWords) -> Features:
    return {
        "name/words": len(name.stems),
        "name/has_number": name.has_number,
        "name/in_page": weight_in(name.roots, words.roots),
        "name/stems_in_page": weight_in(name.stems, words.stems),
        "name/in_title": weight_in(name.roots, words.title_roots),
        "name/in_opening": weight_in(name.roots, words.opening_roots),
        "name/telling_in_page": name.telling_root in words.roots,
        "name/telling_in_opening": name.telling_root in words.opening_roots,
        "name/missing": max((weight for stem, weight in name.stems.items() if stem not in words.stems), default=0),
    }


def _has_other_subject(name: Name, words: PageWords, own_names: Sequence[Name]) -> bool:
    """Whether the page has words of the name, but neither it nor its categories have the name's proper noun."""
    if name.proper_root is None or words.roots.isdisjoint(name.roots):
        return False
    return not any(name.proper_root in roots for roots in (words.roots, *(own.roots for own in own_names)))


def _relation_features(name: Name, own_names: Sequence[Name]) -> Features:
    """How a name relates to those of the page's categories. Siblings share words, and each has one of its own."""
    overlaps = [(name.share_in(own), own.share_in(name)) for own in own_names]
    return {
        "sibling/of_own": max((min(overlap) for overlap in overlaps if max(overlap) <= _WHOLE), default=0),
        "sibling/broader_than_own": any(inside > _WHOLE for inside, _ in overlaps),
        "sibling/narrower_than_own": any(around > _WHOLE for _, around in overlaps),
    }


def _spelling_features(category: str, own_categories: Sequence[str], sizes: Mapping[str, int]) -> Features:
    """An author may have typed a variant of the name that the wiki uses: "Lùsan" for the larger "Lusan"."""
    spelt_like = respelling = 0.0
    for own in own_categories:
        share = gram_share(category, name_grams(own))
        own_share = gram_share(own, name_grams(category))
        spelt_like = max(spelt_like, own_share)
        if min(share, own_share) >= _RESPELT:
            respelling = max(respelling, sizes[category] / (sizes[category] + sizes[own] + 1))
    return {"sibling/spelt_like_own": spelt_like, "sibling/respelling": respelling}
