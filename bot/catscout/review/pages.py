"""The pages that the bot writes and obeys. Only the operator's settings can name them, and only a move rename them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count

from catscout.errors import SettingsError
from catscout.pages.page import MAIN, USER
from catscout.pages.site import Title
from catscout.settings import Settings
from catscout.wiki.records import Wiki

_TRANSCLUDED = {8, 10, 828}  # interface messages, templates and modules show up in articles


class BotPages:
    def __init__(self, settings: Settings, wiki: Wiki, moved: Mapping[str, str] = frozendict()) -> None:
        """`moved` has the new titles of the reports that editors have moved."""
        self._wiki = wiki
        self._moved = moved
        configured = self._writable(settings.report.page or f"User:{wiki.user or 'Catscout'}/Category suggestions")
        self.report = self._report(configured)
        self.subjects = [(self._report(subject.page), subject) for subject in settings.report.subjects]
        self.classes = [(self._report(page), name) for name, page in settings.report.classes.items()]
        self.reports = [self.report, *(page for page, _ in (*self.subjects, *self.classes))]
        self.audit = self._report(settings.audit.page) if settings.audit.page else None
        self.movable = [*self.reports, *filter(None, [self.audit])]
        self.help = f"{self.report}/Help"

        # A control page counts beside the report's new title and beside its old one, whether it was moved or not.
        parents = list(dict.fromkeys((self.report, configured)))
        controls = settings.controls
        self.shutoffs = self._control(controls.shutoff, parents, "Stop")
        self.blocklists = self._control(controls.blocklist, parents, "Blocklist")
        self.rejection_lists = self._control(controls.rejected, parents, "Rejected")
        self.shutoff = self.shutoffs[0]
        self.blocklist = self.blocklists[0]
        self.rejected = self._writable(self.rejection_lists[0])

        home = self._parse(configured)
        self.owner = home.name.partition("/")[0] if home.namespace == USER else ""
        script = f"User:{self.owner}/catscout.js" if self.owner else "MediaWiki:Gadget-catscout.js"
        self.script = self._title(settings.script.page or script)

        self._all = [*self.movable, *self.shutoffs, *self.blocklists, *self.rejection_lists, self.help]
        for title, uses in Counter(self._all).items():
            if uses > 1 or self._is_part(title):
                raise SettingsError(f"{title} is given two jobs in the settings; reports continue on /2, /3 and so on")

    def is_own(self, title: str) -> bool:
        return title in (*self._all, self.shutoff, self.blocklist, self.rejected) or self._is_part(title)

    def _is_part(self, title: str) -> bool:
        parent, _, number = title.rpartition("/")
        return number.isdecimal() and parent in self.reports

    def _report(self, text: str) -> str:
        title = self._writable(text)
        return self._moved.get(title, title)

    def _control(self, given: str | None, reports: list[str], subpage: str) -> list[str]:
        return [self._title(given)] if given else [self._title(f"{report}/{subpage}") for report in reports]

    def _parse(self, text: str) -> Title:
        title = self._wiki.site.parse(text.strip("[]"))
        if title is None or title.namespace < 0:
            raise SettingsError(f"{text!r} in the settings is not a page title")
        return title

    def _title(self, text: str) -> str:
        return self._wiki.site.full(self._parse(text))

    def _writable(self, text: str) -> str:
        title = self._title(text)
        if not may_be_ours(title, self._wiki):
            raise SettingsError(f"the bot never edits articles or templates, and {text!r} is one: use User:NAME/PAGE")
        return title


def may_be_ours(title: str, wiki: Wiki) -> bool:
    parsed = wiki.site.parse(title)
    if parsed is None or parsed.namespace < 0:
        return False
    return parsed.namespace not in {MAIN, *wiki.article_namespaces, *_TRANSCLUDED}


def part_titles(report: str) -> Iterator[str]:
    yield report
    yield from (f"{report}/{number}" for number in count(2))
