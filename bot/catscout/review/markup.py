"""Turns titles and names into wikitext in which they stay text."""

import html
import re
from collections.abc import Iterable
from typing import NamedTuple

from catscout.languages.messages import Messages
from catscout.maintenance.audit.findings import AuditReason
from catscout.model.scores import Reason
from catscout.pages.page import CATEGORY, USER
from catscout.pages.site import SiteInfo, Title
from catscout.support.escaping import plain

_EXPANDED_ON_SAVE = re.compile(r"~(?=~~)|(?<=subst):|(?<=\{\{ers):|\|(?=\]\])", re.I)
_MOST_CERTAIN = 0.99  # no suggestion is shown as a certainty
_ITEMS = "\0"  # holds the place of a reason's items in its sentence
NAME_PAGES = ("similar", "linked", "unlike")  # the kinds of reason whose items are titles
_NAME_CATEGORIES = ("beside", "elsewhere", "apart", "below")

type AnyReason = Reason | AuditReason


class Link(NamedTuple):
    title: str
    label: str


def entity(character: re.Match[str]) -> str:
    return f"&#{ord(character[0])};"


def defuse(text: str) -> str:
    """Keeps MediaWiki from signing or substituting in the bot's name when the text is saved."""
    return _EXPANDED_ON_SAVE.sub(entity, text)


def would_expand(text: str) -> bool:
    return bool(re.search(r"~~~|\{\{\s*+(?:safe)?subst:|\|\]\]", text, re.I))


def code(text: str) -> str:
    return f'<code style="overflow-wrap:anywhere"><bdi>{plain(text)}</bdi></code>'


def call(function: str, *arguments: str) -> str:
    """A parser function's call. With no function, it transcludes a page."""
    return "{{" + function + ":" + "|".join(arguments) + "}}"


def paragraph(text: str) -> str:
    return f"<p>{text}</p>"


class Markup:
    def __init__(self, site: SiteInfo, messages: Messages) -> None:
        self.site = site
        self.say = messages

    def link(self, title: str, label: str | None = None) -> str:
        """The leading colon keeps a category, a file or a language code from taking effect."""
        if not self._is_title(title):  # from a wiki with other rules
            return plain(label or title)
        target = title.replace("''", "&#39;&#39;")
        if label in (None, title) and target == title:
            return f"[[:{target}]]"
        return f"[[:{target}|{plain(label or title)}]]"

    def _is_title(self, text: str) -> bool:
        parsed = self.site.parse(text)
        if parsed is None or parsed.namespace < 0:
            return False
        # The prefix of a user's page can depend on their gender.
        prefix, _, name = text.partition(":")
        return self.site.full(parsed) == text or (prefix in self.site.aliases and name == parsed.name)

    def category_title(self, name: str) -> str:
        return self.site.full(Title(CATEGORY, name))

    def category(self, name: str) -> str:
        return self.link(self.category_title(name), name)

    def categories(self, names: Iterable[str]) -> str:
        return " · ".join(map(self.category, names))

    def probability(self, probability: float) -> str:
        return self.say.percent(min(probability, _MOST_CERTAIN))

    def probability_as_text(self, probability: float) -> str:
        return html.unescape(self.probability(probability))

    def reasons(self, reasons: Iterable[AnyReason]) -> str:
        sentences = []
        for reason in reasons:
            items = [self.link(*item) if isinstance(item, Link) else plain(item) for item in self._items(reason)]
            sentences.append(self._sentence(reason).replace(_ITEMS, self.say("comma").join(items)))
        return self.say("semicolon").join(sentences)

    def reasons_as_text(self, reasons: Iterable[AnyReason]) -> list[str | Link]:
        """The same words without wikitext: pieces of text, and links."""
        pieces: list[str | Link] = []
        for reason in reasons:
            before, place, after = html.unescape(self._sentence(reason)).partition(_ITEMS)
            pieces += [self.say("semicolon") if pieces else "", before]
            for position, item in enumerate(self._items(reason) if place else ()):
                pieces += [self.say("comma") if position else "", item]
            pieces.append(after)
        return [piece for piece in pieces if piece]

    def _sentence(self, reason: AnyReason) -> str:
        if reason.kind == "frequent":  # its item is a number, on which the plural depends
            return self.say("reason-frequent", items=int(re.sub(r"\D", "", reason.items[0])))
        return self.say(f"reason-{reason.kind}", items=_ITEMS)

    def _items(self, reason: AnyReason) -> list[str | Link]:
        if reason.kind in NAME_PAGES:
            return [self._mention(title) for title in reason.items]
        if reason.kind in _NAME_CATEGORIES:
            return [Link(self.category_title(name), name) for name in reason.items]
        return list(reason.items)

    def _mention(self, title: str) -> str | Link:
        """A link to a user's page in a signed post would notify them."""
        parsed = self.site.parse(title)
        return title if parsed and parsed.namespace == USER else Link(title, title)
