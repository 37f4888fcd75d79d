"""On a very large wiki, a quick look clears most pages, and only the rest get all the evidence."""

import numpy as np

from catscout.arrays.sparse import Bools
from catscout.corpus.corpus import Corpus
from catscout.maintenance.audit.findings import Kind
from catscout.maintenance.audit.questions import ASK, parents_beside_children
from catscout.maintenance.audit.votes import Votes
from catscout.maintenance.audit.weights import Trees, shipped_weights

MAX_PAGES_WITHOUT = 50_000  # so many take about a minute anyway
_LEAST_LOG_ODDS = frozendict({Kind.MISFILED: -3, Kind.TOO_GENERAL: -4, Kind.MISSING: -5})


def is_doubted(corpus: Corpus, votes: Votes) -> Bools:
    """For each page of a batch."""
    written = corpus.written_members(votes.rows)
    doubted = np.zeros(len(votes.rows), bool)
    doubted[parents_beside_children(votes, written).page] = True
    for kind, ask in ASK.items():
        questions = ask(votes, written)
        log_odds = shipped_weights(Trees.FIRST_PASS, kind).log_odds(questions.features)
        doubted[questions.pairs.page[log_odds >= _LEAST_LOG_ODDS[kind]]] = True
    return doubted
