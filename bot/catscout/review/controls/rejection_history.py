"""Follows the rejections edit by edit, since it matters who wrote a line and how soon it was removed.

A line removed within `report.days` of its writing is withdrawn. A later removal is archiving, and the rejection holds.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import batched

from catscout.review.bot import Bot
from catscout.review.controls.lines import Line, read_lines
from catscout.review.controls.names import RealCategories, category_link
from catscout.review.controls.notices import MOST_QUOTED, Damage, Doubt, UnclearLine
from catscout.review.controls.rejection_lines import LineReading, Pair, read_rejection
from catscout.review.controls.rejections import Rejection
from catscout.review.state.records import AT_ONCE
from catscout.wiki.records import Text, Version

_MOST_PAIRS = 100_000
_HISTORY_BYTES = 20 * 2**20  # read in one run; the lines of earlier edits count as nobody's
_TEXTS_AT_ONCE = 10
_CHECKS_PER_RUN = 1000
_WITHDRAWN_KEPT = 1000


@dataclass(frozen=True)
class _Listed:
    """What one version of a page lists."""

    lines: dict[Line, LineReading]
    damage: Damage | None


class RejectionReader:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._list = bot.state.rejections
        self._window = timedelta(days=bot.settings.report.days)
        self._standing = {rejection.pair: rejection for rejection in self._list.standing}
        self._withdrawn = {rejection.pair: rejection for rejection in self._list.withdrawn}
        self._listed: dict[str, _Listed] = {}  # by page; there can be two after a move

    def catch_up(self, pages: Sequence[Text], missing: Damage | None) -> None:
        """`missing` says why none of `pages` is the list itself. A fault on the way changes nothing."""
        before = dict(self._standing)
        archived = []
        for version in self._replay(pages):
            listed = self._add(version)
            if not (missing or self._damage()):
                archived += self._remove(self._standing.keys() - listed, version.time)
        if missing is Damage.DELETED:  # that is how a vandal's creation of the page is reverted
            self._withdraw_unnamed()
        self._commit(before, archived)
        self._list.revisions = tuple(page.revision for page in pages)
        self._list.damage = (missing if self._standing else None) or self._damage()
        self._list.unclear = tuple(self._unclear())

    def _replay(self, pages: Sequence[Text]) -> Iterator[Version]:
        """Brings `_listed` to each edit in turn. What stood before the edits that are followed is nobody's."""
        edits = []
        for page in pages:
            new, base = self._history(page)
            edits += [(version, page) for version in new]
            if base:
                self._read(page.title, self._texts([(base, page)])[base.revision])
                self._add(Version(base.revision, base.time))
        edits.sort(key=lambda edit: edit[0].revision)
        for batch in batched(edits, _TEXTS_AT_ONCE):
            texts = self._texts(batch)
            for version, page in batch:
                if texts[version.revision] is not None:
                    self._read(page.title, texts[version.revision])
                    yield version
        for page in pages:  # a replica may not have had the last edit yet
            self._read(page.title, page.text)
        yield Version(max((page.revision for page in pages), default=0), self._bot.wiki.now())

    def _history(self, page: Text) -> tuple[list[Version], Version | None]:
        """The edits to follow, and the version before them."""
        last_read = max(self._list.revisions, default=0)
        too_old = AT_ONCE if last_read else self._bot.now() - self._window
        new: list[Version] = []
        size = 0
        for version in self._bot.wiki.versions(page.title, page.revision):
            size += version.size
            if version.revision <= last_read or version.time < too_old or size > _HISTORY_BYTES:
                return new, version
            new.append(version)
        return (new[:-1], new[-1]) if new and not new[-1].is_first else (new, None)

    def _texts(self, edits: Sequence[tuple[Version, Text]]) -> dict[int, str | None]:
        """None for a text that has been hidden."""
        latest = {page.revision: page.text for _, page in edits}
        wanted = [version.revision for version, _ in edits]
        texts = latest | self._bot.wiki.old_texts([revision for revision in wanted if revision not in latest])
        return {revision: texts.get(revision) for revision in wanted}

    def _read(self, page: str, text: str | None) -> None:
        site = self._bot.wiki.site
        namespaces = {*self._bot.settings.feed.namespaces, *self._bot.wiki.article_namespaces}
        known = self._listed[page].lines if page in self._listed else {}
        lines, damage = read_lines(text or "")
        readings = {}
        pairs = 0
        for line in lines:
            reading = known.get(line) or read_rejection(line, site, namespaces)
            pairs += len(reading.pairs)
            if pairs > _MOST_PAIRS:
                damage = Damage.TOO_LONG
                break
            readings[line] = reading
        self._listed[page] = _Listed(readings, damage)

    def _damage(self) -> Damage | None:
        return next((listed.damage for listed in self._listed.values() if listed.damage), None)

    def _add(self, version: Version) -> Collection[Pair]:
        """Notes what an edit added. Returns all that is listed after it."""
        lines = [item for listed in self._listed.values() for item in listed.lines.items()]
        pairs = {pair: line for line, reading in lines for pair in reading.pairs}
        for pair, line in pairs.items():
            if pair not in self._standing and len(self._standing) < 2 * _MOST_PAIRS:
                self._standing[pair] = self._written(pair, line, version)
        return pairs

    def _written(self, pair: Pair, line: Line, version: Version) -> Rejection:
        earlier = self._withdrawn.pop(pair, None)
        if earlier and version.is_undo:  # whoever reverts a blanking does not vouch for the lines
            return earlier
        categories = () if pair.is_aside or pair.after else pair.readings[:1]
        quoted = line.typed[:MOST_QUOTED]
        return Rejection(pair, quoted, version.revision, version.time, version.editor, pair.page, categories)

    def _remove(self, removed: Collection[Pair], time: datetime) -> list[Rejection]:
        """Returns those that are archived."""
        archived = []
        for rejection in map(self._standing.pop, removed):
            if time - rejection.written > self._window:
                archived.append(rejection)
            else:
                self._withdrawn[rejection.pair] = rejection
        return archived

    def _withdraw_unnamed(self) -> None:
        oldest = self._bot.now() - self._window
        for pair, rejection in list(self._standing.items()):
            if not rejection.editor and rejection.written >= oldest:
                self._withdrawn[pair] = self._standing.pop(pair)

    def _commit(self, before: dict[Pair, Rejection], archived: list[Rejection]) -> None:
        state = self._bot.state
        _check(self._bot, [rejection for rejection in archived if not rejection.checked][:_CHECKS_PER_RUN])
        for rejection in archived:
            if rejection.page and rejection.categories:
                state.rejected.setdefault(rejection.page, set()).update(rejection.categories)
        lifted = [rejection for pair, rejection in before.items() if pair in self._withdrawn]
        pages = {key for rejection in lifted for key in (rejection.page, rejection.pair.title)}
        for entry in state.entries.values():
            if entry.id in pages or entry.title in pages:
                entry.read_again()
        for rejection in self._standing.values():
            rejection.checked &= rejection.doubt is None  # the page or the category may have been made since
        self._list.standing = list(self._standing.values())
        self._list.withdrawn = list(self._withdrawn.values())[-_WITHDRAWN_KEPT:]

    def _unclear(self) -> Iterator[UnclearLine]:
        for page, listed in self._listed.items():
            for line, reading in listed.lines.items():
                if not reading.is_clear and not line.is_talk:
                    yield UnclearLine.quoting(page, line.typed, Doubt.UNCLEAR, self._right_form(reading))

    def _right_form(self, reading: LineReading) -> str:
        if not reading.pairs:
            return ""
        pair = reading.pairs[0]
        return f"* [[{pair.title}]] {category_link(pair.readings[0], self._bot.wiki.site)}"


def check_rejections(bot: Bot) -> None:
    """Finds out which page and category each new line means, the newest first."""
    unchecked = [rejection for rejection in bot.state.rejections.standing if not rejection.checked]
    unchecked.sort(key=lambda rejection: (rejection.doubt is not None, -rejection.revision))
    _check(bot, unchecked[:_CHECKS_PER_RUN])


def _check(bot: Bot, rejections: list[Rejection]) -> None:
    if not rejections:
        return
    typed = [rejection.pair for rejection in rejections if not rejection.pair.is_exact]
    real = RealCategories(bot.wiki.facts, bot.known_categories)
    real.search([pair.readings for pair in typed])
    real.search([(name,) for pair in typed for name in (*pair.further, *pair.after)])
    under_review = {entry.title: entry.id for entry in bot.state.entries.values()}
    any_case = {title.casefold(): page for title, page in under_review.items()}
    titles = {rejection.pair.title for rejection in rejections if not rejection.page}
    on_wiki = bot.wiki.look_up(sorted(titles - under_review.keys()))
    for rejection in rejections:
        pair = rejection.pair
        listing = on_wiki.get(pair.title)
        page = under_review.get(pair.title) or (listing.id if listing else any_case.get(pair.title.casefold(), 0))
        rejection.page = rejection.page or page
        rejection.categories, rejection.doubt = _meaning(pair, real)
        if not rejection.page and not pair.is_aside:
            rejection.doubt = Doubt.NO_PAGE
        rejection.checked = True


def _meaning(pair: Pair, real: RealCategories) -> tuple[tuple[str, ...], Doubt | None]:
    if pair.is_exact:
        return pair.readings, None
    if not all(real[name] for name in pair.after):  # an earlier cell may be the next page
        return (), None if pair.is_aside else Doubt.UNCLEAR
    if names := real.first(pair.readings):
        is_one_name = any("," in name for name in names)
        further = () if is_one_name else (spelling for name in pair.further for spelling in real[name])
        return tuple(sorted({*names, *further})), None
    return ((), None) if pair.is_aside else (pair.readings[:1], Doubt.NO_CATEGORY)
