"""The bot's main job on the bundled sample wiki, which is made up and lives in memory."""

import tempfile
import textwrap
from collections.abc import Iterator
from pathlib import Path

import click
import mwparserfromhell

from catscout.demo.sample import sample_wiki
from catscout.demo.sample.spec import Language
from catscout.demo.wiki import SampleWiki
from catscout.model.store import Model
from catscout.pages.dump import write_dump
from catscout.review.bot import Bot
from catscout.review.markup import Link, Markup
from catscout.review.queue.adviser import Adviser
from catscout.review.queue.rows import Row
from catscout.review.run import run
from catscout.review.state.records import State
from catscout.review.summary import summarise
from catscout.settings import parse_settings
from catscout.suggestions.advice import Candidate
from catscout.training.train import train

_OPENING_CHARACTERS = 100


def demo_steps(language: Language, as_wikitext: bool) -> Iterator[str]:
    """Yields what to show, step by step."""
    sample = sample_wiki(language)
    yield "The sample wiki is made up. Its figures say nothing about real wikis."

    yield _heading("1. catscout learns the wiki's categories")
    with tempfile.TemporaryDirectory(prefix="catscout-demo-") as name:
        folder = Path(name)
        settings = parse_settings({"dry_run": False, "feed": {"wait_minutes": 0}}, folder / "config.yaml")
        write_dump(folder / "sample.xml", sample.site, sample.pages)
        yield str(train([folder / "sample.xml"], settings.model, jobs=1))
        wiki = SampleWiki(sample, Model.open(settings.model))
        bot = Bot(settings, wiki, State())
        rows = run(bot, Adviser(bot))

    yield _heading(f"2. It reads {len(rows)} new pages, and reports on {bot.places.report}")
    if as_wikitext:
        yield wiki.saved[bot.places.report].text + "\n"
    else:
        texts = {page.title: page.text for page in sample.new_pages}
        for row in sorted(rows, key=lambda row: row.entry.id):
            yield "\n".join(_row_lines(bot.markup, row, texts[row.entry.title])) + "\n"
    yield summarise(bot)

    yield _heading("3. Editors decide")
    yield "The bot edits no article. `make sandbox` shows this report on a real wiki, with its buttons."


def _heading(text: str) -> str:
    return f"\n{click.style(text, bold=True)}\n"


def _row_lines(markup: Markup, row: Row, text: str) -> Iterator[str]:
    yield f"{click.style(row.entry.title, bold=True)}: {click.style(_opening(text), dim=True)}"
    if row.entry.categories:
        yield f"  Already in {', '.join(row.entry.categories)}."
    for suggestion in row.suggestions:
        category = click.style(suggestion.category, fg="green")
        yield f"  {markup.probability_as_text(suggestion.probability)}  {category}  ({_why(markup, suggestion)})"
    if not row.suggestions:
        guesses = ", ".join(
            f"{guess.category} {markup.probability_as_text(guess.probability)}" for guess in row.guesses
        )
        yield f"  No suggestion. Only guesses: {guesses}" if guesses else "  No suggestion."


def _opening(text: str) -> str:
    return textwrap.shorten(mwparserfromhell.parse(text).strip_code(), _OPENING_CHARACTERS, placeholder=" ...")


def _why(markup: Markup, suggestion: Candidate) -> str:
    pieces = markup.reasons_as_text(suggestion.reasons)
    return "".join(piece.label if isinstance(piece, Link) else piece for piece in pieces)
