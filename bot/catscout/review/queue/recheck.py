"""Holds the rows that are there already against the wiki as it is now."""

from collections.abc import Collection
from datetime import timedelta
from hashlib import sha256

from catscout.pages.page import CategoryFacts
from catscout.review.bot import Bot
from catscout.review.queue.adviser import Adviser
from catscout.review.queue.feedback import held_back_now, verdicts_on_suggestions
from catscout.review.state.records import AT_ONCE, Entry
from catscout.rules.marks import is_housekeeping

_TITLE_LIFETIME = timedelta(hours=1)
_STALE_TITLE_REQUESTS = 20  # in a run


def revisions(bot: Bot) -> None:
    """Suppression leaves no trace in the logs. So one request a run asks after the rows' revisions, in turn."""
    rows = _rows(bot)
    urgent = [entry for entry in rows if entry.due or entry.checked is None]
    others = [entry for entry in rows if not (entry.due or entry.checked is None)]
    others.sort(key=lambda entry: entry.checked or AT_ONCE)
    asked = [*urgent, *others[: max(0, bot.wiki.limit - len(urgent))]]
    answers = bot.wiki.revisions([entry.revision for entry in asked])
    for entry in asked:
        revision = answers.get(entry.revision)
        entry.checked = bot.now()
        if revision is None or revision.page != entry.id:
            entry.clear()
            entry.read_again()
            continue
        if revision.hidden:
            entry.close()
        if not revision.latest or revision.title != entry.title:
            entry.title = revision.title
            entry.read_again()


def categories(bot: Bot, adviser: Adviser) -> bool:
    """Takes categories off the rows that have been deleted, hidden, renamed or redirected. Says if there were any."""
    rows = _rows(bot)
    offered = {candidate.category for entry in rows for candidate in entry.candidates}
    watched = offered.union(*(entry.lapsed for entry in rows), *(entry.verdicts for entry in rows))
    facts = bot.facts(watched.union(*(entry.categories for entry in rows)))
    bot.facts.read_logs(offered)
    facts |= bot.facts(offered)
    for name in watched:
        if target := facts[name].redirect:
            bot.facts.note_rename(name, target)
    closed = {name for name in watched if adviser.scout.rules.is_closed(facts[name])}
    for entry in rows:
        lapsed = closed.intersection(candidate.category for candidate in entry.candidates)
        shown = tuple(name for name in entry.categories if may_be_named(facts[name]))
        if lapsed or entry.lapsed - closed or shown != entry.categories:
            entry.drop(lapsed)
            entry.lapsed = (entry.lapsed & closed) | lapsed
            entry.categories = shown
            entry.read_again()
    return not closed.isdisjoint(offered)


def note_categories(bot: Bot, entry: Entry, names: Collection[str]) -> None:
    """Gives a row the categories that its page has."""
    subjects = [facts for facts in bot.facts(names).values() if not is_housekeeping(facts)]
    entry.categories = tuple(facts.name for facts in subjects if may_be_named(facts))
    entry.unnamed = len(subjects) - len(entry.categories)


def may_be_named(category: CategoryFacts) -> bool:
    """The name of a category that has no page and no other member is the author's own words."""
    return not is_housekeeping(category) and (category.has_page or category.members > 1)


def scoring(bot: Bot, adviser: Adviser) -> bool:
    """Applies a new model, new settings and what editors' decisions lead to, to old rows too. Says if any is new."""
    adviser.scout.heed(verdicts_on_suggestions(bot.state))
    adviser.held_back = held_back_now(bot)
    inputs = adviser.stamp, sorted(adviser.held_back), adviser.scout.cuts.raised
    stamp = sha256(repr(inputs).encode()).hexdigest()
    if bot.state.scoring == stamp:
        return False
    bot.state.scoring = stamp
    for entry in _rows(bot):
        entry.read_again()
    return True


def existing_titles(bot: Bot, titles: Collection[str]) -> set[str]:
    """The model remembers pages that have since been deleted. As with revisions, each run asks again after some."""
    known = bot.state.titles
    now = bot.now()
    stale_titles = {title for title, (time, _) in known.items() if abs(now - time) > _TITLE_LIFETIME}
    for title in stale_titles.difference(titles):  # a fresh one may be wanted by another report
        del known[title]
    unknown = [title for title in titles if title not in known]
    oldest = sorted(known.keys() & titles, key=lambda title: (-abs(now - known[title][0]), title))
    stale = len(stale_titles.intersection(titles))
    asked = [*unknown, *oldest[: max(bot.wiki.limit, min(stale, _STALE_TITLE_REQUESTS * bot.wiki.limit))]]
    existing = bot.wiki.look_up(asked)
    known |= {title: (now, title in existing) for title in asked}
    return {title for title in titles if known[title][1]}


def _rows(bot: Bot) -> list[Entry]:
    return [entry for entry in bot.state.entries.values() if entry.revision]
