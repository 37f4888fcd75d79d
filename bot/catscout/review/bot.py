"""What every step of a run works with."""

import difflib
from collections import Counter
from collections.abc import Callable, Sequence

import click

from catscout.languages.messages import Messages
from catscout.review.controls import obey_shutoff
from catscout.review.markup import Markup
from catscout.review.pages import BotPages
from catscout.review.state.facts import FactCache
from catscout.review.state.records import State
from catscout.settings import Settings
from catscout.wiki.errors import WikiError
from catscout.wiki.records import Edit, Text, Wiki


class Bot:
    def __init__(self, settings: Settings, wiki: Wiki, state: State) -> None:
        self.settings, self.wiki, self.state = settings, wiki, state
        self.places = BotPages(settings, wiki)
        self.say = Messages(wiki.site.language, settings.language, settings.messages, wiki.fallbacks)
        self.markup = Markup(wiki.site, self.say)
        self.facts = FactCache(wiki, state)
        self.tally: Counter[str] = Counter()  # of this run
        self.troubles: list[WikiError] = []  # faults that this run went on after

    def count(self, what: str) -> None:
        self.tally[what] += 1
        self.state.totals[what] = self.state.totals.get(what, 0) + 1

    def edit(self, titles: Sequence[str], compose: Callable[..., Edit | None]) -> int | None:
        """The only way to the wiki's pages. `compose` gets the pages as they stand, with the shut-off page obeyed."""

        def prepare() -> Edit | None:
            pages = self.wiki.texts([*titles, self.places.shutoff])
            obey_shutoff(pages[self.places.shutoff])
            return compose(*(pages[title] for title in titles))

        if not self.settings.dry_run:
            return self.wiki.write(prepare)
        if edit := prepare():
            click.echo(_diff(edit.base, edit.text, edit.summary))
        return None


def _diff(base: Text, text: str, summary: str) -> str:
    old, new = base.text.split("\n") if base.text else [], text.split("\n")
    return "\n".join(difflib.unified_diff(old, new, base.title, f"{base.title} ({summary})", lineterm=""))
