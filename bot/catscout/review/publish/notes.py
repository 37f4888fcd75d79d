"""Keeps an editor's note from affecting anything but its own cell.

Whatever the note leaves open, or closes without having opened, is written so that it shows as text.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from catscout.pages.page import CATEGORY
from catscout.pages.site import SiteInfo
from catscout.pages.wikitext import hidden_spans
from catscout.review.markup import defuse, entity

_TRANSCLUSION_TAG = re.compile(r"<(?=/?(?:includeonly|noinclude|onlyinclude)\b)", re.I)
_COMMENT_OPENING = re.compile(r"<(?=!--)")
_REVIEW_ATTRIBUTE = re.compile(r' (?:(?:class|id)="catscout|data-(?:page|title|category|found)=")[^"\n]{0,2000}+"')
_BRACKET = re.compile(r"<(/?)([a-z][a-z0-9]*+)([^<>]*+>)?|\{\{|\}\}|\[\[|\]\]", re.I)
_OPENED_BY = frozendict({"}}": "{{", "]]": "[["})
_NEED_NO_END = frozenset({"br", "hr", "wbr"})
_TABLE_TAGS = frozenset({"table", "caption", "tbody", "tr", "td", "th"})
# Table syntax at the start of a line, a switch such as __INDEX__, and the start of a language converter's rule.
_ACTS_AT_A_DISTANCE = re.compile(r"^[ \t:\0]*+([|!]|\{\||\{\{!)|(__|＿＿)[^\W_]{1,40}+_?+\w|-(\{)(?!\{)", re.M)
_LINK = re.compile(r"\[\[(?= *+([^\[\]|:\n]++:[^\[\]|\n]++))")


def contained(note: str, site: SiteInfo) -> str:
    note = _REVIEW_ATTRIBUTE.sub("", defuse(note))  # a struck suggestion is a remark, and no longer a suggestion
    note = _TRANSCLUSION_TAG.sub(entity, note)
    note = _without_open_comments(note)
    shown = _blank_hidden(note)
    characters = list(note)
    for position in (*_unpaired(shown), *_far_reaching(shown)):
        characters[position] = f"&#{ord(note[position])};"
    for link in _LINK.finditer(shown):
        title = site.parse(link[1])
        if title and title.namespace == CATEGORY:  # it is meant as a link, and would file the report
            characters[link.start() + 1] += ":"
    return "".join(characters)


def _without_open_comments(note: str) -> str:
    """No comment that starts after the last "-->", or overlaps it, has an end."""
    start = max(0, note.rfind("-->") - len("<!-"))
    return note[:start] + _COMMENT_OPENING.sub(entity, note[start:])


def _blank_hidden(note: str) -> str:
    """The note with NUL in the place of comments and of tags such as nowiki, so that positions stay the same."""
    characters = list(note)
    for span in hidden_spans(note):
        characters[span.start : span.end] = "\0" * (span.end - span.start)
    return "".join(characters)


def _unpaired(shown: str) -> Iterator[int]:
    """Where the tags and brackets stand that have no partner."""
    opened: dict[str, list[int]] = defaultdict(list)
    for bracket in _BRACKET.finditer(shown):
        tag = (bracket[2] or "").lower()
        name = tag or _OPENED_BY.get(bracket[0], bracket[0])
        closes = bool(bracket[1]) or bracket[0] in _OPENED_BY
        if tag and (not bracket[3] or tag in _TABLE_TAGS):
            yield bracket.start()
        elif tag in _NEED_NO_END:
            continue
        elif not closes:
            opened[name].append(bracket.start())
        elif opened[name]:
            opened[name].pop()
        else:
            yield from _escaped_part(name, bracket.start())
    for name, positions in opened.items():
        for position in positions:
            yield from _escaped_part(name, position)


def _escaped_part(name: str, start: int) -> range:
    """A tag's first character, or both of a double bracket."""
    return range(start, start + (1 if name.isalnum() else 2))


def _far_reaching(shown: str) -> Iterator[int]:
    for match in _ACTS_AT_A_DISTANCE.finditer(shown):
        yield match.start(match.lastindex or 0)
