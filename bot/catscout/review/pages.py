"""The pages that the bot writes and obeys. Only the operator's settings can name them."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from catscout.errors import SettingsError
from catscout.pages.page import MAIN, USER
from catscout.pages.site import Title
from catscout.settings import Settings
from catscout.wiki.records import Wiki

_TRANSCLUDED = {8, 10, 828}  # interface messages, templates and modules show up in articles


class BotPages:
    def __init__(self, settings: Settings, wiki: Wiki) -> None:
        self._wiki = wiki
        controls = settings.controls
        self.report = self._writable(settings.report.page or f"User:{wiki.user or 'Catscout'}/Category suggestions")
        self.shutoff = self._title(controls.shutoff or f"{self.report}/Stop")
        self.blocklist = self._title(controls.blocklist or f"{self.report}/Blocklist")
        self.rejected = self._writable(controls.rejected or f"{self.report}/Rejected")
        self.help = f"{self.report}/Help"
        report = self._parse(self.report)
        self.owner = report.name.partition("/")[0] if report.namespace == USER else ""
        script = f"User:{self.owner}/catscout.js" if self.owner else "MediaWiki:Gadget-catscout.js"
        self.script = self._title(settings.script.page or script)
        self.subjects = [(self._writable(subject.page), subject) for subject in settings.report.subjects]
        self.classes = [(self._writable(page), name) for name, page in settings.report.classes.items()]
        self.reports = [self.report, *(page for page, _ in (*self.subjects, *self.classes))]
        self._all = [*self.reports, self.shutoff, self.blocklist, self.rejected, self.help]
        for title, uses in Counter(self._all).items():
            if uses > 1 or self._is_part(title):
                raise SettingsError(f"{title} is given two jobs in the settings; reports continue on /2, /3 and so on")

    def is_own(self, title: str) -> bool:
        return title in self._all or self._is_part(title)

    def _is_part(self, title: str) -> bool:
        parent, _, number = title.rpartition("/")
        return number.isdecimal() and parent in self.reports

    def _parse(self, text: str) -> Title:
        title = self._wiki.site.parse(text.strip("[]"))
        if title is None or title.namespace < 0:
            raise SettingsError(f"{text!r} in the settings is not a page title")
        return title

    def _title(self, text: str) -> str:
        return self._wiki.site.full(self._parse(text))

    def _writable(self, text: str) -> str:
        if self._parse(text).namespace in {MAIN, *self._wiki.article_namespaces, *_TRANSCLUDED}:
            raise SettingsError(f"the bot never edits articles or templates, and {text!r} is one: use User:NAME/PAGE")
        return self._title(text)


def part_titles(report: str) -> Iterator[str]:
    yield report
    yield from (f"{report}/{number}" for number in count(2))
