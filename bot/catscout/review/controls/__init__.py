"""The pages by which a community controls the bot. Nothing on them can make it say more."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from catscout.pages.graph import FactLookup
from catscout.review.controls.blocklist import Blocklist
from catscout.review.controls.notices import KeptList, UnclearLine
from catscout.review.controls.rejections import RejectionIndex
from catscout.review.controls.shutoff import ShutOff

__all__ = ["Controls", "ShutOff"]


@dataclass(frozen=True)
class Controls:
    """What the community's lists say in this run."""

    blocklist: Blocklist = field(default_factory=Blocklist)
    rejections: RejectionIndex = field(default_factory=RejectionIndex)
    renamed: Mapping[str, str] = field(default_factory=dict)  # categories' new names
    unclear: list[UnclearLine] = field(default_factory=list)
    kept: list[KeptList] = field(default_factory=list)

    def blocked(self, categories: Collection[str], facts: FactLookup) -> set[str]:
        return self.blocklist.blocked(categories, facts, self.renamed)

    def rejected(self, page: int, title: str) -> set[str]:
        """The categories that editors have rejected for a page."""
        return self.rejections.categories(page, title)

    def is_rejected(self, page: int, title: str, category: str) -> bool:
        return bool(self.rejections.lines(page, title, category)) or self.rejections.is_archived(page, category)
