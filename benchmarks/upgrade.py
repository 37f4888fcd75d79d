"""Upgrades a wiki that an earlier release was running on, and checks that nothing is lost or done twice.

python -m benchmarks.upgrade PROGRAM [--keep FOLDER]

PROGRAM is the `catscout` of an environment that has the earlier release. It trains the model, builds a class and runs
the bot; editors leave notes and decisions; then this release takes over. --keep saves the state and the pages as each
release left them, for tests/stored.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click
from benchmarks.soak import AUDIT, OLD_ARTICLES, REPORT, new_texts, prepare, write_config
from testwiki.person import Person
from testwiki.server import BOT_LOGIN

from catscout.review.publish.section import NOTE_CELL, read_section

CLASS_REPORT = "Project:Rivers/New pages"
REJECTED = f"{REPORT}/Rejected"
NOTES = ("A note above.", "A note in a cell.", "A note below.")
COUNTS = ("accepted", "rejected", "talk_posts")
PAGES = 24
THIS_RELEASE = [sys.executable, "-m", "catscout"]


class Upgrade:
    def __init__(self, wiki, folder, program):
        self.wiki = wiki
        self.admin = Person(wiki.api)
        self.folder = folder
        self.program = [program.absolute()]
        self.texts = new_texts(PAGES + 1)

    def catscout(self, *arguments):
        command = [*self.program, *arguments]
        environment = os.environ | BOT_LOGIN
        return subprocess.run(command, env=environment, cwd=self.folder, stdout=subprocess.PIPE, check=True).stdout

    def configure(self, **more):
        report = {"page": REPORT, "classes": {"river": CLASS_REPORT}}
        write_config(self.folder, self.wiki.api, "old", report=report, talk={"enabled": True, "per_run": 50}, **more)

    def counts(self):
        status = json.loads(self.catscout("status", "--format", "json"))
        return [status[name] for name in COUNTS]

    def suggestions(self):
        """Both formats mark them so."""
        blocks = re.findall(r'data-title="(.*?)"(.*?)\n</div>', self.admin.text(REPORT), re.S)
        found = {title: re.findall(r'"catscout-suggestion" data-category="(.*?)"', block) for title, block in blocks}
        return {title: names for title, names in found.items() if names}

    def rows(self, report):
        return set(read_section(self.admin.text(report)).rows)

    def posts(self):
        return [self.admin.text(f"Talk:Page {number}").count("catscout:post") for number in range(PAGES)]

    def live_with_it(self):
        """Returns the page and the category that were rejected, and the category that was blocked."""
        admin = self.admin
        self.catscout("train", "sample.xml", "--model", "old", "--jobs", "1")
        self.catscout("class", "build", "--category", "Rivers", "--name", "river", "--model", "old")
        self.configure()
        for number in range(PAGES):
            admin.save(f"Page {number}", self.texts[number])
        self.catscout("run")

        accepted, archived, rejected, blocked, *_ = self.suggestions().items()
        admin.do("edit", title=accepted[0], appendtext="".join(f"\n[[Category:{name}]]" for name in accepted[1]))
        admin.save(REJECTED, f"* {archived[0]} | {archived[1][0]}")
        admin.save(f"{REPORT}/Blocklist", f"* {blocked[1][0]}")
        self.catscout("run")
        admin.save(REJECTED, f"* [[{rejected[0]}]] [[:Category:{rejected[1][0]}]]")
        above, in_cell, below = NOTES
        before, cell, after = admin.text(REPORT).rpartition(NOTE_CELL)
        noted = after.replace("\n", f"\n{in_cell}\n", 1)
        admin.save(REPORT, f"{above}\n{before}{cell}{noted}\n{below}")
        self.catscout("run")
        return [(title, names[0]) for title, names in (archived, rejected)], blocked[1][0]

    def checks(self, keep):
        rejections, blocked = self.live_with_it()
        suggested = self.suggestions()
        members = self.rows(CLASS_REPORT)
        counts = self.counts()
        posts = self.posts()
        self.keep(keep)

        self.program = THIS_RELEASE
        yield "the counts can be read before a run", self.counts() == counts
        self.configure(audit={"page": AUDIT})
        self.catscout("run")
        now = self.suggestions()
        print(f"Pages with suggestions: {len(suggested)} before, {len(now)} after. Talk posts: {sum(posts)}.")
        listed = {json.loads(record).get("title") for record in read_section(self.admin.text(REPORT)).records}
        yield "each page with suggestions keeps its row", suggested.keys() <= listed
        yield "the class keeps its members", bool(members) and self.rows(CLASS_REPORT) == members
        yield "the decisions keep their counts", all(counts) and self.counts()[:2] == counts[:2]
        yield "the rejections hold", not any(name in now.get(title, ()) for title, name in rejections)
        yield "the block holds", not any(blocked in names for names in now.values())
        yield "each note is there once", all(self.admin.text(REPORT).count(note) == 1 for note in NOTES)
        yield "no page gets a second post", max(self.posts()) == 1
        yield "the audit report is added", bool(self.rows(AUDIT))
        edits = len(self.admin.edits_by("CatBot"))
        self.catscout("run")
        yield "a second run makes no edit", len(self.admin.edits_by("CatBot")) == edits

        self.admin.save("Newest", self.admin.text(next(iter(now))))
        self.catscout("run")
        yield "a new page gets suggestions and a post", "catscout:post" in self.admin.text("Talk:Newest")
        self.keep(keep)

        self.catscout("train", "sample.xml", "--model", "old", "--jobs", "1")
        self.catscout("run")
        yield "a new training keeps the class", self.rows(CLASS_REPORT) >= members
        yield "and the notes", all(self.admin.text(REPORT).count(note) == 1 for note in NOTES)

    def keep(self, keep):
        if not keep:
            return
        state = self.folder / "state"
        number = json.loads((state / "state.json").read_bytes())["format"]
        folder = shutil.copytree(state, keep / f"format-{number}", ignore=shutil.ignore_patterns("lock", "heartbeat"))
        talk = next(title for title in self.admin.edits_by("CatBot") if title.startswith("Talk:"))
        for file, title in {"report": REPORT, "audit": AUDIT, "talk": talk}.items():
            if text := self.admin.text(title):
                summary = next(edit["comment"] for edit in self.admin.history(title) if edit["user"] == "CatBot")
                (folder / f"{file}.wiki").write_text(text, encoding="utf-8")
                (folder / f"{file}.summary").write_text(summary, encoding="utf-8")


@click.command(help=__doc__)
@click.argument("program", type=Path)
@click.option("--keep", type=Path, metavar="FOLDER")
def main(program, keep):
    failed = 0
    with tempfile.TemporaryDirectory() as name:
        wiki, _ = prepare(Path(name), OLD_ARTICLES)
        with wiki.serving():
            for what, holds in Upgrade(wiki, Path(name), program).checks(keep):
                print(f"{'ok' if holds else 'FAILED'}: {what}", flush=True)
                failed += not holds
    sys.exit(failed)


if __name__ == "__main__":
    main()
