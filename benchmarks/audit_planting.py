"""Plants mistakes in a matrix of memberships, for the audit's trees to learn from."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import matrix, row_lengths, shares
from catscout.maintenance.audit.findings import Kind
from catscout.maintenance.audit.structure import Structure
from catscout.maintenance.audit.votes import NONE, Pairs
from catscout.maintenance.audit.weights import PLANTED_SHARE

SIBLING_SHARE = 0.6  # of swaps: as by a slip or a copied page
LEAST_MEMBERS = 5  # a smaller category says too little of its pages, so the trees learn to leave it alone
NEAR_CATEGORIES = 24  # among which an invented parent is chosen
MOST_SHARED = 0.3  # of a category's members, with an invented parent


type Mistake = tuple[int, int, int]  # as in Pairs: the page, the category and the other


@dataclass(frozen=True)
class Planted:
    members: csr_array
    mistakes: dict[Kind, set[Mistake]]
    swaps: set[Mistake]  # further misfiled pages, which have lost a category to the wrong one


def among(mistakes: set[Mistake], pairs: Pairs) -> np.ndarray:
    asked = zip(pairs.page.tolist(), pairs.category.tolist(), pairs.other.tolist(), strict=True)
    return np.array([question in mistakes for question in asked], bool)


def plant(structure: Structure, chance: np.random.Generator) -> Planted:
    members = structure.members
    parents_of = structure.children.T.tocsr()
    is_common = structure.sizes >= LEAST_MEMBERS
    strangers = members.indices[is_common[members.indices]]
    categorised = np.flatnonzero(row_lengths(members))
    count = round(PLANTED_SHARE * len(categorised))
    too_general, misfiled, swaps, missing = all_sorts = [set[Mistake]() for _ in range(4)]
    changes = []
    for page in chance.permutation(categorised).tolist():
        if all(len(planted) == count for planted in all_sorts):
            break
        has = row(members, page)
        own = int(chance.choice(has))
        parents = np.setdiff1d(row(parents_of, own), has)
        if len(too_general) < count and is_common[own] and len(parents):
            parent = int(chance.choice(parents))
            too_general.add((page, own, parent))
            changes += [(page, own, -1), (page, parent, 1)]
        elif len(misfiled) < count:
            wrong = int(chance.choice(strangers))
            if not is_related(structure, wrong, has):
                misfiled.add((page, wrong, NONE))
                changes.append((page, wrong, 1))
        elif len(swaps) < count:
            siblings = row_union(structure.children, row(parents_of, own))
            siblings = siblings[is_common[siblings]]
            wrong = int(chance.choice(siblings if len(siblings) and chance.random() < SIBLING_SHARE else strangers))
            if not is_related(structure, wrong, has):
                swaps.add((page, wrong, NONE))
                changes += [(page, own, -1), (page, wrong, 1)]
        elif len(missing) < count:
            missing.add((page, own, NONE))
            changes.append((page, own, -1))
    mistakes = {Kind.MISFILED: misfiled, Kind.TOO_GENERAL: too_general, Kind.MISSING: missing}
    return Planted(members + matrix(*np.array(changes).T, members.shape), mistakes, swaps)


def is_related(structure: Structure, category: int, has: np.ndarray) -> bool:
    is_above = category in has or category in row_union(structure.ancestors, has)
    return is_above or bool(np.isin(row(structure.ancestors, category), has).any())


def invented_hierarchy(members: csr_array, voters: csr_array, chance: np.random.Generator) -> csr_array:
    """For a dump without category pages: each category gets parents among those on like subjects.

    Every category is given a height at random, and a parent is higher than its child. So there are no cycles, and as
    in a real wiki, a few categories have many children.
    """
    count = members.shape[1]
    sizes = np.bincount(members.indices, minlength=count)
    nearness = shares((members.T @ (voters @ members)).tocsr())
    together = (members.T @ members).tocsr()
    height = chance.random(count)
    links = []
    for child in np.flatnonzero(sizes >= LEAST_MEMBERS).tolist():
        near = row(nearness, child)[np.argsort(-row(nearness, child, values=True))]
        beside = row(together, child)[row(together, child, values=True) > MOST_SHARED * sizes[child]]
        near = near[~np.isin(near, beside)][: chance.integers(2, NEAR_CATEGORIES)]
        higher = near[height[near] > height[child]]
        links += [(child, parent) for parent in higher[np.argsort(-height[higher])][: chance.integers(1, 3)]]
    return matrix(*np.array(links).T, 1, (count, count))


def row(entries: csr_array, place: int, *, values: bool = False) -> np.ndarray:
    return (entries.data if values else entries.indices)[entries.indptr[place] : entries.indptr[place + 1]]


def row_union(entries: csr_array, places: np.ndarray) -> np.ndarray:
    return np.unique([column for place in places for column in row(entries, place)]).astype(int)
