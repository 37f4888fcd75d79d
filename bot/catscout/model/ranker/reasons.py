"""Turns the evidence that drove a score into something an editor can check."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from catscout.arrays.sparse import Floats, Ints
from catscout.model.ranker.candidates import Candidates
from catscout.model.ranker.evidence.source import Source
from catscout.model.ranker.trees import BoostedTrees
from catscout.model.scores import Reason, ReasonKind

MAX_REASONS = 2
_LEAST_FALL = 0.25  # in log odds, for a second reason


def explain(
    candidates: Candidates, pairs: Ints, trees: BoostedTrees, rows: Floats, names: Sequence[str]
) -> list[tuple[Reason, ...]]:
    """By ablation: a kind of reason drove a score as far as the score falls without its features.

    `rows` holds the named features of the given pairs.
    """
    showing = [source for source in candidates.sources if source.shows]
    credits = _credits(candidates.sources)
    masks = [[not name.startswith(credits[source.shows]) for name in names] for source in showing if source.shows]
    variants = np.vstack([rows, *(rows * np.array(mask) for mask in masks)])
    whole, *without = trees.log_odds(variants).reshape(1 + len(masks), len(rows))
    falls = (whole - np.array(without)).T
    return [_reasons(candidates, showing, pair, fall) for pair, fall in zip(pairs.tolist(), falls, strict=True)]


def _credits(sources: Sequence[Source]) -> dict[ReasonKind, tuple[str, ...]]:
    credits = defaultdict[ReasonKind, tuple[str, ...]](tuple)
    for source in sources:
        for kind, features in source.credits.items():
            credits[kind] += features
    return credits


def _reasons(candidates: Candidates, sources: Sequence[Source], pair: int, falls: Floats) -> tuple[Reason, ...]:
    """The strongest kind that has something to show, and a second one if it counts for much."""
    reasons: list[Reason] = []
    for place in np.argsort(-falls, kind="stable").tolist():
        if len(reasons) == MAX_REASONS or (reasons and falls[place] <= _LEAST_FALL):
            break
        source = sources[place]
        if source.shows and (items := source.explain(candidates.batch, candidates.pairs, pair)):
            reasons.append(Reason(source.shows, tuple(items)))
    return tuple(reasons)
