"""Streams pages out of MediaWiki's export format, and into it."""

import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, cast
from xml.etree.ElementTree import Element, ParseError, XMLPullParser
from xml.sax.saxutils import escape, quoteattr

import indexed_bzip2
import msgspec
from xopen import xopen

from catscout.errors import DumpError
from catscout.pages.page import MAIN, CategoryFacts, Page
from catscout.pages.site import SiteInfo

_BLOCK = 2**18
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_REDIRECT = re.compile(r"\s*+#REDIRECT\s*+:?\s*+\[\[([^\[\]|#\n]++)", re.I)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Dump:
    """A dump or Special:Export file, plain or compressed. Iterating yields each page at its latest revision."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.site = SiteInfo()
        self.facts: list[CategoryFacts] = []  # only files made from a live wiki have them
        for root, element in self._elements():
            if element.tag.endswith("siteinfo"):
                self.site = _site_info(element, root.get(_LANGUAGE, "en"))
                self.facts = msgspec.json.decode(element.findtext("{*}facts") or "[]", type=list[CategoryFacts])
            break

    def __iter__(self) -> Iterator[Page]:
        kept: list[Element] = []
        for root, element in self._elements():
            if element.tag.endswith("revision"):
                # A page's history can outgrow memory, so only its two ends stay.
                kept = sorted([*kept, element], key=lambda revision: revision.findtext("{*}timestamp", ""))
                if len(kept) > 2:
                    kept.pop(1).clear()
            elif element.tag.endswith("page"):
                yield self._page(element, kept)
                kept = []
                root.clear()

    def _elements(self) -> Iterator[tuple[Element, Element]]:
        """The root, with each siteinfo, revision and page element as it ends."""
        root = None
        for event, element in self._events():
            if root is None:
                root = element
                space, _, name = root.tag.rpartition("}")
                if name != "mediawiki":
                    raise DumpError(f"{self.path} is not a MediaWiki dump: it starts with <{name}>, not <mediawiki>")
                wanted = {f"{space}}}{tag}" if space else tag for tag in ("siteinfo", "revision", "page")}
            elif event == "end" and element.tag in wanted:
                yield root, element

    def _events(self) -> Iterator[tuple[str, Element]]:
        parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
        started = False
        try:
            with _open(self.path) as file:
                while block := file.read(_BLOCK):
                    parser.feed(block)
                    for event in parser.read_events():
                        started = True
                        yield event  # type: ignore[misc]
            parser.close()
        except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
            raise DumpError(f"cannot read {self.path}: {error.strerror}") from error
        except (ParseError, EOFError, OSError, zlib.error, LookupError, ValueError, RuntimeError) as error:
            fault = "is cut off or corrupt" if started else "is not a MediaWiki dump, or is corrupt"
            raise DumpError(f"{self.path} {fault}: {error}") from error

    def _page(self, page: Element, revisions: list[Element]) -> Page:
        title = page.findtext("{*}title", "").strip()
        latest = revisions[-1] if revisions else Element("revision")
        first = revisions[0] if len(revisions) > 1 else None
        text = latest.findtext("{*}text", "")
        parsed = None if page.findtext("{*}ns") else self.site.parse(title)  # old exports have no <ns>
        redirect, typed = page.find("{*}redirect"), _REDIRECT.match(text)
        target = typed[1] if typed and parsed else None  # nor do they mark redirects
        return Page(
            title=title,
            text=text,
            namespace=parsed.namespace if parsed else self._number(page, "ns"),
            id=self._number(page, "id"),
            revision=self._number(latest, "id"),
            timestamp=latest.findtext("{*}timestamp", ""),
            redirect=target if redirect is None else redirect.get("title", target or ""),
            content_model=latest.findtext("{*}model") or "wikitext",
            categories=tuple(category.text or "" for category in page.iterfind("{*}category")),
            created="" if first is None else first.findtext("{*}timestamp", ""),
            first_text=None if first is None else first.findtext("{*}text", ""),
        )

    def _number(self, parent: Element, tag: str) -> int:
        text = parent.findtext(f"{{*}}{tag}") or "0"
        if not re.fullmatch(r"\s*-?[0-9]{1,18}\s*", text):
            raise DumpError(f"{self.path} is corrupt: <{tag}> holds {text[:40]!r}, which is not a number")
        return int(text)


def _open(path: Path) -> BinaryIO:
    if path.suffix == ".bz2" and path.is_file():  # several times faster than the standard library
        return cast(BinaryIO, indexed_bzip2.open(str(path), parallelization=1))
    return xopen(path, "rb", threads=0)


def _site_info(element: Element, language: str) -> SiteInfo:
    spaces = {
        int(space.attrib["key"]): space
        for space in element.iterfind("{*}namespaces/{*}namespace")
        if re.fullmatch(r"-?[0-9]{1,9}", space.get("key", ""))
    }
    case = element.findtext("{*}case")
    return SiteInfo(
        name=element.findtext("{*}dbname", ""),
        language=language,
        base=element.findtext("{*}base", ""),
        namespaces={key: space.text or "" for key, space in spaces.items()},
        aliases=msgspec.json.decode(element.findtext("{*}aliases") or "{}", type=dict[str, int]),
        case_sensitive=frozenset(key for key, space in spaces.items() if space.get("case", case) == "case-sensitive"),
    )


def write_dump(path: Path, site: SiteInfo, pages: Iterable[Page], facts: Iterable[CategoryFacts] = ()) -> None:
    """Writes a file that appears whole or not at all. What only a live wiki knows goes into extra elements."""
    partial = path.with_name(f".partial-{path.name}")
    with xopen(partial, "wt", encoding="utf-8", threads=0) as file:
        file.write('<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11"')
        file.write(f" xml:lang={quoteattr(site.language)}>\n{_site_xml(site, list(facts))}\n")
        file.writelines(map(_page_xml, pages))
        file.write("</mediawiki>\n")
    partial.replace(path)


def _tag(name: str, value: object) -> str:
    return f"<{name}>{escape(_NOT_XML.sub('�', str(value)))}</{name}>"


def _site_xml(site: SiteInfo, facts: list[CategoryFacts]) -> str:
    spaces = "".join(
        f'<namespace key="{key}" case="{"case-sensitive" if key in site.case_sensitive else "first-letter"}">'
        f"{escape(name)}</namespace>"
        for key, name in {MAIN: "", **site.namespaces}.items()
    )
    extras = {"aliases": site.aliases, "facts": facts}
    more = "".join(_tag(name, msgspec.json.encode(value).decode()) for name, value in extras.items() if value)
    names = _tag("dbname", site.name) + _tag("base", site.base)
    return f"<siteinfo>{names}<namespaces>{spaces}</namespaces>{more}</siteinfo>"


def _page_xml(page: Page) -> str:
    def revision(number: int, timestamp: str, text: str) -> str:
        head = (_tag("id", number) if number else "") + _tag("timestamp", timestamp)
        body = _tag("model", page.content_model) + _tag("text", text)
        return f'<revision>{head}<contributor deleted="deleted"/>{body}</revision>'

    parts = [_tag("title", page.title), _tag("ns", page.namespace), _tag("id", page.id)]
    if page.redirect is not None:
        parts.append(f"<redirect title={quoteattr(page.redirect)}/>")
    parts += [_tag("category", name) for name in page.categories]
    if page.first_text is not None:
        parts.append(revision(0, page.created, page.first_text))
    return f"<page>{''.join(parts)}{revision(page.revision, page.timestamp, page.text)}</page>\n"
