"""Finds tags, category links and templates in wikitext as MediaWiki does, in linear time.

No pattern here can fail after scanning past the next place where it could start. Nothing recurses.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from catscout.pages.page import CATEGORY
from catscout.pages.site import SiteInfo

MAX_PAGE_CHARACTERS = 8 * 2**20  # four times MediaWiki's default limit

_OPAQUE = "nowiki|pre|syntaxhighlight|source|math|chem|ce|score|timeline|templatedata|graph|mapframe|hiero"
_HIDING = re.compile(rf"<(?:!--|({_OPAQUE}|includeonly)(?=[\s>]|/>)|(/?(?:noinclude|onlyinclude))(?=[\s>]|/>))", re.I)
_MARKER = "\x7f"  # stands for an opaque tag, and breaks a link around it
# MediaWiki cuts the text at each "[[" from the left, so an odd run of brackets opens no link.
_PREFIXED_LINK = re.compile(
    r"\[\[(?<!\[\[\[)(?:\[\[)*+([^\[\]{}|<>\n:&%]*+[:&%][^\[\]{}|\n\x7f]*+)(?:\|(?:(?!\[\[).)+?)?\]\]", re.S
)
_HTML_TAG = re.compile(r"</?(?:pre|span|div|small|big|su[bp]|br|code|[bisu])\b", re.I)  # other angle brackets are text
_TEMPLATE_NAME = re.compile(r"\{\{\s*+([^{}|\[\]<>\n]{1,255}+)\s*+(?=\||\}\})")


class Span(NamedTuple):
    """A comment, tag or template, by its place in the text."""

    name: str
    start: int
    end: int


def hidden_spans(text: str) -> Iterator[Span]:
    """Comments (named "!--") and the tags whose content is not read as wikitext, in order."""
    position, tag_end, last_tag_end = 0, -1, text.rfind(">")
    never_closed: set[str] = set()
    while opening := _HIDING.search(text, position):
        name, position = (opening[1] or opening[2] or "!--").lower(), opening.end()
        if name == "!--":
            end = text.find("-->", position)
            position = len(text) if end < 0 else end + 3
        elif position > last_tag_end:
            continue
        else:
            tag_end = text.index(">", position)
            position = tag_end + 1
            if opening[1] and text[tag_end - 1] != "/":
                closing = None if name in never_closed else _closing_tag(name).search(text, position)
                if not closing and name != "includeonly":
                    never_closed.add(name)
                    continue
                position = closing.end() if closing else len(text)
        yield Span(name, opening.start(), position)


@cache
def _closing_tag(name: str) -> re.Pattern[str]:
    return re.compile(rf"</{name}\s*+>", re.I)


def visible(text: str) -> str:
    """The text that MediaWiki goes on to read as wikitext."""
    pieces, position = [], 0
    for span in hidden_spans(text):
        pieces += [text[position : span.start], "" if span.name == "!--" or "include" in span.name else _MARKER]
        position = span.end
    return "".join([*pieces, text[position:]])


def split_categories(shown: str, site: SiteInfo) -> tuple[list[str], str]:
    """The categories that visible text links itself into, and the text without those links."""
    names: dict[str, None] = {}

    def take(link: re.Match[str]) -> str:
        title = site.parse(link[1]) if site.may_be_category_link(link[1]) else None
        if title is None or title.namespace != CATEGORY or _HTML_TAG.search(link[1]):
            return link[0]
        names[title.name] = None
        return ""

    rest = _PREFIXED_LINK.sub(take, shown)
    return list(names), rest


def category_links(text: str, site: SiteInfo) -> list[str]:
    return split_categories(visible(text), site)[0]


def templates(shown: str) -> list[Span]:
    """The closed templates of visible text, nested ones too, inner before outer. Names are as typed."""
    found, opened = [], []
    opening, closing = shown.find("{{"), shown.find("}}")  # several times faster than a pattern
    while closing >= 0:
        if 0 <= opening < closing:
            opened.append(opening)
            opening = shown.find("{{", opening + 2)
            continue
        if opened:
            name = _TEMPLATE_NAME.match(shown, start := opened.pop())
            found.append(Span(name[1].rstrip() if name else "", start, closing + 2))
        closing = shown.find("}}", closing + 2)
    return found
