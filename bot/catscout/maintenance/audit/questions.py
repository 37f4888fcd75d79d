"""What is asked about a batch of pages, with the features that each answer rests on."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, maxima, only, rank_within, rows_of, top_per_row, values_at
from catscout.maintenance.audit.findings import Kind
from catscout.maintenance.audit.votes import Features, Pairs, Votes

MAX_ADDITIONS = 5  # asked about for each page
MAX_CHILDREN = 6  # asked about for each of its categories
_FEW_CHILDREN = 30  # so few are all looked at, since a name may fit where no neighbour votes
_LEAST_VOTES = 0.03  # for an addition
_WHOLE_NAME = 0.1  # promises as much as this share of the votes
_COMPARED = (
    *("votes/all", "votes/lift", "votes/similarity", "name/opening", "name/anywhere", "name/weight"),
    *("votes/sharp", "usual/deviations", "centroid/cosine/terms", "centroid/cosine/votes", "topics/cosine/fine"),
)


@dataclass(frozen=True)
class Questions:
    """`pairs.category` is to be added, or else removed. Where it is to replace another, that is `pairs.other`."""

    pairs: Pairs
    features: Features


def ask_misfiled(evidence: Votes, written: csr_array) -> Questions:
    pairs = Pairs.of(written)
    return Questions(pairs, evidence.features(pairs))


def ask_missing(evidence: Votes, written: csr_array) -> Questions:
    votes = evidence.votes_for_absent()
    pairs = Pairs.of(top_per_row(only(votes, votes.data >= _LEAST_VOTES), MAX_ADDITIONS))
    return Questions(pairs, evidence.features(pairs))


def ask_too_general(evidence: Votes, written: csr_array) -> Questions:
    parents = Pairs.of(written)
    parent, pairs = _likely_children(evidence, parents)
    child_features = evidence.features(pairs)
    asked, place = np.unique(parent, return_inverse=True)
    parent_features = {name: values[place] for name, values in evidence.features(parents[asked]).items()}
    features = {f"child/{name}": values for name, values in child_features.items()}
    features |= {f"parent/{name}": values for name, values in parent_features.items()}
    compared = [name for name in _COMPARED if name in child_features]  # the first pass has only some
    for name in compared:
        values = child_features[name]
        features[f"over_parent/{name}"] = _advantage(values, parent_features[name])
        features[f"over_siblings/{name}"] = _advantage(values, _best_of_others(parent, values))
    return Questions(pairs, features)


ASK: frozendict[Kind, Callable[[Votes, csr_array], Questions]] = frozendict(
    {Kind.MISFILED: ask_misfiled, Kind.TOO_GENERAL: ask_too_general, Kind.MISSING: ask_missing}
)


def parents_beside_children(evidence: Votes, written: csr_array) -> Pairs:
    """The categories that a page links to, though it is in `other`, which lies below."""
    ancestors = evidence.structure.ancestors
    children = Pairs.of(evidence.has)
    pair, parent = children.along(ancestors)
    pairs = Pairs(children.page[pair], parent, children.category[pair])
    pairs = pairs[values_at(written, pairs.page, pairs.category) > 0]
    return pairs[values_at(ancestors, pairs.category, pairs.other) == 0]  # in a cycle, neither is above the other


def _likely_children(evidence: Votes, parents: Pairs) -> tuple[Ints, Pairs]:
    """The subcategories that a page is not in, each with the place of its parent's pair."""
    parent, child = _children(evidence, parents)
    page = parents.page[parent]
    is_absent = evidence.is_member(page, child) == 0
    pairs = Pairs(page, child, parents.category[parent])[is_absent]
    parent = parent[is_absent]
    name = evidence.names.features(pairs.page, pairs.category)["name/anywhere"]
    promise = values_at(evidence.all_votes, pairs.page, pairs.category) + _WHOLE_NAME * name**2
    order = np.lexsort((-promise, parent))
    best = order[(rank_within(parent[order]) < MAX_CHILDREN) & (promise[order] > 0)]
    return parent[best], pairs[best]


def _children(evidence: Votes, parents: Pairs) -> tuple[Ints, Ints]:
    """All of a category's children if it has few. A large one has thousands, and there only those with votes count."""
    structure = evidence.structure
    starts = structure.children.indptr
    has_few = starts[parents.category + 1] - starts[parents.category] <= _FEW_CHILDREN
    few = np.flatnonzero(has_few)
    pair, child = parents[few].along(structure.children)
    many = np.flatnonzero(~has_few)
    voted = evidence.all_votes[parents.page[many]].multiply(structure.children[parents.category[many]]).tocsr()
    return np.concatenate([few[pair], many[rows_of(voted)]]), np.concatenate([child, voted.indices])


def _best_of_others(groups: Ints, values: Floats) -> Floats:
    count = int(groups.max(initial=0)) + 1
    best = maxima(groups, values, count)[groups]
    is_best = values.astype(np.float32) >= best
    is_alone = is_best & (np.bincount(groups, is_best, count)[groups] == 1)
    return np.where(is_alone, maxima(groups, values * ~is_alone, count)[groups], best)


def _advantage(values: Floats, others: Floats) -> Floats:
    """From -1 to 1."""
    return (values - others) / np.maximum(abs(values) + abs(others), 1e-9)
