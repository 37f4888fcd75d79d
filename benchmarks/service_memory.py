"""The memory of `catscout serve` over many requests, and then under the largest that it takes.

    python -m benchmarks.service_memory MODEL DUMP [REQUESTS]

Each request is the start of one of DUMP's articles with a title, words, links, templates and categories that no other
has, so that caches fill soon and any without a limit shows. Linux only.
"""

import re
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.service_clients import Client, articles
from testwiki.service import serving

CLIENTS = 48
STEPS = 10
CHARACTERS = 1000
NEW_NAMES = 8
LARGE_CLIENTS = 4
LARGE_BYTES = 2 * 2**20
LETTERS = str.maketrans("0123456789", "bdfgklmnpr")


def mebibytes(pid, kind):
    return int(re.search(rf"{kind}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def send(port, pages, numbers):
    client = Client(port)
    for number in numbers:
        title, text = pages[number % len(pages)]
        words = [f"x{number}y{place}".translate(LETTERS) for place in range(NEW_NAMES)]
        own = "".join(f"{word} [[{word}]] {{{{{word}}}}} [[Category:{word}]]\n" for word in words)
        client.post_json("/suggest", {"title": f"{title} {words[0]}", "text": own + text[:CHARACTERS]})


def peak_under_large_pages(pool, port, pid, pages):
    text = "\n".join(text for _, text in pages).encode()[:LARGE_BYTES].decode(errors="ignore")
    page = {"title": "Large", "text": text}
    answers = [pool.submit(Client(port).post_json, "/suggest", page) for _ in range(LARGE_CLIENTS)]
    peak = 0
    while not all(answer.done() for answer in answers):
        peak = max(peak, mebibytes(pid, "RssAnon"))
        time.sleep(0.05)
    for answer in answers:
        answer.result()
    return peak


def main(model, dump, requests=100_000):
    pages = articles(Path(dump), 2000)
    step = int(requests) // STEPS
    with (
        tempfile.TemporaryDirectory() as work,
        serving(Path(work, "log"), "--model", model) as service,
        ThreadPoolExecutor(CLIENTS) as pool,
    ):
        port = urlsplit(service.url).port
        for done in range(0, step * STEPS, step):
            shares = [range(done + client, done + step, CLIENTS) for client in range(CLIENTS)]
            list(pool.map(lambda numbers: send(port, pages, numbers), shares))
            own = mebibytes(service.pid, "RssAnon")
            mapped = mebibytes(service.pid, "RssFile")
            print(f"{done + step:7,} requests: {own:.0f} MiB, beside {mapped:.0f} MiB of mapped files", flush=True)
        peak = peak_under_large_pages(pool, port, service.pid, pages)
        print(f"{LARGE_CLIENTS} pages of 2 MiB at once: {peak:.0f} MiB at the peak")


if __name__ == "__main__":
    main(*sys.argv[1:])
