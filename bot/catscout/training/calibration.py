"""Puts held-out pages through the selection that publishes, so that figures rest on what it really offers."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

import numpy as np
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
from catscout.suggestions.need.estimator import NO_ADJUSTMENT, NeedEstimator, first_stage_log_odds
from catscout.suggestions.need.prior import shipped_prior
from catscout.suggestions.parsed import ParsedPage
from catscout.suggestions.ranking import ranked_pages
from catscout.suggestions.recent.edits import RecentEdits
from catscout.suggestions.selection import ScoredPage, Selector

MAX_ARRIVED_PAGES = 1_200
MAX_STAND_INS = 300  # new pages with their categories taken away, or cut down to look new
_STAND_IN_WEIGHT = 0.3  # beside a page as it really arrived, since they are easier
_LEAST_PROBABILITY = 0.2


class _Offer(NamedTuple):
    page: int
    category: str
    probability: float


def calibrate(
    method: MethodName,
    corpus: Corpus,
    pages: Sequence[HeldOutPage],
    rankings: Sequence[Ranking],
    *,
    first_revisions: bool,
) -> Calibration:
    contradictions = Contradictions.fit(corpus.members, corpus.categories.learned_names())
    recent = RecentEdits(corpus)
    rules = Rules.of(corpus, contradictions, facts=recent.facts)
    selector = Selector(corpus, rules, recent, NeedEstimator(shipped_prior(), NO_ADJUSTMENT))
    backlog = [place for place, page in enumerate(pages) if page.situation == Situation.ESTABLISHED and not page.known]
    adjustment, new_pages = _on_new_pages(corpus, selector, pages, rankings)
    return Calibration(
        method=method,
        trained=datetime.now(UTC).date().isoformat(),
        first_revisions=first_revisions,
        outcomes=_on_backlog(corpus, selector, pages, rankings, backlog),
        cuts=_fixed_cuts(corpus, [pages[place] for place in backlog], [rankings[place] for place in backlog]),
        contradictions=contradictions,
        adjustment=adjustment,
        new_pages=new_pages,
    )


def _on_backlog(
    corpus: Corpus, selector: Selector, pages: Sequence[HeldOutPage], rankings: Sequence[Ranking], backlog: list[int]
) -> Outcomes:
    probable = [_probable_part(rankings[place]) for place in backlog]
    scored = selector.score(ranked_pages(corpus, [_parsed(corpus, pages[place]) for place in backlog], probable))
    offers = _offers(selector, scored)
    page = np.array([backlog[offer.page] for offer in offers], np.int32)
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


def _on_new_pages(
    corpus: Corpus, selector: Selector, pages: Sequence[HeldOutPage], rankings: Sequence[Ranking]
) -> tuple[NDArray[np.float32], NewPageOutcomes | None]:
    """Adjusts the prior to the wiki, and measures the result on the pages that stand as they arrived."""
    newest = [place for place, page in enumerate(pages) if page.situation == Situation.NEW]
    newest.sort(key=lambda place: -pages[place].age)
    arrived = [place for place in newest if pages[place].arrived][:MAX_ARRIVED_PAGES]
    stand_ins = [place for place in newest if not (pages[place].arrived or pages[place].known)][:MAX_STAND_INS]
    chosen = [*arrived, *stand_ins]
    parsed = [_parsed(corpus, pages[place]) for place in chosen]
    scored = selector.score(ranked_pages(corpus, parsed, [rankings[place] for place in chosen]))
    truth = corpus.categories_of(np.array([page.row for page in parsed], int))
    weights = [1 if pages[place].arrived else _STAND_IN_WEIGHT for place in chosen]
    adjustment = _adjustment(selector, scored, truth, weights)
    if not arrived:
        return adjustment, None
    selector.estimator = replace(selector.estimator, adjustment=adjustment)
    real = scored[: len(arrived)]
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
        first_stage = first_stage_log_odds(shortlist)
        log_odds |= {(place, name): (prior[n], first_stage[n]) for n, name in enumerate(shortlist.features)}
    for place, category, _ in _offers(selector, scored):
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
    return ParsedPage(
        title=corpus.titles.names[page.row],
        article=replace(page.article, categories=page.known),
        categories=page.known,
        subjects=page.known,
        is_new=page.situation == Situation.NEW,
        row=page.row,
        obstacle=None if page.article.size else Silence.EMPTY,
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
