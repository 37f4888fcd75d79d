"""Trains and scores with an outside scorer.   accuracy.py SCORER SPLIT... [--set NAME=VALUE]... [--without GROUP]...

Each SPLIT holds the scorer's train.xml.bz2 and test.xml.bz2. --set changes a constant of the model, such as
ranker.index.MAX_PAGES_PER_TERM=25, and --without blanks a group of features. Both train in one process.
"""

import argparse
import importlib
import subprocess
import sys
import tempfile
from pathlib import Path

from catscout import Scout, train
from catscout.model.ranker import scoring, training
from catscout.pages.dump import Dump
from catscout.suggestions.listing import json_lines

parser = argparse.ArgumentParser(usage=__doc__)
parser.add_argument("scorer")
parser.add_argument("splits", nargs="+", type=Path)
parser.add_argument("--set", action="append", default=[])
parser.add_argument("--without", action="append", default=[])
arguments = parser.parse_args()

for setting in arguments.set:
    module, name, value = setting.replace("=", ".").rsplit(".", 2)
    constants = vars(importlib.import_module(f"catscout.model.{module}"))
    constants[name] = type(constants[name])(value)
table = scoring.table
scoring.table = training.table = lambda found: table(
    {name: values * (name.split("/")[0] not in arguments.without) for name, values in found.items()}
)

for split in arguments.splits:
    with tempfile.TemporaryDirectory() as work:
        jobs = 1 if arguments.set or arguments.without else -1
        scout = Scout(train([split / "train.xml.bz2"], Path(work, "model"), jobs=jobs).model)
        lines = json_lines(scout.advise(Dump(split / "test.xml.bz2"), top=100))
        Path(work, "out.jsonl").write_text("\n".join(lines), encoding="utf-8")
        print(split.name, end=" ", flush=True)
        subprocess.run([sys.executable, arguments.scorer, "score", split, Path(work, "out.jsonl")], check=True)
