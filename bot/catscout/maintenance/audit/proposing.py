"""Turns the evidence on a batch of pages into findings with probabilities. The rules have not seen them yet."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Floats, Ints, values_at, with_values
from catscout.corpus.corpus import Corpus
from catscout.maintenance.audit.calibration import Calibration
from catscout.maintenance.audit.evidence import Evidence
from catscout.maintenance.audit.findings import AuditReason, Finding, Kind
from catscout.maintenance.audit.questions import ASK, parents_beside_children
from catscout.maintenance.audit.reasons import Reasons, reasons_to_add, reasons_to_remove
from catscout.maintenance.audit.votes import NONE, Pairs
from catscout.maintenance.audit.weights import shipped_weights
from catscout.support.listing import rounded

# The habit of a subcategory is taken from its other members, and from so many more, of which a share is in the parent.
_PRIOR_MEMBERS = 2
_PRIOR_HABIT = 0.2
_TRULY_BELOW = 0.85  # not every subcategory implies its parent: not all in "United Kingdom" are countries


def propose(
    corpus: Corpus, evidence: Evidence, calibration: Calibration, least: float
) -> Iterator[tuple[int, Finding]]:
    """Each finding with the row of its page."""
    written = corpus.written_members(evidence.rows)
    doubts = written
    for kind, ask in ASK.items():
        questions = ask(evidence, written)
        log_odds = shipped_weights(calibration.trees, kind).log_odds(questions.features)
        probability = calibration.probability(kind, log_odds)
        if kind == Kind.MISFILED:
            probability *= ~_is_above_another(evidence, questions.pairs)  # such a category is redundant at worst
            doubts = with_values(written, probability)
        is_likely = probability >= least
        pairs = questions.pairs[is_likely]
        reasons = (reasons_to_remove if kind == Kind.MISFILED else reasons_to_add)(corpus, evidence, pairs)
        yield from _findings(corpus, evidence, kind, pairs, probability[is_likely], reasons)

    pairs, probability = _redundant(evidence, written, doubts)
    is_likely = probability >= least
    pairs = pairs[is_likely]
    reasons = [(AuditReason("below", (child,)),) for child in corpus.categories.names.take(pairs.other)]
    yield from _findings(corpus, evidence, Kind.REDUNDANT, pairs, probability[is_likely], reasons)


def _is_above_another(evidence: Evidence, pairs: Pairs) -> Bools:
    """Whether the page is also in a category below this one."""
    return values_at(evidence.has @ evidence.structure.ancestors, pairs.page, pairs.category) > 0


def _redundant(evidence: Evidence, written: csr_array, doubts: csr_array) -> tuple[Pairs, Floats]:
    """Parents beside their children. Where the child's other members are in the parent too, the wiki wants it so."""
    structure = evidence.structure
    pairs = parents_beside_children(evidence, written)
    row = evidence.rows[pairs.page]
    in_both = structure.shared_members(pairs.category, pairs.other, row, 1) + _PRIOR_MEMBERS * _PRIOR_HABIT
    in_child_alone = structure.counted_members(pairs.other, row, 1) + _PRIOR_MEMBERS - in_both
    unwanted = _TRULY_BELOW * in_child_alone / (in_child_alone + in_both)
    return pairs, unwanted * (1 - values_at(doubts, pairs.page, pairs.other))


def _findings(
    corpus: Corpus, evidence: Evidence, kind: Kind, pairs: Pairs, probabilities: Floats, reasons: Reasons
) -> Iterator[tuple[int, Finding]]:
    rows = evidence.rows[pairs.page]
    is_addition = kind in (Kind.TOO_GENERAL, Kind.MISSING)
    removed = _names(corpus, pairs.other if is_addition else pairs.category)
    added = _names(corpus, pairs.category if is_addition else np.full(len(pairs), NONE))
    columns = (corpus.titles.names.take(rows), map(rounded, probabilities.tolist()), removed, added, reasons)
    for row, fields in zip(rows.tolist(), zip(*columns, strict=True), strict=True):
        yield row, Finding(kind, *fields)


def _names(corpus: Corpus, categories: Ints) -> list[str | None]:
    return [None if category == NONE else corpus.categories.names[category] for category in categories.tolist()]
