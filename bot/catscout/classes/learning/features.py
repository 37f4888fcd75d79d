"""The words and categories that tell most for a class, found by asking its rule about each of them alone."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from catscout.arrays.sparse import Ints
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.kernel_ridge import Rule
from catscout.corpus.corpus import Corpus
from catscout.pages.article import Article, read_article
from catscout.pages.page import CATEGORY, Page
from catscout.pages.site import SiteInfo, Title

_SHOWN = 6
_TRIED = 25
_EXAMPLES = 50
_WIKI_PAGES = 500
_WORD = re.compile(r"[^\W\d_]{3,}")


def telling_features(
    atlas: PageEmbeddings, rule: Rule, examples: Sequence[Ints], hidden: str | None
) -> list[list[str]]:
    """For each class of the rule, best first. The `hidden` category is one that the rule has not seen."""
    usual = _shares(atlas.corpus, np.arange(0, len(atlas), 1 + len(atlas) // _WIKI_PAGES))
    drawn = [rows[:_EXAMPLES] for rows in examples]
    candidates = [_marked(_shares(atlas.corpus, rows, hidden), usual, len(rows)) for rows in drawn]
    if not (features := sorted(set(chain(*candidates)))):
        return [[] for _ in examples]
    probes = atlas.space.place_articles([_probe(feature, atlas.corpus.site) for feature in features])
    scores = dict(zip(features, rule.scores(probes.whole()), strict=True))
    found = []
    for column, shares in enumerate(candidates):
        weights = Counter({feature: scores[feature][column] * share**0.5 for feature, share in shares.items()})
        found.append([feature for feature, weight in weights.most_common(_SHOWN) if weight > 0])
    return found


def _shares(corpus: Corpus, rows: Ints, hidden: str | None = None) -> dict[str, float]:
    """The share of these pages that have a word in their first sentence, or a category. Only the latter has a colon."""
    counts = Counter[str]()
    for sentence, categories in zip(corpus.sentences.take(rows), corpus.categories_of(rows, hidden), strict=True):
        counts.update(sorted(set(_WORD.findall(sentence.lower()))))
        counts.update(corpus.site.full(Title(CATEGORY, name)) for name in categories)
    return {feature: count / len(rows) for feature, count in counts.most_common()}


def _marked(shares: dict[str, float], usual: dict[str, float], pages: int) -> dict[str, float]:
    """What several examples have, and have far more often than the wiki's other pages."""
    marked = [item for item in shares.items() if item[1] > max(1.5 / pages, 2.5 * usual.get(item[0], 0))]
    return dict(marked[:_TRIED])


def _probe(feature: str, site: SiteInfo) -> Article:
    if ":" in feature:
        return replace(read_article(Page("", ""), site), categories=(feature.partition(":")[2],))
    return read_article(Page("", feature), site)
