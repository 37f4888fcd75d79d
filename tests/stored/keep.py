"""Keeps what this release stores, so that later ones are tested against it.   keep.py NAME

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
from catscout.demo.wiki import SampleWiki
from catscout.model.ranker.evidence import linear
from catscout.pages.dump import write_dump
from catscout.review.bot import Bot
from catscout.review.queue.adviser import Adviser
from catscout.review.run import run
from catscout.review.state.records import State
from catscout.review.state.store import Store
from catscout.settings import parse_settings
from catscout.support.jsonfile import write_json

linear.TERMS = 300  # keeps the archive small
sample = sample_wiki(articles=120)
with tempfile.TemporaryDirectory() as name:
    folder = Path(name, "stored")
    given = {"model": "model", "dry_run": False, "precision": 0.6, "feed": {"wait_minutes": 0}}
    settings = parse_settings(given, folder / "config.yaml")
    write_dump(Path(name, "old.xml"), sample.site, sample.pages)
    model = train([Path(name, "old.xml")], settings.model).model
    build(model, {"river": Definition(category="Rivers")})
    wiki = SampleWiki(sample, model)
    bot = Bot(settings, wiki, State())
    run(bot, Adviser(bot))
    with (store := Store(settings.state)).locked():
        store.save(bot.state)
    (folder / "report.wiki").write_text(wiki.saved[bot.places.report].text, encoding="utf-8")
    write_dump(folder / "new.xml", sample.site, sample.new_pages)
    scout = Scout(model, 0.6)
    pages = zip(scout.first_stage.rank(sample.new_pages).pages, scout.advise(sample.new_pages), strict=True)
    said = {
        "suggestions": [
            {found.category: ranked.probabilities[found.category] for found in advice.suggestions}
            for ranked, advice in pages
        ],
        "classes": Classes.open(model).members(sample.new_pages),
        "rows": sorted(bot.state.reports[bot.places.report].rows),
    }
    write_json(folder / "said.json", said)
    shutil.make_archive(sys.argv[1], "xztar", folder)
