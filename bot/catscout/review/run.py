"""One run of the bot: feed -> learn -> suggest -> publish."""

from collections.abc import Callable, Iterable
from functools import partial

from catscout.review.bot import Bot
from catscout.review.controls.reading import read_controls
from catscout.review.publish.reports import publish_reports
from catscout.review.queue import ageing, feedback, intake, learning, recheck
from catscout.review.queue.adviser import Adviser
from catscout.review.queue.reader import PageReader
from catscout.review.queue.rows import Row, current_rows
from catscout.review.queue.scoring import score_due_pages
from catscout.wiki.records import Listing


def run(
    bot: Bot, adviser: Adviser, backlog: Iterable[Listing] = (), checkpoint: Callable[[], None] = lambda: None
) -> list[Row]:
    """Returns the rows as they now stand. The state may be saved at each `checkpoint`, and after any fault."""
    ageing.undo_wrong_clock(bot)
    controls = read_controls(bot)
    note_changes = partial(learning.note_changes, bot.state, adviser.model.corpus.namespaces)
    if intake.follow_feed(bot, checkpoint, note_changes).touched_controls:
        controls = read_controls(bot)
    intake.sweep(bot, backlog)

    recheck.revisions(bot)
    recheck.categories(bot, adviser)
    recheck.scoring(bot, adviser)
    reader = PageReader(bot)
    learning.learn(bot, adviser, reader, checkpoint)
    for entry in bot.state.entries.values():
        feedback.follow_decisions(bot, entry, controls)

    score_due_pages(bot, adviser, reader, controls, checkpoint)
    ageing.expire(bot)

    rows = current_rows(bot, controls)
    publish_reports(bot, rows, controls, adviser)
    return rows
