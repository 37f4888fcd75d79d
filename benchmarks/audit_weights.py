"""Rebuilds the trees that the audit ships with.   python -m benchmarks.audit_weights MODEL...

Mistakes are planted in each model's memberships, and trees learn to tell them from what editors did. To measure the
audit on a wiki, leave that wiki out.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from benchmarks.audit_planting import Planted, invented_hierarchy, plant

from catscout.arrays import storage
from catscout.maintenance.audit import weights
from catscout.maintenance.audit.evidence import Evidence
from catscout.maintenance.audit.findings import Kind
from catscout.maintenance.audit.name_match import NameMatch
from catscout.maintenance.audit.neighbours import PageIndex
from catscout.maintenance.audit.questions import ASK, Questions
from catscout.maintenance.audit.structure import Structure, parent_links
from catscout.maintenance.audit.support import UsualSupport
from catscout.model.ranker.trees import BoostedTrees
from catscout.model.store import Model

MEMBERSHIPS = 35_000  # each wiki is planted over and over, until it has given about so many
MOST_ROUNDS = 12
UNTOUCHED_KEPT = 15_000  # questions of one kind from one wiki, about
TREES = {
    **{"trees": 200, "learning_rate": 0.07, "max_depth": 4, "num_leaves": 16, "max_bin": 63},
    **{"min_data_in_leaf": 40, "feature_fraction": 0.3, "lambda_l2": 10},
}
# With so few wikis to learn from, the trees are told which features speak for a category.
FOR = ("votes/", "of_best/", "name/", "beside/shared", "beside/of_", "usual/votes_reached")
FOR += ("centroid/cosine", "centroid/reached", "centroid/lift")
AGAINST = ("usual/name_lacking", "usual/text_lacking", "rival/name")


@dataclass(frozen=True)
class Examples:
    names: list[str]
    features: np.ndarray
    planted: np.ndarray
    weights: np.ndarray


def planted_rounds(model: Model, seed: int = 1) -> Iterator[tuple[Planted, dict[Kind, Questions], int]]:
    """Each planting with its questions, and the number of plantings."""
    corpus = model.corpus
    chance = np.random.default_rng(seed)
    rows = np.arange(len(corpus.ids))
    index = PageIndex(model)
    batch = index.neighbourhood(rows, index.vectors(rows))
    names = NameMatch(corpus, rows, batch.vectors)
    sampled = rows[:: UsualSupport.step_for(len(rows))]
    sample = index.neighbourhood(sampled, batch.vectors[sampled])
    sample_names = NameMatch(corpus, sampled, sample.vectors)
    real_links = parent_links(corpus.categories)
    rounds = min(MOST_ROUNDS, -(-MEMBERSHIPS // corpus.members.nnz))
    for _ in range(rounds):
        links = real_links if real_links.nnz else invented_hierarchy(corpus.members, batch.voters["wide"], chance)
        planted = plant(Structure.of(corpus.members, links), chance)
        usual = UsualSupport.of(planted.members, [(sample, sample_names)])
        evidence = Evidence(Structure.of(planted.members, links), usual, batch, names)
        yield planted, {kind: ask(evidence, evidence.has) for kind, ask in ASK.items()}, rounds


def wiki_examples(model: Model) -> Iterator[tuple[Kind, Examples]]:
    chance = np.random.default_rng(0)
    for planted, questions, rounds in planted_rounds(model):
        for kind, asked in questions.items():
            is_planted = planted.includes(kind, asked.pairs)
            share_kept = np.where(is_planted, 1, min(1, UNTOUCHED_KEPT / rounds / max(len(is_planted), 1)))
            kept = chance.random(len(is_planted)) < share_kept
            features = np.array([values[kept] for values in asked.features.values()], np.float32).T
            yield kind, Examples(list(asked.features), features, is_planted[kept], 1 / share_kept[kept])


def fit(kind: Kind, examples: Sequence[Examples]) -> weights.Weights:
    names = examples[0].names
    trees = BoostedTrees.fit(
        np.vstack([some.features for some in examples]),
        np.concatenate([some.planted for some in examples]),
        np.concatenate([some.weights for some in examples]),
        monotone_constraints=[direction(kind, name) for name in names],
        **TREES,
    )
    return weights.Weights(names, trees)


def direction(kind: Kind, feature: str) -> int:
    if feature.startswith("over_"):
        return 1
    is_for_removal = kind == Kind.MISFILED or feature.startswith("parent/")
    name = feature.removeprefix("parent/").removeprefix("child/")
    return (name.startswith(FOR) - name.startswith(AGAINST)) * (-1 if is_for_removal else 1)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("models", nargs="+", type=Path)
    examples = [pair for folder in parser.parse_args().models for pair in wiki_examples(Model.open(folder))]
    weights.FOLDER.mkdir(exist_ok=True)
    for kind in ASK:
        storage.save(weights.FOLDER / kind, fit(kind, [some for its_kind, some in examples if its_kind == kind]))


if __name__ == "__main__":
    main()
