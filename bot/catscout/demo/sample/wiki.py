"""Puts the sample wiki's pages together."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import cycle, islice

from catscout.demo.sample.spec import REGIONS, Language, SampleSpec, read_lore
from catscout.demo.sample.writer import Draft, Writer
from catscout.pages.page import CATEGORY, MAIN, TEMPLATE, Page
from catscout.pages.site import SiteInfo, Title

_FOUNDED = datetime(2024, 1, 1)
_NEW_PAGES = 13
_BOX_STYLE = "float:right; clear:right; margin:0 0 1em 1em; width:18em"


@dataclass(frozen=True, slots=True)
class Sample:
    site: SiteInfo
    pages: list[Page]  # to train on: templates, category pages, articles and redirects, oldest first
    new_pages: list[Page]  # as first saved: one has a category already, and no category fits the last two
    truth: dict[str, list[str]]  # all the categories that each new page should end up with


def sample_wiki(language: Language = "en", articles: int = 600) -> Sample:
    """The same pages on every call. There are names enough for 1,900 articles."""
    lore = read_lore(language)
    site = SiteInfo(name=f"sample{language}wiki", language=language, namespaces={MAIN: "", **lore.namespaces})
    rng = random.Random(0)
    writer = Writer(lore, rng)
    kinds = [name for name, kind in lore.kinds.items() for _ in range(kind.share)]
    old = [*_templates(lore, site), *_category_pages(lore, site), *_overviews(lore, site)]
    for kind in islice(cycle(rng.sample(kinds, len(kinds))), articles):
        old += _grown(writer.draft(kind), lore, site, rng)
    drafts = [writer.draft(kind) for kind in islice(cycle(lore.kinds), _NEW_PAGES)]
    new = [*_first_saved(drafts, site), *(Page(title, text) for title, text in lore.misfits.items())]
    pages = [_dated(page, number) for number, page in enumerate([*old, *new], 1)]
    truth = {page.title: list[str]() for page in new} | {draft.title: draft.categories for draft in drafts}
    return Sample(site, pages[: len(old)], pages[len(old) :], truth)


def _dated(page: Page, number: int) -> Page:
    saved = _FOUNDED + timedelta(minutes=607 * number)
    return replace(page, id=number, revision=number, timestamp=f"{saved.isoformat()}Z")


def _filed(text: str, categories: Iterable[str], site: SiteInfo) -> str:
    links = "\n".join(f"[[{site.full(Title(CATEGORY, name))}]]" for name in categories)
    return f"{text}\n\n{links}".strip()


def _templates(lore: SampleSpec, site: SiteInfo) -> Iterator[Page]:
    texts = dict(lore.templates)
    for kind in lore.kinds.values():
        rows = "".join(f"|-\n! {key.capitalize()}\n| {{{{{{{key}|}}}}}}\n" for key in kind.fields)
        footer = f'|-\n| colspan="2" | <small>{lore.made_up}</small>\n'
        texts[kind.infobox] = f'{{| class="wikitable" style="{_BOX_STYLE}"\n|+ {{{{PAGENAME}}}}\n{rows}{footer}|}}'
    return (Page(site.full(Title(TEMPLATE, name)), text, TEMPLATE) for name, text in texts.items())


def _category_pages(lore: SampleSpec, site: SiteInfo) -> Iterator[Page]:
    parents: dict[str, set[str]] = defaultdict(set, {name: set() for name in lore.category_texts})
    for region in REGIONS:
        for parent, children in lore.tree.items():
            parents.setdefault(parent.replace("$region", region), set())
            for child in children:
                parents[child.replace("$region", region)].add(parent.replace("$region", region))
    for name, above in parents.items():
        text = _filed(lore.category_texts.get(name, lore.made_up), sorted(above), site)
        yield Page(site.full(Title(CATEGORY, name)), text, CATEGORY)


def _overviews(lore: SampleSpec, site: SiteInfo) -> Iterator[Page]:
    for region, overview in [("", lore.land), *((region, lore.region) for region in REGIONS)]:
        text = _filed(overview.text, [overview.category], site)
        yield Page(overview.title.replace("$region", region), text.replace("$region", region))


def _grown(draft: Draft, lore: SampleSpec, site: SiteInfo, rng: random.Random) -> Iterator[Page]:
    """An article as editors leave it: some are stubs, some lack an infobox, and a few miss a category."""
    sections = [section for section in draft.sections if rng.random() < 0.7]
    infobox = f"{draft.infobox}\n" if rng.random() < 0.7 else ""
    categories = draft.categories[:1] + [name for name in draft.categories[1:] if rng.random() < 0.97]
    categories += [lore.unsourced] if rng.random() < 0.1 else []
    yield Page(draft.title, _filed("\n\n".join([infobox + draft.lead, *(sections or [lore.stub])]), categories, site))
    if draft.name != draft.title and rng.random() < 0.05:
        yield Page(draft.name, f"#REDIRECT [[{draft.title}]]", redirect=draft.title)


def _first_saved(drafts: list[Draft], site: SiteInfo) -> Iterator[Page]:
    for number, draft in enumerate(drafts):
        text = "\n\n".join([draft.lead, *draft.sections[: number % 2]])
        if number % 3 == 0:
            text = f"{draft.infobox}\n{text}"
        if number == 1:
            text = _filed(text, draft.categories[:1], site)
        yield Page(draft.title, text + "\n\n{{Uncategorized}}" * (number == 2))
