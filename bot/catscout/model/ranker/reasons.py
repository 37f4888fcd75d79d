"""Turns the evidence that drove a score into something an editor can check."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints
from catscout.corpus.words import split_words
from catscout.model.ranker.evidence import Evidence
from catscout.model.ranker.pairs import Paths
from catscout.model.scores import Reason, ReasonKind

# The groups of features that each kind of reason stands for.
GROUPS: dict[ReasonKind, tuple[str, ...]] = {
    "similar": ("similar/", "view/", "rule/", "linear/", "word/"),
    "name": ("name/", "year/place", "year/usual_place", "year/decade", "word/either", "word/least_either"),
    "linked": ("linked/",),
    "beside": ("beside/",),
}
MAX_REASONS = 2
MAX_ITEMS = 2
_LEAST_FALL = 0.25  # in log odds, for a second reason
_SHORTEST_LOWER_CASE = 4  # letters
_WORD = re.compile(r"[^\s,()/]+")


def explain(evidence: Evidence, pairs: Sequence[tuple[int, int]], falls: Floats) -> list[tuple[Reason, ...]]:
    """`falls` has a row for each pair and a column for each kind of reason."""
    items, kinds = _Items(evidence), list(GROUPS)
    explained = []
    for pair, fall in zip(pairs, falls, strict=True):
        found: list[Reason] = []
        for place in np.argsort(-fall):
            wanted = len(found) < MAX_REASONS and fall[place] > (_LEAST_FALL if found else 0)
            if wanted and (shown := items.of(kinds[place], *pair)):
                found.append(Reason(kinds[place], tuple(shown)))
        explained.append(tuple(found))
    return explained


class _Items:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence, self.corpus = evidence, evidence.corpus

    def of(self, kind: ReasonKind, page: int, category: int) -> list[str]:
        pair = self.evidence.pairs.place(page, category)
        if kind == "name":
            return self._matched_words(pair, self.corpus.categories.names[category])
        sources, paths = self._paths[kind]
        start, end = np.searchsorted(paths.pair, [pair, pair + 1])
        entries = paths.source[start:end]
        strength = paths.value[start:end] * sources.data[entries]
        best: Ints = sources.indices[entries[np.argsort(-strength, kind="stable")[:MAX_ITEMS]]]
        return (self.corpus.categories if kind == "beside" else self.corpus.titles).names.take(best)

    @cached_property
    def _paths(self) -> dict[ReasonKind, tuple[csr_array, Paths]]:
        evidence, members = self.evidence, self.corpus.members
        similar = evidence.neighbours.overall.copy().maximum(sum(evidence.neighbours.views.values()))
        routes: dict[ReasonKind, tuple[csr_array, csr_array]] = {
            "similar": (similar, members),
            "linked": (evidence.linked, members),
            "beside": (evidence.known, evidence.index.companions),
        }
        return {kind: (left, evidence.pairs.through(left, right).by_pair()) for kind, (left, right) in routes.items()}

    def _matched_words(self, pair: int, name: str) -> list[str]:
        """Words as the category's name spells them, without those as slight as "of"."""
        match = self.evidence.match
        own = slice(match.begins[pair], match.begins[pair] + match.lengths[pair])
        used, share = (match.fields[0, own] | match.fields[1, own]) > 0, match.share[own]
        if used.all():
            return [name]
        typed = _WORD.findall(name)
        typed = typed if len(typed) > 1 else list(name)  # a script without spaces
        piece = split_words(typed).text
        if len(piece) != len(used):
            return []
        telling = np.bincount(piece, share, len(typed)) > 0.5 / len(used)
        whole = telling & (np.bincount(piece, ~used, len(typed)) == 0)
        shown = [word for word, is_whole in zip(typed, whole, strict=True) if is_whole]
        return [word for word in shown if not (word.islower() and len(word) < _SHORTEST_LOWER_CASE)]
