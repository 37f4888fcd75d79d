"""Reads the community's pages. A list that cannot be read whole stays in force as it was last read."""

import logging
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial

from catscout.pages.page import CATEGORY
from catscout.pages.site import Title
from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.controls.blocklist import Blocklist
from catscout.review.controls.blocklist_lines import read_blocklist
from catscout.review.controls.moves import Moves, Reached
from catscout.review.controls.names import KnownNames, RealCategories, model_categories
from catscout.review.controls.notices import Damage, KeptList, UnclearLine
from catscout.review.controls.rejection_history import RejectionReader, check_rejections
from catscout.review.controls.rejections import RejectionIndex
from catscout.review.controls.shutoff import obey_shutoff
from catscout.review.pages import BotPages
from catscout.settings import Settings
from catscout.wiki.records import Wiki

log = logging.getLogger(__name__)

_RECHECK_SECONDS = 3600  # for what the feed does not show, and for callers that have no feed
_LINES_LOGGED = 10


def read_controls(bot: Bot) -> Controls:
    """Raises ShutOff if the bot must not run. From here on, `bot.places` has the titles after any moves."""
    shutoff, blocklist, rejected = follow_moves(bot)
    obey_shutoff(shutoff)

    state = bot.state
    state.blocklist = _current_blocklist(blocklist, state.blocklist, bot.wiki, bot.known_categories)
    if _revisions(rejected) != state.rejections.revisions:
        RejectionReader(bot).catch_up(rejected.pages, _missing(rejected))
    check_rejections(bot)

    damages = {bot.places.blocklist: state.blocklist.damage, bot.places.rejected: state.rejections.damage}
    controls = Controls(
        state.blocklist,
        RejectionIndex(state.rejections.standing, state.rejected, state.renamed),
        state.renamed,
        unclear=list(dict.fromkeys([*state.blocklist.unclear, *state.rejections.unclear, *_doubtful_rejections(bot)])),
        kept=[KeptList(page, damage) for page, damage in damages.items() if damage],
    )
    _log(controls)
    return controls


def follow_moves(bot: Bot) -> tuple[Reached, Reached, Reached]:
    """Brings `bot.places` up to date. Returns the shut-off page, the blocklist and the rejections."""
    earlier = bot.places
    configured = BotPages(bot.settings, bot.wiki)
    places = BotPages(bot.settings, bot.wiki, bot.moves.of_reports(configured))
    sources = (places.shutoffs, places.blocklists, places.rejection_lists)
    read = bot.wiki.texts([title for titles in sources for title in titles])
    shutoff, blocklist, rejected = (bot.moves.reach(titles, read) for titles in sources)
    places.shutoff = shutoff.home or places.shutoff
    places.blocklist = blocklist.home or places.blocklist
    places.rejected = rejected.home or places.rejected
    bot.places = places
    for former_places in (configured, earlier):
        for old, new in zip(former_places.movable, places.movable, strict=True):
            _carry_over(bot, old, new)
    return shutoff, blocklist, rejected


def _carry_over(bot: Bot, old: str, new: str) -> None:
    """Keeps each row on its page of a report that has been moved."""
    saved = bot.state.reports
    if old == new or old not in saved:
        return
    for title in [title for title in saved if title == old or title.rpartition("/")[0] == old]:
        target = new + title.removeprefix(old)
        if title == old or bot.moves.proper(bot.moves.target(title) or "") == target:
            saved[target] = saved.pop(title)


def live_blocklist(settings: Settings, wiki: Wiki, last: Blocklist | None = None) -> Blocklist:
    """The blocklist as it stands, for callers without a bot or a state. `last` is what they got the last time."""
    moves = Moves(wiki, {})
    places = BotPages(settings, wiki, moves.of_reports(BotPages(settings, wiki)))
    known = partial(model_categories, settings.model)
    return _current_blocklist(moves.reach(places.blocklists, {}), Blocklist() if last is None else last, wiki, known)


def _current_blocklist(reached: Reached, last: Blocklist, wiki: Wiki, known: KnownNames) -> Blocklist:
    if _revisions(reached) == last.revisions and abs(time.time() - last.checked) < _RECHECK_SECONDS:
        return last
    texts = {page.title: page.text for page in reached.pages}
    read = read_blocklist(texts, wiki.site, RealCategories(wiki.facts, known), partial(_category_moved_to, wiki))
    damage = read.damage or (_missing(reached) if last or reached.astray else None)
    read = replace(read, damage=damage, revisions=_revisions(reached), checked=time.time())
    is_unchanged = read.revisions == last.revisions  # then it keeps the names that were once redirected to
    return read.with_blocks_of(last) if damage or is_unchanged else read


def _category_moved_to(wiki: Wiki, name: str) -> str | None:
    removal = wiki.removal(wiki.site.full(Title(CATEGORY, name)))
    return wiki.site.category(removal.moved_to) if removal else None


def _revisions(reached: Reached) -> tuple[int, ...]:
    return tuple(page.revision for page in reached.pages)


def _missing(reached: Reached) -> Damage | None:
    if reached.home:
        return None
    return Damage.REDIRECT if reached.astray else Damage.DELETED


def _doubtful_rejections(bot: Bot) -> Iterator[UnclearLine]:
    """An old line may name what has been deleted since, and concerns no row any more."""
    oldest = bot.now() - timedelta(days=bot.settings.report.days)
    doubtful = {
        rejection.line: rejection.doubt
        for rejection in reversed(bot.state.rejections.standing)
        if rejection.doubt and rejection.written >= oldest
    }
    for line, doubt in reversed(doubtful.items()):
        yield UnclearLine(bot.places.rejected, line, doubt)


def _log(controls: Controls) -> None:
    for unclear in controls.unclear[:_LINES_LOGGED]:
        log.warning("%s has a line that was not understood (%s): %r", unclear.page, unclear.cause, unclear.line)
    for kept in controls.kept:
        log.warning("%s cannot be read whole (%s); the list as last read stays in force.", kept.page, kept.cause)
