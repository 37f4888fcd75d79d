"""From the examples of a family to its rules, and to what can be said about their quality."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, matrix
from catscout.classes.embedding.points import Placed
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.family import Family, Quality, Summary, settle
from catscout.classes.learning.features import telling_features
from catscout.classes.learning.kernel_ridge import MEMBER, Label, Labels, fit_rule
from catscout.classes.learning.labels import MAX_LABELLED, Examples, draw, label_table
from catscout.classes.learning.naming import NameCheck, descriptions

_GUESSES = 1_200
_BORDERLINE = 5
_DOUBT = 0.4  # further from a half than this, a label would teach little
_NAME_PAGES = 3_000


def fit_family(
    atlas: PageEmbeddings, examples: Mapping[str, Examples], category: str | None, *, stated: bool
) -> Family:
    """`category` is where a lone class has its examples from. `stated` is false if a program found them."""
    labelled_rows, labels = label_table(examples)
    other_rows = np.setdiff1d(atlas.background(), labelled_rows)
    labelled, others = _without(category, atlas, labelled_rows), atlas.take(other_rows)
    pages = _Pages(atlas, np.concatenate([labelled_rows, other_rows]), labels, category)
    # Guessing pays only where classes check each other, and where examples are few because a person gave them.
    guesses = min(_GUESSES, MAX_LABELLED - len(labels)) if stated and len(examples) > 1 else 0
    whole, found = fit_rule(labelled.whole(), labels, others.whole(), guesses)
    bare, found_bare = fit_rule(labelled.bare(), labels, others.bare(), guesses)
    name_check = pages.name_check(found[:, 0])
    for each in (found, found_bare):
        settle(each, list(examples), name_check, pages.describe, least=0.5 - _DOUBT)
    features = telling_features(atlas, whole, [one.inside for one in examples.values()], category)
    summaries = []
    for column, (name, own) in enumerate(examples.items()):
        qualities = pages.quality(found, column), pages.quality(found_bare, column)
        borderline = pages.borderline(found[:, column], own)
        summaries.append(Summary(name, len(own.inside), *qualities, features[column], borderline))
    return Family(summaries, whole, bare, name_check, _stated(examples, len(atlas)) * int(stated))


@dataclass(frozen=True)
class _Pages:
    """The pages that a family is fitted on: the labelled ones, then a sample that stands for the rest of the wiki."""

    atlas: PageEmbeddings
    rows: Ints
    labels: Labels
    category: str | None

    def describe(self, places: Ints) -> list[str]:
        return descriptions(self.atlas.corpus, self.rows[places], self.category)

    def name_check(self, found: Floats) -> NameCheck:
        if self.category is None:
            return NameCheck()
        members = np.flatnonzero(self.labels[:, 0] >= Label.INSIDE)
        others = len(self.labels) + np.flatnonzero(found[len(self.labels) :] >= MEMBER)
        share = len(members) / (len(members) + len(others))
        return NameCheck.of(self.category, self.describe(members), self.describe(draw(others, _NAME_PAGES)), share)

    def quality(self, found: Floats, column: int) -> Quality:
        labels, accepted = self.labels[:, column], found[:, column] >= MEMBER
        labelled, sampled = np.split(accepted, [len(labels)])
        scale = (len(self.atlas) - len(labels)) / max(len(sampled), 1)
        members = (labelled | (labels >= Label.INSIDE)).sum() + scale * sampled.sum()
        precision = found[accepted, column].sum() / np.maximum(accepted.sum(), 1)
        examples = labelled[labels == Label.EXAMPLE]
        return Quality(round(members), float(precision), float((examples.sum() + 0.5) / (len(examples) + 1)))

    def borderline(self, found: Floats, examples: Examples) -> list[tuple[str, float]]:
        doubt = np.abs(found - 0.5) + np.isin(self.rows, np.concatenate([examples.inside, examples.outside]))
        nearest = [place for place in np.argsort(doubt)[:_BORDERLINE] if doubt[place] < _DOUBT]
        return [(self.atlas.corpus.titles.names[self.rows[place]], float(found[place])) for place in nearest]


def _without(category: str | None, atlas: PageEmbeddings, rows: Ints) -> Placed:
    """A class must not learn the category that all its examples have and the pages it is to find do not."""
    placed = atlas.take(rows)
    if category is None:
        return placed
    return Placed(placed.text, atlas.space.place_filing(atlas.corpus.categories_of(rows, category)))


def _stated(examples: Mapping[str, Examples], pages: int) -> csr_array:
    entries = [
        (place, row, sign)
        for place, one in enumerate(examples.values())
        for sign, rows in ((1, one.inside), (-1, one.outside))
        for row in rows.tolist()
    ]
    classes, rows, signs = np.array(entries).T
    return matrix(classes, rows, signs, (len(examples), pages))
