"""Finds the real category that an editor meant by some typed words."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from fnmatch import translate
from functools import lru_cache
from itertools import batched
from pathlib import Path

from catscout.errors import CatscoutError
from catscout.pages.graph import FactLookup
from catscout.pages.page import CATEGORY
from catscout.pages.site import SiteInfo, Title
lazy from catscout.model.store import Model

type KnownNames = Callable[[], Iterable[str]]  # the model's categories, which may be millions

MOST_LOOKUPS = 5000  # names asked of the wiki in one reading of a list
MAX_WILDCARDS = 1000
_MOST_READINGS = 12
_MOST_RENAMES = 10  # in a row
_NAMES_AT_ONCE = 50_000
_QUOTES = "\"'`“”„‘’‚«»‹›「」『』"
_QUOTED = re.compile(r"[\"`“„«「『]([^\"`“”„«»「」『』]++).?")
_REMARK_START = re.compile(r"\s(?:--?|–|—|<-|←|//|#|=)|[—(（]|[,;:.!](?:\s|$)|[，；：。、]")
_LIST_NUMBER = re.compile(r"\d{1,5}[.)]\s++")
_LIST_COMMA = re.compile(r"[,;]\s|[，；、]")
_FULL_STOPS = ".!?,;。"


def readings(typed: str, site: SiteInfo) -> tuple[str, ...]:
    """The names that plain words may stand for, longest first: `"Fish". Too broad` may be `Fish`."""
    typed = typed.strip()
    if typed.startswith("**") and typed.endswith("**"):  # bold, as Markdown writes it
        typed = typed.strip("*")
    starts = [typed, _LIST_NUMBER.sub("", typed, count=1)] if _LIST_NUMBER.match(typed) else [typed]
    texts = [*starts, *_QUOTED.findall(typed)[:1]]
    for start in starts:
        texts += reversed([start[: remark.start()] for remark in _REMARK_START.finditer(start)][:_MOST_READINGS])
    tidied = (spelling for text in texts for spelling in (text, text.strip().rstrip(_FULL_STOPS).strip(_QUOTES)))
    return tuple(dict.fromkeys(name for text in tidied if (name := site.category(text.lstrip(": ")))))


def further_names(typed: str, site: SiteInfo) -> tuple[str, ...]:
    """In `Fish, Birds` the words after the comma may be a remark or a second name."""
    pieces = _LIST_COMMA.split(typed, _MOST_READINGS)[1:]
    return tuple(name for piece in pieces for name in readings(piece, site)[-1:])


def quoted_names(typed: str, site: SiteInfo) -> tuple[str, ...]:
    return tuple(name for words in _QUOTED.findall(typed)[:_MOST_READINGS] if (name := site.category(words)))


def first_words(name: str) -> tuple[str, ...]:
    """What a name may be if a remark follows it without any mark, longest first."""
    words = name.split(" ")[:_MOST_READINGS]
    return tuple(" ".join(words[:length]) for length in range(len(words) - 1, 0, -1))


def category_link(name: str, site: SiteInfo) -> str:
    return f"[[:{site.full(Title(CATEGORY, name))}]]"


@lru_cache(maxsize=MAX_WILDCARDS)
def wildcard_pattern(wildcard: str) -> re.Pattern[str]:
    return re.compile(translate(wildcard.replace("?", "[?]")), re.I)


def model_categories(folder: Path) -> Iterator[str]:
    """The lists can be read without a model, only with less help for names in the wrong case."""
    try:
        yield from Model.open(folder).corpus.categories.names
    except CatscoutError:
        return


def latest_name(name: str, renamed: Mapping[str, str]) -> str:
    for _ in range(_MOST_RENAMES):
        name = renamed.get(name, name)
    return name


class RealCategories:
    """Which of many typed names are real. MediaWiki cannot be asked without regard to case, but the model can."""

    def __init__(self, facts: FactLookup, known: KnownNames) -> None:
        self._facts = facts
        self._known = known
        self._real: dict[str, set[str]] = defaultdict(set)  # by the case-folded name
        self._asked: set[str] = set()
        self.with_page: set[str] = set()
        self.redirects: dict[str, str] = {}

    def __getitem__(self, typed: str) -> set[str]:
        return self._real.get(typed.casefold(), set())

    def first(self, names: Iterable[str]) -> set[str]:
        """The spellings of the first of these that is real."""
        return next((self[name] for name in names if self[name]), set())

    def was_asked(self, name: str) -> bool:
        return name in self._asked

    def ask(self, names: Iterable[str]) -> None:
        """Asks the wiki about each name as it stands."""
        unasked = [name for name in dict.fromkeys(names) if name not in self._asked]
        unasked = unasked[: MOST_LOOKUPS - len(self._asked)]
        self._asked.update(unasked)
        for name, facts in self._facts(unasked).items():
            if facts.has_page or facts.members:
                self._real[name.casefold()].add(name)
            if facts.has_page:
                self.with_page.add(name)
            if facts.redirect:
                self.redirects[name] = facts.redirect

    def search(self, choices: Collection[tuple[str, ...]]) -> None:
        """Looks for a real name in each group of readings, with more effort where the first is not one."""
        self.ask(names[0] for names in choices if names)
        doubtful = [name for names in choices if names and not self[names[0]] for name in names]
        if not doubtful:
            return
        self.ask(doubtful)
        folded = {name.casefold() for name in doubtful if not self[name]}
        self.ask(name for name in self._known() if name.casefold() in folded)
        self.ask(spelling for name in doubtful if not self[name] for spelling in (name.capitalize(), name.title()))

    def matched(self, wildcards: Collection[str]) -> set[str]:
        """The wildcards that match some known category."""
        unmatched = set(wildcards)
        for names in batched(self._known() if unmatched else (), _NAMES_AT_ONCE):
            unmatched -= set(_matching(unmatched, names))
            if not unmatched:
                break
        return set(wildcards) - unmatched


def _matching(wildcards: Collection[str], names: Collection[str]) -> Iterator[str]:
    joined = "\n".join(names).casefold()
    for wildcard in wildcards:
        may_match = all(piece in joined for piece in wildcard.casefold().split("*"))  # a quick look first
        if may_match and any(map(wildcard_pattern(wildcard).match, names)):
            yield wildcard
