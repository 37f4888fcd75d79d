"""Times a run over 1,000 new pages, training from the API, and reading hostile report and talk pages.

python -m benchmarks.run_speed [--pages 1000] [--dump FILE --model DIR...]

With --dump, the new pages are its first articles, and only the runs are timed, on each --model in turn.
"""

import os
import tempfile
import time
import tracemalloc
from contextlib import suppress
from itertools import islice
from pathlib import Path

import click
from benchmarks import timing
from benchmarks.soak import new_texts, prepare, write_config
from tabulate import tabulate
from testwiki.person import Person
from testwiki.proxy import Proxy
from testwiki.server import BOT_LOGIN

from catscout.demo.sample import sample_wiki
from catscout.pages.dump import Dump
from catscout.pages.page import MAIN, CategoryFacts
from catscout.pages.site import SiteInfo
from catscout.review.controls.blocklist_lines import read_blocklist
from catscout.review.controls.lines import read_lines
from catscout.review.controls.names import RealCategories
from catscout.review.controls.rejection_lines import read_rejection
from catscout.review.publish.exclusion import Exclusion
from catscout.review.publish.section import BEGIN, END, rewrite
from catscout.wiki.errors import Refused

HOSTILE = ["{{", "{{bots|", "{{a}}", "[[", "<!--", "<!---->", "<nowiki>", "<pre ", "a\n", "|-\n", "* %d\n", "{{%d}}"]


def timed(label, command, proxy):
    proxy.requests.clear()
    cost = timing.run(*command)
    edits = sum(request.is_edit for request in proxy.requests)
    print(f"{label}: {cost}, {len(proxy.requests) - edits} reads, {edits} edits", flush=True)


def runs(folder, proxy, models, texts):
    admin = Person(proxy.api)
    for number, text in enumerate(texts):
        admin.save(f"Page {number}", text)
    for number, model in enumerate(models):
        run = write_config(folder, proxy.api, model, state=f"state{number}", report={"page": f"User:CatBot/{number}"})
        timed(f"{model}: run, {len(texts)} new pages", run, proxy)
        timed(f"{model}: run, nothing new", run, proxy)


def from_the_wiki(folder, proxy, pages):
    admin, articles = Person(proxy.api), [page for page in sample_wiki(articles=pages).pages if page.namespace == 0]
    for page in articles:
        for length in range(20, 20 + page.id % 3):  # a history of one to three revisions
            admin.save(page.title, page.text[:length])
        admin.save(page.title, page.text)
    model = ("--model", folder / "crawled")
    timed(f"train from the API, {2 * pages} articles", [timing.CATSCOUT, "train", proxy.api, *model], proxy)
    timed("suggest for one title", [timing.CATSCOUT, "suggest", "--api", proxy.api, *model, "Page 0"], proxy)


def no_such_categories(names):
    return {name: CategoryFacts(name) for name in names}


def hostile():
    site = SiteInfo()
    readers = {
        "report": lambda text: rewrite(f"{BEGIN}\n{text}-->\n{END}", ["Row"]),
        "talk page": Exclusion(site, "CatBot").forbids,
        "blocklist": lambda text: read_blocklist({"": text}, site, RealCategories(no_such_categories, tuple), {}.get),
        "rejections": lambda text: [read_rejection(line, site, {MAIN}) for line in read_lines(text)[0]],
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
@click.option("--dump", type=Path)
@click.option("--model", "models", type=Path, multiple=True)
def main(pages, dump, models):
    os.environ.update(BOT_LOGIN)
    with tempfile.TemporaryDirectory() as name:
        wiki, model = prepare(folder := Path(name))
        with wiki.serving(), Proxy(wiki.api).serving() as proxy:
            if dump:
                texts = [page.text.partition("[[Category:")[0] for page in islice(Dump(dump), pages)]
                runs(folder, proxy, [model.absolute() for model in models], texts)
                return
            runs(folder, proxy, [model], new_texts(pages))
            from_the_wiki(folder, proxy, pages)
    print(tabulate(hostile(), ("2 MiB of", "worst seconds", "worst MiB", "slowest"), floatfmt=".2f"))


if __name__ == "__main__":
    main()
