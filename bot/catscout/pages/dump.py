"""Streams pages out of dump files, and into them."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
lazy from xml.sax.saxutils import escape, quoteattr

import msgspec
lazy from xopen import xopen

from catscout.pages.export_format import read_header, read_revisions
from catscout.pages.history import each_page_once
from catscout.pages.page import MAIN, CategoryFacts, Page
from catscout.pages.site import SiteInfo

_REVISIONS_SURVEYED = 2_000  # a dump with history repeats a page long before
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Dump:
    """A dump or Special:Export file: plain, compressed or in an archive."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.site, self.facts = read_header(path)  # only files made from a live wiki have facts
        self.tables: tuple[Path, ...] = ()  # SQL tables of the same wiki; open_sources sets them

    def __iter__(self) -> Iterator[Page]:
        """Each page once, at its latest revision."""
        return each_page_once(self.revisions())

    def revisions(self) -> Iterator[Page]:
        """Every revision as a page of its own, in the file's order."""
        return read_revisions(self.path, self.site)

    @cached_property
    def has_history(self) -> bool:
        """Whether the file holds more than each page's latest revision, judging by its start."""
        return any(page.has_history for page in each_page_once(islice(self.revisions(), _REVISIONS_SURVEYED)))


def write_dump(path: Path, site: SiteInfo, pages: Iterable[Page], facts: Iterable[CategoryFacts] = ()) -> None:
    """Writes a file that appears whole or not at all. What only a live wiki knows goes into extra elements."""
    partial = path.with_name(f".partial-{path.name}")
    with xopen(partial, "wt", encoding="utf-8", threads=0) as file:
        file.write('<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11"')
        file.write(f" xml:lang={quoteattr(site.language)}>\n{_site_xml(site, list(facts))}\n")
        file.writelines(map(_page_xml, pages))
        file.write("</mediawiki>\n")
    partial.replace(path)


def _site_xml(site: SiteInfo, facts: list[CategoryFacts]) -> str:
    parts = [_tag("dbname", site.name), _tag("base", site.base), "<namespaces>"]
    for number, name in {MAIN: "", **site.namespaces}.items():
        case = "case-sensitive" if number in site.case_sensitive else "first-letter"
        parts.append(f'<namespace key="{number}" case="{case}">{escape(name)}</namespace>')
    parts.append("</namespaces>")
    extras = {"aliases": site.aliases, "magicwords": site.magic_words, "facts": facts}
    parts += [_tag(name, msgspec.json.encode(value).decode()) for name, value in extras.items() if value]
    return f"<siteinfo>{''.join(parts)}</siteinfo>"


def _page_xml(page: Page) -> str:
    parts = [_tag("title", page.title), _tag("ns", page.namespace), _tag("id", page.id)]
    if page.redirect is not None:
        parts.append(f"<redirect title={quoteattr(page.redirect)}/>")
    parts += [_tag("category", name) for name in page.categories]
    if page.live:
        parts.append("<live/>")
    if page.disambiguation:
        parts.append("<disambiguation/>")
    if page.first_text is not None:
        parts.append(_revision_xml(0, page.created, page.content_model, page.first_text))
    elif page.has_history:
        parts.append("<history/>")
    parts.append(_revision_xml(page.revision, page.timestamp, page.content_model, page.text))
    return f"<page>{''.join(parts)}</page>\n"


def _revision_xml(number: int, timestamp: str, content_model: str, text: str) -> str:
    head = (_tag("id", number) if number else "") + _tag("timestamp", timestamp)
    body = _tag("model", content_model) + _tag("text", text)
    return f'<revision>{head}<contributor deleted="deleted"/>{body}</revision>'


def _tag(name: str, value: object) -> str:
    return f"<{name}>{escape(_NOT_XML.sub('�', str(value)))}</{name}>"
