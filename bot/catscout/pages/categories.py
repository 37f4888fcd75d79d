"""Reads facts about a category from its page."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache

import msgspec

from catscout.pages import wikitext
from catscout.pages.filing import in_effect
from catscout.pages.page import TEMPLATE, CategoryFacts, Page
from catscout.pages.site import SiteInfo, Title
from catscout.pages.templates.expander import expand
from catscout.pages.templates.library import Library, Template

MAX_HOPS = 4  # through redirects between categories

_ENGLISH = re.compile(r"\[\[en:Category:([^\[\]|\n]++)\]\]", re.I)


def category_facts(page: Page, site: SiteInfo, library: Library | None = None) -> CategoryFacts:
    """What the page shows, and what its templates do as far as `library` knows them. Members are counted elsewhere."""
    shown = wikitext.visible(page.text)
    linked = wikitext.split_categories(shown, site)[0]
    effects = expand(page, shown, library or bare_library(site))
    english = _ENGLISH.search(shown)
    redirect = site.category(page.redirect) if page.redirect else None
    if not redirect and "category_redirect" in effects.roles:
        # One that names no target leads to itself, and so is never offered.
        redirect = _named_category(effects.redirect or "", site) or page.name
    return CategoryFacts(
        name=page.name,
        has_page=True,
        hidden=effects.hidden,
        redirect=redirect,
        parents=tuple(dict.fromkeys([*in_effect(linked, effects), *effects.categories])),
        templates=tuple(sorted(effects.templates)) if effects.complete else template_names(shown, site),
        english=english[1].strip() if english else None,
    )


def redirect_through(page: Page, site: SiteInfo, marks: Collection[str]) -> str | None:
    """Where a category redirects to, if `marks` are the wiki's own names for the template that says so."""
    redirect = Template(role="category_redirect")
    library = Library(site, lambda title: redirect if title.namespace == TEMPLATE and title.name in marks else None)
    return category_facts(page, site, library).redirect


def bare_library(site: SiteInfo) -> Library:
    """One that has no templates."""
    return _bare_library(msgspec.json.encode(site))


@lru_cache(maxsize=8)
def _bare_library(site: bytes) -> Library:  # as JSON, since a SiteInfo cannot be hashed
    return Library(msgspec.json.decode(site, type=SiteInfo))


def _named_category(argument: str, site: SiteInfo) -> str | None:
    """From "Fish", "Category:Fish" or "[[:Category:Fish|fish]]"."""
    return site.category(argument.strip().strip("[]").partition("|")[0])


def redirect_target(name: str, redirects: Mapping[str, str | None]) -> str:
    for _ in range(MAX_HOPS):
        name = redirects.get(name) or name
    return name


def template_names(shown: str, site: SiteInfo) -> tuple[str, ...]:
    """The proper names of the templates in visible text."""
    typed = {span.name for span in wikitext.templates(shown)}
    titles: list[Title | None] = [site.parse(name, TEMPLATE) for name in typed]
    return tuple(sorted({title.name for title in titles if title and title.namespace == TEMPLATE}))
