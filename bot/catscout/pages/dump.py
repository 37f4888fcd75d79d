"""Streams pages out of MediaWiki's export format, and into it."""

import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, cast
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser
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
_NUMBER = re.compile(r"\s*-?[0-9]{1,18}\s*")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Dump:
    """A dump or Special:Export file, plain or compressed. Iterating yields each page at its latest revision."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.site = SiteInfo()
        self.facts: list[CategoryFacts] = []  # only files made from a live wiki have them
        for root, element in self._elements():
            if element.tag == _space(root) + "siteinfo":
                self.site = _site_info(element, root.get(_LANGUAGE, "en"))
                self.facts = msgspec.json.decode(element.findtext("{*}facts") or "[]", type=list[CategoryFacts])
            break

    def __iter__(self) -> Iterator[Page]:
        for root, element in self._elements():
            if element.tag == (space := _space(root)) + "page":
                yield self._page(element, space)

    def _elements(self) -> Iterator[tuple[Element, Element]]:
        """The root, with each of its children once that is whole."""
        builder = TreeBuilder()
        document, parser = builder.start("document", {}), XMLParser(target=builder)  # so that the root can be reached
        try:
            with _open(self.path) as file:
                while block := file.read(_BLOCK):
                    parser.feed(block)
                    for root in document:
                        yield from ((root, element) for element in self._take_whole(root))
            parser.close()
            yield from ((document[0], element) for element in document[0])
        except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
            raise DumpError(f"cannot read {self.path}: {error.strerror}") from error
        except (ParseError, EOFError, OSError, zlib.error, LookupError, ValueError, RuntimeError) as error:
            fault = "is cut off or corrupt" if len(document) else "is not a MediaWiki dump, or is corrupt"
            for root in document:
                self._check(root)
            raise DumpError(f"{self.path} {fault}: {error}") from error

    def _take_whole(self, root: Element) -> list[Element]:
        """All children but the last, which is still being read."""
        self._check(root)
        whole, root[:] = root[:-1], root[-1:]
        for page in root:
            # A page's history can outgrow memory, so only its two ends stay.
            middle = set(_by_time(page.findall(_space(root) + "revision")[:-1], _space(root))[1:-1])
            page[:] = [child for child in page if child not in middle]
        return whole

    def _check(self, root: Element) -> None:
        if (name := root.tag.removeprefix(_space(root))) != "mediawiki":
            raise DumpError(f"{self.path} is not a MediaWiki dump: it starts with <{name}>, not <mediawiki>")

    def _page(self, page: Element, space: str) -> Page:
        """Tags are spelt out with their `space`, since a wildcard makes each search several times slower."""
        title, revisions = page.findtext(space + "title", "").strip(), _by_time(page.findall(space + "revision"), space)
        latest = revisions[-1] if revisions else Element("revision")
        first = revisions[0] if len(revisions) > 1 else None
        text = latest.findtext(space + "text", "")
        parsed = None if page.findtext(space + "ns") else self.site.parse(title)  # old exports have no <ns>
        redirect, typed = page.find(space + "redirect"), _REDIRECT.match(text)
        target = typed[1] if typed and parsed else None  # nor do they mark redirects
        return Page(
            title=title,
            text=text,
            namespace=parsed.namespace if parsed else self._number(page, space, "ns"),
            id=self._number(page, space, "id"),
            revision=self._number(latest, space, "id"),
            timestamp=latest.findtext(space + "timestamp", ""),
            redirect=target if redirect is None else redirect.get("title", target or ""),
            content_model=latest.findtext(space + "model") or "wikitext",
            categories=tuple(category.text or "" for category in page.findall(space + "category")),
            created="" if first is None else first.findtext(space + "timestamp", ""),
            first_text=None if first is None else first.findtext(space + "text", ""),
        )

    def _number(self, parent: Element, space: str, tag: str) -> int:
        text = parent.findtext(space + tag) or "0"
        if not _NUMBER.fullmatch(text):
            raise DumpError(f"{self.path} is corrupt: <{tag}> holds {text[:40]!r}, which is not a number")
        return int(text)


def _space(element: Element) -> str:
    """The XML namespace that its tag starts with, which differs between versions of the format."""
    return element.tag[: element.tag.rfind("}") + 1]


def _by_time(revisions: list[Element], space: str) -> list[Element]:
    return sorted(revisions, key=lambda revision: revision.findtext(space + "timestamp", ""))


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
