"""What every step of a run works with."""

import difflib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime

import click

from catscout.languages.messages import Messages
from catscout.review.controls.moves import Moves
from catscout.review.controls.names import model_categories
from catscout.review.controls.shutoff import obey_shutoff
from catscout.review.markup import Markup
from catscout.review.pages import BotPages
from catscout.review.state.facts import FactCache
from catscout.review.state.records import State
from catscout.settings import Settings
from catscout.wiki.errors import WikiError
from catscout.wiki.records import Edit, Text, Wiki


class Bot:
    def __init__(self, settings: Settings, wiki: Wiki, state: State) -> None:
        self.settings = settings
        self.wiki = wiki
        self.state = state
        self.places = BotPages(settings, wiki)
        self.moves = Moves(wiki, state.moves)
        self.say = Messages(wiki.site.language, settings.language, settings.messages, wiki.fallbacks)
        self.markup = Markup(wiki.site, self.say)
        self.facts = FactCache(wiki, state)
        self.tally: Counter[str] = Counter()  # of this run
        self.troubles: list[WikiError] = []  # faults that this run went on after

    def now(self) -> datetime:
        """The time by which things grow old. Of two clocks it takes the earlier, so that one wrong one ends nothing."""
        return min(self.wiki.now(), datetime.now(UTC))

    def count(self, what: str) -> None:
        self.tally[what] += 1
        self.state.totals[what] = self.state.totals.get(what, 0) + 1

    def uncount(self, what: str, number: int = 1) -> None:
        self.state.totals[what] = max(0, self.state.totals.get(what, 0) - number)

    def known_categories(self) -> Iterator[str]:
        yield from self.facts.known()
        yield from model_categories(self.settings.model)

    def edit(self, titles: Sequence[str], compose: Callable[..., Edit | None]) -> int | None:
        """The only way to the wiki's pages. `compose` gets the pages as they stand, with the shut-off page obeyed."""

        def prepare() -> Edit | None:
            pages = self.wiki.texts([*titles, *dict.fromkeys([*self.places.shutoffs, self.places.shutoff])])
            obey_shutoff(self.moves.reach(self.places.shutoffs, pages))
            for title in titles:
                self._refuse_if_just_moved(title, pages[title])
            return compose(*(pages[title] for title in titles))

        if not self.settings.dry_run:
            return self.wiki.write(prepare)
        if edit := prepare():
            click.echo(_diff(edit.base, edit.text, edit.summary))
        return None

    def _refuse_if_just_moved(self, title: str, page: Text) -> None:
        """A report that is moved during a run must not come back under its old title."""
        was_there = title in self.places.movable and title not in self.state.moves
        if was_there and not page.revision and (target := self.moves.target(title)):
            raise WikiError(f"{title} has just been moved to {target}; the next run follows it")


def _diff(base: Text, text: str, summary: str) -> str:
    old = base.text.split("\n") if base.text else []
    new = text.split("\n")
    return "\n".join(difflib.unified_diff(old, new, base.title, f"{base.title} ({summary})", lineterm=""))
