"""What may be published of each page, once the community has had its say."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from catscout.model.scores import Reason
from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.markup import NAME_PAGES
from catscout.review.queue.feedback import held_back_now
from catscout.review.queue.recheck import existing_titles
from catscout.review.state.records import Entry
from catscout.suggestions.advice import Candidate


@dataclass(frozen=True, slots=True)
class Row:
    entry: Entry
    suggestions: tuple[Candidate, ...]
    match: float | None = None  # on a class's report: how probably the page belongs to it
    guesses: tuple[Candidate, ...] = ()  # best first; only for a page without categories, and never on a talk page
    rejected: bool = False  # editors have rejected some category for the page

    @property
    def revision(self) -> int:
        """The revision of the page that was scored."""
        return self.entry.revision

    @property
    def needs_review(self) -> bool:
        """Whether it belongs on the main report."""
        return bool(self.suggestions or self.guesses) or (self.entry.uncategorised and not self.rejected)

    def mark_offered(self) -> None:
        self.entry.offered.update(candidate.category for candidate in (*self.suggestions, *self.guesses))


def current_rows(bot: Bot, controls: Controls) -> list[Row]:
    """A row for every scored page: those without categories first, then those with suggestions, then the newest."""
    entries = [entry for entry in bot.state.entries.values() if entry.revision]
    entries.sort(key=lambda entry: (entry.found, entry.id), reverse=True)
    candidates = [candidate for entry in entries for candidate in entry.candidates]
    withheld = controls.blocked({candidate.category for candidate in candidates}, bot.facts) | held_back_now(bot)
    # No page is named in a reason before its own turn.
    waiting = {entry.title for entry in bot.state.entries.values() if entry.listed is None}
    existing = existing_titles(bot, set(titles_in_reasons(candidates)) - waiting)

    def shown(entry: Entry, kept: tuple[Candidate, ...]) -> tuple[Candidate, ...]:
        return tuple(
            replace(candidate, reasons=tuple(true_reasons(candidate, existing, entry.categories)))
            for candidate in kept
            if candidate.category not in withheld
            and not controls.is_rejected(entry.id, entry.title, candidate.category)
        )

    rows = []
    for entry in entries:
        entry.offered -= withheld
        suggestions = shown(entry, entry.suggestions)
        rejected = bool(controls.rejected(entry.id, entry.title))
        guesses = _guesses_after_rejection(entry, bool(suggestions)) if rejected else entry.guesses
        rows.append(Row(entry, suggestions, guesses=shown(entry, guesses), rejected=rejected))
    return sorted(rows, key=lambda row: (not row.entry.uncategorised, not row.suggestions))


def _guesses_after_rejection(entry: Entry, has_suggestions: bool) -> tuple[Candidate, ...]:
    """So that a queue can be cleared, a row goes with its last suggestion, and no new guess follows a rejection."""
    rejected_suggestion = any(verdict.rejected and not verdict.guess for verdict in entry.verdicts.values())
    if rejected_suggestion and not has_suggestions:
        return ()
    return tuple(guess for guess in entry.guesses if guess.category in entry.offered)


def titles_in_reasons(candidates: Iterable[Candidate]) -> Iterator[str]:
    for candidate in candidates:
        for reason in candidate.reasons:
            if reason.kind in NAME_PAGES:
                yield from reason.items


def true_reasons(candidate: Candidate, existing: Collection[str], categories: Collection[str]) -> Iterator[Reason]:
    """Its reasons, without the pages that are not among `existing` and the categories that may not be named."""
    for reason in candidate.reasons:
        if reason.kind in NAME_PAGES:
            reason = replace(reason, items=tuple(title for title in reason.items if title in existing))
        elif reason.kind == "beside":
            reason = replace(reason, items=tuple(name for name in reason.items if name in categories))
        if reason.items:
            yield reason
