"""Findings as lines for a terminal or for another program."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator

from catscout.maintenance.audit.findings import AuditReason, Finding, Kind
from catscout.support import listing
from catscout.support.escaping import printable

log = logging.getLogger(__name__)

_COLUMNS = ("probability", "kind", "title", "remove", "add", "warning", "reasons")
_LAST = "leaves the page without categories"
_REASONS = frozendict(
    similar="similar pages are in it",
    linked="it links to pages that are in it",
    name="the title or first sentence has the words of",
    beside="usually comes with",
    unlike="the most similar pages are not in it",
    elsewhere="similar pages are mostly in",
    apart="no other member is in",
    below="the page is also in its subcategory",
)


def finding_lines(form: str, findings: Iterable[Finding]) -> Iterator[str]:
    """Ends by logging the totals."""
    counts = Counter[Kind]()

    def rows() -> Iterator[listing.Row]:
        for finding in findings:
            # A batch for QuickCategories has no room for a warning, and is run without a look at each page.
            if finding.last and form == "quickcategories":
                log.warning("Left out, as it %s: %s", _LAST, printable(f"{finding.title} in {finding.remove}"))
            else:
                counts[finding.kind] += 1
                yield _row(finding)

    yield from listing.lines(form, rows(), _COLUMNS)
    log.info("Findings: %s.", ", ".join(f"{counts[kind]:,} {kind}" for kind in Kind))


def _row(finding: Finding) -> listing.Row:
    fields = {
        "kind": str(finding.kind),
        "title": finding.title,
        "remove": finding.remove,
        "add": finding.add,
        "probability": finding.probability,
        "warning": _LAST if finding.last else None,
        "reasons": list(map(_say, finding.reasons)),
    }
    return listing.Row(
        {name: value for name, value in fields.items() if value is not None},
        add=[finding.add] if finding.add else [],
        remove=[finding.remove] if finding.remove else [],
    )


def _say(reason: AuditReason) -> str:
    return f"{_REASONS[reason.kind]}: {', '.join(reason.items)}"
