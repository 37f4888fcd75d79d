"""`catscout serve` beside Annif's REST service, on the same pages in one run.

    python -m benchmarks.service_speed SPLIT ANNIF_PYTHON WORK [PAGES]

SPLIT holds train.xml.bz2 and test.xml.bz2. ANNIF_PYTHON is the interpreter of an environment that has annif[omikuji]
and mwparserfromhell. Both models are trained into WORK, unless they are there. Each service has a process for each
core, Annif's under gunicorn. It takes plain text, so its clients strip the wikitext first, and that time counts.
"""

import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import psutil
from benchmarks.annif_peer import strip
from benchmarks.service_clients import Client, articles
from tenacity import retry, stop_after_delay, wait_fixed
from testwiki.service import serving

from catscout import train
from catscout.model.versions import has_model

CLIENTS = 8
WARM_UP_PAGES = 40


def ask_catscout(client, page):
    return client.post_json("/suggest", {"title": page[0], "text": page[1]})["candidates"]


def ask_annif(client, page):
    return client.post_form("/v1/projects/wiki/suggest", {"text": strip(page)[1], "limit": 10})["results"]


def timed(ask, port, pages):
    """The seconds that each page took, one after the other."""
    client = Client(port)
    seconds = []
    for page in pages:
        start = time.perf_counter()
        ask(client, page)
        seconds.append(time.perf_counter() - start)
    return seconds


def processor_seconds(pid):
    processes = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def measure(name, ask, port, pid, pages):
    warm_up, pages = pages[:WARM_UP_PAGES], pages[WARM_UP_PAGES:]
    alone_pages, shared_pages = pages[::2], pages[1::2]  # no page is sent twice, so that no cache flatters either

    def together(pool, pages):
        shares = [pool.submit(timed, ask, port, pages[number::CLIENTS]) for number in range(CLIENTS)]
        return [seconds for share in shares for seconds in share.result()]

    with ProcessPoolExecutor(CLIENTS, get_context("fork")) as pool:
        together(pool, warm_up)
        idle = processor_seconds(pid)
        alone = 1000 * np.array(timed(ask, port, alone_pages))
        after_alone = processor_seconds(pid)
        start = time.perf_counter()
        loaded = 1000 * np.array(together(pool, shared_pages))
        rate = len(loaded) / (time.perf_counter() - start)
    cost_alone = 1000 * (after_alone - idle) / len(alone)
    cost_loaded = 1000 * (processor_seconds(pid) - after_alone) / len(loaded)
    print(f"{name}, one client: {spread(alone)}; {cost_alone:.1f} ms of the server's processor time a page")
    print(f"{name}, {CLIENTS} clients: {rate:.0f} pages/s, {spread(loaded)}; {cost_loaded:.1f} ms a page")
    return np.median(alone), rate


def spread(milliseconds):
    return f"median {np.median(milliseconds):.1f} ms, 99th percentile {np.percentile(milliseconds, 99):.1f} ms"


@contextmanager
def annif_serving(python, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    workers = ["--workers", str(os.process_cpu_count()), "--worker-class", "uvicorn.workers.UvicornWorker"]
    command = [python.with_name("gunicorn"), "--bind", f"127.0.0.1:{port}", *workers, "annif:create_app()"]
    environment = os.environ | {"NLTK_DATA": "nltk"}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log) as server,
    ):
        try:
            patient = retry(stop=stop_after_delay(120), wait=wait_fixed(0.5), reraise=True)
            patient(timed)(ask_annif, port, [("Cod", "A fish.")])
            yield port, server.pid
        finally:
            server.terminate()


def main(split, python, work, count=2000):
    dump = Path(split, "train.xml.bz2").resolve()
    python = Path(python).absolute()
    model = Path(work, "catscout")
    annif = Path(work, "annif")
    if not has_model(model):
        train([dump], model)
    if not (annif / "trained").exists():
        annif.mkdir(exist_ok=True)
        subprocess.run([python, Path(__file__).with_name("annif_peer.py"), "train", dump], cwd=annif, check=True)
        (annif / "trained").touch()
    pages = articles(Path(split, "test.xml.bz2"), int(count))
    with serving(Path(work, "service.log"), "--model", model, "--jobs", os.process_cpu_count()) as service:
        our_median, our_rate = measure("catscout", ask_catscout, urlsplit(service.url).port, service.pid, pages)
    with annif_serving(python, annif) as (port, pid):
        their_median, their_rate = measure("Annif", ask_annif, port, pid, pages)
    print(f"{their_median / our_median:.1f} times as quick for one page, {our_rate / their_rate:.1f} under load")


if __name__ == "__main__":
    main(*sys.argv[1:])
