"""catscout beside Annif and bare Omikuji, in one run.   peers.py SPLIT ANNIF_PYTHON

SPLIT holds train.xml.bz2 and test.xml.bz2. ANNIF_PYTHON is the interpreter of an environment that has annif[omikuji],
mwparserfromhell and catscout. Each program's suggestions are left in SPLIT, to be scored.
"""

import sys
import tempfile
from pathlib import Path

from timing import CATSCOUT, quickest, run

from catscout.pages.dump import Dump

split, python, here = Path(sys.argv[1]).resolve(), sys.argv[2], Path(__file__).resolve().parent
train, test = split / "train.xml.bz2", split / "test.xml.bz2"

with tempfile.TemporaryDirectory() as work:
    page, model = Path(work, "page.txt"), Path(work, "model")
    page.write_text(next(iter(Dump(test))).text, encoding="utf-8")
    annif, omikuji = (python, here / "annif_peer.py"), (python, here / "omikuji_peer.py")
    suggest = (CATSCOUT, "suggest", "--model", model, "--format", "jsonl", "--top", 100)
    costs = {
        "train": {
            "catscout": run(CATSCOUT, "train", train, "--model", model, every=0.5),
            "annif": run(*annif, "train", train, cwd=work, every=0.5),
            "omikuji": run(*omikuji, "train", train, cwd=work, every=0.5),
        },
        "suggest": {
            "catscout": run(*suggest, "--dump", test, output=split / "catscout.jsonl"),
            "annif": run(*annif, "suggest", test, cwd=work, output=split / "annif.jsonl"),
            "omikuji": run(*omikuji, "suggest", test, cwd=work, output=split / "omikuji.jsonl"),
        },
        "first suggestion": {
            "catscout": quickest(3, *suggest, page),
            "annif": quickest(3, *annif, "text", page, cwd=work),
        },
    }
for task, found in costs.items():
    for name, cost in found.items():
        print(f"{task:17}{name:9}{cost.seconds / found['catscout'].seconds:5.1f}x  {cost}")
for module in ("bz2", "indexed_bzip2"):
    script = f"import {module}\nfile = {module}.open({str(train)!r})\nwhile file.read(2**20): pass"
    print(f"decompressing the training dump with {module}: {run(sys.executable, '-c', script).seconds:.1f} s")
print(f"catscout --help: {quickest(5, CATSCOUT, '--help').seconds:.2f} s")
