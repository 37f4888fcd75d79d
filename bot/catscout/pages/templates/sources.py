"""Reads the pages of templates and Lua modules, and works out from all of them which ones matter."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from catscout.languages.conventions import Role
from catscout.pages import wikitext
from catscout.pages.page import MEDIAWIKI, MODULE, TEMPLATE, Page
from catscout.pages.site import SiteInfo, Title
from catscout.pages.templates.library import MAX_REDIRECTS, Library, Template, calls_in
from catscout.pages.templates.preprocessor import TooComplex, parse

MAX_CHARACTERS = 200_000  # of a template that can file a page
MAX_HELPER_CHARACTERS = 10_000  # of any other, which is kept only in case a name or a condition needs its text
DISAMBIGUATION_LIST = "Disambiguationspage"  # the message in which wikis used to list their templates for that

_ENGLISH_TEMPLATE = re.compile(r"\[\[en:Template:([^\[\]|\n]++)\]\]", re.I)
_LINK_TARGET = re.compile(r"\[\[([^\[\]|\n]++)")
_LUA_STRING = re.compile(r"""["']([^"'\n:]{1,30}+):([^"'\n]{1,255}+)["']""")


@dataclass(frozen=True, slots=True)
class Source:
    """What one page tells, before the other pages are known."""

    title: Title
    id: int
    template: Template  # it matters if its own text does
    uses: tuple[Title, ...] = ()


def is_source(page: Page) -> bool:
    if page.namespace == MODULE:
        return page.content_model != "wikitext"  # the others are documentation
    return page.namespace == TEMPLATE and page.content_model == "wikitext"


def read_source(page: Page, library: Library) -> Source:
    """`library` needs no lookups."""
    title = Title(page.namespace, page.name)
    if page.namespace == MODULE:
        used = _modules_named_in(page.text, library.site)
        return Source(title, page.id, Template(matters=library.mentions_category(page.text)), used)
    english = _ENGLISH_TEMPLATE.search(page.text)
    role = library.listed_role(page.name) or (english and library.listed_role(english[1].strip()))
    if page.redirect is not None:
        target = library.site.parse(page.redirect)
        if target and target.namespace == TEMPLATE:
            return Source(title, page.id, Template(redirect=target.name, role=role), (target,))
        return Source(title, page.id, Template(matters=True, role=role))
    text = wikitext.transcluded(page.text)
    try:
        nodes = parse(text)
        matters = library.matters(nodes)
    except TooComplex:
        return Source(title, page.id, Template(matters=True, role=role))
    names = filter(None, map(library.static_name, calls_in(nodes)))
    uses = dict.fromkeys(filter(None, (library.page_used_by(library.callee(name)) for name in names)))
    kept = text if len(text) <= MAX_CHARACTERS else None
    return Source(title, page.id, Template(kept, matters=matters, role=role), tuple(uses))


def listed_disambiguations(page: Page, site: SiteInfo) -> list[str]:
    """The templates that the page MediaWiki:Disambiguationspage links to. None for any other page."""
    if page.namespace != MEDIAWIKI or page.name != DISAMBIGUATION_LIST:
        return []
    titles = map(site.parse, _LINK_TARGET.findall(page.text))
    return [title.name for title in titles if title and title.namespace == TEMPLATE]


def _modules_named_in(lua: str, site: SiteInfo) -> tuple[Title, ...]:
    prefixes = {"module", site.prefix(MODULE).lower()}
    titles = (site.parse(name) for prefix, name in _LUA_STRING.findall(lua) if prefix.lower() in prefixes)
    return tuple(dict.fromkeys(Title(MODULE, title.name) for title in titles if title))


class Survey:
    """Takes in every source, and then completes each with what follows from the others."""

    def __init__(self, sources: Iterable[Source], roles: dict[str, Role], site: SiteInfo) -> None:
        """`roles` are those that the wiki gives templates elsewhere than on their own pages."""
        self._site = site
        self._roles = dict(roles)
        self._matter: set[Title] = set()
        redirects = {}
        users = defaultdict(list)
        for source in sources:
            if source.template.role:
                self._roles[source.title.name] = source.template.role
            if source.template.redirect:
                redirects[source.title.name] = source.template.redirect
            if source.template.matters:
                self._matter.add(self._key(source.title))
            for used in source.uses:
                users[self._key(used)].append(self._key(source.title))
        # Most wikis keep a template's English name as a redirect, which tells what the local one is for.
        for _ in range(MAX_REDIRECTS):
            self._roles = {
                redirects[name]: role for name, role in self._roles.items() if name in redirects
            } | self._roles
        self._matter.update(self._key(Title(TEMPLATE, name)) for name in self._roles)
        waiting = list(self._matter)
        while waiting:
            reached = set(users.pop(waiting.pop(), ())) - self._matter
            self._matter |= reached
            waiting += reached

    def completed(self, source: Source) -> Template:
        matters = self._key(source.title) in self._matter
        text = source.template.text
        if text and not matters and len(text) > MAX_HELPER_CHARACTERS:
            text = None
        role = self._roles.get(source.title.name) if source.title.namespace == TEMPLATE else None
        return Template(text, source.template.redirect, matters, role)

    def _key(self, title: Title) -> Title:
        return Title(title.namespace, self._site.in_common_script(title.name))
