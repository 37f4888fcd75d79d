"""What an audit finds."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

DEFAULT_LEAST = 0.2  # down to here, enough findings on untouched wikis were real to be worth reading
LEAST_PUBLISHED = 0.5  # what is put before a wiki's editors should be right more often than not


class Kind(StrEnum):
    MISFILED = "misfiled"  # the page does not belong in `remove`
    TOO_GENERAL = "too-general"  # it belongs in `add`, a subcategory of `remove`
    REDUNDANT = "redundant"  # it is in `remove` and in a category below that
    MISSING = "missing"  # it belongs in `add` as well


@dataclass(frozen=True, slots=True)
class AuditReason:
    """Something an editor can check. It never quotes the page.

    similar:    titles of similar pages that are in the category to add
    linked:     titles of pages that it links to, and that are in the category to add
    name:       the category to add, whose name the page's title or first sentence bears out
    beside:     categories of the page that usually come with the one to add
    unlike:     titles of the most similar pages, which are not in the category to remove
    elsewhere:  the categories that similar pages are in instead
    apart:      categories of the page that no other member of the one to remove has
    below:      categories of the page that lie below the one to remove
    """

    kind: Literal["similar", "linked", "name", "beside", "unlike", "elsewhere", "apart", "below"]
    items: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Finding:
    """Names of categories have no namespace prefix."""

    kind: Kind
    title: str
    probability: float
    remove: str | None = None
    add: str | None = None
    reasons: tuple[AuditReason, ...] = ()
    categories: tuple[str, ...] = ()  # those that the page had when the model was trained
    last: bool = False  # with the more probable findings on the page, this removal leaves it without a category

    def still_holds(self, linked: Collection[str], shown: Collection[str] = ()) -> bool:
        """Whether the finding applies to the page as it is now.

        `linked` are the categories that the page's own wikitext links to, and `shown` all that the wiki lists for it.
        """
        if self.remove is not None and self.remove not in linked:
            return False  # it has been removed, or only a template adds it
        now = {*linked, *shown}
        if self.add in now:
            return False
        children = [name for reason in self.reasons if reason.kind == "below" for name in reason.items]
        return not children or not now.isdisjoint(children)

    def leaves_uncategorised(self, categories: Collection[str]) -> bool:
        """Whether following the finding takes the last of these categories off the page."""
        return self.add is None and all(name == self.remove for name in categories)
