"""Time, memory and disk on wikis made by grow_wiki.py.   scale.py FOLDER..."""

import subprocess
import sys
import threading
import time
from itertools import islice
from pathlib import Path

from timing import CATSCOUT, quickest, run

from catscout.pages.dump import Dump, write_dump
from catscout.pages.page import Page

PAGES = 1_000


def gigabytes(folder):
    return int(subprocess.run(["du", "-sk", folder], capture_output=True, text=True).stdout.split("\t")[0] or 0) / 2**20


def watch_disk(folder, sizes):
    while True:
        sizes.append(gigabytes(folder))
        time.sleep(10)


for folder in map(Path, sys.argv[1:]):
    dumps, model, sizes = sorted(folder.glob("*.xml.*")), folder / "model", []
    threading.Thread(target=watch_disk, args=(folder / "model.work", sizes), daemon=True).start()
    print(folder, "train:", run(CATSCOUT, "train", *dumps, "--model", model, output=folder / "summary.txt", every=0.5))
    print(f"  disk: {max(sizes):.1f} GiB of work files, {gigabytes(model):.1f} GiB of model", flush=True)
    dump = Dump(dumps[-1])
    pages = [Page(f"New {page.title}", page.text.partition("[[Category:")[0]) for page in islice(dump, PAGES)]
    for count in (1, PAGES):
        write_dump(folder / "new.xml", dump.site, pages[:count])
        cost = quickest(2, CATSCOUT, "suggest", "--model", model, "--dump", folder / "new.xml")
        print(f"  suggest for {count}: {cost}", flush=True)
