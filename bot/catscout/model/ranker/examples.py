"""The candidates of held-out pages with their features, as the trees' training examples. They wait on disk."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays import storage
from catscout.arrays.sparse import Floats, Ints, values_at
from catscout.corpus.corpus import Corpus
from catscout.model.holdout import HeldOutPage
from catscout.model.ranker.candidates import Candidates, table
from catscout.model.ranker.evidence.source import Features
from catscout.model.ranker.familiarity import Likeness
from catscout.model.ranker.indexing import StoredIndex

# A wrong candidate's chance of being learned from in the first pass grows with what speaks for it.
_CHANCE_PER_VOTE = 4
_CHANCE_PER_SCORE = 2
_CHANCE_OF_WHOLE_NAME = 0.4
_NAME_POWER = 4
_LEAST_CHANCE = 0.08


@dataclass(frozen=True)
class Examples:
    """One batch of held-out pages, all compared with one index."""

    feature_names: list[str]
    by_feature: Floats  # features by pairs
    page: Ints
    category: Ints
    right: Floats
    weights: Floats  # for the first pass; mostly zero
    existing: csr_array  # pages by the categories they are shown with
    likeness: Likeness

    @classmethod
    def open(cls, path: Path) -> Self:
        return storage.load(path, cls, check=False)

    def rows(self, pairs: Ints) -> Floats:
        """Those pairs by all features."""
        return self.by_feature.take(pairs, axis=1).T


def write_examples(
    corpus_path: Path, index: StoredIndex, batches: Sequence[tuple[Path, Sequence[HeldOutPage]]]
) -> None:
    corpus = Corpus.reopen(corpus_path)
    opened = index.open()
    for path, pages in batches:
        candidates = Candidates(corpus, *opened, [page.query() for page in pages])
        pairs = candidates.pairs
        features = candidates.features()
        right = values_at(corpus.members[[page.row for page in pages]], pairs.page, pairs.category)
        examples = Examples(
            feature_names=list(features),
            by_feature=table(features, list(features)).T,
            page=pairs.page,
            category=pairs.category,
            right=right,
            weights=_thinning(features, right, seed=pages[0].row),
            existing=candidates.batch.categories,
            likeness=candidates.likeness(),
        )
        storage.save(path, examples, durable=False)


def _thinning(features: Features, right: Floats, seed: int) -> Floats:
    """Weights that drop most hopeless candidates."""
    promise = (
        _CHANCE_PER_VOTE * features["similar/votes25"]
        + _CHANCE_PER_SCORE * np.maximum(features["linear/score"], 0)
        + _CHANCE_OF_WHOLE_NAME * features["word/least_either"] ** _NAME_POWER
    )
    return importance_weights(promise.clip(_LEAST_CHANCE, 1), right, seed)


def importance_weights(chance: Floats, right: Floats, seed: int) -> Floats:
    """Keeps all right candidates, and each wrong one by its chance, weighed by the inverse (Horvitz-Thompson)."""
    chance = np.where(right > 0, 1, chance)
    drawn = np.random.default_rng(seed).random(len(chance)) < chance
    return np.asarray(drawn / chance, np.float32)
