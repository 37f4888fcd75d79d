"""The rows of the audit report: what holds now, and what the community has not turned down."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from catscout.maintenance.audit.findings import Finding
from catscout.review.audit.backlog import Backlog, CheckedPage
from catscout.review.audit.checking import Checker
from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.markup import NAME_PAGES
from catscout.review.publish.correction import Correction, as_correction
from catscout.review.queue.adviser import Adviser
from catscout.review.queue.feedback import held_back_now
from catscout.review.queue.recheck import existing_titles, may_be_named
from catscout.review.queue.rows import Row


def audit_rows(bot: Bot, adviser: Adviser, controls: Controls, backlog: Backlog) -> list[Row]:
    """As many as fit on one page, most probable first. Others take their places as editors deal with them."""
    batches = Checker(bot, adviser, backlog).batches()
    rows = chain.from_iterable(_rows(bot, adviser, controls, batch) for batch in batches)
    return _with_true_reasons(bot, list(islice(rows, bot.settings.report.rows_per_page)))


def _rows(bot: Bot, adviser: Adviser, controls: Controls, pages: Sequence[CheckedPage]) -> Iterator[Row]:
    findings = [finding for page in pages for finding in page.findings]
    named = {name for finding in findings for name in (finding.add, finding.remove) if name}
    withheld = controls.blocked(named, bot.facts) | held_back_now(bot)
    facts = bot.facts(named)
    withheld |= {name for name in named if not may_be_named(facts[name])}
    closed = {name for name in named if adviser.scout.rules.is_closed(facts[name])}

    for page in pages:
        entry = page.entry
        open_findings = [
            finding
            for finding in page.findings
            if finding.add not in closed
            and withheld.isdisjoint((finding.add, finding.remove))
            and not controls.is_rejected(entry.id, entry.title, _rejected_as(finding))
        ]
        if open_findings:
            yield Row(entry, _corrections(open_findings, entry.categories))


def _rejected_as(finding: Finding) -> str:
    return finding.add or finding.remove or ""


def _corrections(findings: Sequence[Finding], categories: Collection[str]) -> tuple[Correction, ...]:
    """An editor may accept all of a row's removals at once, so they count together towards leaving it bare."""
    removed = {finding.remove for finding in findings if finding.add is None}
    by_category: dict[str, Correction] = {}
    for finding in findings:
        correction = Correction(
            _rejected_as(finding),
            finding.probability,
            kind=finding.kind,
            add=finding.add,
            remove=finding.remove,
            why=finding.reasons,
            leaves_uncategorised=finding.add is None and removed.issuperset(categories),
        )
        by_category.setdefault(correction.category, correction)
    return tuple(by_category.values())


def _with_true_reasons(bot: Bot, rows: list[Row]) -> list[Row]:
    """The model remembers pages and categories that have since been deleted, or even suppressed."""
    reasons = [reason for row in rows for choice in row.suggestions for reason in as_correction(choice).why]
    titles = existing_titles(bot, {item for reason in reasons if reason.kind in NAME_PAGES for item in reason.items})
    facts = bot.facts({item for reason in reasons if reason.kind not in NAME_PAGES for item in reason.items})
    categories = {name for name in facts if may_be_named(facts[name])}

    def true_reasons(correction: Correction) -> Correction:
        why = []
        for reason in correction.why:
            existing = titles if reason.kind in NAME_PAGES else categories
            if items := tuple(item for item in reason.items if item in existing):
                why.append(replace(reason, items=items))
        return replace(correction, why=tuple(why))

    return [replace(row, suggestions=tuple(map(true_reasons, map(as_correction, row.suggestions)))) for row in rows]
