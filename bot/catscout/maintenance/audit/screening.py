"""Holds findings to the wiki's conventions and to the rules, page by page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from catscout.corpus.corpus import Corpus
from catscout.maintenance.audit.conventions import Conventions
from catscout.maintenance.audit.findings import AuditReason, Finding, Kind
from catscout.pages.article import Article, read_article
from catscout.pages.page import Page
from catscout.rules.marks import is_housekeeping
from catscout.rules.offering import Case, Rules
from catscout.rules.page_words import PageWords
from catscout.rules.statements import is_named

STRONG = 0.5  # an addition that is less probable does not push out its parent


@dataclass(frozen=True)
class _Page:
    article: Article
    has: tuple[str, ...]
    findings: list[Finding]  # most probable first

    def case(self, candidates: Sequence[str], leaving: str | None = None, strong: int | None = None) -> Case:
        return Case(self.article, self.has, candidates, strong=strong, leaving=leaving, is_excerpt=True)


class Screening:
    def __init__(self, corpus: Corpus, rules: Rules) -> None:
        self._corpus = corpus
        self._rules = rules
        self._conventions = Conventions(corpus, rules)

    def screen(self, proposed: Iterable[tuple[int, Finding]]) -> Iterator[Finding]:
        """`proposed` has each finding with the row of its page."""
        pages = list(self._pages(proposed))
        self._judge_additions(pages)
        self._judge_removals(pages)
        for page in pages:
            findings = [_with_name_reason(finding, page) for finding in page.findings]
            yield from self._announced([finding for finding in findings if finding.reasons], page.has)

    def _pages(self, proposed: Iterable[tuple[int, Finding]]) -> Iterator[_Page]:
        corpus = self._corpus
        findings_of = defaultdict[int, list[Finding]](list)
        for row, finding in proposed:
            findings_of[row].append(finding)
        filings = corpus.filings(np.array(list(findings_of), int))
        for (row, findings), filing in zip(findings_of.items(), filings, strict=True):
            has = filing.categories
            allowed = [finding for finding in findings if self._conventions.allow_removal(row, finding, has)]
            if allowed and not filing.kind:
                article = read_article(Page(allowed[0].title, corpus.sentences[row]), corpus.site)
                yield _Page(article, has, _one_for_each_category(allowed))

    def _judge_additions(self, pages: list[_Page]) -> None:
        """A page's missing categories are judged together, and each replacement by itself."""
        asked = []
        for page in pages:
            by_leaving = defaultdict[str | None, list[Finding]](list)
            for finding in page.findings:
                if finding.add:
                    by_leaving[finding.remove].append(finding)
            for leaving, findings in by_leaving.items():
                strong = sum(finding.probability >= STRONG for finding in findings)
                asked.append((page, findings, page.case([str(finding.add) for finding in findings], leaving, strong)))
        for (page, findings, _), offers in zip(asked, self._rules.offers([case for *_, case in asked]), strict=True):
            for finding in findings:
                if offers.get(str(finding.add)) != finding.add:
                    page.findings.remove(finding)

    def _judge_removals(self, pages: list[_Page]) -> None:
        """Also keeps a reason from hinting at a category that could not be offered."""
        asked = [(page, finding) for page in pages for finding in page.findings if finding.remove]
        # To leave a person in a sensitive subcategory alone would set them apart, so the child counts too.
        touched = [page.case([str(finding.remove), *_items(finding, "below")]) for page, finding in asked]
        hinted = [page.case(_items(finding, "elsewhere")) for page, finding in asked]
        verdicts = zip(asked, self._rules.delicate(touched), self._rules.offers(hinted), strict=True)
        for (page, finding), delicate, offers in verdicts:
            place = page.findings.index(finding)
            if delicate:
                del page.findings[place]
            else:
                page.findings[place] = _with_hints(finding, [*offers, *page.has])

    def _announced(self, findings: list[Finding], has: tuple[str, ...]) -> Iterator[Finding]:
        """Additions are not counted on, since an editor may take the removals alone."""
        facts = self._corpus.categories.facts(has) if any(finding.remove for finding in findings) else {}
        left = {name for name, category in facts.items() if not is_housekeeping(category)}
        for finding in findings:
            is_removal = finding.add is None
            if is_removal:
                left.discard(str(finding.remove))
            yield replace(finding, categories=has, last=is_removal and not left)


def _one_for_each_category(findings: list[Finding]) -> list[Finding]:
    """Of the findings that would add the same category, or remove the same, the most probable.

    Redundant parents compete only with each other: the page may belong in a second child as well.
    """
    kept = []
    touched: set[tuple[str, bool]] = set()
    for finding in sorted(findings, key=lambda finding: -finding.probability):
        names = {(name, finding.kind == Kind.REDUNDANT) for name in (finding.add, finding.remove) if name}
        if names.isdisjoint(touched):
            kept.append(finding)
            touched |= names
    return kept


def _items(finding: Finding, kind: str) -> list[str]:
    return [item for reason in finding.reasons if reason.kind == kind for item in reason.items]


def _with_hints(finding: Finding, allowed: Sequence[str]) -> Finding:
    hints = tuple(name for name in _items(finding, "elsewhere") if name in allowed)
    reasons = (replace(reason, items=hints) if reason.kind == "elsewhere" else reason for reason in finding.reasons)
    return replace(finding, reasons=tuple(reason for reason in reasons if reason.items))


def _with_name_reason(finding: Finding, page: _Page) -> Finding:
    if finding.add and is_named(finding.add, PageWords(page.article, ())):
        return replace(finding, reasons=(AuditReason("name", (finding.add,)), *finding.reasons))
    return finding
