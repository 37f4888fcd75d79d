"""Rebuilds the trees that the audit ships with.   python -m benchmarks.audit_weights MODEL...

Mistakes are planted in each model's memberships, and trees learn to tell them from what editors did. To measure the
audit on a wiki, leave that wiki out.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
from benchmarks.audit_planting import Planted, among, invented_hierarchy, plant

from catscout.arrays import storage
from catscout.maintenance.audit import weights
from catscout.maintenance.audit.evidence import Evidence
from catscout.maintenance.audit.findings import Kind
from catscout.maintenance.audit.neighbours import Neighbourhood, PageIndex
from catscout.maintenance.audit.questions import ASK, Questions
from catscout.maintenance.audit.structure import Structure, parent_links
from catscout.maintenance.audit.support import UsualSupport
from catscout.maintenance.audit.topics import Topics
from catscout.maintenance.audit.votes import Votes
from catscout.maintenance.audit.weights import Trees
from catscout.model.ranker.trees import BoostedTrees
from catscout.model.store import Model

MEMBERSHIPS = 70_000  # each wiki is planted over and over, until it has given about so many
MOST_ROUNDS = 24
UNTOUCHED_KEPT = 15_000  # questions of one kind from one wiki, about
STEPS = (2, 4, 16, 64)  # from one page to the next in the sample of a large wiki
TREES = {
    **{"trees": 400, "learning_rate": 0.06, "max_depth": 4, "num_leaves": 16, "max_bin": 63},
    **{"min_data_in_leaf": 40, "feature_fraction": 0.15, "lambda_l2": 10},
}
FEW_TREES = TREES | {"trees": 60, "learning_rate": 0.15, "feature_fraction": 0.5}
# With so few wikis to learn from, the trees are told which features speak for a category.
FOR = ("votes/", "of_best/", "name/", "beside/shared", "beside/of_", "usual/votes_reached")
FOR += ("centroid/cosine", "centroid/reached", "centroid/lift")
AGAINST = ("usual/name_lacking", "usual/text_lacking", "rival/name")


@dataclass(frozen=True)
class Examples:
    names: list[str]
    features: np.ndarray
    planted: np.ndarray
    swapped: np.ndarray
    weights: np.ndarray


class Wiki:
    """A model, with all that does not depend on how its pages are filed."""

    def __init__(self, model: Model) -> None:
        self._corpus = corpus = model.corpus
        self._rows = np.arange(len(corpus.ids))
        self._index = PageIndex(model)
        self._vectors = self._index.vectors(self._rows)
        self._topics = Topics.of(self._vectors[:: UsualSupport.step_for(len(self._rows))], corpus.vocabulary.keys)
        self._nearest = self._index.nearest(self._rows, self._vectors)
        self._links = parent_links(corpus.categories)
        self._sample = cache(self._neighbourhood)
        self.rounds = min(MOST_ROUNDS, -(-MEMBERSHIPS // corpus.members.nnz))
        self.trees = [trees for trees in Trees if trees != Trees.SMALL or self._index.survey.ridge_voters is not None]

    def plant(self, chance: np.random.Generator) -> tuple[Planted, Structure]:
        members = self._corpus.members
        voters = self._sample(Trees.LARGE, 1).voters["wide"]
        links = self._links if self._links.nnz else invented_hierarchy(members, voters, chance)
        planted = plant(Structure.of(members, links), chance)
        return planted, Structure.of(planted.members, links)

    def evidence(self, trees: Trees, structure: Structure, chance: np.random.Generator) -> Votes:
        """For the trees of large wikis, any wiki is treated as one: it has a thin sample, and no regression."""
        if trees == Trees.FIRST_PASS:
            return Votes(structure, self._nearest)
        step = 1 if trees == Trees.SMALL else int(chance.choice(STEPS))
        usual = UsualSupport.of(structure.members, step, [self._sample(trees, step)], self._topics)
        return Evidence(structure, usual, self._sample(trees, 1))

    def _neighbourhood(self, trees: Trees, step: int) -> Neighbourhood:
        batch = self._index.neighbourhood(self._rows[::step], self._vectors[::step])
        return batch if trees == Trees.SMALL else replace(batch, voters=batch.voters | {"sharp": batch.voters["main"]})


def wiki_examples(wiki: Wiki) -> Iterator[tuple[tuple[Trees, Kind], Examples]]:
    chance = np.random.default_rng(1)
    for _ in range(wiki.rounds):
        planted, structure = wiki.plant(chance)
        for trees in wiki.trees:
            evidence = wiki.evidence(trees, structure, chance)
            for kind, ask in ASK.items():
                yield (trees, kind), _examples(planted, kind, ask(evidence, evidence.has), wiki.rounds, chance)


def _examples(planted: Planted, kind: Kind, asked: Questions, rounds: int, chance: np.random.Generator) -> Examples:
    """All the mistakes, and a sample of the rest."""
    is_planted = among(planted.mistakes[kind], asked.pairs)
    is_swapped = among(planted.swaps, asked.pairs)
    # What a swap has taken away is truly missing, though it was not planted as such.
    is_left_out = np.isin(asked.pairs.page, [page for page, *_ in planted.swaps]) & (kind != Kind.MISFILED)
    share_kept = np.where(is_planted | is_swapped, 1, min(1, UNTOUCHED_KEPT / rounds / max(len(is_planted), 1)))
    kept = (chance.random(len(is_planted)) < share_kept) & ~is_left_out
    features = np.array([values[kept] for values in asked.features.values()], np.float32).T
    return Examples(list(asked.features), features, is_planted[kept], is_swapped[kept], 1 / share_kept[kept])


def fit(trees: Trees, kind: Kind, examples: Sequence[Examples]) -> weights.Weights:
    names = examples[0].names
    features = np.vstack([some.features for some in examples])
    is_planted = np.concatenate([some.planted for some in examples])
    is_swapped = np.concatenate([some.swapped for some in examples])
    weight = np.concatenate([some.weights for some in examples])
    settings = FEW_TREES if trees == Trees.FIRST_PASS else TREES
    directions = [direction(kind, name) for name in names]

    def tell_apart(is_mistake: np.ndarray, is_right: np.ndarray) -> BoostedTrees:
        used = is_mistake | is_right
        return BoostedTrees.fit(
            features[used], is_mistake[used], weight[used], monotone_constraints=directions, **settings
        )

    is_untouched = ~(is_planted | is_swapped)
    fitted = tell_apart(is_planted, is_untouched)
    if kind != Kind.MISFILED:
        return weights.Weights(names, fitted)
    # Editors make swaps too. Those that plainly look like one must not teach the trees that such pages are right.
    looks_swapped = tell_apart(is_swapped, is_untouched).log_odds(features) > 0
    return weights.Weights(names, fitted, tell_apart(is_swapped, is_untouched & ~looks_swapped))


def direction(kind: Kind, feature: str) -> int:
    """Between a parent and its child, the trees did better when left free."""
    for_category = feature.startswith(FOR) - feature.startswith(AGAINST)
    return {Kind.MISFILED: -for_category, Kind.MISSING: for_category}.get(kind, 0)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("models", nargs="+", type=Path)
    examples = defaultdict[tuple[Trees, Kind], list[Examples]](list)
    for folder in parser.parse_args().models:
        for key, some in wiki_examples(Wiki(Model.open(folder))):
            examples[key].append(some)
    for (trees, kind), all_of_them in examples.items():
        (weights.FOLDER / trees).mkdir(parents=True, exist_ok=True)
        storage.save(weights.FOLDER / trees / kind, fit(trees, kind, all_of_them))


if __name__ == "__main__":
    main()
