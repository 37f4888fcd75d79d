"""Times a run over 1,000 new pages, training from the API, and reading hostile report and talk pages.

python -m benchmarks.run_speed [--pages 1000]
"""

import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from contextlib import suppress
from pathlib import Path

import click
from benchmarks.soak import new_texts, prepare, write_config
from tabulate import tabulate
from testwiki.person import Person
from testwiki.proxy import Proxy
from testwiki.server import BOT_LOGIN

from catscout.pages.site import SiteInfo
from catscout.review.controls import Controls
from catscout.review.exclusion import Exclusion
from catscout.review.section import BEGIN, END, rewrite
from catscout.sample import sample_wiki
from catscout.wiki.errors import Refused

HOSTILE = ["{{", "{{bots|", "{{a}}", "[[", "<!--", "<!---->", "<nowiki>", "<pre ", "a\n", "|-\n", "* %d\n", "{{%d}}"]


def timed(label, command, proxy):
    proxy.requests.clear()
    start = time.perf_counter()
    process = subprocess.Popen(command, env=os.environ | BOT_LOGIN, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    edits = sum(request.is_edit for request in proxy.requests)
    own = usage.ru_utime + usage.ru_stime
    return label, time.perf_counter() - start, own, len(proxy.requests) - edits, edits


def live(pages, folder):
    wiki, model = prepare(folder)
    with wiki.serving(), Proxy(wiki.api).serving() as proxy:
        admin, run = Person(wiki.api), write_config(folder, proxy.api, model)
        for number, text in enumerate(new_texts(pages)):
            admin.save(f"Page {number}", text)
        yield timed(f"run, {pages} new pages", run, proxy)
        yield timed("run, nothing new", run, proxy)
        for page in sample_wiki(articles=pages).pages:
            if page.namespace == 0:
                for length in range(20, 20 + page.id % 3):  # a history of one to three revisions
                    admin.save(page.title, page.text[:length])
                admin.save(page.title, page.text)
        train = [sys.executable, "-m", "catscout", "train", proxy.api, "--model", folder / "crawled"]
        yield timed(f"train from the API, {2 * pages} articles", train, proxy)


def hostile():
    readers = {
        "report": lambda text: rewrite(f"{BEGIN}\n{text}-->\n{END}", ["Row"]),
        "talk page": Exclusion(SiteInfo(), "CatBot").forbids,
        "blocklist": lambda text: Controls(SiteInfo()).read_blocklist(text),
        "rejections": lambda text: Controls(SiteInfo()).read_rejections(text),
    }
    texts = ["".join(unit.replace("%d", str(n)) for n in range(2**21 // len(unit)))[: 2**21] for unit in HOSTILE]
    for name, read in readers.items():
        seconds, peak = [], []
        for text in texts:
            start = time.perf_counter()
            with suppress(Refused):
                read(text)
            seconds.append(time.perf_counter() - start)
            tracemalloc.start()
            with suppress(Refused):
                read(text)
            peak.append(tracemalloc.get_traced_memory()[1] // 2**20)
            tracemalloc.stop()
        yield name, max(seconds), max(peak), repr(HOSTILE[seconds.index(max(seconds))])


@click.command(help=__doc__)
@click.option("--pages", default=1000)
def main(pages):
    print(tabulate(hostile(), ("2 MiB of", "worst seconds", "worst MiB", "slowest"), floatfmt=".2f"), end="\n\n")
    with tempfile.TemporaryDirectory() as name:
        headers = ("", "seconds", "own CPU seconds", "reads", "edits")
        print(tabulate(live(pages, Path(name)), headers, floatfmt=".1f"))


if __name__ == "__main__":
    main()
