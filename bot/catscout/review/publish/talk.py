"""One short section on a page's talk page, once."""

import logging
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from catscout.pages.site import Title
from catscout.pages.wikitext import hidden_spans, visible
from catscout.review.bot import Bot
from catscout.review.markup import defuse, would_expand
from catscout.review.publish.data import FORMAT, DataBlock, data_block
from catscout.review.publish.exclusion import EXCLUDED, Exclusion
from catscout.review.publish.table import choice_lines
from catscout.review.queue.rows import Row
from catscout.review.state.records import AT_ONCE
from catscout.wiki.errors import Refused, WikiError
from catscout.wiki.live import LiveWiki
from catscout.wiki.records import Edit, Text
from catscout.wiki.templates import is_used

log = logging.getLogger(__name__)

MARKER = f"<!-- catscout:post format={FORMAT} -->"
_TAG = re.compile(r"\(catscout #(\d+)\)")  # ends each summary: the page's history outlives both the post and our state
_ATTEMPTS = 3


def post_on_talk_pages(bot: Bot, wiki: LiveWiki, rows: Sequence[Row]) -> None:
    waiting = [row for row in rows if _wants_post(row)]
    if not waiting or not bot.settings.talk.enabled:
        return
    waiting.sort(key=_place_in_queue)
    posted, today = _posts_so_far(bot, wiki)
    room = min(bot.settings.talk.per_run, bot.settings.talk.per_day - today)
    poster = _Poster(bot, wiki) if room > 0 else None
    for row in waiting:
        if row.entry.id in posted:
            row.entry.talk_done = True
        elif poster and poster.sent < room:
            poster.post(row)
        else:
            bot.tally["posts put off"] += 1


def _place_in_queue(row: Row) -> tuple[datetime, bool, datetime, int]:
    entry = row.entry
    return entry.talk_failed or AT_ONCE, not entry.uncategorised, entry.found, entry.id


def _wants_post(row: Row) -> bool:
    entry = row.entry
    return bool(row.suggestions) and not (entry.talk_done or entry.due or entry.talk_attempts >= _ATTEMPTS)


def _posts_so_far(bot: Bot, wiki: LiveWiki) -> tuple[set[int], int]:
    """The pages posted about, wherever they have moved since, and the number of posts in the last day."""
    feed = bot.settings.feed
    now = wiki.now()
    since = now - timedelta(days=bot.settings.report.days + feed.first_run_days + 1)
    edits = wiki.own_edits(since, [namespace | 1 for namespace in feed.namespaces])  # talk namespaces are odd
    posts = [(time, int(tag[1])) for time, summary in edits if (tag := _TAG.search(summary))]
    in_last_day = sum(now - time < timedelta(days=1) for time, _ in posts)
    return {page for _, page in posts}, in_last_day


class _Poster:
    def __init__(self, bot: Bot, wiki: LiveWiki) -> None:
        self._bot = bot
        self._wiki = wiki
        self._exclusion = Exclusion.on(wiki)
        self._tried: set[int] = set()

    @property
    def sent(self) -> int:
        """Refused edits count too, so that the caps also limit how often a filter is tripped."""
        return len(self._tried)

    def post(self, row: Row) -> None:
        bot = self._bot
        entry = row.entry
        title = self._wiki.site.parse(entry.title)
        if title is None or title.namespace % 2:
            entry.talk_done = True
            return
        talk = self._wiki.site.full(Title(title.namespace + 1, title.name))
        try:
            saved = bot.edit([entry.title, talk], lambda page, talk_page: self._compose(row, page, talk_page))
        except Refused as refusal:
            entry.talk_attempts += 1
            log.warning("No post on %s: %s", talk, refusal)
            bot.tally["posts refused"] += 1
            return
        except WikiError:
            entry.talk_failed = bot.now()  # it goes to the back of the queue, in case the fault is its own
            raise
        found_again = entry.talk_done  # after an edit whose reply was lost
        if entry.id in self._tried and (saved or found_again or bot.settings.dry_run):
            entry.talk_done = True
            row.mark_offered()
            bot.count("talk posts")

    def _compose(self, row: Row, page: Text, talk: Text) -> Edit | None:
        if page.revision != row.entry.revision:  # edited, moved or deleted since: the feed will bring it back
            return None
        if obstacle := talk.obstacle or self._obstacle(page, talk):
            log.info("No new post on %s: it is %s.", talk.title, obstacle)
            row.entry.talk_done = True
            return None
        self._tried.add(row.entry.id)
        row = replace(row, guesses=())
        data = data_block(self._bot.markup, "talk", [row])
        summary = data.summary(self._bot.say("talk-summary"), f"(catscout #{row.entry.id})")
        # Not a bot edit: the post is for the people who watch the page.
        return Edit(talk, (f"{talk.text}\n\n" if talk.text else "") + self._section(row, data), summary, bot=False)

    def _obstacle(self, page: Text, talk: Text) -> str | None:
        summaries, taken_away = self._wiki.past(talk.title)
        if "<!-- catscout:post" in talk.text or any(text is None or _TAG.search(text) for text in summaries):
            return "posted to already"
        if taken_away:
            return "a page that was once deleted or moved away, perhaps with a post on it"
        if self._is_excluded(page, talk):
            return EXCLUDED
        ends_hidden = any(span.end > len(talk.text) for span in hidden_spans(f"{talk.text}\n"))
        if ends_hidden or would_expand(visible(talk.text)):
            return "written so that a post would change it or be hidden"
        return None

    def _is_excluded(self, *pages: Text) -> bool:
        if any(self._exclusion.forbids(page.text) for page in pages):
            return True
        # {{nobots}} may also come with another template.
        without_calls = [page.title for page in pages if not self._exclusion.calls(page.text)]
        return is_used(self._wiki, self._exclusion.nobots_page, without_calls)

    def _section(self, row: Row, data: DataBlock) -> str:
        say = self._bot.say
        markup = self._bot.markup
        lines = [f"== {say('talk-heading')} ==", MARKER, *data.lines, say("talk-intro")]
        lines += choice_lines(markup, row)
        lines.append(say("talk-footer", report=markup.link(self._bot.places.report)))
        return defuse("\n".join(lines)) + " ~~~~"
