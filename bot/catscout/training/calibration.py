"""Replays the rules on held-out pages, so that thresholds are chosen on what the bot would really have offered."""

from collections.abc import Sequence
from datetime import UTC, datetime

import numpy as np

from catscout.arrays.sparse import values_at
from catscout.corpus.catalog import family_of
from catscout.corpus.corpus import Corpus
from catscout.corpus.words import exact_keys
from catscout.model.contradictions import Contradictions
from catscout.model.holdout import HeldOutPage, stripes
from catscout.model.scores import Ranking, Situation
from catscout.model.store import Calibration, MethodName
from catscout.model.thresholds import FixedCuts, Outcomes
from catscout.rules.offering import Case, Rules

_LEAST_PROBABILITY = 0.2
_LIKELY = 0.5


def calibrate(
    method: MethodName,
    corpus: Corpus,
    trials: Sequence[HeldOutPage],
    rankings: Sequence[Ranking],
    *,
    first_revisions: bool,
) -> Calibration:
    names = corpus.categories.learned_names()
    contradictions = Contradictions.fit(corpus.members, names)
    rules = Rules.of(corpus, contradictions)
    outcomes = _outcomes(corpus, names, rules, trials, rankings)
    today = datetime.now(UTC).date().isoformat()
    return Calibration(method, today, first_revisions, outcomes, _fixed_cuts(corpus, trials, rankings), contradictions)


def _outcomes(
    corpus: Corpus, names: list[str], rules: Rules, trials: Sequence[HeldOutPage], rankings: Sequence[Ranking]
) -> Outcomes:
    probable = [
        {column: p for column, p in zip(one.columns, one.probabilities, strict=True) if p >= _LEAST_PROBABILITY}
        if one.familiar and trial.article.size
        else {}
        for trial, one in zip(trials, rankings, strict=True)
    ]
    cases = [
        Case(
            trial.article,
            trial.known,
            [names[column] for column in found],
            strong=sum(p >= _LIKELY for p in found.values()),
        )
        for trial, found in zip(trials, probable, strict=True)
    ]
    entries = [
        (place, column, probability)
        for place, offers in enumerate(rules.offers(cases))
        for column, probability in probable[place].items()
        if names[column] in offers
    ]
    trial, category = np.array([entry[:2] for entry in entries], np.int32).reshape(-1, 2).T
    truth = corpus.members[[one.row for one in trials]]
    families = exact_keys(family_of(names[column]) for column in category)
    return Outcomes(
        trial=trial,
        category=category,
        family=np.unique(families, return_inverse=True)[1].astype(np.int32),
        probability=np.array([entry[2] for entry in entries], np.float32),
        right=values_at(truth, trial, category) > 0,
        situation=np.array([one.situation for one in trials], np.int8),
        stripe=stripes(trials).astype(np.int32),
        wanted=(np.diff(truth.indptr) - [len(one.known) for one in trials]).astype(np.int32),
    )


def _fixed_cuts(corpus: Corpus, trials: Sequence[HeldOutPage], rankings: Sequence[Ranking]) -> FixedCuts:
    places = [place for place, trial in enumerate(trials) if trial.situation == Situation.ESTABLISHED]
    truth = corpus.members[[trials[place].row for place in places]]
    page = np.repeat(np.arange(len(places)), [len(rankings[place].columns) for place in places])
    category = np.array([column for place in places for column in rankings[place].columns], int)
    probability = np.array([p for place in places for p in rankings[place].probabilities])
    members = np.bincount(truth.indices, minlength=truth.shape[1])
    return FixedCuts.fit(page, category, probability, values_at(truth, page, category) > 0, members)
