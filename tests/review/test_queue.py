"""The feed, the clock and the counts, on wikis in memory."""

import tracemalloc
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from types import SimpleNamespace

import pytest
from benchmarks.catch_up import GeneratedFeed

from catscout.demo.wiki import SampleWiki
from catscout.model.store import Model
from catscout.model.thresholds import Figure
from catscout.pages.site import SiteInfo
from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.queue import ageing, intake, learning
from catscout.review.queue.adviser import Adviser
from catscout.review.queue.feedback import acceptance_rate, follow_decisions, held_back, weighty_decisions
from catscout.review.run import run
from catscout.review.state.records import Decision, Entry, Position, State
from catscout.settings import parse_settings
from catscout.suggestions.advice import Candidate
from catscout.suggestions.cuts import Outlook
from catscout.suggestions.scout import Scout
from catscout.wiki.errors import Unavailable
from catscout.wiki.feed import read_changes
from catscout.wiki.records import Text, Version


@pytest.fixture
def bot(sample, model_folder, tmp_path):
    given = {"model": str(model_folder), "dry_run": False, "feed": {"wait_minutes": 0}}
    settings = parse_settings(given, tmp_path / "config.yaml")
    return Bot(settings, SampleWiki(sample, Model.open(model_folder)), State())


def paused_bot(folder, changes, new_pages):
    """One that was stopped before the first change, on a wiki with nothing but a feed."""
    feed = GeneratedFeed(changes, new_pages)
    wiki = SimpleNamespace(site=SiteInfo(), user="CatBot", article_namespaces={0}, fallbacks=())
    wiki.now = partial(datetime.now, UTC)
    wiki.changes = partial(read_changes, feed)
    return Bot(parse_settings({}, folder / "config.yaml"), wiki, State(position=Position(feed.start, feed.start)))


def nothing(*_):
    pass


def listed(bot):
    rows = run(bot, Adviser(bot))
    return {row.entry.title: [suggestion.category for suggestion in row.suggestions] for row in rows}


def first_suggested(bot):
    return next((title, names) for title, names in listed(bot).items() if names)


def set_clocks(monkeypatch, **ahead):
    """The wiki's and this machine's, as when they are the same machine."""

    class Shifted(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(**ahead)

    for module in ("demo.wiki", "review.bot", "review.queue.ageing"):
        monkeypatch.setattr(f"catscout.{module}.datetime", Shifted)


def test_a_catch_up_goes_on_after_each_fault_and_misses_no_page(tmp_path):
    bot = paused_bot(tmp_path, changes=22_000, new_pages=0.01)

    def fail():
        raise Unavailable("the connection was cut")

    positions = []
    for _ in range(3):
        with pytest.raises(Unavailable):
            intake.follow_feed(bot, fail, nothing)
        positions.append(bot.state.position.since)
    intake.follow_feed(bot, nothing, nothing)
    assert positions == sorted(set(positions))
    assert set(bot.state.entries) == set(range(10**6, 10**6 + 22_000, 100))
    for entry in bot.state.entries.values():
        entry.due, entry.revision = None, 1
    intake.follow_feed(bot, nothing, nothing)
    assert not any(entry.due for entry in bot.state.entries.values())


def test_a_catch_up_holds_no_more_for_being_longer(tmp_path):
    def peak(changes):
        bot = paused_bot(tmp_path, changes, new_pages=1e-9)
        tracemalloc.start()
        intake.follow_feed(bot, nothing, partial(learning.note_changes, bot.state, {0}))
        held = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return held

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("benchmarks.catch_up.PER_REPLY", 100)
        patch.setattr(learning, "MOST_UNLEARNED", 500)
        patch.setattr(intake, "_CHANGES_AT_ONCE", 500)
        assert peak(16_000) < 1.5 * peak(4000)


def test_the_feed_waits_while_too_many_pages_are_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(intake, "MOST_UNREAD", 40)
    bot = paused_bot(tmp_path, changes=12_000, new_pages=0.01)
    sizes = []
    for _ in range(5):
        intake.follow_feed(bot, nothing, nothing)
        sizes.append(len(bot.state.entries))
    assert (sizes[0], sizes[-1]) == (50, 120)


def test_rows_come_back_after_both_clocks_were_ahead(bot, monkeypatch):
    before = listed(bot)
    set_clocks(monkeypatch, days=30)
    assert not listed(bot)
    assert bot.state.totals["ignored"]
    set_clocks(monkeypatch, days=0)
    assert listed(bot) == before
    assert bot.state.totals["ignored"] == 0
    assert bot.state.position.since < datetime.now(UTC)


def test_the_feed_is_read_again_though_the_next_run_comes_after_the_wrong_time(bot):
    listed(bot)
    now = datetime.now(UTC)
    bot.state.clock_lead = timedelta(days=2).total_seconds()  # three days ago, when it read up to yesterday
    bot.state.position.read = bot.state.position.since = now - timedelta(days=1)
    ageing.undo_wrong_clock(bot)
    assert bot.state.position.since < now - timedelta(days=3)


@pytest.mark.parametrize(("days", "rejected"), [(13, 0), (15, 1)])
def test_an_early_removal_withdraws_a_rejection_and_a_late_one_archives_it(bot, monkeypatch, days, rejected):
    title, (category, *_) = first_suggested(bot)
    page = bot.places.rejected
    set_clocks(monkeypatch, days=10)
    bot.wiki.saved[page] = Text(page, f"* {title} | {category}", revision=100)
    assert category not in listed(bot)[title]
    set_clocks(monkeypatch, days=20)
    assert not listed(bot)
    set_clocks(monkeypatch, days=10 + days)
    bot.wiki.saved[page] = Text(page, "", revision=101)
    listed(bot)
    assert (bot.state.totals["rejected"], len(bot.state.rejected), len(bot.state.decisions)) == (rejected,) * 3


def test_whoever_reverts_a_blanking_does_not_vouch_for_its_lines(bot, monkeypatch):
    title, (category, *_) = first_suggested(bot)
    page = bot.places.rejected
    line = f"* {title} | {category}"
    first = Version(100, datetime.now(UTC), is_first=True)
    history = [replace(first, revision=102, editor="Admin", is_undo=True), replace(first, revision=101), first]
    monkeypatch.setattr(bot.wiki, "versions", lambda title, newest: history)
    monkeypatch.setattr(bot.wiki, "old_texts", lambda revisions: {100: line, 101: ""})
    bot.wiki.saved[page] = Text(page, line, revision=102)
    listed(bot)
    assert [(decision.outcome, decision.editor) for decision in bot.state.decisions] == [("rejected", "")]


def report(bot):
    return bot.wiki.saved[bot.places.report].text


@pytest.mark.parametrize(
    ("outlook", "sayings"),
    [
        (
            Outlook(Figure(0.71, 0.25, 90), Figure(0.6, 0.004, 40), measured=True, raised=False),
            ["without categories, 25% get", "add 71%", "have categories, 0.4% get", "add 60%", "wiki's own history"],
        ),
        (Outlook(None, None, measured=False, raised=False), ["Hardly any new page", "rest on other wikis"]),
    ],
)
def test_the_report_states_the_outlook(bot, monkeypatch, outlook, sayings):
    monkeypatch.setattr(Scout, "outlook", lambda scout: outlook)
    listed(bot)
    assert [words for words in sayings if words not in report(bot)] == []


@pytest.mark.parametrize(
    ("guess", "editor", "raised"), [(False, "Ann", True), (True, "Ann", False), (False, "", False)]
)
def test_rejections_of_suggestions_by_named_editors_raise_the_cut(bot, guess, editor, raised):
    before = listed(bot)
    best = max(suggestion.probability for entry in bot.state.entries.values() for suggestion in entry.suggestions)
    bot.state.decisions = [
        Decision(f"Category {page}", "rejected", datetime.now(UTC), page, best, guess, editor) for page in range(40)
    ]
    assert (listed(bot) != before, "demands a higher probability" in report(bot)) == (raised, raised)
    bot.state.decisions = []
    assert listed(bot) == before


def test_guesses_are_counted_apart(bot):
    guesses = (Candidate("Eels", 0.3, guess=True), Candidate("Fish", 0.2, guess=True))
    entry = Entry(1, "Cod", datetime.now(UTC), revision=1, guesses=guesses, offered={"Eels", "Fish"})
    follow_decisions(bot, entry, Controls(), has={"Fish"}, revision=2)
    assert bot.state.totals == {"guesses accepted": 1}
    assert [decision.probability for decision in bot.state.decisions] == [0.2]
    assert (acceptance_rate(bot.state), weighty_decisions(bot.state), entry.guesses) == (None, [], ())
    follow_decisions(bot, entry, Controls(), has=(), revision=3)
    assert (bot.state.totals, bot.state.decisions, entry.reviewed) == ({"guesses accepted": 0}, [], False)


@pytest.mark.parametrize(
    ("editors", "is_held"),
    [
        (["", "", "", "Ann", "Bob"], False),
        (["Ann"] * 5, False),
        (["Ann"] * 4 + ["Bob"], True),
        (["Trusted one"] * 5, True),
        ([None] * 5, True),  # as format 1 stored them
    ],
)
def test_who_can_hold_a_category_back(editors, is_held):
    decisions = [Decision("Fish", "rejected", datetime.now(UTC), editor=editor) for editor in editors]
    assert held_back(State(decisions=decisions), 5, ["User:trusted_one"]) == ({"Fish"} if is_held else set())
