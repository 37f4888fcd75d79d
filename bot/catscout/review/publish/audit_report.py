"""The audit report: pages whose categories may need correcting."""

from functools import partial

from catscout.review.audit.backlog import audit_next_slice, is_complete, load_backlog, save_backlog
from catscout.review.audit.rows import audit_rows
from catscout.review.bot import Bot
from catscout.review.controls import Controls
from catscout.review.publish.layout import head_lines, remark, small_print
from catscout.review.publish.notices import with_notices
from catscout.review.publish.paging import paginate, row_size
from catscout.review.publish.saving import ReportPage, save_changed, without_refused
from catscout.review.publish.standing import trained_on
from catscout.review.queue.adviser import Adviser


def publish_audit(bot: Bot, title: str, controls: Controls, adviser: Adviser) -> None:
    backlog = load_backlog(bot, adviser)
    try:
        if not is_complete(backlog, adviser):
            audit_next_slice(backlog, adviser)
        rows = without_refused(bot, audit_rows(bot, adviser, controls, backlog))
        rows, *_ = paginate(rows, [], bot.settings.report.rows_per_page, partial(row_size, bot.markup))

        about = [bot.say("audit-model", date=trained_on(adviser))]
        if not is_complete(backlog, adviser):
            about.append(bot.say("audit-incomplete"))
        preface = [*head_lines(bot, bot.say("audit-intro"), by_hand="audit-by-hand"), *small_print(about)]
        if not rows:
            preface.append(remark(bot.say("report-empty")))
        save_changed(bot, [with_notices(bot, ReportPage(title, preface, rows, kind="audit"), controls)])
    finally:
        save_backlog(bot, backlog)
