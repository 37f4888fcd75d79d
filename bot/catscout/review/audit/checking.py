"""Checks findings against the live page. They were made on the model's copy of it, which may be weeks old."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import batched

from catscout.maintenance.audit.findings import Finding, Kind
from catscout.pages.article import read_article
from catscout.pages.page import Page
from catscout.pages.wikitext import category_links, split_categories, visible
from catscout.review.audit.backlog import Backlog, CheckedPage
from catscout.review.bot import Bot
from catscout.review.queue.adviser import Adviser
from catscout.review.queue.eligibility import Eligibility, categories_of
from catscout.review.queue.recheck import note_categories
from catscout.review.state.records import Entry
from catscout.rules.offering import Case
from catscout.wiki.records import Listing

_PAGES_PER_READ = 50
_FITS = 0.5  # a category so probable for the text is not called a mistake
_CHECK_LASTS = timedelta(days=1)  # a page that nobody edits can still change through its templates


class Checker:
    """Lasts for one run."""

    def __init__(self, bot: Bot, adviser: Adviser, backlog: Backlog) -> None:
        self._bot = bot
        self._adviser = adviser
        self._checked = backlog.checked
        self._eligibility = Eligibility(bot)
        self._findings: dict[str, list[Finding]] = {}
        for finding in backlog.findings:
            self._findings.setdefault(finding.title, []).append(finding)

    def batches(self) -> Iterator[list[CheckedPage]]:
        """The pages that still exist, most probable first. Each is read only when it is wanted and has changed."""
        for titles in batched(self._findings, self._bot.wiki.limit):
            listings = self._bot.wiki.listings(titles)
            for batch in batched((title for title in titles if title in listings), _PAGES_PER_READ):
                self._read({listings[title].id: title for title in batch if not self._is_fresh(title, listings)})
                yield [self._checked[title] for title in batch if title in self._checked]

    def _is_fresh(self, title: str, listings: Mapping[str, Listing]) -> bool:
        if title not in self._checked:
            return False
        entry = self._checked[title].entry
        is_recent = entry.checked is not None and abs(self._bot.now() - entry.checked) < _CHECK_LASTS
        return is_recent and entry.revision == listings[title].revision

    def _read(self, titles: Mapping[int, str]) -> None:
        earlier = {title: self._checked.pop(title).entry for title in titles.values() if title in self._checked}
        pages = self._bot.wiki.pages(titles.keys())
        eligible = {page.id for page in self._eligibility.of(pages, self._adviser.model.corpus.namespaces)}
        for page in pages:
            title = titles[page.id]
            findings = self._holding(page, self._findings[title]) if page.id in eligible else []
            self._checked[title] = CheckedPage(self._entry(page, earlier.get(title)), findings)

    def _entry(self, page: Page, earlier: Entry | None) -> Entry:
        bot = self._bot
        entry = Entry(page.id, page.title, bot.now(), revision=page.revision, checked=bot.now())
        if earlier:
            entry.found = earlier.found
            entry.refused = earlier.refused
        note_categories(bot, entry, sorted(categories_of(bot, page)))
        return entry

    def _holding(self, page: Page, findings: Sequence[Finding]) -> list[Finding]:
        linked = category_links(page.text, self._bot.wiki.site)
        holding = [finding for finding in findings if finding.still_holds(linked, page.categories)]
        if holding and page.timestamp > self._adviser.model.corpus.last_edit:
            holding = self._true_of_text(page, holding)
        return [finding for finding in holding if self._may_be_added(page, finding)]

    def _true_of_text(self, page: Page, findings: Sequence[Finding]) -> list[Finding]:
        """The page may have been rewritten, so the model is asked afresh where such a text belongs."""
        _, text = split_categories(visible(page.text), self._bot.wiki.site)
        [advice] = self._adviser.scout.advise([replace(page, text=text, categories=())])
        possible = {candidate.category for candidate in advice.candidates}
        fitting = {candidate.category for candidate in advice.candidates if candidate.probability >= _FITS}
        return [
            finding
            for finding in findings
            if (finding.add is None or finding.add in possible)
            and (finding.kind != Kind.MISFILED or finding.remove not in fitting)
        ]

    def _may_be_added(self, page: Page, finding: Finding) -> bool:
        """All the rules on what may be offered apply, those on people among them."""
        if finding.add is None:
            return True
        has = sorted(categories_of(self._bot, page))
        case = Case(read_article(page, self._bot.wiki.site), has, [finding.add], leaving=finding.remove)
        [offers] = self._adviser.scout.rules.offers([case])
        return offers.get(finding.add) == finding.add
