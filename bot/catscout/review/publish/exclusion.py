"""{{bots}} and {{nobots}}: a page's way of keeping bots out."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

import mwparserfromhell

from catscout.pages import wikitext
from catscout.pages.page import TEMPLATE
from catscout.pages.site import SiteInfo
from catscout.wiki.records import Wiki

EXCLUDED = "closed to this bot by {{bots}} or {{nobots}}"
# A page that goes past these is not worth parsing: it counts as a refusal.
_MAX_CALLS = 20
_MAX_CALL_LENGTH = 1000
_MAX_TEMPLATES = 20_000
_DENYING = ("deny", "denyscript", "optout")
_ALLOWING = ("allow", "allowscript")


@dataclass(frozen=True)
class Exclusion:
    site: SiteInfo
    user: str
    bots: Collection[str] = ("Bots",)  # each template's names, with those of its redirects
    nobots: Collection[str] = ("Nobots",)
    nobots_page: str = "Nobots"  # the name that is no redirect

    @classmethod
    def on(cls, wiki: Wiki) -> Self:
        """With all the names that the two templates have on this wiki."""
        names = wiki.other_names(["Bots", "Nobots"])
        bots_page = next(iter(names["Bots"]), "Bots")
        nobots_page = next(iter(names["Nobots"]), "Nobots")
        # Where one redirects to the other, any further name counts as the stricter of them.
        nobots = {"Nobots"} | (set(names["Nobots"]) - {"Bots", bots_page})
        return cls(wiki.site, wiki.user, {"Bots", *names["Bots"]}, nobots, nobots_page)

    def calls(self, text: str) -> list[str] | None:
        """The calls of either template, or None if there are too many to look at."""
        shown = wikitext.visible(text)
        if shown.count("{{") > _MAX_TEMPLATES:
            return None
        spans = wikitext.templates(shown)
        used = {span.name for span in spans}
        ours = {name for name in used if self._is_among(name, [*self.bots, *self.nobots])}
        calls = [span for span in spans if span.name in ours]
        if len(calls) > _MAX_CALLS or any(call.end - call.start > _MAX_CALL_LENGTH for call in calls):
            return None
        return [shown[call.start : call.end] for call in calls]

    def forbids(self, text: str) -> bool:
        calls = self.calls(text)
        return calls is None or any(map(self._call_forbids, calls))

    def _is_among(self, typed: str, names: Collection[str]) -> bool:
        title = self.site.parse(typed, TEMPLATE)
        return bool(title and title.namespace == TEMPLATE and title.name.lower() in map(str.lower, names))

    def _call_forbids(self, call: str) -> bool:
        parsed = mwparserfromhell.parse(call).filter_templates(recursive=False)
        if not parsed or self._is_among(str(parsed[0].name).strip(), self.nobots):
            return True
        our_names = {"all", "catscout", _fold(self.user)} - {""}
        for parameter in parsed[0].params:
            key = _fold(parameter.name)
            names_us = not our_names.isdisjoint(map(_fold, parameter.value.split(",")))
            if key in (_DENYING if names_us else _ALLOWING):
                return True
        return False


def _fold(name: object) -> str:
    return " ".join(str(name).replace("_", " ").split()).casefold()
