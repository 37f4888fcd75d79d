"""Turns a first-stage ranking into the probability that the page needs each category."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from catscout.arrays.sparse import Floats
from catscout.suggestions.need.adjustment import COEFFICIENTS, adjusted
from catscout.suggestions.need.features import FIRST_STAGE, OTHER_SUBJECT, Shortlist
from catscout.suggestions.need.prior import Prior
from catscout.suggestions.parsed import ParsedPage

# Editors miss true categories, and the prior knows only what they added. Of suggestions that they add two times in
# three, at least four in five are true, so the odds rise from 2 to 4.
_MISSED_BY_EDITORS = math.log(4 / 2)
# A new series in an old mould is like the old one in all but one word, which no weighing of likeness makes up for.
_MOST_FOR_OTHER_SUBJECT = 0.6
NO_ADJUSTMENT = np.zeros((2, COEFFICIENTS), np.float32)


@dataclass(frozen=True)
class NeedEstimator:
    prior: Prior
    adjustment: Floats  # a row for pages without categories, and one for pages with

    def probabilities(self, pages: Sequence[ParsedPage], shortlists: Sequence[Shortlist]) -> list[dict[str, float]]:
        """For each page, by category."""
        estimates = []
        for page, shortlist, prior in zip(pages, shortlists, self.prior_log_odds(shortlists), strict=True):
            coefficients = self.adjustment[int(page.subject_count > 0)]
            log_odds = adjusted(prior, shortlist.column(FIRST_STAGE), coefficients)
            probability = probability_true(log_odds, shortlist.column(OTHER_SUBJECT))
            estimates.append(dict(zip(shortlist.features, probability.tolist(), strict=True)))
        return estimates

    def prior_log_odds(self, shortlists: Sequence[Shortlist]) -> list[Floats]:
        candidates = [features for shortlist in shortlists for features in shortlist.features.values()]
        log_odds = self.prior.log_odds(candidates)
        starts = accumulate((len(shortlist.features) for shortlist in shortlists), initial=0)
        return [log_odds[start:end] for start, end in pairwise(starts)]


def probability_true(log_odds_added: Floats, other_subject: Floats) -> Floats:
    """That a category is right for a page, from the log odds that editors will add it."""
    probability = 1 / (1 + np.exp(-log_odds_added - _MISSED_BY_EDITORS))
    return np.minimum(probability, np.where(other_subject, _MOST_FOR_OTHER_SUBJECT, 1))
