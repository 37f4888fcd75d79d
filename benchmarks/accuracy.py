"""Trains and suggests from the command line, and scores with an outside scorer.   accuracy.py SCORER SPLIT...

Each SPLIT is a folder with the scorer's train.xml.bz2 and test.xml.bz2.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

CATSCOUT = [sys.executable, "-m", "catscout"]


def score(scorer: Path, split: Path, work: Path) -> None:
    model = ["--model", work / "model"]
    answers = work / "answers.jsonl"
    subprocess.run([*CATSCOUT, "train", split / "train.xml.bz2", *model], check=True, stdout=subprocess.DEVNULL)
    with answers.open("wb") as output:
        listing = ["--dump", split / "test.xml.bz2", "--format", "jsonl", "--top", "100"]
        subprocess.run([*CATSCOUT, "suggest", *model, *listing], check=True, stdout=output)
    print(split.name, end=" ", flush=True)
    subprocess.run([sys.executable, scorer, "score", split, answers], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("scorer", type=Path)
    parser.add_argument("splits", nargs="+", type=Path)
    arguments = parser.parse_args()
    for split in arguments.splits:
        with tempfile.TemporaryDirectory() as work:
            score(arguments.scorer, split, Path(work))


if __name__ == "__main__":
    main()
