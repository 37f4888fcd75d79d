"""From the examples of a family to its rules, and to what can be said about their quality."""

from collections.abc import Mapping
from functools import partial

import numpy as np
from scipy.sparse import csr_array

from catscout.classes.learning.family import Describe, Family, Quality, Summary, settle
from catscout.classes.learning.features import telling_features
from catscout.classes.learning.labels import Examples, draw, label_table
from catscout.classes.learning.naming import NameCheck, descriptions
from catscout.classes.learning.rule import MEMBER, Label, Labels, fit_rule
from catscout.classes.placing.atlas import Atlas, categories_of
from catscout.classes.placing.points import Placed
from catscout.model.sparse import Floats, Ints, matrix

_BORDERLINE = 5
_NAME_PAGES = 3_000


def fit_family(atlas: Atlas, examples: Mapping[str, Examples], category: str | None, *, stated: bool) -> Family:
    """`category` is where a lone class has its examples from. `stated` is false if a program found them."""
    labelled_rows, labels = label_table(examples)
    other_rows = np.setdiff1d(atlas.background(), labelled_rows)
    labelled, others = _without(category, atlas, labelled_rows), atlas.take(other_rows)
    rows = np.concatenate([labelled_rows, other_rows])
    whole, with_categories = fit_rule(labelled.whole(), labels, others.whole())
    bare, without_categories = fit_rule(labelled.bare(), labels, others.bare())

    def describe(places: Ints) -> list[str]:
        return descriptions(atlas.corpus, rows[places])

    name_check = _name_check(category, with_categories[:, 0], describe)
    found, bare_found = (
        settle(each, list(examples), name_check, describe) for each in (with_categories, without_categories)
    )
    features = telling_features(atlas, whole, [one.inside for one in examples.values()])
    quality = partial(_quality, (len(atlas) - len(labelled_rows)) / max(len(other_rows), 1))
    summaries = [
        Summary(
            name,
            len(one.inside),
            quality(found[:, place], labels[:, place]),
            quality(bare_found[:, place], labels[:, place]),
            features[place],
            _borderline(atlas, rows, found[:, place], one),
        )
        for place, (name, one) in enumerate(examples.items())
    ]
    return Family(summaries, whole, bare, name_check, _stated(examples, len(atlas)) * int(stated))


def _without(category: str | None, atlas: Atlas, rows: Ints) -> Placed:
    """A class must not learn the category that all its examples have and the pages it is to find do not."""
    placed = atlas.take(rows)
    if category is None:
        return placed
    others = [[name for name in names if name != category] for names in categories_of(atlas.corpus, rows)]
    return Placed(placed.text, atlas.space.place_filing(others))


def _name_check(category: str | None, found: Floats, describe: Describe) -> NameCheck:
    if category is None:
        return NameCheck()
    return NameCheck.of(category, describe(draw(np.flatnonzero(found >= MEMBER), _NAME_PAGES)))


def _quality(scale: float, found: Floats, labels: Labels) -> Quality:
    """Each unlabelled page stands for `scale` pages of the wiki."""
    accepted, examples = found >= MEMBER, found[: len(labels)][labels == Label.EXAMPLE]
    members = (accepted[: len(labels)] | (labels >= Label.INSIDE)).sum() + scale * accepted[len(labels) :].sum()
    precision = found[accepted].sum() / max(accepted.sum(), 1)
    return Quality(round(members), float(precision), float(((examples >= MEMBER).sum() + 0.5) / (len(examples) + 1)))


def _borderline(atlas: Atlas, rows: Ints, found: Floats, examples: Examples) -> list[tuple[str, float]]:
    open_places = np.flatnonzero(~np.isin(rows, np.concatenate([examples.inside, examples.outside])))
    doubt = np.abs(found[open_places] - 0.5)
    nearest = open_places[np.argsort(doubt)[:_BORDERLINE]]
    return list(zip(atlas.corpus.titles.names.take(rows[nearest]), found[nearest].tolist(), strict=True))


def _stated(examples: Mapping[str, Examples], pages: int) -> csr_array:
    entries = [
        (place, row, sign)
        for place, one in enumerate(examples.values())
        for sign, rows in ((1, one.inside), (-1, one.outside))
        for row in rows.tolist()
    ]
    classes, rows, signs = np.array(entries).T
    return matrix(classes, rows, signs, (len(examples), pages))
