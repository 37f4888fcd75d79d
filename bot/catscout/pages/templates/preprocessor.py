"""Matches braces and brackets by the rules of MediaWiki's preprocessor (Preprocessor_Hash.php), in linear time.

`{{Fish|sea=[[North Sea|north]]}}` becomes `Call(["Fish"], [Part(["sea"], ["[[North Sea|north]]"])])`.
"""

import re
from dataclasses import dataclass, field

from catscout.pages.wikitext import CONTAINERS

MAX_TOKENS = 100_000  # a long article has a few thousand


class TooComplex(Exception):
    """One of the limits on following templates was passed."""


@dataclass(slots=True)
class Part:
    """What stands between two pipes."""

    name: Nodes | None  # before its first "=", if it has one
    value: Nodes

    def whole(self) -> Nodes:
        return self.value if self.name is None else [*self.name, "=", *self.value]


@dataclass(slots=True)
class Call:
    """A template, variable or parser function."""

    name: Nodes
    arguments: list[Part]
    matters: bool | None = None  # remembered by Library.matters


@dataclass(slots=True)
class Parameter:
    name: Nodes
    default: Nodes | None


@dataclass(slots=True)
class Link:
    """One that holds braces or other links. Others stay part of the text."""

    content: Nodes


@dataclass(slots=True)
class Container:
    """An extension tag such as <ref>."""

    name: str
    content: Nodes


type Node = str | Call | Parameter | Link | Container
type Nodes = list[Node]

_PLAIN_LINK = r"\[\[(?!\[)[^\[\]{}<]*+\]\]"
_SINGLE = r"\{(?!\{)|\}(?!\})|\[(?!\[)|\](?!\])"
_OTHER_TAG = rf"<(?!(?i:{CONTAINERS})[\s>])"
_CONTAINER = re.compile(rf"<({CONTAINERS})(?:\s[^<>]*+)?(?<!/)>", re.I)
_BRACKETS = re.compile(r"\{++|\}{1,3}+|\[++|\]{1,2}+|.", re.S)


def _text_without(special: str) -> re.Pattern[str]:
    return re.compile(rf"(?:[^{{}}\[\]<{special}]++|{_PLAIN_LINK}|{_SINGLE}|{_OTHER_TAG})++")


_TEXT = _text_without("")
_TEXT_IN_VALUE = _text_without("|")
_TEXT_IN_NAME = _text_without("|=")


@dataclass(slots=True)
class _Open:
    """A run of opening braces or brackets that is not yet closed."""

    bracket: str
    count: int
    parts: list[Part] = field(default_factory=lambda: [Part(None, [])])

    def text_pattern(self) -> re.Pattern[str]:
        if self.bracket != "{":
            return _TEXT
        return _TEXT_IN_NAME if len(self.parts) > 1 and self.parts[-1].name is None else _TEXT_IN_VALUE

    def as_text(self) -> Nodes:
        nodes: Nodes = [self.bracket * self.count, *self.parts[0].value]
        for part in self.parts[1:]:
            nodes += ["|", *part.whole()]
        return nodes


def parse(shown: str) -> Nodes:
    """The tree of text from which comments and opaque tags have been taken."""
    return _Parser(shown).parse(0, len(shown))


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = 0

    def parse(self, position: int, end: int) -> Nodes:
        stack = [_Open("", 0)]
        never_closed: set[str] = set()
        while position < end:
            self._tokens += 1
            if self._tokens > MAX_TOKENS:
                raise TooComplex
            top = stack[-1]
            if text := top.text_pattern().match(self._text, position, end):
                top.parts[-1].value.append(text[0])
                position = text.end()
            elif self._text[position] == "<":
                position = self._take_container(top.parts[-1].value, position, end, never_closed)
            elif token := _BRACKETS.match(self._text, position, end):
                position += _take_token(stack, token[0])
        return [node for unclosed in stack for node in unclosed.as_text() if node]

    def _take_container(self, nodes: Nodes, position: int, end: int, never_closed: set[str]) -> int:
        opening = _CONTAINER.match(self._text, position, end)
        if opening and (name := opening[1].lower()) not in never_closed:
            if closing := re.compile(rf"</{name}\s*+>", re.I).search(self._text, opening.end(), end):
                nodes.append(Container(name, self.parse(opening.end(), closing.start())))
                return closing.end()
            never_closed.add(name)
        nodes.append("<")
        return position + 1


def _take_token(stack: list[_Open], token: str) -> int:
    """Returns how many of its characters were used."""
    top = stack[-1]
    if token[0] in "{[":
        stack.append(_Open(token[0], len(token)))
    elif token == "|":
        top.parts.append(Part(None, []))
    elif token == "=":
        top.parts[-1] = Part(top.parts[-1].value, [])
    elif (top.bracket, token[0]) in (("{", "}"), ("[", "]")):
        return _close(stack, min(len(token), top.count))
    else:
        top.parts[-1].value.append(token)
    return len(token)


def _close(stack: list[_Open], count: int) -> int:
    """Closes the innermost `count` brackets of a run. Those before them stay open, around the new node."""
    top = stack.pop()
    name = top.parts[0].value
    arguments = top.parts[1:]
    node: Node
    if top.bracket == "[":
        node = Link(name)
    elif count == len("}}}"):
        node = Parameter(name, arguments[0].whole() if arguments else None)
    else:
        node = Call(name, arguments)
    remaining = top.count - count
    if remaining > 1:
        stack.append(_Open(top.bracket, remaining))
    elif remaining:
        stack[-1].parts[-1].value.append(top.bracket)
    stack[-1].parts[-1].value.append(node)
    return count
