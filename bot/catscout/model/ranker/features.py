"""Describes each pair of page and candidate by what speaks for it.

A feature's name starts with its group. Groups are what ablations drop and what reasons are drawn from.
"""

import numpy as np

from catscout.arrays.sparse import Floats, Ints, find, rows_of, totals, values_at
from catscout.corpus.terms import Field, field_of
from catscout.corpus.years import page_years
from catscout.model.ranker.evidence import Evidence
from catscout.model.ranker.neighbours import VIEW_NEIGHBOURS, votes

Features = dict[str, Floats]


def describe(evidence: Evidence) -> Features:
    page, category, index = evidence.pairs.page, evidence.pairs.category, evidence.index
    voters, starts = evidence.neighbours.voters, evidence.corpus.members.indptr
    members = starts[voters.indices + 1] - starts[voters.indices]
    return {
        "page/size": np.array([query.article.size for query in evidence.queries], np.float32)[page],
        "page/new": np.array([query.new for query in evidence.queries], np.float32)[page],
        "page/closeness": evidence.neighbours.closeness[page],
        "page/known_share": evidence.known_share[page],
        "page/expected": totals(rows_of(voters), voters.data * members, evidence.pairs.pages)[page],
        "category/size": index.sizes[category],
        "category/growth": index.growth[category],
        "category/words": evidence.match.lengths.astype(np.float32),
        "category/has_article": evidence.names.has_article[category].astype(np.float32),
        **_neighbour_features(evidence),
        **_term_features(evidence),
        **_link_features(evidence),
        **_companion_features(evidence),
        **evidence.match.features(),
        **_word_features(evidence),
        **index.eras.features(page_years(evidence.text)[page], category, evidence.names.number[category]),
    }


def _neighbour_features(evidence: Evidence) -> Features:
    nearest = evidence.neighbours.overall
    paths = evidence.pairs.through(nearest, evidence.corpus.members)
    found = {
        f"similar/votes{count}": paths.total(votes(nearest, count, power)[paths.source])
        for count, power in ((1, 1), (5, 2), (25, 3), (100, 1))
    }
    found["similar/nearest"] = paths.best(nearest.data[paths.source])
    found["similar/of_members"] = paths.total(paths.value) / (evidence.index.sizes[evidence.pairs.category] + 1)
    for name, view in evidence.neighbours.views.items():
        paths = evidence.pairs.through(view, evidence.corpus.members)
        found[f"view/{name}"] = paths.total(votes(view, VIEW_NEIGHBOURS, 2)[paths.source])
    return found


def _term_features(evidence: Evidence) -> Features:
    rules = evidence.pairs.through(evidence.vectors, evidence.index.rules)
    field = field_of(evidence.corpus.vocabulary.keys[evidence.vectors.indices])[rules.source]
    place = find(evidence.index.linear.categories, evidence.pairs.category)
    linear = _scores_at(evidence.category_scores, evidence.pairs.page, place)
    return {
        "rule/all": rules.total(rules.value**2),
        "rule/best": rules.best(rules.value),
        "rule/opening": rules.best(rules.value * (field <= Field.SENTENCE)),
        "rule/box": rules.best(rules.value * ((field == Field.BOX) | (field == Field.STRUCTURE))),
        "rule/links": rules.best(rules.value * (field == Field.LINKS)),
        "rule/signature": _signature_shares(evidence),
        "linear/score": linear,
        "linear/of_best": np.maximum(linear / np.maximum(evidence.pairs.best_of_page(linear), 0.05), -1),
    }


def _signature_shares(evidence: Evidence) -> Floats:
    pairs = evidence.pairs
    signatures = evidence.index.signatures[pairs.category]
    pair = rows_of(signatures)
    present = values_at(evidence.vectors, pairs.page[pair], signatures.indices) > 0
    return totals(pair, signatures.data * present, len(pairs))


def _link_features(evidence: Evidence) -> Features:
    paths = evidence.pairs.through(evidence.linked, evidence.corpus.members)
    count = paths.total(paths.value)
    return {
        "linked/early": paths.total(evidence.linked.data[paths.source]),
        "linked/of_links": count / (np.diff(evidence.linked.indptr)[evidence.pairs.page] + 1),
        "linked/of_members": count / (evidence.index.sizes[evidence.pairs.category] + 1),
        "name/linked": evidence.pairs.values(evidence.named),
        "name/namesake": evidence.pairs.values(evidence.namesake),
    }


def _companion_features(evidence: Evidence) -> Features:
    paths = evidence.pairs.through(evidence.known, evidence.index.companions)
    forward = paths.value / (evidence.index.sizes[evidence.known.indices[paths.source]] + 1)
    count = np.diff(evidence.known.indptr)[evidence.pairs.page]
    known_words = evidence.names.words_of(evidence.known)
    return {
        "page/known": count.astype(np.float32),
        "beside/best": paths.best(forward),
        "beside/mean": paths.total(forward) / np.maximum(count, 1),
        "beside/back": paths.best(paths.value) / (evidence.index.sizes[evidence.pairs.category] + 1),
        "beside/words": evidence.match.mean(values_at(known_words, evidence.match.page, evidence.match.word)),
    }


def _word_features(evidence: Evidence) -> Features:
    """Neighbours say "births" and the text says "1947": each word of a name may find its support elsewhere."""
    match = evidence.match
    voted, trust = np.minimum(values_at(evidence.word_votes, match.page, match.word), 1), match.trust()
    scores = _scores_at(evidence.word_scores, match.page, find(evidence.index.linear.words, match.word))
    linear = np.where(scores == -1, voted, np.clip(scores, 0, 1))
    either, any_of_three = 1 - (1 - 0.9 * trust) * (1 - voted), 1 - (1 - 0.4 * trust) * (1 - (linear + voted) / 2)
    return {
        "word/votes": match.mean(voted),
        "word/least_votes": match.least(voted),
        "word/either": match.mean(either),
        "word/least_either": match.least(either),
        "word/linear": match.mean(linear),
        "word/least_linear": match.least(linear),
        "word/least_unmentioned": match.least(np.where(trust > 0, 1, linear)),
        "word/least_in_passing": match.least(np.where(trust >= 0.8, 1, linear)),
        "word/least_support": match.least(any_of_three),
        "word/joint_support": np.add.reduceat(np.log(any_of_three + 0.01), match.begins),
    }


def _scores_at(scores: Floats, page: Ints, place: Ints) -> Floats:
    """-1 for what the linear model does not cover."""
    return np.asarray(np.pad(scores, ((0, 0), (0, 1)), constant_values=-1)[page, place])


def table(features: Features) -> Floats:
    return np.ascontiguousarray(np.array(list(features.values()), np.float32).T)
