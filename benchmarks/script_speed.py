"""Times the review script in Chromium on a report of 200 rows, beside the same report without the script.

python -m benchmarks.script_speed [DUMP...]

The rows are each dump's longest articles, or the sample wiki's. Times are those that the browser's main thread
spends on the processor, so they leave out the wiki and the network.
"""

import heapq
import os
import shutil
import tempfile
from dataclasses import replace
from datetime import UTC, datetime
from itertools import batched
from pathlib import Path
from statistics import median

import click
from benchmarks.soak import REPORT, write_config
from playwright.sync_api import sync_playwright
from tabulate import tabulate
from testwiki.person import Person
from testwiki.server import BOT_LOGIN, MediaWiki

from catscout.demo.sample import sample_wiki
from catscout.languages.messages import Messages
from catscout.operation.script import script_for
from catscout.pages.dump import Dump, write_dump
from catscout.pages.page import MAIN
from catscout.review.markup import Markup
from catscout.review.publish.data import data_block
from catscout.review.publish.section import rewrite
from catscout.review.publish.table import row_lines
from catscout.review.queue.rows import Row
from catscout.review.state.records import Entry
from catscout.suggestions.advice import Candidate

ROWS = 200
REPEATS = 3
KEYS = 20
PATIENCE = 600_000  # milliseconds


def longest(pages):
    articles = (page for page in pages if page.namespace == MAIN and page.redirect is None)
    return heapq.nlargest(ROWS, articles, key=lambda page: len(page.text))


def publish(wiki, site, pages):
    write_dump(wiki.folder / "pages.xml", site, pages)
    wiki.maintain("importDump.php", "--quiet", "--no-updates", str(wiki.folder / "pages.xml"))
    bot = Person(wiki.api, "CatBot")
    rows = []
    for titles in batched((page.title for page in pages), 50, strict=False):
        for page in bot.query(titles="|".join(titles), prop="info")["pages"]:
            entry = Entry(page["pageid"], page["title"], datetime.now(UTC), revision=page["lastrevid"])
            rows.append(Row(entry, tuple(Candidate(f"Topic {entry.id % 40}{letter}", 0.9) for letter in "abc")))
    markup = Markup(site, Messages("en"))
    data = data_block(markup, "report", rows)
    bot.save(REPORT, rewrite("", row_lines(markup, rows), data), summary=data.summary("Update"))


class Tab:
    def __init__(self, page):
        self.page = page
        self.requests = []
        page.set_default_timeout(PATIENCE)
        page.on("request", lambda request: "api.php" in request.url and self.requests.append(request))
        self.session = page.context.new_cdp_session(page)
        self.session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def milliseconds(self):
        self.page.wait_for_load_state("networkidle")
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestIdleCallback(done)))")
        metrics = self.session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def measure(context, url, source):
    with context.new_page() as page:
        tab = Tab(page)
        page.goto(url)
        page.wait_for_selector(".jquery-tablesorter")
        plain = tab.milliseconds()
        page.add_script_tag(content=source)
        ready = f"document.querySelectorAll('.catscout-panel[aria-busy=false]').length === {ROWS}"
        page.wait_for_function(ready, polling=500)
        drawn = tab.milliseconds()
        for _ in range(KEYS // 2):
            page.keyboard.press("j")
            page.keyboard.press("1")
        return plain, drawn - plain, len(tab.requests), (tab.milliseconds() - drawn) / KEYS


@click.command(help=__doc__)
@click.argument("dumps", nargs=-1, type=Path)
def main(dumps):
    os.environ.update(BOT_LOGIN)
    sample = sample_wiki()
    table = []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        wiki = MediaWiki(folder / "wiki")
        wiki.install()
        browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        context = browser.new_context()
        with wiki.serving():
            write_config(folder, wiki.api, "model")
            _, source = script_for(folder / "config.yaml")
            cookies = Person(wiki.api, "Editor").session.cookies.items()
            context.add_cookies([{"name": name, "value": value, "url": wiki.url} for name, value in cookies])
            for name, pages in [("sample", sample.pages), *((dump.name, Dump(dump)) for dump in dumps)]:
                pages = [replace(page, title=f"{name} {number}") for number, page in enumerate(longest(pages))]
                publish(wiki, sample.site, pages)
                runs = [measure(context, f"{wiki.url}/index.php?title={REPORT}", source) for _ in range(REPEATS)]
                plain, script, requests, key = map(median, zip(*runs, strict=True))
                size = sum(len(page.text.encode()) for page in pages) / 2**20
                table.append([name, size, plain, script, script / plain, requests, key])
    headers = ["Pages", "MiB", "Report, ms", "Script, ms", "Ratio", "Requests", "A key, ms"]
    print(tabulate(table, headers, floatfmt=".1f"))


if __name__ == "__main__":
    main()
