"""Splits a wiki into pages to train on and pages to test on."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from catscout.corpus.build.sample import draw
from catscout.errors import CatscoutError
from catscout.pages import wikitext
from catscout.pages.article import is_article
from catscout.pages.categories import category_facts, redirect_target
from catscout.pages.dump import Dump, write_dump
from catscout.pages.graph import descendants
from catscout.pages.page import CATEGORY, CategoryFacts, Page
from catscout.pages.site import SiteInfo
from catscout.support.progress import progress

Order = Literal["time", "random"]

TEST_SHARE = 5  # one page in five
MAX_TEST_PAGES = 5_000
MIN_PAGES = 10


@dataclass(frozen=True)
class Split:
    site: SiteInfo
    order: Order
    first_revisions: bool
    train: Path
    train_pages: int
    test: list[Page]  # without their category links
    truth: list[frozenset[str]]
    scored: frozenset[str]  # the categories that count
    inside: frozenset[str] | None  # the subtree, if the test is kept to one


@dataclass(frozen=True, slots=True)
class _Entry:
    id: int
    draw: int
    categories: tuple[str, ...]


def split(
    dumps: Sequence[Dump],
    work: Path,
    order: Order | None,
    namespaces: Sequence[int],
    subtree: str | None,
    min_members: int,
) -> Split:
    """By time if the dumps have first revisions, unless `order` says otherwise."""
    site = dumps[0].site
    entries, facts, has_history = _survey(dumps, namespaces)
    inside = _subtree(site.category(subtree) or subtree, facts, entries) if subtree else None
    redirects = {name: category.redirect for name, category in facts.items() if category.redirect}
    filed = ((title, {redirect_target(name, redirects) for name in one.categories}) for title, one in entries.items())
    truth = {title: frozenset(kept) for title, names in filed if (kept := names & inside if inside else names)}
    if len(truth) < MIN_PAGES:
        raise CatscoutError(f"only {len(truth)} articles have a category to test on; a backtest needs {MIN_PAGES}")
    order = order or ("time" if has_history else "random")
    ordered = sorted(truth, key=lambda title: entries[title].id if order == "time" else entries[title].draw)
    tested = set(ordered[-min(len(truth) // TEST_SHARE, MAX_TEST_PAGES) :])
    test: dict[str, Page] = {}

    def to_train() -> Iterator[Page]:
        for page in _pages(dumps, "splitting"):
            if page.title in tested:
                test[page.title] = _as_tested(page, site, order)
            elif page.title in truth or page.title not in entries:
                yield page

    write_dump(work / "train.xml", site, to_train(), [fact for dump in dumps for fact in dump.facts])
    sizes = Counter(name for title, names in truth.items() if title not in tested for name in names)
    scored = frozenset(name for name, size in sizes.items() if size >= min_members)
    first, wanted = has_history and order == "time", [truth[title] for title in test]
    return Split(
        site, order, first, work / "train.xml", len(truth) - len(test), [*test.values()], wanted, scored, inside
    )


def _pages(dumps: Sequence[Dump], label: str) -> Iterator[Page]:
    return iter(progress(label, (page for dump in dumps for page in dump), unit="pages"))


def _survey(
    dumps: Sequence[Dump], namespaces: Sequence[int]
) -> tuple[dict[str, _Entry], dict[str, CategoryFacts], bool]:
    site, entries, facts, has_history = dumps[0].site, {}, {}, False
    for page in _pages(dumps, "reading"):
        if page.namespace == CATEGORY:
            facts[page.title.partition(":")[2]] = category_facts(page, site)
        elif is_article(page, namespaces):
            entries[page.title] = _Entry(page.id, draw(page), tuple(wikitext.category_links(page.text, site)))
            has_history |= page.first_text is not None
    return entries, facts | {fact.name: fact for dump in dumps for fact in dump.facts}, has_history


def _subtree(root: str, facts: dict[str, CategoryFacts], entries: dict[str, _Entry]) -> frozenset[str]:
    if root not in facts and not any(root in entry.categories for entry in entries.values()):
        raise CatscoutError(f"there is no category {root!r}")
    children = defaultdict(list)
    for category in facts.values():
        for parent in category.parents:
            children[parent].append(category.name)
    return frozenset(descendants([root], children, depth=len(facts)))


def _as_tested(page: Page, site: SiteInfo, order: Order) -> Page:
    text = page.first_text if order == "time" and page.first_text is not None else page.text
    bare = wikitext.split_categories(wikitext.visible(text), site)[1]
    # The id and time tell the bot whether a page is new, so they must say what the split says.
    return replace(page, text=bare, categories=(), first_text=None, id=0 if order == "time" else 1, timestamp="")
