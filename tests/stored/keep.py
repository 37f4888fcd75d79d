"""Keeps a model with a class, so that later releases are tested against it.   keep.py NAME

Run it once for each new format. The model is of the made-up sample wiki.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from catscout import Scout, train
from catscout.classes.building import build
from catscout.classes.classifier import Classes
from catscout.classes.definitions import Definition
from catscout.demo.sample import sample_wiki
from catscout.model.ranker.evidence import linear
from catscout.pages.dump import write_dump
from catscout.support.jsonfile import write_json

linear.TERMS = 300  # keeps the archive small
sample = sample_wiki(articles=120)
with tempfile.TemporaryDirectory() as name:
    folder = Path(name, "stored")
    write_dump(Path(name, "old.xml"), sample.site, sample.pages)
    model = train([Path(name, "old.xml")], folder / "model").model
    build(model, {"river": Definition(category="Rivers")})
    write_dump(folder / "new.xml", sample.site, sample.new_pages)
    scout = Scout(model, 0.6)
    pages = zip(scout.first_stage.rank(sample.new_pages).pages, scout.advise(sample.new_pages), strict=True)
    said = {
        "suggestions": [
            {found.category: ranked.probabilities[found.category] for found in advice.suggestions}
            for ranked, advice in pages
        ],
        "classes": Classes.open(model).members(sample.new_pages),
    }
    write_json(folder / "said.json", said)
    shutil.make_archive(sys.argv[1], "xztar", folder)
