"""The pages by which a community controls the bot. Nothing on them can make it say more."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from fnmatch import translate

from catscout.errors import CatscoutError
from catscout.pages.graph import FactLookup, within
from catscout.pages.page import CATEGORY
from catscout.pages.site import SiteInfo
from catscout.pages.wikitext import visible
from catscout.review.controls.notices import Doubt, KeptList, UnclearLine
from catscout.review.pages import BotPages
from catscout.wiki.records import Text, Wiki

log = logging.getLogger(__name__)

TREE_DEPTH = 20
MAX_LINES, MAX_WILDCARDS = 50_000, 1000
_MAX_LINE = 2000
_LINK = re.compile(r"\[\[([^\[\]|]++)(?:\|[^\[\]]*+)?\]\]")
_BULLET = re.compile(r"^(?:[*#]++(?= )|[*#])?\s*+")
_NOT_AN_ITEM = re.compile(r"[=:;]|__|----|\{\{.*\}\}$")  # headings, indented remarks, banners
_TREE = re.compile(r"tree\s*+:\s*+", re.I)


class ShutOff(CatscoutError):
    """The community has stopped the bot."""


@dataclass
class Controls:
    site: SiteInfo
    names: set[str] = field(default_factory=set)
    wildcards: list[re.Pattern[str]] = field(default_factory=list)
    trees: set[str] = field(default_factory=set)
    rejections: dict[int | str, set[str]] = field(default_factory=lambda: defaultdict(set))  # by page id and by title
    malformed: Counter[str] = field(default_factory=Counter)  # lines, by page
    unclear: list[UnclearLine] = field(default_factory=list)
    kept: list[KeptList] = field(default_factory=list)

    def blocked(self, categories: Collection[str], facts: FactLookup) -> set[str]:
        named = {name for name in categories if name in self.names or any(one.match(name) for one in self.wildcards)}
        return named | within(categories, self.trees, facts, TREE_DEPTH)

    def rejected(self, page: int, title: str) -> set[str]:
        return self.rejections.get(page, set()) | self.rejections.get(title, set())

    def read_blocklist(self, text: str) -> list[str]:
        """Returns the lines that cannot be read."""
        return _read(text, self._block)

    def read_rejections(self, text: str) -> list[str]:
        return _read(text, self._reject)

    def _block(self, item: str) -> bool:
        tree = _TREE.match(item)
        item = item[tree.end() :] if tree else item
        link = _LINK.match(item)  # a remark may follow a link
        name = self.site.category(link[1].lstrip(": ") if link else item)
        if name is None or (tree and "*" in name):
            return False
        if "*" not in name:
            (self.trees if tree else self.names).add(name)
        elif len(self.wildcards) < MAX_WILDCARDS:
            self.wildcards.append(re.compile(translate(name.replace("?", "[?]")), re.I))
        else:
            return False
        return True

    def _reject(self, item: str) -> bool:
        """Two or more links, or `Page | Category`."""
        site, links = self.site, _LINK.findall(item)
        page, *others = links if len(links) > 1 else _LINK.sub(r"\1", item).split("|")
        if len(links) > 1:  # a remark or a signature may follow
            others = [link for link in others if (other := site.parse(link)) and other.namespace == CATEGORY]
        title, names = site.parse(page), {name for other in others if (name := site.category(other.lstrip(": ")))}
        if title is None or not names:
            return False
        keys: list[int | str] = [site.full(title), *map(int, re.findall(r"\(#(\d{1,18})\)", item))]
        for key in keys:
            self.rejections[key] |= names
        return True


def obey_shutoff(page: Text) -> None:
    """Comments say nothing, so the page can explain itself."""
    if page.revision and visible(page.text).strip().lower() not in ("", "run"):
        raise ShutOff(f"the bot is shut off: {page.title} is not blank")


def read_controls(wiki: Wiki, places: BotPages) -> Controls:
    pages, controls = wiki.texts([places.shutoff, places.blocklist, places.rejected]), Controls(wiki.site)
    obey_shutoff(pages[places.shutoff])
    for title, read in ((places.blocklist, controls.read_blocklist), (places.rejected, controls.read_rejections)):
        malformed = read(pages[title].text)
        for item in malformed[:10]:
            log.warning("%s: skipped a line that cannot be read: %r", title, item[:100])
        controls.unclear += [UnclearLine(title, item[:100], Doubt.UNCLEAR) for item in malformed]
        controls.malformed += Counter({title: len(malformed)})
    return controls


def _read(text: str, take: Callable[[str], bool]) -> list[str]:
    # People put <nowiki> round a wildcard to keep its star from becoming a bullet.
    lines = visible(re.sub(r"</?(?:nowiki|pre|code) ?/?>", "", text)).split("\n")
    items = [
        _BULLET.sub("", line) for line in dict.fromkeys(map(str.strip, lines)) if line and not _NOT_AN_ITEM.match(line)
    ]
    return [item for item in items[:MAX_LINES] if len(item) > _MAX_LINE or not take(item)] + items[MAX_LINES:]
