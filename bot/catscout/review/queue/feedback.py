"""What editors make of the suggestions. The counts follow the last decision, however it was made."""

from collections import Counter, defaultdict
from collections.abc import Collection

from msgspec.structs import replace

from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.controls.names import latest_name
from catscout.review.state.records import Decision, Entry, State, Verdict

_ARCHIVED = 1  # stands for the revision of a line that is gone: any edit to the page is later


def follow_decisions(
    bot: Bot, entry: Entry, controls: Controls, has: Collection[str] | None = None, revision: int = 0
) -> None:
    """`has` are the page's categories at `revision`, if it has just been read. Only what editors have seen counts."""
    before = _shown(entry) | entry.verdicts
    after = {category: _with_rejection(bot, entry, category, before[category], controls) for category in before}
    if has is not None:
        names = {latest_name(category, controls.renamed) for category in has}
        for category, verdict in after.items():
            is_there = latest_name(category, controls.renamed) in names
            verdict.added = (verdict.added or revision) if is_there else 0

    changed = [category for category in sorted(before) if _differs(before[category], after[category])]
    for category in changed:
        _record(bot, entry, category, before[category], after[category])
    entry.verdicts = {category: verdict for category, verdict in after.items() if verdict.decided}
    entry.drop({category for category, verdict in after.items() if verdict.added})

    outcomes = {after[category].outcome for category in changed}
    if None in outcomes or any(before[category].added and not after[category].added for category in before):
        entry.reviewed = False
        entry.read_again()
    elif "accepted" in outcomes and not entry.open_suggestions():
        _finish(entry)


def _shown(entry: Entry) -> dict[str, Verdict]:
    return {
        candidate.category: Verdict(candidate.probability, guess=candidate not in entry.suggestions)
        for candidate in entry.candidates
        if candidate.category in entry.offered
    }


def _with_rejection(bot: Bot, entry: Entry, category: str, verdict: Verdict, controls: Controls) -> Verdict:
    if lines := controls.rejections.lines(entry.id, entry.title, category):
        trusted = account_names(bot.settings.controls.trusted_editors)
        editor = max((line.editor for line in lines), key=lambda name: (name in trusted, bool(name)))
        return replace(verdict, rejected=max(line.revision for line in lines) or _ARCHIVED, editor=editor)
    if controls.rejections.is_archived(entry.id, category):
        return replace(verdict, rejected=verdict.rejected or _ARCHIVED)
    return replace(verdict, rejected=0, editor="")


def _differs(before: Verdict, after: Verdict) -> bool:
    return before.outcome != after.outcome or (after.outcome == "rejected" and before.editor != after.editor)


def _record(bot: Bot, entry: Entry, category: str, before: Verdict, after: Verdict) -> None:
    state = bot.state
    prefix = "guesses " if after.guess else ""
    after.decided = bot.wiki.now()
    if before.outcome:
        bot.uncount(prefix + before.outcome)
        bot.tally["undone"] += 1
        state.decisions = [old for old in state.decisions if (old.page, old.category) != (entry.id, category)]
    if after.outcome:
        bot.count(prefix + after.outcome)
        decision = Decision(category, after.outcome, after.decided, entry.id, after.probability, after.guess)
        decision.editor = after.editor if after.outcome == "rejected" else None
        state.decisions.append(decision)


def _finish(entry: Entry) -> None:
    """A page whose last open suggestion is added is done with: its new categories must not bring it back."""
    entry.drop({candidate.category for candidate in entry.candidates})
    entry.reviewed = True
    entry.uncategorised = False


def account_names(typed: Collection[str]) -> set[str]:
    """As MediaWiki spells them."""
    names = (name.rpartition(":")[2].strip("[] ").replace("_", " ") for name in typed)
    return {name[0].upper() + name[1:] for name in names if name}


def weighty_decisions(state: State) -> list[Decision]:
    """Those that may change what the bot does: none on a guess, and no rejection that anyone could have typed."""
    return [decision for decision in state.decisions if not decision.guess and decision.editor != ""]


def verdicts_on_suggestions(state: State) -> list[tuple[float, bool]]:
    """The probability of each, and whether it was accepted. Format 1 did not note the probabilities."""
    return [
        (decision.probability, decision.outcome == "accepted")
        for decision in weighty_decisions(state)
        if decision.probability is not None
    ]


def held_back(state: State, after: int, trusted: Collection[str] = ()) -> set[str]:
    """Categories that editors have lately rejected often, and more often than they accepted them."""
    accepted: Counter[str] = Counter()
    rejected_by = defaultdict(list)
    for decision in weighty_decisions(state):
        category = latest_name(decision.category, state.renamed)
        if decision.outcome == "accepted":
            accepted[category] += 1
        else:
            rejected_by[category].append(decision.editor)
    enough_alone = {None, *account_names(trusted)}  # format 1 did not note who it was
    return {
        category
        for category, editors in rejected_by.items()
        if len(editors) >= max(after, accepted[category] + 1) and (len(set(editors)) > 1 or editors[0] in enough_alone)
    }


def held_back_now(bot: Bot) -> set[str]:
    controls = bot.settings.controls
    return held_back(bot.state, controls.hold_back_after, controls.trusted_editors)


def acceptance_rate(state: State) -> float | None:
    accepted = state.totals.get("accepted", 0)
    rejected = state.totals.get("rejected", 0)
    return accepted / (accepted + rejected) if accepted + rejected else None
