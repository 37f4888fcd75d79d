"""The model and its classes, as the running bot consults them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from hashlib import sha256

from catscout.classes.definitions import read_definitions
from catscout.errors import SettingsError
from catscout.model.store import Model
from catscout.model.versions import current_version
from catscout.pages.page import Page
from catscout.review.bot import Bot
from catscout.suggestions.advice import Advice
from catscout.suggestions.recent.store import load_recent, save_recent
from catscout.suggestions.scout import Scout
lazy from catscout.maintenance.audit.run import Auditor  # most operators keep no audit report


@dataclass(frozen=True, slots=True)
class Opinion:
    advice: Advice
    classes: dict[str, float]


class Adviser:
    def __init__(self, bot: Bot) -> None:
        settings = bot.settings
        self._bot = bot
        self.model = Model.open(settings.model)
        choices = settings.scouting
        self.scout = Scout(self.model, **choices, site=bot.wiki.site, facts=bot.facts)
        self._classes = self.scout.classes
        if missing := settings.report.classes.keys() - set(self._classes.names):
            raise SettingsError(f"report.classes: the model has no class {min(missing)!r}; see `catscout class list`")
        # When any of these changes, the rows on the report are scored again.
        inputs = self.model.version, self._classes.definitions, list(settings.report.classes), choices
        self.stamp = sha256(repr(inputs).encode()).hexdigest()
        self.held_back: set[str] = set()  # the categories that editors keep rejecting
        self._recent_file = settings.state / "recent.json"
        if bot.state.learned_for == self.model.version:
            load_recent(self._recent_file, self.scout.recent, self.model.version)

    @cached_property
    def auditor(self) -> Auditor:
        return Auditor.of(self.model, self._bot.settings.policy)

    @property
    def last_edit(self) -> datetime:
        """The newest edit that the model knows. A dump may lack the times."""
        try:
            return datetime.fromisoformat(self.model.corpus.last_edit).astimezone(UTC)
        except ValueError, OverflowError:
            return datetime.fromisoformat(self.model.trained).astimezone(UTC)

    def save_recent(self) -> None:
        if not self._bot.settings.dry_run:
            self._recent_file.parent.mkdir(parents=True, exist_ok=True)
            save_recent(self._recent_file, self.scout.recent, self.model.version)

    def is_current(self) -> bool:
        same_model = current_version(self._bot.settings.model) == self.model.version
        return same_model and read_definitions(self._bot.settings.model) == self._classes.definitions

    def consider(self, pages: Sequence[Page], withheld: Callable[[Page, str], bool]) -> list[Opinion]:
        if not pages:
            return []
        reported = self._bot.settings.report.classes
        members = [
            {name: found[name] for name in reported if name in found}
            for found in self._classes.members(pages, reported)
        ]
        return list(map(Opinion, self.scout.advise(pages, withheld=withheld), members, strict=False))
