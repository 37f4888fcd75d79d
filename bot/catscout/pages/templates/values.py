"""Works out the text that templates and parser functions give, as far as it can be known offline."""

import html
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from catscout.pages.page import TEMPLATE
from catscout.pages.site import Title
from catscout.pages.templates import expression
from catscout.pages.templates.library import MAX_DEPTH, Function, Library
from catscout.pages.templates.preprocessor import Call, Container, Link, Nodes, Parameter, Part, TooComplex
from catscout.pages.wikitext import MARKER

MAX_STEPS = 50_000  # for one page: a step is a node, or a hundred characters
UNKNOWN = "\x01"  # stands for text that only the wiki can work out; no title may hold it
CONDITIONS = frozenset(["if", "ifeq", "iferror", "ifexist", "ifexpr", "switch"])

_CHARACTERS_PER_STEP = 100
_ERROR = '<strong class="error"></strong>'
_IS_ERROR = re.compile(r'<(?:strong|span|p|div)\s[^<>]{0,200}?class="[^"<>]{0,200}?\berror\b')
_NUMBER = re.compile(r"[+-]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]++)?")


@dataclass(slots=True)
class Argument:
    nodes: Nodes
    is_named: bool  # a named one is trimmed
    text: str | None = None  # once it has been worked out


@dataclass(slots=True)
class Frame:
    """One use of a template. The page itself is the frame without a caller."""

    template: str = ""
    caller: Frame | None = None
    arguments: dict[str, Argument] = field(default_factory=dict)
    brings_categories: bool = False  # an argument may hold one

    def is_within(self, template: str) -> bool:
        frame: Frame | None = self
        while frame and frame.template != template:
            frame = frame.caller
        return frame is not None


class Values:
    """For one page. Raises TooComplex past its limits."""

    def __init__(self, library: Library, title: Title) -> None:
        self._library = library
        self._title = title
        self._steps = 0
        self._depth = 0
        self._parsed: set[str] = set()

    def spend(self, steps: int, text: str = "") -> None:
        self._steps += steps + len(text) // _CHARACTERS_PER_STEP
        if self._steps > MAX_STEPS or self._depth > MAX_DEPTH:
            raise TooComplex

    @contextmanager
    def deeper(self) -> Iterator[None]:
        self._depth += 1
        self.spend(1)
        yield
        self._depth -= 1

    def tree(self, name: str, text: str) -> Nodes:
        """Parsing is paid for once a page, cached or not, so that a result never depends on the pages before it."""
        if name not in self._parsed:
            self._parsed.add(name)
            self.spend(text.count("|") + text.count("{{"), text)
        return self._library.tree(text)

    def frame(self, template: str, call: Call, caller: Frame) -> Frame:
        frame = Frame(template, caller)
        position = 0
        self.spend(len(call.arguments))
        for part in call.arguments:
            if part.name is None:
                position += 1
                frame.arguments[str(position)] = Argument(part.value, is_named=False)
            else:
                frame.arguments[self.text(part.name, caller).strip()] = Argument(part.value, is_named=True)
        return frame

    def argument(self, name: str, frame: Frame) -> str | None:
        argument = frame.arguments.get(name)
        if argument is None or frame.caller is None:
            return None
        if argument.text is None:
            text = self.text(argument.nodes, frame.caller)
            argument.text = text.strip() if argument.is_named else text
        return argument.text

    def text(self, nodes: Nodes, frame: Frame) -> str:
        pieces = []
        for node in nodes:
            if isinstance(node, str):
                piece = node
            else:
                with self.deeper():
                    piece = self._node_text(node, frame)
            self.spend(1, piece)
            pieces.append(piece)
        return "".join(pieces)

    def _node_text(self, node: Call | Parameter | Link | Container, frame: Frame) -> str:
        if isinstance(node, Container):
            return MARKER
        if isinstance(node, Link):
            return f"[[{self.text(node.content, frame)}]]"
        name = self.text(node.name, frame).strip()
        if isinstance(node, Call):
            return self._call_text(name, node, frame)
        if UNKNOWN in name:
            return UNKNOWN
        if (argument := self.argument(name, frame)) is not None:
            return argument
        return f"{{{{{{{name}}}}}}}" if node.default is None else self.text(node.default, frame)

    def _call_text(self, name: str, call: Call, frame: Frame) -> str:
        callee = self._library.callee(name)
        if isinstance(callee, Function):
            return self.function_text(callee, call, frame)
        if callee is None:
            return UNKNOWN if UNKNOWN in name else f"{{{{{name}}}}}"
        target, template = self._library.redirects_from(callee)[-1]
        if callee.namespace != TEMPLATE or template is None or template.text is None:
            return UNKNOWN
        if frame.is_within(target):
            return _ERROR
        return self.text(self.tree(target, template.text), self.frame(target, call, frame))

    def function_text(self, function: Function, call: Call, frame: Frame) -> str:
        if function.key in CONDITIONS:
            branch = self.branch(function, call.arguments, frame)
            return UNKNOWN if branch is None else self.text(branch, frame).strip()
        if function.argument is None:
            return self._variable(function.key)
        return self._applied(function.key, function.argument)

    def _variable(self, key: str) -> str:
        site = self._library.site
        name = self._title.name
        if key in ("basepagename", "rootpagename", "subpagename"):
            return UNKNOWN if "/" in name else name  # a dump does not say which namespaces have subpages
        return {
            "!": "|",
            "=": "=",
            "namespace": site.prefix(self._title.namespace),
            "namespacenumber": str(self._title.namespace),
            "pagename": name,
            "fullpagename": site.full(self._title),
        }[key]

    def _applied(self, key: str, argument: str) -> str:
        match key:
            case "lc":
                return argument.lower()
            case "uc":
                return argument.upper()
            case "lcfirst":
                return argument[:1].lower() + argument[1:]
            case "ucfirst":
                return argument[:1].upper() + argument[1:]
            case "defaultsort" | "displaytitle":
                return ""
            case "expr":
                return _calculated(argument)
            case "ns" if (number := self._library.site.namespace_number(argument)) is not None:
                # A dump may leave namespaces out, and those must not pass for the main one.
                return self._library.site.prefix(number) or (f"Namespace {number}" if number else "")
        return UNKNOWN

    def branch(self, condition: Function, parts: list[Part], frame: Frame) -> Nodes | None:
        """What a conditional function goes on to expand, or None if only the wiki can tell."""
        test = condition.argument or ""
        if condition.key == "switch":
            return None if UNKNOWN in test else self._case(test, parts, frame)
        if condition.key == "ifeq":
            other = self.text(_part(parts, 0), frame)
            return None if UNKNOWN in test + other else _part(parts, 1 if _are_equal(test, other) else 2)
        if condition.key == "if" and test.replace(UNKNOWN, "").strip():
            return _part(parts, 0)
        if condition.key == "ifexpr":
            test = _calculated(test)
        if UNKNOWN in test:
            return None
        match condition.key:
            case "iferror" if _IS_ERROR.search(test):
                return _part(parts, 0)
            case "iferror":
                return _part(parts, 1) if len(parts) > 1 else [test]
            case "ifexpr":
                return [_ERROR] if test == _ERROR else _part(parts, 1 if test in ("", "0", "-0") else 0)
            case "ifexist" if title := self._library.site.parse(test):
                exists = self._library.exists(title)
                return None if exists is None else _part(parts, 0 if exists else 1)
        return _part(parts, 1)

    def _case(self, test: str, parts: list[Part], frame: Frame) -> Nodes | None:
        """A case without "=" falls through to the next result; if it stands last, it is the default."""
        default: Nodes = []
        has_matched = False
        next_is_default = False
        for part in parts:
            label = self.text(part.value if part.name is None else part.name, frame).strip()
            if UNKNOWN in label and not has_matched and (part.name is not None or part is not parts[-1]):
                return None
            has_matched = has_matched or _are_equal(test, label)
            next_is_default = next_is_default or label.lower() in self._library.defaults
            if part.name is not None and has_matched:
                return part.value
            if part.name is not None and next_is_default:
                default = part.value
                next_is_default = False
        return parts[-1].value if parts and parts[-1].name is None else default


def _part(parts: list[Part], place: int) -> Nodes:
    return parts[place].whole() if place < len(parts) else []


def _are_equal(first: str, second: str) -> bool:
    """As PHP's == compares strings: as numbers, if both are."""
    first = html.unescape(first).strip()
    second = html.unescape(second).strip()
    if _NUMBER.fullmatch(first) and _NUMBER.fullmatch(second):
        return float(first) == float(second)
    return first == second


def _calculated(text: str) -> str:
    try:
        result = UNKNOWN if UNKNOWN in text else expression.evaluate(text)
    except expression.NotSupported:
        return UNKNOWN
    return _ERROR if result is None else result
