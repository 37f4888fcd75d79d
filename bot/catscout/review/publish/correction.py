"""A suggestion that may take a category away, as those on the audit report do."""

from dataclasses import dataclass

from catscout.maintenance.audit.findings import Kind
from catscout.review.markup import AnyReason
from catscout.suggestions.advice import Candidate


@dataclass(slots=True, kw_only=True)
class Correction(Candidate):
    """Its `category` is the one by which editors reject it: that to add, or else that to remove."""

    kind: Kind
    add: str | None
    remove: str | None = None
    why: tuple[AnyReason, ...] = ()
    leaves_uncategorised: bool = False


def as_correction(candidate: Candidate) -> Correction:
    if isinstance(candidate, Correction):
        return candidate
    name = candidate.category
    return Correction(name, candidate.probability, kind=Kind.MISSING, add=name, why=candidate.reasons)
