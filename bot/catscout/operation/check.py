"""Tries everything that a run depends on, and edits nothing."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from catscout.errors import CatscoutError, SettingsError
from catscout.model.store import Model
from catscout.operation.runner import require_contact
from catscout.review.bot import Bot
from catscout.review.controls.reading import read_controls
from catscout.review.publish.saving import obstacle
from catscout.review.publish.section import read_section
from catscout.review.queue.adviser import Adviser
from catscout.review.state.identity import claim
from catscout.review.state.records import State
from catscout.review.state.store import Store
from catscout.settings import Settings, load_settings
from catscout.wiki.api import Api
from catscout.wiki.conventions import describe_gaps
from catscout.wiki.errors import WikiError
from catscout.wiki.live import LiveWiki, connect
from catscout.wiki.robots import may_be_indexed

_GRANTS = 'on Special:BotPasswords, grant "Edit existing pages" and "Create, edit, and move pages"'
# Each check, and those that it cannot do without.
_CHECKS = {
    "settings": (),
    "contact": ("settings",),
    "model": ("settings",),
    "connection": ("settings",),
    "state": ("connection",),
    "login": ("connection",),
    "rights": ("login",),
    "controls": ("connection",),
    "report": ("login",),
    "indexing": ("connection",),
    "subjects": ("connection",),
    "conventions": ("connection",),
    "suggestions": ("model", "controls"),
}


@dataclass(frozen=True)
class Finding:
    name: str
    verdict: str  # ok, FAILED or skipped
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:8}{self.name:13}{self.text}"


def check(config: Path, arguments: Sequence[str]) -> Iterator[Finding]:
    """Ends in an error if any check failed."""
    checks = _Checks(config, arguments)
    passed = set()
    failed = []
    for name, needs in _CHECKS.items():
        if lacking := [need for need in needs if need not in passed]:
            yield Finding(name, "skipped", f"needs: {', '.join(lacking)}")
            continue
        try:
            finding = Finding(name, "ok", getattr(checks, name)())
            passed.add(name)
        except (CatscoutError, OSError) as error:
            finding = Finding(name, "FAILED", str(error))
            failed.append(name)
        yield finding
    if failed:
        raise CatscoutError(f"these checks failed: {', '.join(failed)}")


@dataclass
class _Checks:
    config: Path
    arguments: Sequence[str]

    @cached_property
    def _settings(self) -> Settings:
        return load_settings(self.config)

    @cached_property
    def _api(self) -> Api:
        impatient = self._settings.wiki.model_copy(update={"retries": 1})
        return connect(impatient, self.arguments, self.config.absolute().parent)

    @cached_property
    def _bot(self) -> Bot:
        """One for all checks after the login, since reading the controls tells it where pages have been moved."""
        return Bot(self._settings, self._wiki, State())

    def settings(self) -> str:
        mode = "a dry run, until dry_run is set to false" if self._settings.dry_run else "the bot will edit"
        return f"{self.config}; {mode}"

    def contact(self) -> str:
        require_contact(self._api)
        return f"the User-Agent names {self._api.session.contact}"

    def model(self) -> str:
        return f"{self._settings.model}, trained {Model.open(self._settings.model).trained}"

    def connection(self) -> str:
        self._wiki = LiveWiki(self._api)
        return f"{self._api.url} is the wiki {self._wiki.site.name}"

    def state(self) -> str:
        store = Store(self._settings.state)
        claim(store.peek() or State(), self._wiki, store.folder)
        with tempfile.TemporaryFile(dir=next(folder for folder in store.path.parents if folder.exists())):
            return f"{store.folder} can be written"

    def login(self) -> str:
        self._api.require_login()
        self._wiki = LiveWiki(self._api)
        return f"logged in as {self._wiki.user}"

    def rights(self) -> str:
        account = self._wiki.account
        if "blockid" in account and not account.get("blockpartial"):
            raise WikiError(f"{self._wiki.user} is blocked; ask {account['blockedby']}, who blocked it")
        needed = {"edit", "createpage"}
        if self._settings.talk.enabled:
            needed.add("createtalk")
        if lacking := needed - set(account["rights"]):
            raise WikiError(f"the login lacks the rights {', '.join(sorted(lacking))}: {_GRANTS}")
        if {"bot", "apihighlimits"} <= set(account["rights"]):
            return "may edit, as a bot"
        return 'may edit; with the bot flag and the grant "High-volume editing" it would need fewer requests'

    def controls(self) -> str:
        controls = read_controls(self._bot)
        if controls.kept:
            damaged = controls.kept[0]
            raise WikiError(f"{damaged.page} cannot be read whole ({damaged.cause}); mend it on the wiki")
        unclear = f"unreadable lines on the blocklist and the rejections: {len(controls.unclear)}"
        return f"{self._bot.places.shutoff} lets the bot run; {unclear}"

    def report(self) -> str:
        reports = self._bot.places.movable
        for title, page in self._wiki.texts(reports).items():
            read_section(page.text)
            if cause := obstacle(self._bot, page) or self._wiki.refusal(title):
                raise WikiError(f"the bot cannot edit {title} ({cause}): mend that, or name another page")
        return f"the bot can edit {', '.join(reports)}"

    def indexing(self) -> str:
        written = [title for title, revision in self._wiki.latest(self._bot.places.movable).items() if revision]
        for title in written:
            if may_be_indexed(self._api, title):
                raise WikiError(
                    f"search engines may index {title}, which names unreviewed pages. If that stays so after the"
                    " bot's next edit there, the wiki overrides __NOINDEX__: see $wgExemptFromUserRobotsControl"
                    " and $wgArticleRobotPolicies"
                )
        return "the report is no-index" if written else "not tested, since no report has been written yet"

    def subjects(self) -> str:
        typed = [subject.category for _, subject in self._bot.places.subjects]
        names = [self._wiki.site.category(name) or name for name in typed]
        for category in self._bot.facts(names).values():
            if not (category.has_page or category.members):
                raise SettingsError(f"report.subjects: there is no category {category.name!r}")
        return f"the subjects' categories exist: {', '.join(names)}" if names else "there are no subject reports"

    def conventions(self) -> str:
        return describe_gaps(self._wiki.named, self._wiki.site, self._settings)

    def suggestions(self) -> str:
        return " ".join(Adviser(self._bot).scout.notices()) or "the model suits the wiki and the promised precision"
