"""Puts held-out pages through the selection that publishes, so that figures rest on what it really offers."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import batched
from pathlib import Path
from typing import NamedTuple

import numpy as np
from joblib import delayed
from numpy.typing import NDArray

from catscout.arrays.sparse import Floats, values_at
from catscout.corpus.catalog import family_of
from catscout.corpus.corpus import Corpus
from catscout.corpus.words import exact_keys
from catscout.model.contradictions import Contradictions
from catscout.model.holdout import HeldOutPage, stripes
from catscout.model.scores import Ranking, Situation
from catscout.model.store import Calibration, MethodName
from catscout.model.thresholds import FixedCuts, NewPageOutcomes, Outcomes
from catscout.rules.offering import Rules
from catscout.suggestions.advice import Silence
from catscout.suggestions.need.adjustment import fit_adjustment
from catscout.suggestions.need.estimator import NO_ADJUSTMENT, NeedEstimator
from catscout.suggestions.need.features import FIRST_STAGE
from catscout.suggestions.need.prior import shipped_prior
from catscout.suggestions.parsed import ParsedPage
from catscout.suggestions.ranking import ranked_pages
from catscout.suggestions.recent.edits import RecentEdits
from catscout.suggestions.selection import ScoredPage, Selector
from catscout.support.parallel import parallel_map

MAX_ARRIVED_PAGES = 1_200
MAX_STAND_INS = 300  # new pages with their categories taken away, or cut down to look new
_STAND_IN_WEIGHT = 0.3  # beside a page as it really arrived, since they are easier
_LEAST_PROBABILITY = 0.2
_PAGES_PER_TASK = 800

type _Ranked = tuple[HeldOutPage, Ranking]


class _Offer(NamedTuple):
    page: int
    category: str
    probability: float


def calibrate(
    method: MethodName,
    corpus_path: Path,
    pages: Sequence[HeldOutPage],
    rankings: Sequence[Ranking],
    *,
    first_revisions: bool,
) -> Calibration:
    corpus = Corpus.reopen(corpus_path)
    contradictions = Contradictions.fit(corpus.members, corpus.categories.learned_names())
    backlog = [place for place, page in enumerate(pages) if page.situation == Situation.ESTABLISHED and not page.known]
    probable = {place: (pages[place], _probable_part(rankings[place])) for place in backlog}
    pieces = batched(probable.items(), _PAGES_PER_TASK)
    tasks = [
        delayed(_on_new_pages)(corpus_path, contradictions, _newest(pages, rankings)),
        *(delayed(_on_backlog)(corpus_path, contradictions, dict(piece)) for piece in pieces),
    ]
    (adjustment, new_pages), *offers = parallel_map("calibrating", tasks)
    return Calibration(
        method=method,
        trained=datetime.now(UTC).date().isoformat(),
        first_revisions=first_revisions,
        outcomes=_outcomes(corpus, pages, [offer for some in offers for offer in some]),
        cuts=_fixed_cuts(corpus, [pages[place] for place in backlog], [rankings[place] for place in backlog]),
        contradictions=contradictions,
        adjustment=adjustment,
        new_pages=new_pages,
    )


def _selector(corpus: Corpus, contradictions: Contradictions) -> Selector:
    recent = RecentEdits(corpus)
    rules = Rules.of(corpus, contradictions, facts=recent.facts)
    return Selector(corpus, rules, recent, NeedEstimator(shipped_prior(), NO_ADJUSTMENT))


def _score(corpus: Corpus, selector: Selector, ranked: Collection[_Ranked]) -> list[ScoredPage]:
    parsed = [_parsed(corpus, page) for page, _ in ranked]
    return selector.score(ranked_pages(corpus, parsed, [ranking for _, ranking in ranked]))


def _on_backlog(corpus_path: Path, contradictions: Contradictions, ranked: dict[int, _Ranked]) -> list[_Offer]:
    """Pages are known by their place among all that are held out."""
    corpus = Corpus.reopen(corpus_path)
    selector = _selector(corpus, contradictions)
    places = list(ranked)
    offers = _offers(selector, _score(corpus, selector, ranked.values()))
    return [offer._replace(page=places[offer.page]) for offer in offers]


def _outcomes(corpus: Corpus, pages: Sequence[HeldOutPage], offers: Sequence[_Offer]) -> Outcomes:
    page = np.array([offer.page for offer in offers], np.int32)
    category = corpus.categories.columns([offer.category for offer in offers]).astype(np.int32)
    families = exact_keys(family_of(offer.category) for offer in offers)
    truth = corpus.members[[page.row for page in pages]]
    situation = np.array([page.situation for page in pages], np.int8)
    filed_by_templates = [page.situation == Situation.ESTABLISHED and bool(page.known) for page in pages]
    situation[filed_by_templates] = Situation.PARTLY_CATEGORISED
    return Outcomes(
        trial=page,
        category=category,
        family=np.unique(families, return_inverse=True)[1].astype(np.int32),
        probability=np.array([offer.probability for offer in offers], np.float32),
        right=values_at(truth, page, category) > 0,
        situation=situation,
        stripe=stripes(pages).astype(np.int32),
        wanted=np.diff(truth.indptr).astype(np.int32),
    )


def _newest(pages: Sequence[HeldOutPage], rankings: Sequence[Ranking]) -> list[_Ranked]:
    """Those that stand as they arrived, and after them the stand-ins."""
    newest = [ranked for ranked in zip(pages, rankings, strict=True) if ranked[0].situation == Situation.NEW]
    newest.sort(key=lambda ranked: -ranked[0].age)
    arrived = [(page, ranking) for page, ranking in newest if page.arrived]
    stand_ins = [(page, ranking) for page, ranking in newest if not (page.arrived or page.known)]
    return [*arrived[:MAX_ARRIVED_PAGES], *stand_ins[:MAX_STAND_INS]]


def _on_new_pages(
    corpus_path: Path, contradictions: Contradictions, newest: Sequence[_Ranked]
) -> tuple[NDArray[np.float32], NewPageOutcomes | None]:
    """Adjusts the prior to the wiki, and measures the result on the pages that stand as they arrived."""
    corpus = Corpus.reopen(corpus_path)
    selector = _selector(corpus, contradictions)
    pages = [page for page, _ in newest]
    arrived = sum(page.arrived for page in pages)
    scored = _score(corpus, selector, newest)
    truth = corpus.categories_of(np.array([page.row for page in pages], int))
    weights = [1 if page.arrived else _STAND_IN_WEIGHT for page in pages]
    adjustment = _adjustment(selector, scored, truth, weights)
    if not arrived:
        return adjustment, None
    selector.estimator = replace(selector.estimator, adjustment=adjustment)
    real = scored[:arrived]
    offers = _offers(selector, selector.score([page.ranked for page in real], [page.shortlist for page in real]))
    return adjustment, NewPageOutcomes(
        page=np.array([offer.page for offer in offers], np.int32),
        probability=np.array([offer.probability for offer in offers], np.float32),
        added=np.array([offer.category in truth[offer.page] for offer in offers], bool),
        has_categories=np.array([page.ranked.parsed.subject_count > 0 for page in real]),
    )


def _adjustment(
    selector: Selector, scored: Sequence[ScoredPage], truth: Sequence[list[str]], weights: Sequence[float]
) -> NDArray[np.float32]:
    """One fit for pages without categories, and one for pages with."""
    examples: dict[bool, list[tuple[float, float, bool, float]]] = {False: [], True: []}
    categories: dict[bool, list[str]] = {False: [], True: []}
    listed = {place: page.shortlist for place, page in enumerate(scored) if page.shortlist}
    log_odds: dict[tuple[int, str], tuple[float, float]] = {}
    for (place, shortlist), prior in zip(
        listed.items(), selector.estimator.prior_log_odds([*listed.values()]), strict=True
    ):
        first_stage = shortlist.column(FIRST_STAGE)
        log_odds |= {(place, name): (prior[n], first_stage[n]) for n, name in enumerate(shortlist.features)}
    for place, category, _ in _offers(selector, scored):
        if (place, category) not in log_odds:  # it was not shortlisted, so the adjustment does not apply to it
            continue
        has_categories = scored[place].ranked.parsed.subject_count > 0
        examples[has_categories].append((*log_odds[place, category], category in truth[place], weights[place]))
        categories[has_categories].append(category)
    return np.array([_fitted(examples[kind], categories[kind]) for kind in (False, True)], np.float32)


def _fitted(examples: list[tuple[float, float, bool, float]], categories: list[str]) -> Floats:
    prior, first_stage, right, weights = np.array(examples).reshape(-1, 4).T
    return fit_adjustment(prior, first_stage, right, exact_keys(categories), weights)


def _offers(selector: Selector, pages: Sequence[ScoredPage]) -> list[_Offer]:
    """Page by page and best first."""
    return [
        _Offer(place, category, pages[place].probabilities[category])
        for place, categories in enumerate(selector.offerable(pages, _LEAST_PROBABILITY))
        for category in categories
    ]


def _parsed(corpus: Corpus, page: HeldOutPage) -> ParsedPage:
    article = page.article
    return ParsedPage(
        title=corpus.titles.names[page.row],
        article=replace(article, categories=page.known),
        categories=page.known,
        subjects=page.known,
        is_new=page.situation == Situation.NEW,
        row=page.row,
        obstacle=None if article.size else Silence.EMPTY,
    )


def _probable_part(ranking: Ranking) -> Ranking:
    """The rest is never offered, and naming it would take longer than all else."""
    count = sum(probability >= _LEAST_PROBABILITY for probability in ranking.probabilities)
    return replace(ranking, columns=ranking.columns[:count], probabilities=ranking.probabilities[:count])


def _fixed_cuts(corpus: Corpus, pages: Sequence[HeldOutPage], rankings: Sequence[Ranking]) -> FixedCuts:
    truth = corpus.members[[page.row for page in pages]]
    page = np.repeat(np.arange(len(pages)), [len(ranking.columns) for ranking in rankings])
    category = np.array([column for ranking in rankings for column in ranking.columns], int)
    probability = np.array([value for ranking in rankings for value in ranking.probabilities])
    members = np.bincount(truth.indices, minlength=truth.shape[1])
    return FixedCuts.fit(page, category, probability, values_at(truth, page, category) > 0, members)
