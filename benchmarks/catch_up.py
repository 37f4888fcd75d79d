"""Lets `catscout run` catch up with a long feed, and shows its memory on the way.

python -m benchmarks.catch_up [--changes 3000000] [--new-pages 0.005]

The bot runs against a real MediaWiki, but a proxy answers its requests for recent changes and logs. Their pace is about
English Wikipedia's: 2.5 changes a second, of which one in ten is a log entry. The pages that they name do not exist.
"""

import json
import os
import subprocess
import tempfile
from datetime import UTC, datetime, timedelta
from itertools import batched
from pathlib import Path

import click
import psutil
from benchmarks.soak import prepare, write_config
from testwiki.proxy import Proxy, Reply
from testwiki.server import BOT_LOGIN

from catscout.review.state.records import Position
from catscout.review.state.store import Store

SECONDS_APART = 0.4
PER_REPLY = 5000
LOG_EVERY = 10
_STARTS = {"recentchanges": "rcstart", "logevents": "lestart"}


class GeneratedFeed:
    """Changes up to now, in the API's form."""

    def __init__(self, changes, new_pages):
        self.total = changes
        self.new_every = round(1 / new_pages)
        self.start = datetime.now(UTC).replace(microsecond=0) - timedelta(seconds=changes * SECONDS_APART + 1)

    def first_at(self, time):
        return max(0, int((time - self.start).total_seconds() / SECONDS_APART))

    def replies(self, kind, first):
        """Each with the number of the change that follows it."""
        is_log = kind == "logevents"
        numbers = (number for number in range(first, self.total) if (number % LOG_EVERY == 1) == is_log)
        for some in batched(numbers, PER_REPLY):
            yield {kind: [self._change(number, is_log) for number in some]}, some[-1] + 1

    def query(self, **asked):
        """As the bot's Api has it."""
        kind = asked["list"]
        return (reply for reply, _ in self.replies(kind, self.first_at(asked[_STARTS[kind]])))

    def _change(self, number, is_log):
        stamp = (self.start + timedelta(seconds=int(number * SECONDS_APART))).isoformat()
        page = {"pageid": 10**6 + number, "ns": 0, "title": f"The page with the number {number}", "timestamp": stamp}
        if is_log:
            return page | {"logid": number, "type": "delete", "action": "delete"}
        return page | {"rcid": number, "type": "edit" if number % self.new_every else "new", "tags": []}


class CatchUp:
    def __init__(self, feed, proxy):
        self.feed = feed
        self.marks = list(range(feed.total, 0, -feed.total // 10))
        self.bot = None
        proxy.choose = self.choose

    def choose(self, request):
        asked = request.parameters
        kind = asked.get("list")
        if _STARTS.get(kind) not in asked:
            return None
        first = int(asked.get("from", 0)) or self.feed.first_at(datetime.fromisoformat(asked[_STARTS[kind]]))
        query, following = next(self.feed.replies(kind, first), ({kind: []}, None))
        reply = {"query": query, "curtimestamp": datetime.now(UTC).isoformat()}
        reply |= {"continue": {"from": following}} if following else {}
        if kind == "recentchanges" and self.marks and first >= self.marks[-1]:
            memory = psutil.Process(self.bot.pid).memory_info().rss / 2**20
            print(f"{self.marks.pop():>10,} changes {memory:>5.0f} MiB", flush=True)
        return lambda forward: Reply(200, json.dumps(reply).encode(), (("Content-Type", "application/json"),))

    def run(self, command):
        self.bot = subprocess.Popen(command, env=os.environ | BOT_LOGIN)
        _, status, used = os.wait4(self.bot.pid, 0)
        assert status == 0
        seconds = used.ru_utime + used.ru_stime
        print(f"The whole run: {seconds:.0f} s of processor time, {used.ru_maxrss / 1024:.0f} MiB at most")


def pause(store, since):
    """As if the bot had been stopped at that time."""
    state = store.load()
    state.position = Position(since, since)
    store.save(state)


@click.command(help=__doc__)
@click.option("--changes", default=3_000_000)
@click.option("--new-pages", default=0.005, help="The share of changes that create a page.")
def main(changes, new_pages):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        wiki, model = prepare(folder)
        with wiki.serving(), Proxy(wiki.api).serving() as proxy:
            command = write_config(folder, proxy.api, model)
            subprocess.run(command, env=os.environ | BOT_LOGIN, check=True)
            feed = GeneratedFeed(changes, new_pages)
            pause(Store(folder / "state"), feed.start)
            CatchUp(feed, proxy).run(command)


if __name__ == "__main__":
    main()
