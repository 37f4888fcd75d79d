"""The words and categories that tell some pages from the others."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from math import sqrt

import numpy as np

from catscout.arrays.sparse import Ints
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.kernel_ridge import KernelRidge
from catscout.classes.stop_words import stop_words
from catscout.corpus.corpus import Corpus
from catscout.corpus.words import Kind, kind_of, word_spans
from catscout.pages.article import Article, read_article
from catscout.pages.page import CATEGORY, Page
from catscout.pages.site import SiteInfo, Title

SHOWN = 6
_TRIED = 25
_EXAMPLES = 50
_WIKI_PAGES = 500
_MIN_PAGES = 2
_MIN_LIFT = 2.5  # times as common as among the other pages
_MIN_LENGTH = frozendict({Kind.LETTER: 3, Kind.SYLLABLE: 2})  # of a word


@dataclass(frozen=True, slots=True)
class Feature:
    """A word of a first sentence, or a category."""

    text: str
    is_category: bool = False

    def label(self, site: SiteInfo) -> str:
        return site.full(Title(CATEGORY, self.text)) if self.is_category else self.text


def telling_features(
    embeddings: PageEmbeddings, regression: KernelRidge, examples: Sequence[Ints], hidden: str | None
) -> list[list[str]]:
    """For each class, best first, found by asking the regression about a page that has one feature alone.

    The `hidden` category is one that the regression has not seen.
    """
    corpus = embeddings.corpus
    wiki_sample = np.arange(0, len(embeddings), 1 + len(embeddings) // _WIKI_PAGES)
    usual = feature_shares(page_features(corpus, wiki_sample))
    candidates = [
        distinctive_features(corpus, page_features(corpus, rows[:_EXAMPLES], hidden), usual) for rows in examples
    ]
    features = list(dict.fromkeys(chain.from_iterable(candidates)))
    if not features:
        return [[] for _ in examples]
    probes = embeddings.embedder.embed_articles([_article_with(feature, corpus.site) for feature in features])
    scores = dict(zip(features, regression.scores(probes.with_categories()), strict=True))
    telling = []
    for column, shares in enumerate(candidates):
        weights = Counter({feature: scores[feature][column] * sqrt(share) for feature, share in shares.items()})
        telling.append([feature.label(corpus.site) for feature, weight in weights.most_common(SHOWN) if weight > 0])
    return telling


def page_features(corpus: Corpus, rows: Ints, hidden: str | None = None) -> list[list[Feature]]:
    pages = []
    for sentence, categories in zip(corpus.sentences.take(rows), corpus.categories_of(rows, hidden), strict=True):
        words = sorted(set(words_to_show(sentence.lower())))
        pages.append([*map(Feature, words), *(Feature(name, is_category=True) for name in categories)])
    return pages


def words_to_show(sentence: str) -> Iterator[str]:
    """Without numbers and abbreviations. Ideographs come in pairs, as most words of Chinese and Japanese do."""
    spans = list(word_spans(sentence))
    for start, stop in spans:
        shortest = _MIN_LENGTH.get(kind_of(sentence[start]))
        is_abbreviation = sentence.startswith(".", stop) and stop != spans[-1][1]
        if shortest and stop - start >= shortest and not is_abbreviation:
            yield sentence[start:stop]
    for first, second in pairwise(sentence):
        if kind_of(first) == kind_of(second) == Kind.IDEOGRAPH:
            yield first + second


def feature_shares(pages: Sequence[list[Feature]]) -> dict[Feature, float]:
    """The share of these pages that have each feature, commonest first."""
    counts = Counter(chain.from_iterable(pages))
    return {feature: count / len(pages) for feature, count in counts.most_common()}


def distinctive_features(
    corpus: Corpus, pages: Sequence[list[Feature]], usual: Mapping[Feature, float]
) -> dict[Feature, float]:
    """The shares of what several of these pages have, and have far more often than is usual. Commonest first."""
    shares = {
        feature: share
        for feature, share in feature_shares(pages).items()
        if share >= _MIN_PAGES / len(pages) and share > _MIN_LIFT * usual.get(feature, 0)
    }
    empty = stop_words(corpus, [feature.text for feature in shares if not feature.is_category])
    kept = [feature for feature in shares if feature.is_category or feature.text not in empty]
    return {feature: shares[feature] for feature in kept[:_TRIED]}


def _article_with(feature: Feature, site: SiteInfo) -> Article:
    if feature.is_category:
        return replace(read_article(Page("", ""), site), categories=(feature.text,))
    return read_article(Page("", feature.text), site)
