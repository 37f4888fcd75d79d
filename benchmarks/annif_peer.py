"""What a user would otherwise assemble: mwparserfromhell's strip_code() on all cores, feeding Annif's Omikuji backend.

Runs in Annif's own environment, in an empty folder:  annif_peer.py train|suggest DUMP  or  annif_peer.py text FILE
"""

import bz2
import json
import os
import re
import subprocess
import sys
import xml.etree.ElementTree as ET
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

import mwparserfromhell

MIN_MEMBERS = 5  # no smaller category is scored, so the peer is spared them
CATEGORY = re.compile(r"\[\[\s*category\s*:\s*([^\]|\n]+)[^\]\n]*\]\]", re.I)
PROJECT = """[wiki]
name=wiki
language=en
backend=omikuji
analyzer=snowball(english)
vocab=categories
"""


def annif(*arguments, **options):
    command = [Path(sys.executable).with_name("annif"), *arguments]
    subprocess.run(command, check=True, env={**os.environ, "NLTK_DATA": "nltk"}, **options)


def articles(dump):
    with bz2.open(dump) as file:
        for _, page in ET.iterparse(file):
            if page.tag.endswith("}page"):
                if page.findtext("{*}ns") == "0" and page.find("{*}redirect") is None:
                    yield page.findtext("{*}title"), page.findtext("{*}revision/{*}text") or ""
                page.clear()


def strip(article):
    title, text = article
    plain = mwparserfromhell.parse(CATEGORY.sub("", text)).strip_code()
    return title, " ".join(f"{title} {plain}".split()), {" ".join(name.split()) for name in CATEGORY.findall(text)}


def stripped(dump):
    with Pool() as pool:
        return list(pool.imap(strip, articles(dump), 50))


def train(dump):
    # NLTK's sentence splitter works, without its abbreviations, from empty files.
    punkt = Path("nltk/tokenizers/punkt_tab/english")
    punkt.mkdir(parents=True, exist_ok=True)
    for name in ("abbrev_types.txt", "collocations.tab", "ortho_context.tab", "sent_starters.txt"):
        (punkt / name).touch()
    pages = stripped(dump)
    sizes = Counter(name for _, _, names in pages for name in names)
    uris = {name: f"<urn:category:{n}>" for n, name in enumerate(sizes) if sizes[name] >= MIN_MEMBERS}
    Path("projects.cfg").write_text(PROJECT)
    Path("vocabulary.tsv").write_text("".join(f"{uri}\t{name}\n" for name, uri in uris.items()))
    rows = ((text, " ".join(uris[name] for name in names if name in uris)) for _, text, names in pages)
    Path("train.tsv").write_text("".join(f"{text}\t{subjects}\n" for text, subjects in rows if subjects))
    annif("load-vocab", "--language", "en", "categories", "vocabulary.tsv", stdout=sys.stderr)
    annif("train", "wiki", "train.tsv", stdout=sys.stderr)


def suggest(dump):
    pages, folder = stripped(dump), Path("documents")
    folder.mkdir(exist_ok=True)
    for number, (_, text, _) in enumerate(pages):
        (folder / f"{number}.txt").write_text(text)
    annif("index", "--limit", "100", "--force", "wiki", folder, stdout=sys.stderr)
    for number, (title, _, _) in enumerate(pages):
        rows = (line.split("\t") for line in (folder / f"{number}.annif").read_text().splitlines())
        candidates = [{"category": row[1], "probability": float(row[-1])} for row in rows]
        print(json.dumps({"title": title, "candidates": candidates}))


def text(file):
    annif("suggest", "wiki", input=strip(("", Path(file).read_text()))[1], text=True)


if __name__ == "__main__":
    {"train": train, "suggest": suggest, "text": text}[sys.argv[1]](sys.argv[2])
