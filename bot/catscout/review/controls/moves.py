"""Follows the bot's pages to where editors have moved them."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from catscout.review.pages import BotPages, may_be_ours
from catscout.wiki.records import Text, Wiki

_MOST_HOPS = 5
# What a move leaves behind: the redirect, and the templates that describe it.
_LEFT_BY_A_MOVE = re.compile(r"\A[^\[]*+\[\[[^\]]*+\]\](?:\s*+\{\{(?:[^{}]|\{\{[^{}]*+\}\})*+\}\})*+")


@dataclass(frozen=True)
class Reached:
    """All that a control page's titles lead to."""

    pages: tuple[Text, ...]  # those that exist; of a redirect, what someone has written under it
    home: str | None  # the page that is no redirect
    astray: str | None  # a redirect that was made by hand, and leads to no such page


class Moves:
    def __init__(self, wiki: Wiki, known: dict[str, str]) -> None:
        """`known` has the move log's answer for titles without a page of their own. The feed keeps it true."""
        self._wiki = wiki
        self._known = known

    def target(self, title: str) -> str | None:
        """Where the page that had this title was moved to."""
        if title not in self._known:
            removal = self._wiki.removal(title)
            self._known[title] = removal.moved_to if removal else ""
        return self._known[title] or None

    def of_reports(self, places: BotPages) -> dict[str, str]:
        """The new titles. Only a real move counts, since anyone can type a redirect to any page."""
        moved = {title: title for title in places.movable}
        unsettled = list(moved)
        for _ in range(_MOST_HOPS):
            listings = self._wiki.look_up([moved[report] for report in unsettled])
            for report in list(unsettled):
                title = moved[report]
                if title in listings and self.proper(listings[title].title) == title:
                    self._known.pop(title, None)
                elif (target := self._report_target(title, places)) and target not in moved.values():
                    moved[report] = target
                    continue
                unsettled.remove(report)
        return {report: title for report, title in moved.items() if title != report}

    def _report_target(self, title: str, places: BotPages) -> str | None:
        target = self.proper(self.target(title) or "")
        return target if may_be_ours(target, self._wiki) and not places.is_own(target) else None

    def reach(self, titles: Sequence[str], read: Mapping[str, Text]) -> Reached:
        """`read` has the pages that have just been read, and saves asking for them again."""
        pages: dict[str, Text] = {}
        level = list(titles)
        for _ in range(_MOST_HOPS):
            unread = [title for title in level if title not in read]
            fetched = self._wiki.texts(unread) if unread else {}
            pages |= {title: fetched.get(title) or read[title] for title in level}
            leads = (target for title in level for target in self._leads(title, pages[title]))
            level = [target for target in dict.fromkeys(leads) if target not in pages]
        existing = {title: page for title, page in pages.items() if page.revision}
        home = next((title for title, page in existing.items() if page.redirect is None), None)
        by_hand = [page for title, page in existing.items() if page.redirect is not None and not self._known.get(title)]
        astray = [page.title for page in by_hand if not home or self.proper(page.redirect or "") not in existing]
        return Reached(tuple(map(_words, existing.values())), home, astray=next(iter(astray), None))

    def _leads(self, title: str, page: Text) -> Collection[str]:
        if page.revision and page.redirect is None:
            self._known.pop(title, None)
            return ()
        typed = self.proper(page.redirect or "")
        targets = [self.proper(self.target(title) or ""), typed if may_be_ours(typed, self._wiki) else ""]
        return [target for target in targets if target]

    def proper(self, title: str) -> str:
        """As the settings' titles are spelt. The wiki spells a user's page by their gender."""
        parsed = self._wiki.site.parse(title)
        return self._wiki.site.full(parsed) if parsed else ""


def _words(page: Text) -> Text:
    if page.redirect is None:
        return page
    return replace(page, text=_LEFT_BY_A_MOVE.sub("", page.text))
