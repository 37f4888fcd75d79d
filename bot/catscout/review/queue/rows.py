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

    def mark_offered(self) -> None:
        self.entry.offered.update(suggestion.category for suggestion in self.suggestions)


def current_rows(bot: Bot, controls: Controls) -> list[Row]:
    """A row for every scored page: those without categories first, then the newest."""
    entries = [entry for entry in bot.state.entries.values() if entry.revision]
    entries.sort(key=lambda entry: (entry.uncategorised, entry.found, entry.id), reverse=True)
    suggested = {suggestion.category for entry in entries for suggestion in entry.suggestions}
    withheld = controls.blocked(suggested, bot.facts) | held_back(bot.state, bot.settings.controls.hold_back_after)
    for entry in entries:
        entry.offered -= withheld
    return [Row(entry, tuple(one for one in entry.suggestions if one.category not in withheld)) for entry in entries]
