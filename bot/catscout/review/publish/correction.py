"""A suggestion that may take a category away, as those on the audit report do."""

from dataclasses import dataclass

from catscout.suggestions.advice import Candidate


@dataclass(frozen=True, slots=True, kw_only=True)
class Correction(Candidate):
    """Its `category` is the one by which editors reject it: that to add, or else that to remove."""

    kind: str  # missing, misfiled, too-general or redundant
    add: str | None
    remove: str | None


def as_correction(candidate: Candidate) -> Correction:
    if isinstance(candidate, Correction):
        return candidate
    return Correction(
        candidate.category,
        candidate.probability,
        reasons=candidate.reasons,
        kind="missing",
        add=candidate.category,
        remove=None,
    )
