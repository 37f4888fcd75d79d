"""Finds tags, category links and templates in wikitext as MediaWiki does, in linear time.

No pattern here can fail after scanning past the next place where it could start.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from catscout.pages.site import SiteInfo

MAX_PAGE_CHARACTERS = 8 * 2**20  # four times MediaWiki's default limit
MAX_LINK_TARGET = 255
MARKER = "\x7f"  # stands for an opaque tag, and breaks a link around it
COMMENT = "!--"

# Extension tags whose content is not wikitext, and those whose content is parsed as wikitext of its own.
_OPAQUE = "nowiki|pre|syntaxhighlight|source|math|chem|ce|score|timeline|templatedata|graph|mapframe|maplink|hiero"
CONTAINERS = (
    "references|ref|poem|gallery|indicator|imagemap|inputbox|categorytree|charinsert|langconvert|quiz"
    "|dynamicpagelist|dpl|tabber|infobox"
)
_CONTAINER_END = re.compile(rf"</(?:{CONTAINERS})\s*+>", re.I)
_NAME_END = r"(?=[\s>]|/>)"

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


class _Openings(NamedTuple):
    """Patterns for where something hidden begins. The second also finds containers."""

    quick: re.Pattern[str]
    exact: re.Pattern[str]

    @classmethod
    def of(cls, dropped_whole: str, dropped_tags: str) -> _Openings:
        def after_bracket(elements: str) -> str:
            return rf"(?:!--|({elements}){_NAME_END}|(/?(?:{dropped_tags})){_NAME_END})"

        hiding = f"{_OPAQUE}|{dropped_whole}"
        quick = re.compile(f"<(?!/?ref|br){after_bracket(hiding)}", re.I)  # the commonest tags are ruled out first
        return cls(quick, re.compile(f"<{after_bracket(f'{hiding}|{CONTAINERS}')}", re.I))


_ON_THE_PAGE = _Openings.of("includeonly", "noinclude|onlyinclude")
_TRANSCLUDED = _Openings.of("noinclude", "includeonly")
_CONTAINER_NAMES = frozenset(CONTAINERS.split("|"))


def hidden_spans(text: str, openings: _Openings = _ON_THE_PAGE) -> Iterator[Span]:
    """Comments (named "!--") and the tags whose content is not read as wikitext, in order."""
    spans = list(_scan(text, openings.quick, 0, len(text)))
    # What is left open inside <ref> ends with it. That is rare, and a look at every <ref> would be slow.
    if any(_CONTAINER_END.search(text, span.start, span.end) for span in spans):
        return _scan(text, openings.exact, 0, len(text))
    return iter(spans)


def _scan(text: str, openings: re.Pattern[str], position: int, end: int) -> Iterator[Span]:
    """This recurses at most once for each kind of container, since none can close inside another of its kind."""
    last_tag_end = text.rfind(">", position, end)
    never_closed: set[str] = set()
    while opening := openings.search(text, position, end):
        name = (opening[1] or opening[2] or COMMENT).lower()
        position = opening.end()
        if name == COMMENT:
            comment_end = text.find("-->", position, end)
            position = end if comment_end < 0 else comment_end + len("-->")
        elif position > last_tag_end:
            continue
        else:
            position = text.index(">", position) + 1
            has_content = opening[1] and text[position - 2] != "/"
            if has_content and name in never_closed:
                continue
            if has_content and (closing := _closing_tag(name).search(text, position, end)):
                if name in _CONTAINER_NAMES:
                    yield from _scan(text, openings, position, closing.start())
                position = closing.end()
            elif has_content and "include" in name:
                position = end
            elif has_content:
                never_closed.add(name)
                continue
        if name not in _CONTAINER_NAMES:
            yield Span(name, opening.start(), position)


@cache
def _closing_tag(name: str) -> re.Pattern[str]:
    return re.compile(rf"</{name}\s*+>", re.I)


def visible(text: str) -> str:
    """The text that MediaWiki goes on to read as wikitext."""
    return _without_hidden(text, _ON_THE_PAGE)


def transcluded(text: str) -> str:
    """The same for a template, as the pages that use it get it."""
    if "<onlyinclude>" in text and "</onlyinclude>" in text:
        sections = re.findall(r"<onlyinclude>(.*?)(?:</onlyinclude>|\Z)", text, re.S)
        return "".join(_without_hidden(section, _TRANSCLUDED) for section in sections)
    return _without_hidden(text, _TRANSCLUDED)


def _without_hidden(text: str, openings: _Openings) -> str:
    pieces = []
    position = 0
    for span in hidden_spans(text, openings):
        pieces.append(text[position : span.start])
        if span.name != COMMENT and "include" not in span.name:
            pieces.append(MARKER)
        position = span.end
    pieces.append(text[position:])
    return "".join(pieces)


def split_categories(shown: str, site: SiteInfo) -> tuple[list[str], str]:
    """The categories that visible text links itself into, and the text without those links."""
    names: dict[str, None] = {}

    def take(link: re.Match[str]) -> str:
        name = site.linked_category(link[1])
        if name is None or ("<" in link[1] and _HTML_TAG.search(link[1])):
            return link[0]
        names[name] = None
        return ""

    rest = _PREFIXED_LINK.sub(take, shown)
    return list(names), rest


def category_links(text: str, site: SiteInfo) -> list[str]:
    return split_categories(visible(text), site)[0]


def templates(shown: str) -> list[Span]:
    """The closed templates of visible text, nested ones too, inner before outer. Names are as typed."""
    spans = []
    unclosed = []
    opening = shown.find("{{")  # several times faster than a pattern
    closing = shown.find("}}")
    while closing >= 0:
        if 0 <= opening < closing:
            unclosed.append(opening)
            opening = shown.find("{{", opening + 2)
            continue
        if unclosed:
            start = unclosed.pop()
            name = _TEMPLATE_NAME.match(shown, start)
            spans.append(Span(name[1].rstrip() if name else "", start, closing + 2))
        closing = shown.find("}}", closing + 2)
    return spans


def outermost(spans: list[Span]) -> list[Span]:
    """Of what `templates` found, those that are inside no other, in order."""
    outer: list[Span] = []
    for span in reversed(spans):
        if not outer or span.end <= outer[-1].start:
            outer.append(span)
    return outer[::-1]
