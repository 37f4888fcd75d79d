"""Reasons for findings. Each is read from the memberships themselves, so it is true of the wiki that was trained on."""

from collections.abc import Callable, Iterator

import numpy as np

from catscout.arrays.sparse import Bools, Ints, rank_within, runs, values_at
from catscout.corpus.corpus import Corpus
from catscout.maintenance.audit.evidence import Evidence
from catscout.maintenance.audit.findings import AuditReason
from catscout.maintenance.audit.votes import Pairs
from catscout.model.scores import MAX_ITEMS

type Reasons = list[tuple[AuditReason, ...]]
type Items = list[tuple[str, ...]]

_NEAREST = 25  # pages further off are not called similar
_MOST = 0.5
_LEAST_OTHERS = 3  # pages, for anything to be usual among them


def reasons_to_add(corpus: Corpus, evidence: Evidence, pairs: Pairs) -> Reasons:
    structure = evidence.structure
    pair, neighbour, _ = _neighbours(evidence, pairs)
    is_inside = values_at(structure.members, neighbour, pairs.category[pair]) > 0
    similar = _items(corpus.titles.names.take, len(pairs), pair, neighbour, is_inside)

    pair, target = pairs.from_pages(evidence.linked)
    is_inside = values_at(structure.members, target, pairs.category[pair]) > 0
    linked = _items(corpus.titles.names.take, len(pairs), pair, target, is_inside)

    pair, kept = evidence.others(pairs)
    row = evidence.rows[pairs.page[pair]]
    shared = structure.shared_members(pairs.category[pair], kept, row, 0)
    is_usual = (shared >= _LEAST_OTHERS) & (shared > _MOST * structure.counted_members(kept, row, 1))
    beside = _items(corpus.categories.names.take, len(pairs), pair, kept, is_usual)
    return [
        tuple(_given(similar=titles, linked=() if titles else targets, beside=names))
        for titles, targets, names in zip(similar, linked, beside, strict=True)
    ]


def reasons_to_remove(corpus: Corpus, evidence: Evidence, pairs: Pairs) -> Reasons:
    structure = evidence.structure
    pair, neighbour, rank = _neighbours(evidence, pairs)
    is_inside = values_at(structure.members, neighbour, pairs.category[pair]) > 0
    is_nearest = rank < MAX_ITEMS
    has_near_member = np.bincount(pair, is_inside & is_nearest, len(pairs)) > 0
    unlike = _items(corpus.titles.names.take, len(pairs), pair, neighbour, is_nearest & ~has_near_member[pair])

    pair, rival = pairs.from_pages(evidence.votes["main"])
    page = pairs.page[pair]
    is_rival = (values_at(evidence.votes["main"], page, rival) > _MOST) & (rival != pairs.category[pair])
    elsewhere = _items(corpus.categories.names.take, len(pairs), pair, rival, is_rival)

    pair, kept = evidence.others(pairs)
    is_apart = _is_apart(evidence, pairs.category[pair], kept)
    apart = _items(corpus.categories.names.take, len(pairs), pair, kept, is_apart)
    return [
        tuple(_given(unlike=titles, elsewhere=rivals, apart=names))
        for titles, rivals, names in zip(unlike, elsewhere, apart, strict=True)
    ]


def _is_apart(evidence: Evidence, category: Ints, kept: Ints) -> Bools:
    """Whether the page is the only one in both. A sample cannot show that."""
    structure = evidence.structure
    are_large = np.minimum(structure.sizes[category], structure.sizes[kept]) > _LEAST_OTHERS
    return np.asarray(are_large & (structure.together.at(category, kept) == 1) & (structure.step == 1))


def _neighbours(evidence: Evidence, pairs: Pairs) -> tuple[Ints, Ints, Ints]:
    """For the nearest pages of each pair's page: the pair, the row and the rank."""
    entry, _, lengths = runs(evidence.similar.indptr, pairs.page)
    pair = np.arange(len(pairs)).repeat(lengths)
    rank = rank_within(pair)
    is_near = rank < _NEAREST
    return pair[is_near], evidence.similar.indices[entry[is_near]], rank[is_near]


def _items(name: Callable[[Ints], list[str]], count: int, pair: Ints, item: Ints, is_true: Bools) -> Items:
    """The names of the first true items of each of `count` pairs."""
    shown = np.flatnonzero(is_true)
    shown = shown[rank_within(pair[shown]) < MAX_ITEMS]
    items: Items = [()] * count
    for place, text in zip(pair[shown].tolist(), name(item[shown]), strict=True):
        items[place] += (text,)
    return items


def _given(**items: tuple[str, ...]) -> Iterator[AuditReason]:
    return (AuditReason(kind, shown) for kind, shown in items.items() if shown)  # type: ignore[arg-type]
