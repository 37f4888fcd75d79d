"""The words and categories that tell most for a class, found by asking its rule about each of them alone."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from catscout.classes.learning.rule import Rule
from catscout.classes.placing.atlas import Atlas, categories_of
from catscout.model.sparse import Ints
from catscout.pages.article import Article, read_article
from catscout.pages.page import CATEGORY, Page
from catscout.pages.site import Title

_SHOWN = 6
_TRIED = 25
_EXAMPLES = 50
_WORD = re.compile(r"[^\W\d_]{3,}")


def telling_features(atlas: Atlas, rule: Rule, examples: Sequence[Ints]) -> list[list[str]]:
    """For each class of the rule, best first."""
    shared = [_shared(atlas, rows[:_EXAMPLES]) for rows in examples]
    probes = {name: article for counts in shared for (name, article), _ in counts}
    if not probes:
        return [[] for _ in examples]
    scores = rule.scores(atlas.space.place_articles(list(probes.values())).whole())
    rows = dict(zip(probes, scores - np.median(scores, axis=0).clip(max=0), strict=True))
    ranked = [
        sorted(((rows[name][column] * count**0.5, name) for (name, _), count in counts), reverse=True)
        for column, counts in enumerate(shared)
    ]
    return [[name for weight, name in best[:_SHOWN] if weight > best[0][0] / 3 > 0] for best in ranked]


def _shared(atlas: Atlas, rows: Ints) -> list[tuple[tuple[str, Article], int]]:
    """What two or more examples have in common, each with a page that has nothing else."""
    site = atlas.corpus.site
    blank, counts = read_article(Page("", ""), site), Counter[tuple[str, Article]]()
    for sentence, categories in zip(atlas.corpus.sentences.take(rows), categories_of(atlas.corpus, rows), strict=True):
        words = dict.fromkeys(_WORD.findall(sentence.lower()))
        counts.update((word, replace(blank, sentence=word, lead=word, body=word)) for word in words)
        counts.update((site.full(Title(CATEGORY, name)), replace(blank, categories=(name,))) for name in categories)
    return [(feature, count) for feature, count in counts.most_common(_TRIED) if count > 1]
