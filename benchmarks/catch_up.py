"""Catches up with a long feed, and shows the memory on the way.

python -m benchmarks.catch_up [--changes 3000000] [--new-pages 0.005]

The replies are generated in the API's form, and pass through the bot's own feed reader, intake and state file. Their
pace is about English Wikipedia's: 2.5 changes a second, of which one in ten is a log entry.
"""

import tempfile
import time
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import batched
from pathlib import Path

import click
import psutil

from catscout.pages.page import MAIN
from catscout.pages.site import SiteInfo
from catscout.review.bot import Bot
from catscout.review.queue.intake import follow_feed
from catscout.review.queue.learning import note_changes
from catscout.review.state.records import Position, State
from catscout.review.state.store import Store
from catscout.settings import parse_settings
from catscout.wiki.feed import read_changes

SECONDS_APART = 0.4
PER_REPLY = 5000
LOG_EVERY = 10


class GeneratedWiki:
    """A wiki with nothing but a feed. It stands in for the API too."""

    site = SiteInfo()
    user = "CatBot"
    article_namespaces = frozenset({0})
    fallbacks = ()

    def __init__(self, changes, new_pages):
        self.total = changes
        self.new_every = round(1 / new_pages)
        self.start = self.now().replace(microsecond=0) - timedelta(seconds=changes * SECONDS_APART + 1)

    def now(self):
        return datetime.now(UTC)

    def changes(self, since, edits):
        return read_changes(self, since, edits)

    def query(self, **asked):
        is_log = asked["list"] == "logevents"
        since = asked["lestart" if is_log else "rcstart"]
        first = max(0, int((since - self.start).total_seconds() / SECONDS_APART))
        numbers = (number for number in range(first, self.total) if (number % LOG_EVERY == 1) == is_log)
        for reply in batched(numbers, PER_REPLY):
            yield {asked["list"]: [self.change(number, is_log) for number in reply]}

    def change(self, number, is_log):
        stamp = (self.start + timedelta(seconds=int(number * SECONDS_APART))).isoformat()
        page = {"pageid": number + 1, "ns": 0, "title": f"The page with the number {number}", "timestamp": stamp}
        if is_log:
            return page | {"logid": number, "type": "delete", "action": "delete"}
        return page | {"rcid": number, "type": "edit" if number % self.new_every else "new", "tags": []}


def paused_bot(wiki, folder):
    """A bot that was stopped before the first change."""
    state = State(position=Position(wiki.start, wiki.start))
    return Bot(parse_settings({}, folder / "config.yaml"), wiki, state)


@click.command(help=__doc__)
@click.option("--changes", default=3_000_000)
@click.option("--new-pages", default=0.005, help="The share of changes that create a page.")
def main(changes, new_pages):
    wiki = GeneratedWiki(changes, new_pages)
    with tempfile.TemporaryDirectory() as name:
        store = Store(Path(name))
        bot = paused_bot(wiki, store.folder)
        marks = list(range(changes, 0, -changes // 10))

        def checkpoint():
            read = (bot.state.position.read - wiki.start).total_seconds() / SECONDS_APART
            if marks and read >= marks[-1] - PER_REPLY:
                store.save(bot.state)
                memory = psutil.Process().memory_info().rss / 2**20
                print(
                    f"{marks.pop():>10,} changes {len(bot.state.entries):>7,} new pages {memory:>5.0f} MiB", flush=True
                )

        start = time.process_time()
        follow_feed(bot, checkpoint, partial(note_changes, bot.state, {MAIN}))
        print(
            f"{time.process_time() - start:.0f} s of processor time; state {store.path.stat().st_size / 2**20:.1f} MiB"
        )


if __name__ == "__main__":
    main()
