"""What editors make of the suggestions."""

from collections import Counter
from collections.abc import Collection
from datetime import timedelta

from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.state.records import Decision, Entry, Outcome, State

_MEMORY = timedelta(days=90)  # after which a category that was held back gets another chance


def notice_accepted(bot: Bot, entry: Entry, categories: Collection[str]) -> None:
    """A page whose last open suggestion is added is done with: its new categories must not bring it back."""
    if _decide(bot, entry, categories, "accepted") and not entry.offered:
        entry.reviewed, entry.uncategorised, entry.suggestions = True, False, ()


def notice_rejected(bot: Bot, entry: Entry, controls: Controls) -> None:
    if rejected := controls.rejected(entry.id, entry.title):
        bot.state.rejected.setdefault(entry.id, set()).update(rejected)
        _decide(bot, entry, rejected, "rejected")


def expire(bot: Bot) -> None:
    now, state = bot.wiki.now(), bot.state
    for entry in list(state.entries.values()):
        if entry.listed and now - entry.listed > timedelta(days=bot.settings.report.days):
            _decide(bot, entry, entry.offered, "ignored")
            del state.entries[entry.id]
    state.decisions = [decision for decision in state.decisions if now - decision.time < _MEMORY]


def _decide(bot: Bot, entry: Entry, categories: Collection[str], outcome: Outcome) -> bool:
    """Takes these categories off the entry, and says whether any was on it. Only what editors have seen counts."""
    decided = {suggestion.category for suggestion in entry.suggestions}.intersection(categories)
    for category in sorted(decided & entry.offered):
        bot.count(outcome)
        if outcome != "ignored":
            bot.state.decisions.append(Decision(category, outcome, bot.wiki.now()))
    entry.suggestions = tuple(suggestion for suggestion in entry.suggestions if suggestion.category not in decided)
    entry.offered -= decided
    return bool(decided)


def held_back(state: State, after: int, trusted: Collection[str] = ()) -> set[str]:
    """Categories that editors have lately rejected often, and more often than they accepted them."""
    counts = Counter((decision.category, decision.outcome) for decision in state.decisions)
    return {name for name, _ in counts if counts[name, "rejected"] >= max(after, counts[name, "accepted"] + 1)}


def acceptance_rate(state: State) -> float | None:
    accepted, rejected = state.totals.get("accepted", 0), state.totals.get("rejected", 0)
    return accepted / (accepted + rejected) if accepted + rejected else None
