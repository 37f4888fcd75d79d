"""{{bots}} and {{nobots}}: a page's way of keeping bots out."""

from collections.abc import Collection
from dataclasses import dataclass

import mwparserfromhell

from catscout.pages import wikitext
from catscout.pages.page import TEMPLATE
from catscout.pages.site import SiteInfo

EXCLUDED = "closed to this bot by {{bots}} or {{nobots}}"
# A page that goes past these is not worth parsing: it counts as a refusal.
_MAX_CALLS, _MAX_CALL, _MAX_TEMPLATES = 20, 1000, 20_000


@dataclass(frozen=True)
class Exclusion:
    site: SiteInfo
    user: str
    bots: Collection[str] = ("Bots",)  # each template's names, with those of its redirects
    nobots: Collection[str] = ("Nobots",)

    def calls(self, text: str) -> list[str] | None:
        """The calls of either template, or None if there are too many to look at."""
        shown = wikitext.visible(text)
        if shown.count("{{") > _MAX_TEMPLATES:
            return None
        spans = wikitext.templates(shown)
        ours = {name for name in {span.name for span in spans} if self._is(name, [*self.bots, *self.nobots])}
        found = [span for span in spans if span.name in ours]
        if len(found) > _MAX_CALLS or any(span.end - span.start > _MAX_CALL for span in found):
            return None
        return [shown[span.start : span.end] for span in found]

    def forbids(self, text: str) -> bool:
        calls = self.calls(text)
        return calls is None or any(map(self._forbids, calls))

    def _is(self, typed: str, names: Collection[str]) -> bool:
        title = self.site.parse(typed, TEMPLATE)
        return bool(title and title.namespace == TEMPLATE and title.name.lower() in map(str.lower, names))

    def _forbids(self, call: str) -> bool:
        parsed = mwparserfromhell.parse(call).filter_templates(recursive=False)
        if not parsed or self._is(str(parsed[0].name).strip(), self.nobots):
            return True
        us = {"all", "catscout", _fold(self.user)} - {""}
        for parameter in parsed[0].params:
            key, named = _fold(parameter.name), not us.isdisjoint(map(_fold, parameter.value.split(",")))
            if (key in ("deny", "denyscript", "optout") and named) or (key in ("allow", "allowscript") and not named):
                return True
        return False


def _fold(name: object) -> str:
    return " ".join(str(name).replace("_", " ").split()).casefold()
