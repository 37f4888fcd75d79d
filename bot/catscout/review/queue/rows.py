"""What may be published of each page, once the community has had its say."""

from dataclasses import dataclass

from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.queue.feedback import held_back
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
        self.entry.offered.update(suggestion.category for suggestion in self.suggestions)


def current_rows(bot: Bot, controls: Controls) -> list[Row]:
    """A row for every scored page: those without categories first, then the newest."""
    entries = [entry for entry in bot.state.entries.values() if entry.revision]
    entries.sort(key=lambda entry: (entry.uncategorised, entry.found, entry.id), reverse=True)
    suggested = {candidate.category for entry in entries for candidate in (*entry.suggestions, *entry.guesses)}
    withheld = controls.blocked(suggested, bot.facts) | held_back(bot.state, bot.settings.controls.hold_back_after)
    for entry in entries:
        entry.offered -= withheld
    return [
        Row(
            entry,
            suggestions=tuple(candidate for candidate in entry.suggestions if candidate.category not in withheld),
            guesses=tuple(candidate for candidate in entry.guesses if candidate.category not in withheld),
            rejected=entry.id in bot.state.rejected,
        )
        for entry in entries
    ]
