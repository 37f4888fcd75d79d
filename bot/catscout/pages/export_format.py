"""Parses MediaWiki's XML export format as a stream, in all its versions."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

import msgspec

from catscout.errors import DumpError
from catscout.pages.archives import read_blocks
from catscout.pages.page import CategoryFacts, Page
from catscout.pages.site import SiteInfo

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_NUMBER = re.compile(r"\s*-?[0-9]{1,18}\s*")


class _Piece(NamedTuple):
    """A child of the root element. A page with a long history comes in several pieces."""

    root: Element
    element: Element
    revisions: list[Element]
    is_whole: bool


def read_header(path: Path) -> tuple[SiteInfo, list[CategoryFacts]]:
    for root, element, *_ in _pieces(path):
        language = root.get(_LANGUAGE, "en")
        if _local_name(element) != "siteinfo":
            return SiteInfo(language=language), []
        try:
            facts = msgspec.json.decode(element.findtext("{*}facts") or "[]", type=list[CategoryFacts])
            return _site_info(element, language), facts
        except msgspec.MsgspecError as error:
            raise DumpError(f"{path} is corrupt: {error}") from error
    return SiteInfo(), []


def read_revisions(path: Path, site: SiteInfo) -> Iterator[Page]:
    """Every revision, in the file's order. A page without any gives one without text."""
    for piece in _pieces(path):
        if _local_name(piece.element) == "page":
            try:
                yield from _revisions(piece, site)
            except ValueError as error:
                raise DumpError(f"{path} is corrupt: {error}") from error


def _pieces(path: Path) -> Iterator[_Piece]:
    builder = TreeBuilder()
    document = builder.start("document", {})  # through this, the root can be reached before it is closed
    parser = XMLParser(target=builder)
    begun = None  # the page of which a piece has been given
    try:
        for block in read_blocks(path):
            parser.feed(block if len(document) else block.lstrip(b"\r\n"))  # copying from a browser adds a line
            for root in document:
                _check_root(root, path)
                for piece in _take_finished(root, begun):
                    yield piece
                    begun = piece.element
        parser.close()
    except (ParseError, LookupError, ValueError) as error:  # the last two for an encoding that expat lacks
        for root in document:
            _check_root(root, path)
        fault = "is cut off or corrupt" if len(document) else "is not a MediaWiki dump, or is corrupt"
        raise DumpError(f"{path} {fault}: {error}") from error
    root = document[0]
    yield from (_Piece(root, element, _revisions_in(element), element is not begun) for element in root)


def _take_finished(root: Element, begun: Element | None) -> Iterator[_Piece]:
    """Removes from the tree all that the parser is done with. A page's history alone can outgrow memory."""
    finished = root[:-1]
    del root[:-1]
    for element in finished:
        yield _Piece(root, element, _revisions_in(element), element is not begun)
    for page in root:
        revisions = _revisions_in(page)[:-1]
        if revisions and page.find("{*}title") is not None:
            yield _Piece(root, page, revisions, is_whole=False)
            taken = set(revisions)
            page[:] = [child for child in page if child not in taken]


def _check_root(root: Element, path: Path) -> None:
    if (name := _local_name(root)) != "mediawiki":
        raise DumpError(f"{path} is not a MediaWiki dump: it starts with <{name}>, not <mediawiki>")


def _revisions_in(page: Element) -> list[Element]:
    return page.findall(_xmlns(page) + "revision")


def _revisions(piece: _Piece, site: SiteInfo) -> Iterator[Page]:
    page = piece.element
    xmlns = _xmlns(page)  # tags are spelt out with it, since a wildcard makes each search several times slower
    title = page.findtext(xmlns + "title", "").strip()
    parsed = None if page.findtext(xmlns + "ns") else site.parse(title)  # old exports have no <ns>
    namespace = parsed.namespace if parsed else _number(page, xmlns, "ns")
    marked = page.find(xmlns + "redirect")
    is_only_revision = piece.is_whole and len(piece.revisions) <= 1
    categories = tuple(category.text or "" for category in page.findall(xmlns + "category"))
    for revision in piece.revisions or [Element("revision")]:
        text = _wikitext(revision.find(xmlns + "text"))
        content_model = revision.findtext(xmlns + "model") or "wikitext"
        redirect = site.redirect_target(text) if content_model == "wikitext" else None
        # The mark describes the latest revision only, and wikiteam's dumps and old exports lack it.
        if marked is not None and (is_only_revision or (redirect is None and text.lstrip()[:1] in "#")):
            redirect = marked.get("title") or redirect or ""
        yield Page(
            title=title,
            text=text,
            namespace=namespace,
            id=_number(page, xmlns, "id"),
            revision=_number(revision, xmlns, "id"),
            timestamp=revision.findtext(xmlns + "timestamp", "").strip(),
            redirect=redirect,
            content_model=content_model,
            categories=categories,
            has_history=page.find(xmlns + "history") is not None,
            disambiguation=page.find(xmlns + "disambiguation") is not None,
            live=page.find(xmlns + "live") is not None,
        )


def _wikitext(text: Element | None) -> str:
    """Some exports leave tags such as <br /> unescaped, so that they parse as elements. They are written back."""
    if text is None:
        return ""
    if not len(text):
        return text.text or ""
    pieces = [text.text or ""]
    waiting: list[Element | str] = list(reversed(text))
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            pieces.append(item)
            continue
        name = _local_name(item)
        attributes = "".join(f' {key}="{value}"' for key, value in item.items())
        if item.text or len(item):
            pieces.append(f"<{name}{attributes}>{item.text or ''}")
            waiting += [f"</{name}>{item.tail or ''}", *reversed(item)]
        else:
            pieces.append(f"<{name}{attributes} />{item.tail or ''}")
    return "".join(pieces)


def _number(parent: Element, xmlns: str, tag: str) -> int:
    text = parent.findtext(xmlns + tag) or "0"
    if not _NUMBER.fullmatch(text):
        raise ValueError(f"<{tag}> holds {text[:40]!r}, which is not a number")
    return int(text)


def _xmlns(element: Element) -> str:
    """The XML namespace that its tag starts with, which differs between versions of the format."""
    return element.tag[: element.tag.rfind("}") + 1]


def _local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _site_info(element: Element, language: str) -> SiteInfo:
    namespaces = {
        int(namespace.attrib["key"]): namespace
        for namespace in element.iterfind("{*}namespaces/{*}namespace")
        if re.fullmatch(r"-?[0-9]{1,9}", namespace.get("key", ""))
    }
    usual_case = element.findtext("{*}case")
    cases = {number: namespace.get("case", usual_case) for number, namespace in namespaces.items()}
    return SiteInfo(
        name=element.findtext("{*}dbname", "").strip(),
        language=language,
        base=element.findtext("{*}base", "").strip(),
        namespaces={number: (namespace.text or "").strip() for number, namespace in namespaces.items()},
        aliases=msgspec.json.decode(element.findtext("{*}aliases") or "{}", type=dict[str, int]),
        case_sensitive=frozenset(number for number, case in cases.items() if case == "case-sensitive"),
        magic_words=msgspec.json.decode(element.findtext("{*}magicwords") or "{}", type=dict[str, list[str]]),
    )
