"""The bot's main job on the bundled sample wiki, which is made up and lives in memory."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from tabulate import tabulate

from catscout.demo.sample import sample_wiki
from catscout.demo.sample.spec import Language
from catscout.demo.wiki import SampleWiki
from catscout.model.store import Model
from catscout.pages.dump import write_dump
from catscout.review.bot import Bot
from catscout.review.publish.section import read_section
from catscout.review.queue.adviser import Adviser
from catscout.review.queue.rows import Row
from catscout.review.run import run
from catscout.review.state.records import State
from catscout.review.summary import summarise
from catscout.settings import parse_settings
from catscout.training.train import train


def demo_steps(language: Language) -> Iterator[str]:
    """Yields what to show, step by step."""
    sample = sample_wiki(language)
    yield "The sample wiki is made up. Its figures say nothing about real wikis.\n\n1. Training\n"
    with tempfile.TemporaryDirectory(prefix="catscout-demo-") as name:
        folder = Path(name)
        settings = parse_settings({"dry_run": False, "feed": {"wait_minutes": 0}}, folder / "config.yaml")
        write_dump(folder / "sample.xml", sample.site, sample.pages)
        yield str(train([folder / "sample.xml"], settings.model, jobs=1))
        wiki = SampleWiki(sample, Model.open(settings.model))
        bot = Bot(settings, wiki, State())
        rows = run(bot, Adviser(bot))
    report = "\n".join(read_section(wiki.saved[bot.places.report].text).lines)
    yield f"\n2. A run over {len(rows)} new pages writes this to {bot.places.report}\n\n{report}"
    yield f"\n3. Its suggestions in short\n\n{_table(rows)}\n\n{summarise(bot)}"
    yield "\n`make sandbox` shows this report on a real wiki, with its accept and reject buttons."


def _table(rows: list[Row]) -> str:
    cells = [
        (
            row.entry.title,
            "\n".join(f"{min(one.probability, 0.99):.0%}  {one.category}" for one in row.suggestions) or "-",
        )
        for row in rows
    ]
    return tabulate(cells, headers=("Page", "Suggestions"))
