"""Turns titles and names into wikitext in which they stay text."""

import re
from collections.abc import Iterable

from catscout.languages.messages import Messages
from catscout.model.scores import Reason
from catscout.pages.page import CATEGORY, USER
from catscout.pages.site import SiteInfo, Title
from catscout.suggestions.advice import Candidate

_UNSAVABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffd-\uffff]")
# Syntax anywhere in a line, syntax at its start, and what MediaWiki links by itself: URLs, ISBNs and the like.
_SYNTAX = re.compile(r"""[<>\[\]{}|&"~_=!:＿]|'(?=')|^['*#; -]|'$|(?<=ISB)N|(?<=RF)C|(?<=PMI)D""")
_EXPANDED_ON_SAVE = re.compile(r"~(?=~~)|(?<=subst):|(?<=\{\{ers):|\|(?=\]\])", re.I)


def _entity(character: re.Match[str]) -> str:
    return f"&#{ord(character[0])};"


def plain(text: str) -> str:
    """Safe in running text, in a table's cell, in a link's label and in a quoted attribute."""
    return _SYNTAX.sub(_entity, _UNSAVABLE.sub(" ", text))


def defuse(text: str) -> str:
    """Keeps MediaWiki from signing or substituting in the bot's name when the text is saved."""
    return _EXPANDED_ON_SAVE.sub(_entity, text)


def would_expand(text: str) -> bool:
    return bool(re.search(r"~~~|\{\{\s*+(?:safe)?subst:|\|\]\]", text, re.I))


class Markup:
    def __init__(self, site: SiteInfo, messages: Messages) -> None:
        self.site, self.say = site, messages

    def link(self, title: str, label: str | None = None) -> str:
        """The leading colon keeps a category, a file or a language code from taking effect."""
        if not self._is_title(title):  # from a wiki with other rules
            return plain(label or title)
        target = title.replace("''", "&#39;&#39;")
        return f"[[:{target}]]" if label is None and target == title else f"[[:{target}|{plain(label or title)}]]"

    def _is_title(self, text: str) -> bool:
        parsed, (prefix, _, name) = self.site.parse(text), text.partition(":")
        if parsed is None or parsed.namespace < 0:
            return False
        # The prefix of a user's page can depend on their gender.
        return self.site.full(parsed) == text or (prefix in self.site.aliases and name == parsed.name)

    def category(self, name: str) -> str:
        return self.link(self.site.full(Title(CATEGORY, name)), name)

    def categories(self, names: Iterable[str]) -> str:
        return " · ".join(map(self.category, names))

    def suggestions(self, page: int, title: str, suggestions: Iterable[Candidate]) -> list[str]:
        """Lines of wikitext. The review script finds its way by these classes and attributes."""
        opening = f'<div class="catscout-review" data-page="{page}" data-title="{plain(title)}">'
        return [opening, *map(self._suggestion, suggestions), "</div>"]

    def _suggestion(self, suggestion: Candidate) -> str:
        chance = self.say.percent(min(suggestion.probability, 0.99))
        reasons = "; ".join(map(self._reason, suggestion.reasons))
        return (
            f'<div class="catscout-suggestion" data-category="{plain(suggestion.category)}">'
            f"<b>{self.category(suggestion.category)}</b> {chance}<br><small>{reasons}</small></div>"
        )

    def _reason(self, reason: Reason) -> str:
        show = {"similar": self._mention, "linked": self._mention, "beside": self.category}.get(reason.kind, plain)
        return self.say(f"reason-{reason.kind}", items=", ".join(map(show, reason.items)))

    def _mention(self, title: str) -> str:
        """A link to a user's page in a signed post would notify them."""
        parsed = self.site.parse(title)
        return plain(title) if parsed and parsed.namespace == USER else self.link(title)
