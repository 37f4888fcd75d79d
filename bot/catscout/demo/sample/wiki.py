"""Puts the sample wiki's pages together."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import cycle, islice

from catscout.demo.sample.spec import REGIONS, Language, SampleSpec, read_spec
from catscout.demo.sample.writer import Draft, Writer
from catscout.pages.page import CATEGORY, MAIN, TEMPLATE, Page
from catscout.pages.site import SiteInfo, Title

_FOUNDED = datetime(2024, 1, 1)
_BETWEEN_PAGES = timedelta(minutes=607)
_NEW_PAGES = 13
# The chance that a grown article has each thing.
_HAS_SECTION = 0.7
_HAS_INFOBOX = 0.7
_HAS_FURTHER_CATEGORY = 0.97
_HAS_MAINTENANCE_CATEGORY = 0.1
_HAS_REDIRECT = 0.05
_BOX_STYLE = "float:right; clear:right; margin:0 0 1em 1em; width:18em"


@dataclass(frozen=True, slots=True)
class Sample:
    site: SiteInfo
    pages: list[Page]  # to train on: templates, category pages, articles and redirects, oldest first
    new_pages: list[Page]  # as first saved: one has a category already, and no category fits the last two
    truth: dict[str, list[str]]  # all the categories that each new page should end up with


def sample_wiki(language: Language = "en", articles: int = 600) -> Sample:
    """The same pages on every call. There are names enough for 1,900 articles."""
    spec = read_spec(language)
    site = SiteInfo(name=f"sample{language}wiki", language=language, namespaces={MAIN: "", **spec.namespaces})
    rng = random.Random(0)
    writer = Writer(spec, rng)
    kinds = [name for name, kind in spec.kinds.items() for _ in range(kind.share)]
    old = [*_templates(spec, site), *_category_pages(spec, site), *_overviews(spec, site)]
    for kind in islice(cycle(rng.sample(kinds, len(kinds))), articles):
        old += _grown(writer.draft(kind), spec, site, rng)
    drafts = [writer.draft(kind) for kind in islice(cycle(spec.kinds), _NEW_PAGES)]
    new = [*_first_saved(drafts, site), *(Page(title, text) for title, text in spec.misfits.items())]
    pages = [_dated(page, number) for number, page in enumerate([*old, *new], 1)]
    truth = {page.title: list[str]() for page in new} | {draft.title: draft.categories for draft in drafts}
    return Sample(site, pages[: len(old)], pages[len(old) :], truth)


def _dated(page: Page, number: int) -> Page:
    saved = _FOUNDED + number * _BETWEEN_PAGES
    return replace(page, id=number, revision=number, timestamp=f"{saved.isoformat()}Z")


def _filed(text: str, categories: Iterable[str], site: SiteInfo) -> str:
    links = "\n".join(f"[[{site.full(Title(CATEGORY, name))}]]" for name in categories)
    return f"{text}\n\n{links}".strip()


def _templates(spec: SampleSpec, site: SiteInfo) -> Iterator[Page]:
    texts = dict(spec.templates)
    for kind in spec.kinds.values():
        rows = "".join(f"|-\n! {key.capitalize()}\n| {{{{{{{key}|}}}}}}\n" for key in kind.fields)
        footer = f'|-\n| colspan="2" | <small>{spec.made_up}</small>\n'
        texts[kind.infobox] = f'{{| class="wikitable" style="{_BOX_STYLE}"\n|+ {{{{PAGENAME}}}}\n{rows}{footer}|}}'
    return (Page(site.full(Title(TEMPLATE, name)), text, TEMPLATE) for name, text in texts.items())


def _category_pages(spec: SampleSpec, site: SiteInfo) -> Iterator[Page]:
    parents: dict[str, set[str]] = defaultdict(set, {name: set() for name in spec.category_texts})
    for region in REGIONS:
        for parent, children in spec.tree.items():
            parents.setdefault(parent.replace("$region", region), set())
            for child in children:
                parents[child.replace("$region", region)].add(parent.replace("$region", region))
    for name, above in parents.items():
        text = _filed(spec.category_texts.get(name, spec.made_up), sorted(above), site)
        yield Page(site.full(Title(CATEGORY, name)), text, CATEGORY)


def _overviews(spec: SampleSpec, site: SiteInfo) -> Iterator[Page]:
    for region, overview in [("", spec.land), *((region, spec.region) for region in REGIONS)]:
        text = _filed(overview.text, [overview.category], site)
        yield Page(overview.title.replace("$region", region), text.replace("$region", region))


def _grown(draft: Draft, spec: SampleSpec, site: SiteInfo, rng: random.Random) -> Iterator[Page]:
    """An article as editors leave it: some are stubs, some lack an infobox, and a few miss a category."""
    sections = [section for section in draft.sections if rng.random() < _HAS_SECTION]
    infobox = f"{draft.infobox}\n" if rng.random() < _HAS_INFOBOX else ""
    categories = draft.categories[:1]
    categories += [name for name in draft.categories[1:] if rng.random() < _HAS_FURTHER_CATEGORY]
    if rng.random() < _HAS_MAINTENANCE_CATEGORY:
        categories.append(spec.unsourced)
    text = "\n\n".join([infobox + draft.lead, *(sections or [spec.stub])])
    yield Page(draft.title, _filed(text, categories, site))
    if draft.name != draft.title and rng.random() < _HAS_REDIRECT:
        yield Page(draft.name, f"#REDIRECT [[{draft.title}]]", redirect=draft.title)


def _first_saved(drafts: list[Draft], site: SiteInfo) -> Iterator[Page]:
    for number, draft in enumerate(drafts):
        text = "\n\n".join([draft.lead, *draft.sections[: number % 2]])
        if number % 3 == 0:
            text = f"{draft.infobox}\n{text}"
        if number == 1:
            text = _filed(text, draft.categories[:1], site)
        if number == 2:
            text += "\n\n{{Uncategorized}}"
        yield Page(draft.title, text)
