"""Takes a list apart as editors type it: with any marker, in a table, with templates, URLs and signatures.

Each line comes out with nothing but words, links and the bars between cells. No pattern here scans past the next
place where it could start.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import parse_qs, unquote

from catscout.pages.page import CATEGORY, USER
from catscout.pages.site import SiteInfo
from catscout.review.controls.notices import Damage

MAX_LINES = 50_000
MAX_LINE_CHARACTERS = 2000
LINK = re.compile(r"\[\[([^\[\]|]++)(?:\|[^\[\]]*+)?\]\]")
REMARK = " — "  # stands where a signature was, so that what follows it is no part of a name

_SPECIAL = -1
_REMARK_WORDS = 5  # an indented line with more words than this is talk
_ELEMENTS = (
    "nowiki|pre|code|tt|kbd|syntaxhighlight|categorytree|noinclude|includeonly|onlyinclude"
    "|[biup]|em|strong|span|font|mark|small|big|div|center|blockquote|[uod]l|table|tr"
)
_TAG = re.compile(rf"</?(?:{_ELEMENTS})\b[^<>\n]*+>|''++|__[A-Z]++__|[\ufeff\u200b]", re.I)
_NEW_ITEM = re.compile(r"<(?:br|/?li|/?d[td]|/?td)\b[^<>\n]*+>", re.I)
_STRUCK = re.compile(r"<(s|del|strike|ref)(?:\s[^<>\n]*+)?(?<!/)>(?:[^<\n]|<(?!/?\1\b))*+</\1>", re.I)
_NOT_AN_ITEM = re.compile(r"----|\}\}$|\{\{[^{}]*+$")  # rules, and the ends of a long template
_HEADING = re.compile(r"=.*=$")
_MARKERS = re.compile(r"(?:[*#:;]++|[-+•·–—](?=\s))?\s*+(?:[#:;]++\s*+)?")
_CELL_STYLE = re.compile(r'^\s*+(?:[\w-]++\s*+=\s*+(?:"[^"]*+"|[^\s|]++)\s*+)++\|')
_TEMPLATE = re.compile(r"\{\{([^{}|]++)(?:\|([^{}]*+))?\}\}")
_CATEGORY_TEMPLATE = re.compile(r"c|cl[cs]?|lc|ccl|[ck]at|cat(?:egory)?[ _]?(?:links?|ls?|with count)?", re.I)
_LIST_TEMPLATE = re.compile(r"cats|ubl|[a-z ]*list", re.I)
_PAGE_TEMPLATE = re.compile(r"la|pagelinks|article|no ?redirect|-r", re.I)
_OTHER_PAGE = re.compile(r"[/:#]|\.\./|[^:]++:[^/]*+/")
_BANNER_PAGES = ("header", "intro", "doc")
_URL = re.compile(r"\[(?:https?:)?//([^\s\[\]]++)[^\[\]]*+\]|\bhttps?://([^\s\[\]<>|]++)", re.I)
_SIGNED_AT = re.compile(r"\b\d\d?[:.]\d\d[, ][^()\[\]|]{6,32}+\([A-Z]{2,5}\)|~{3,5}")
_SENTENCE_END = re.compile(r"[.!?](?:\s|$)|[。！？]")


@dataclass(frozen=True, slots=True)
class Line:
    typed: str
    in_table: bool = False

    @property
    def is_talk(self) -> bool:
        """A banner, a heading or an indented sentence. It may name a category, but need not."""
        if template := _TEMPLATE.fullmatch(self.typed):
            return not (_CATEGORY_TEMPLATE.fullmatch(template[1].strip()) or _is_transclusion(template))
        if _HEADING.match(self.typed):
            return True
        if self.typed.startswith("|") and not self.in_table:  # an argument of a banner
            return True
        is_sentence = bool(_SENTENCE_END.search(self.typed)) or len(self.typed.split()) > _REMARK_WORDS + 1
        return self.typed.startswith(":") and is_sentence


def read_lines(text: str) -> tuple[list[Line], Damage | None]:
    """The distinct lines that may be items, and why they may not be all."""
    shown, is_whole = without_comments(text)
    # People put <nowiki> round a wildcard to keep its star from becoming a bullet.
    shown = _TAG.sub("", _NEW_ITEM.sub("\n", _STRUCK.sub("", shown)))
    typed_lines = shown.split("\n")
    lines = list(dict.fromkeys(_items(typed_lines[:MAX_LINES])))
    readable = [line for line in lines if len(line.typed) <= MAX_LINE_CHARACTERS]
    if len(typed_lines) > MAX_LINES or len(readable) < len(lines):
        return readable, Damage.TOO_LONG
    return readable, None if is_whole else Damage.UNCLOSED_COMMENT


def without_comments(text: str) -> tuple[str, bool]:
    """The text, and whether each comment was closed before the next began. What an open one would hide is kept."""
    shown, *comments = text.split("<!--")
    pieces = [shown]
    for comment in comments:
        inside, end, after = comment.partition("-->")
        pieces.append(after if end else f"\n{inside}")
    return "".join(pieces), all("-->" in comment for comment in comments)


def _items(typed_lines: list[str]) -> Iterator[Line]:
    """A table's row is one item, however many lines it takes."""
    in_table = False
    cells: list[str] = []
    for typed in map(str.strip, typed_lines):
        if in_table and typed.startswith("|") and not typed.startswith(("|-", "|}", "|+")):
            cells += [_CELL_STYLE.sub("", cell).strip() for cell in typed[1:].split("||")]
            continue
        yield from _row(cells)
        cells = []
        if typed.lstrip(":").startswith(("{|", "|}")):
            in_table = "{|" in typed
        elif in_table and typed.startswith("!"):
            cells = [link[0] for link in LINK.finditer(typed)]  # a row's heading may be its subject
        elif _HEADING.match(typed) or (in_table and typed.startswith("|")):  # or a table's caption
            yield from [Line(f"== {typed.strip('=|+ ')} ==")] if LINK.search(typed) else []
        elif typed and not _NOT_AN_ITEM.match(typed):
            yield Line(typed)
    yield from _row(cells)


def _row(cells: list[str]) -> Iterator[Line]:
    if any(cells):
        yield Line(" | ".join(filter(None, cells)), in_table=True)


def plain_item(line: Line, site: SiteInfo) -> str:
    """`* {{Cl|Fish}} too broad ~~~~` gives `[[:Category:Fish]] too broad`."""
    item = line.typed if line.in_table else _MARKERS.sub("", line.typed, count=1)
    item = item.strip("=") if _HEADING.match(item) else item
    item = _TEMPLATE.sub(lambda call: _template_as_link(call, site), item)
    item = _URL.sub(_url_as_link, item)
    item = LINK.sub(lambda link: REMARK if _is_signature(link, site) else f"[[{link[1]}]]", item)
    return _SIGNED_AT.sub(REMARK, item).strip(" \t—").removesuffix("}}").rstrip(" \t—")


def _template_as_link(call: re.Match[str], site: SiteInfo) -> str:
    name = call[1].strip()
    arguments = [argument.strip().removeprefix("1=") for argument in (call[2] or "").split("|")]
    unnamed = [argument for argument in arguments if argument and "=" not in argument]
    if _is_transclusion(call):
        return call[0]
    if not unnamed:
        return REMARK
    subject = unnamed[0]
    if "[[" in subject:
        return f"{REMARK}{call[2]}"
    if _LIST_TEMPLATE.fullmatch(name):
        return " ".join(_category_as_link(argument, site) for argument in unnamed)
    if _PAGE_TEMPLATE.fullmatch(name):
        return f"[[{subject}]]"
    # Each wiki has its own names for these templates, so one that opens the item is taken for one.
    if _CATEGORY_TEMPLATE.fullmatch(name) or not call.start() or name.capitalize() == site.namespaces.get(CATEGORY):
        return _category_as_link(subject, site)
    return REMARK


def _is_transclusion(call: re.Match[str]) -> bool:
    """Another page or a parser function in the place of an item. It may hold entries, which the bot cannot see."""
    name = call[1].strip()
    return not call.start() and bool(_OTHER_PAGE.match(name)) and not name.lower().endswith(_BANNER_PAGES)


def _category_as_link(name: str, site: SiteInfo) -> str:
    return f"[[:Category:{site.category(name) or name}]]"


def _url_as_link(url: re.Match[str]) -> str:
    address = (url[1] or url[2].rstrip(".,;")).partition("#")[0]
    if "(" not in address:  # as MediaWiki ends a bare URL
        address = address.rstrip(")")
    path, _, query = address.partition("/")[2].partition("?")
    title = parse_qs(query).get("title", [unquote(re.sub(r"^(?:.*?index\.php/|(?:.*?/)??wiki/)", "", path))])[0]
    return f"[[:{title}]]" if title else REMARK


def _is_signature(link: re.Match[str], site: SiteInfo) -> bool:
    title = site.parse(link[1]) if link.start() else None
    if title is None:
        return False
    return title.namespace == _SPECIAL or (title.namespace in (USER, USER + 1) and "/" not in title.name)
