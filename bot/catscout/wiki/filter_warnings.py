"""Keeps an OAuth login from saving past an AbuseFilter warning.

AbuseFilter warns a session once about a page, and lets its next edit there through. A bot password gets a new session
by logging in again. An OAuth grant has one session for good, so the bot must remember the pages and stay off them.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from catscout.support.jsonfile import read_json, write_json
from catscout.support.textfile import read_text
from catscout.wiki.errors import Refused, Unanswered, Warned, WikiError

type WasWarned = Callable[[str, datetime], bool]


class FilterWarnings:
    def __init__(self, folder: Path) -> None:
        self._titles = folder / "filter-warnings.txt"  # one a line, for the operator to edit
        self._unanswered = folder / "unanswered-edit.json"

    @contextmanager
    def editing(self, title: str, now: datetime, was_warned: WasWarned) -> Iterator[None]:
        """`was_warned` asks the wiki about an edit whose reply never came."""
        if unanswered := read_json(self._unanswered, tuple[str, datetime]):
            if was_warned(*unanswered):
                self._remember(unanswered[0])
            self._unanswered.unlink()
        if title in self._warned_titles():
            raise Refused(
                f"AbuseFilter warned of an edit to {title}, and under OAuth another would be saved past the warning."
                f" Once the filter lets the bot through, remove that line from {self._titles}"
            )
        write_json(self._unanswered, (title, now))
        try:
            yield
        except Unanswered:
            raise
        except WikiError as error:
            if isinstance(error, Warned):
                self._remember(title)
            self._unanswered.unlink()
            raise
        self._unanswered.unlink()

    def _warned_titles(self) -> list[str]:
        text = read_text(self._titles) if self._titles.exists() else ""
        return [line.strip() for line in text.split("\n") if line.strip()]

    def _remember(self, title: str) -> None:
        partial = self._titles.with_suffix(".partial")
        partial.write_text("".join(f"{warned}\n" for warned in (*self._warned_titles(), title)), encoding="utf-8")
        partial.replace(self._titles)
