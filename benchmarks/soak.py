"""Runs the bot through faults and kills while people create, edit and categorise pages, then counts the damage.

python -m benchmarks.soak [--pages 2000 --faults 200 --kills 20 --seed 0]
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from operator import itemgetter
from pathlib import Path
from threading import Timer

import click
import psutil
import yaml
from testwiki.person import Person
from testwiki.proxy import FAULTS, Proxy
from testwiki.server import BOT_LOGIN, MediaWiki

from catscout.demo.sample import sample_wiki
from catscout.pages.dump import write_dump
from catscout.pages.site import SiteInfo
from catscout.pages.wikitext import split_categories
from catscout.review.pages import part_titles
from catscout.review.publish.section import NOTE_CELL, read_section
from catscout.training.train import train

REPORT = "User:CatBot/Category suggestions"
AUDIT = "User:CatBot/Category audit"
OLD_ARTICLES = 300  # of the model's, for the audit to find something in
MISFILED_EVERY = 80
HEAD_START = 5  # pages, after which editors wait for the first report
HARMS = (
    "pages lost",
    "rows stale or doubled",
    "posts lost",
    "double posts",
    "editors' edits overwritten",
    "rejected suggestions still offered",
    "pages learned wrongly",
)


def new_texts(number):
    """Uncategorised articles, none of which the default sample has."""
    sample = sample_wiki(articles=1900)
    articles = [page for page in sample.pages if page.namespace == 0 and page.redirect is None][700:]
    texts = [split_categories(page.text, sample.site)[1] for page in articles]
    return [texts[index % len(texts)] for index in range(number)]


def write_config(folder, api, model, **more):
    wiki = {"api": api, "contact": "benchmark@example.org", "edit_seconds": 0}
    settings = {"wiki": wiki, "model": str(model), "dry_run": False, "report": {"page": REPORT}}
    feed = {"wait_minutes": 0, "poll_seconds": 0.3}
    (folder / "config.yaml").write_text(yaml.safe_dump(settings | {"feed": feed} | more))
    return [sys.executable, "-m", "catscout", "run", "--config", folder / "config.yaml"]


def misfiled(page):
    is_article = not page.namespace and page.redirect is None
    return replace(page, text=f"{page.text}\n[[Category:Operas]]") if is_article else page


def prepare(folder, articles=0):
    """A wiki with the sample's categories, its templates and some of its articles, and a model of the sample."""
    sample = sample_wiki()
    wiki = MediaWiki(folder / "wiki")
    pages = [misfiled(page) if page.id % MISFILED_EVERY == 0 else page for page in sample.pages]
    write_dump(folder / "sample.xml", sample.site, pages)
    train([folder / "sample.xml"], folder / "model", jobs=1)
    frame = [page for page in pages if page.namespace]
    frame += [page for page in pages if not page.namespace][:articles]
    write_dump(folder / "frame.xml", sample.site, frame)
    wiki.install()
    wiki.load(folder / "frame.xml")
    return wiki, folder / "model"


class Soak:
    def __init__(self, wiki, proxy, model, folder, seed):
        self.wiki = wiki
        self.admin = Person(wiki.api)
        self.rng = random.Random(seed)
        self.folder = folder
        self.log = folder / "bot.log"
        talk = {"enabled": True, "per_run": 40, "per_day": 10**6}
        self.command = write_config(folder, proxy.api, model, talk=talk, audit={"page": AUDIT})
        self.pages = {}  # titles, by id
        self.accepted = {}  # the text that each had before, by id
        self.rejected = set()  # pairs of an id and a category
        self.remarks = []
        self.memory = []
        self.counts = Counter()
        self.pending = []  # mishaps, each with whether it waits for an edit, and since when
        proxy.choose = self.choose

    def play(self, pages, faults, kills):
        """The kills fall in the first 60%, so that the last process lives long enough to show a leak."""
        plan = [(self.rng.randrange(pages), self.rng.choice([*FAULTS, "logout"])) for _ in range(faults)]
        plan += [(self.rng.randrange(pages * 6 // 10), "kill") for _ in range(kills)]
        chances = [self.rng.random() for _ in range(pages)]  # drawn first, so that the bot's pace cannot change them
        self.start()
        try:
            for number, text in enumerate(new_texts(pages)):
                self.pending += [(what, self.rng.random() < 0.6, time.monotonic()) for at, what in plan if at == number]
                self.pages[self.admin.save(f"Page {number}", text)["pageid"]] = f"Page {number}"
                self.interfere(number, chances[number])
                self.keep_up(backlog=1)
                while number == HEAD_START and not self.suggestions():
                    self.keep_up(backlog=0)
                    time.sleep(0.2)
            self.keep_up(backlog=0)
        finally:
            self.bot.terminate()
            self.bot.wait()
        for _ in range(pages):  # until the posts that the cap put off are made
            if "Nothing new" in self.once():
                break
        return self.damage()

    def start(self):
        with self.log.open("a") as log:
            self.bot = subprocess.Popen([*self.command, "--follow"], env=os.environ | BOT_LOGIN, stdout=log, stderr=log)
        self.memory.clear()

    def once(self):
        return subprocess.run(self.command, env=os.environ | BOT_LOGIN, capture_output=True, text=True).stdout

    def keep_up(self, backlog):
        """Waits for the mishaps to happen, so that each meets a bot with work to do."""
        while True:
            if self.bot.poll() is not None:
                assert self.bot.returncode == -9, self.log.read_text()[-2000:]
                self.start()
            if len(self.pending) <= backlog:
                break
            time.sleep(0.05)
        self.memory.append(psutil.Process(self.bot.pid).memory_info().rss / 2**20)

    def choose(self, request):
        if not self.pending:
            return None
        what, on_edit, since = self.pending[0]
        if on_edit and not request.is_edit and time.monotonic() - since < 5:
            return None
        self.counts.update(["kills" if what == "kill" else "faults", "of both, on edits"][: 1 + request.is_edit])
        del self.pending[0]
        if what == "logout":
            return self.wiki.end_sessions()
        return self.kill if what == "kill" else FAULTS[what]

    def kill(self, forward):
        """Before the request takes effect, after it, or a moment after its reply."""
        bot, moment = self.bot, self.rng.randrange(3)
        reply = forward() if moment else None
        Timer(self.rng.random() * 0.05 * (moment == 2), bot.kill).start()
        return reply if moment == 2 else time.sleep(0.1)

    def interfere(self, number, chance):
        """What other people do meanwhile."""
        page, title = self.rng.choice(list(self.pages.items())[-8:])
        remark = f"remark-{number}-"
        with suppress(RuntimeError):  # they meet edit conflicts too
            if chance < 0.02:
                self.admin.do("delete", title=title)
                del self.pages[page]
            elif chance < 0.05:
                self.admin.move(title, f"Moved {number}", movetalk=1)
                self.pages[page] = f"Moved {number}"
            elif chance < 0.15:
                self.remarks.append((self.admin.do("edit", title=f"Talk:{title}", appendtext=f"\n\n{remark}"), remark))
            elif chance < 0.2 and (reports := self.reports()):
                self.annotate(self.rng.choice(reports), remark)
            elif chance < 0.23 and (reverted := sorted(self.accepted.keys() & self.pages.keys())):
                self.revert(self.rng.choice(reverted))
            elif chance < 0.35 and (suggested := sorted(self.suggestions().items())):
                self.decide(*self.rng.choice(suggested), accept=chance < 0.34)

    def decide(self, page, categories, accept):
        if page not in self.pages or page in self.accepted:
            return
        title = self.pages[page]
        if accept:
            text = self.admin.text(title)
            self.admin.save(title, text + "".join(f"\n[[Category:{name}]]" for name in categories))
            self.accepted[page] = text
        else:
            line = f"\n* [[:{title}]] [[:Category:{categories[0]}]] (#{page})"
            self.admin.do("edit", title=f"{REPORT}/Rejected", appendtext=line)
            self.rejected.add((page, categories[0]))
        self.counts["acceptances" if accept else "rejections"] += 1

    def revert(self, page):
        self.admin.save(self.pages[page], self.accepted[page])
        del self.accepted[page]
        self.counts["reverts"] += 1

    def annotate(self, report, remark):
        revision = self.admin.history(report)[0]["revid"]
        lines = self.admin.text(report).split("\n")
        places = [0, len(lines), *(number + 1 for number, line in enumerate(lines) if line.startswith(NOTE_CELL))]
        lines.insert(self.rng.choice(places), remark)
        self.remarks.append((self.admin.save(report, "\n".join(lines), baserevid=revision), remark))

    def reports(self):
        return list(takewhile(self.admin.history, part_titles(REPORT)))

    def suggestions(self):
        """The categories that the report suggests, by the page's id."""
        records = [record for title in self.reports() for record in read_section(self.admin.text(title)).records[1:]]
        rows = filter(itemgetter("suggestions"), map(json.loads, records))
        return {row["id"]: [suggestion["add"] for suggestion in row["suggestions"]] for row in rows}

    def damage(self):
        rows = Counter(page for title in self.reports() for page in read_section(self.admin.text(title)).rows)
        undecided = self.pages.keys() - self.accepted.keys() - {page for page, _ in self.rejected}
        suggested = self.suggestions()
        summaries = self.wiki.sql("SELECT comment_text FROM revision JOIN comment ON comment_id = rev_comment_id")
        posts = Counter(int(page) for (text,) in summaries for page in re.findall(r"\(catscout #(\d+)\)", text))
        harms = (
            len(undecided - rows.keys()),
            rows.total() - len(self.pages.keys() & rows.keys()),
            len(suggested.keys() - posts.keys()),
            posts.total() - len(posts),
            sum(remark not in self.text_of(edit) for edit, remark in self.remarks),
            sum(category in suggested.get(page, ()) for page, category in self.rejected),
            len(self.learned() ^ self.filed()),
        )
        return {
            **self.counts,
            "pages": len(self.pages),
            "talk posts": posts.total(),
            "editors' edits": len(self.remarks),
            "audit rows": len(read_section(self.admin.text(AUDIT)).rows),
            **dict(zip(HARMS, harms, strict=True)),
        }

    def learned(self):
        """The new pages that the bot has learned from, each with its categories."""
        pages = [page for page, *_ in json.loads((self.folder / "state/recent.json").read_bytes())["pages"]]
        ours = [page for page in pages if re.fullmatch(r"(Page|Moved) \d+", page["title"])]
        return {(page["title"], frozenset(page["categories"])) for page in ours}

    def filed(self):
        texts = {title: self.admin.text(title) for title in self.pages.values()}
        return {(title, frozenset(split_categories(text, SiteInfo())[0])) for title, text in texts.items()}

    def text_of(self, edit):
        return self.admin.text(self.admin.query(pageids=edit["pageid"])["pages"][0]["title"])


@click.command(help=__doc__)
@click.option("--pages", default=2000)
@click.option("--faults", default=200)
@click.option("--kills", default=20)
@click.option("--seed", default=0)
def main(pages, faults, kills, seed):
    with tempfile.TemporaryDirectory() as name:
        wiki, model = prepare(Path(name), OLD_ARTICLES)
        with wiki.serving(), Proxy(wiki.api).serving() as proxy:
            soak = Soak(wiki, proxy, model, Path(name), seed)
            for what, number in soak.play(pages, faults, kills).items():
                print(f"{what}: {number}")
    tenths = [f"{soak.memory[(len(soak.memory) - 1) * tenth // 10]:.0f}" for tenth in range(1, 11)]
    print(f"memory of the last process, in MiB, at each tenth of its {len(soak.memory)} pages: {' '.join(tenths)}")


if __name__ == "__main__":
    main()
