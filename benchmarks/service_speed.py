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
from itertools import batched
from multiprocessing import get_context
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
from benchmarks.annif_peer import strip
from benchmarks.service_clients import Client, articles
from tenacity import retry, stop_after_delay, wait_fixed
from testwiki.service import serving

from catscout import train
from catscout.model.versions import has_model

CLIENTS = 8
WARM_UP_PAGES = 40
PAGES_A_TURN = 50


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


def with_one_client(services, pages):
    """The services take turns, so that a machine that slows down for a while slows both."""
    seconds = {name: [] for name in services}
    for some in batched(pages, PAGES_A_TURN):
        for name, service in services.items():
            seconds[name] += timed(*service, some)
    return seconds


def with_many_clients(pool, service, pages):
    """The seconds that each page took, and the pages a second."""
    start = time.perf_counter()
    shares = [pool.submit(timed, *service, pages[number::CLIENTS]) for number in range(CLIENTS)]
    seconds = [page for share in shares for page in share.result()]
    return seconds, len(seconds) / (time.perf_counter() - start)


def compare(services, pages):
    warm_up, pages = pages[:WARM_UP_PAGES], pages[WARM_UP_PAGES:]
    alone_pages, shared_pages = pages[::2], pages[1::2]  # no page is sent twice, so that no cache flatters either
    rates = {}
    with ProcessPoolExecutor(CLIENTS, get_context("fork")) as pool:
        for service in services.values():
            with_many_clients(pool, service, warm_up)
        alone = with_one_client(services, alone_pages)
        for name, service in services.items():
            loaded, rates[name] = with_many_clients(pool, service, shared_pages)
            print(f"{name}, one client: {spread(alone[name])}")
            print(f"{name}, {CLIENTS} clients: {rates[name]:.0f} pages/s, {spread(loaded)}")
    for_one = np.median(alone["Annif"]) / np.median(alone["catscout"])
    print(f"{for_one:.2f} times as quick for one page, {rates['catscout'] / rates['Annif']:.2f} under load")


def spread(seconds):
    milliseconds = 1000 * np.array(seconds)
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
            yield port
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
    with (
        serving(Path(work, "service.log"), "--model", model, "--jobs", os.process_cpu_count()) as service,
        annif_serving(python, annif) as port,
    ):
        compare({"catscout": (ask_catscout, urlsplit(service.url).port), "Annif": (ask_annif, port)}, pages)


if __name__ == "__main__":
    main(*sys.argv[1:])
