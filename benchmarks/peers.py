"""catscout beside Annif: the middle of three runs, and their range.

    peers.py SPLIT ANNIF_PYTHON [--runs N]

SPLIT holds train.xml.bz2 and test.xml.bz2. Each program's suggestions are left there, to be scored. ANNIF_PYTHON is
the interpreter of an environment of Annif's own, made like this:

    uv venv --python 3.14 annif && uv pip install --compile-bytecode --python annif 'annif[omikuji]' mwparserfromhell
"""

import argparse
import os
import statistics
import tempfile
from pathlib import Path

from tabulate import tabulate
from timing import CATSCOUT, quickest, run

from catscout.pages.dump import Dump

HERE = Path(__file__).resolve().parent
SAMPLING = 0.25  # seconds between two looks at the memory; each look takes time from a program that fills the cores
TRIES = 3  # for a command so short that one hiccup would decide


def one_run(split, annif_python, work):
    """The cost of each task to each program."""
    train = split / "train.xml.bz2"
    test = split / "test.xml.bz2"
    page = work / "page.txt"
    page.write_text(next(iter(Dump(test))).text, encoding="utf-8")
    annif = (annif_python, HERE / "annif_peer.py")
    suggest = (CATSCOUT, "suggest", "--model", work / "model", "--format", "jsonl", "--top", 100)
    return {
        ("train", "catscout"): run(CATSCOUT, "train", train, "--model", work / "model", every=SAMPLING),
        ("train", "annif"): run(*annif, "train", train, cwd=work, every=SAMPLING),
        ("suggest", "catscout"): run(*suggest, "--dump", test, output=split / "catscout.jsonl", every=SAMPLING),
        ("suggest", "annif"): run(*annif, "suggest", test, cwd=work, output=split / "annif.jsonl", every=SAMPLING),
        ("first suggestion", "catscout"): quickest(TRIES, *suggest, page),
        ("first suggestion", "annif"): quickest(TRIES, *annif, "text", page, cwd=work),
    }


def middle_and_range(values, decimals):
    middle, least, most = (f"{choose(values):.{decimals}f}" for choose in (statistics.median, min, max))
    return f"{middle} ({least} to {most})"


def row(runs, task, program):
    """Ratios are taken within a run, so that a machine that slows down between runs does not move them."""
    costs = [found[task, program] for found in runs]
    ratios = [found[task, program].seconds / found[task, "catscout"].seconds for found in runs]
    return {
        "task": task,
        "program": program,
        "seconds": middle_and_range([cost.seconds for cost in costs], 2),
        "times catscout's": middle_and_range(ratios, 1),
        "processor seconds": middle_and_range([cost.processor for cost in costs], 1),
        "MiB": middle_and_range([cost.total for cost in costs], 0),
    }


def main(split, annif_python, runs):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or a program is timed compiling its source at every start
    measured = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as work:
            # Resolving the interpreter's link would leave its environment.
            measured.append(one_run(split.resolve(), annif_python.absolute(), Path(work)))
    print(tabulate([row(measured, task, program) for task, program in measured[0]], "keys", "github"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("split", type=Path)
    parser.add_argument("annif_python", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    main(**vars(parser.parse_args()))
