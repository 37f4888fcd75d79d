"""From how much a finding looks like a planted mistake to the probability that it is a real one.

In a well-kept wiki, most pages that look misfiled are only unusual. So the wiki's untidiness counts too.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import expit

from catscout.arrays.sparse import Floats, row_lengths
from catscout.corpus.corpus import Corpus
from catscout.maintenance.audit.evidence import Evidence
from catscout.maintenance.audit.findings import Kind
from catscout.maintenance.audit.questions import ASK
from catscout.maintenance.audit.weights import PLANTED_SHARE, Trees, shipped_weights

# For the trees' log odds, the share of real mistakes in untouched wikis, model-labelled and smoothed.
# Hardly any finding there had log odds above 3, so each last point is an assumption.
_REAL_IN_A_TIDY_WIKI: frozendict[Kind, dict[float, float]] = frozendict({
    Kind.MISFILED: {-4: 0, -1: 0.05, 1: 0.15, 2: 0.3, 7: 0.85},
    Kind.TOO_GENERAL: {-5: 0, -3: 0.1, -2: 0.2, 0: 0.45, 2: 0.65, 7: 0.9},
    Kind.MISSING: {-5: 0, -3: 0.15, -1.5: 0.45, 0: 0.7, 7: 0.9},
})  # fmt: skip
_RATE_OF_A_TIDY_WIKI = 0.15  # the most that was estimated for an untouched wiki which the trees had not seen
_ROUNDS = 100
_MOST = 0.99


@dataclass(frozen=True)
class Calibration:
    """For each kind, how many more mistakes a wiki has than a tidy one, where 1 is as many as were planted."""

    trees: Trees  # whose log odds it is for
    untidiness: dict[Kind, float]

    @classmethod
    def of(cls, trees: Trees, corpus: Corpus, sample: Iterable[Evidence]) -> Self:
        log_odds = defaultdict[Kind, list[Floats]](list)
        pages = 0
        for evidence in sample:
            written = corpus.written_members(evidence.rows)
            pages += int(np.count_nonzero(row_lengths(written)))
            for kind, ask in ASK.items():
                log_odds[kind].append(shipped_weights(trees, kind).log_odds(ask(evidence, written).features))
        rates = {kind: _rate(np.concatenate(parts), pages) for kind, parts in log_odds.items()}
        return cls(trees, {kind: float(np.clip(rate - _RATE_OF_A_TIDY_WIKI, 0, 1)) for kind, rate in rates.items()})

    def probability(self, kind: Kind, log_odds: Floats) -> Floats:
        curve = _REAL_IN_A_TIDY_WIKI[kind]
        in_any_wiki = np.interp(log_odds, list(curve), list(curve.values()))
        odds = self.untidiness[kind] * np.exp(log_odds.astype(np.float64))
        return np.asarray(_MOST * (odds + in_any_wiki) / (odds + 1))


def _rate(log_odds: Floats, pages: int) -> float:
    """Of mistakes, as a multiple of the planted rate. This is the usual EM algorithm for a shift in the prior."""
    rate = 1.0
    for _ in range(_ROUNDS):
        mistakes = expit(log_odds + np.log(max(rate, 1e-9))).sum()
        rate = float(mistakes) / (PLANTED_SHARE * max(pages, 1))
    return rate
