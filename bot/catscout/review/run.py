"""One run of the bot: feed -> read -> suggest -> publish."""

from collections.abc import Callable, Iterable

from catscout.review.bot import Bot
from catscout.review.controls import read_controls
from catscout.review.publish.reports import publish_reports
from catscout.review.queue import feedback, intake
from catscout.review.queue.adviser import Adviser
from catscout.review.queue.rows import Row, current_rows
from catscout.review.queue.scoring import score_due_pages
from catscout.wiki.records import Listing


def run(
    bot: Bot, adviser: Adviser, backlog: Iterable[Listing] = (), checkpoint: Callable[[], None] = lambda: None
) -> list[Row]:
    """Returns the rows as they now stand. The state may be saved at each `checkpoint`, and after any fault."""
    controls = read_controls(bot.wiki, bot.places)

    intake.follow_feed(bot)
    intake.sweep(bot, backlog)
    intake.audit(bot)
    intake.rescore_if_changed(bot, adviser.stamp)

    for entry in bot.state.entries.values():
        feedback.notice_rejected(bot, entry, controls)
    score_due_pages(bot, adviser, controls, checkpoint)
    feedback.expire(bot)

    rows = current_rows(bot, controls)
    publish_reports(bot, rows, controls, adviser)
    return rows
