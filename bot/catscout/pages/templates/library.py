"""A wiki's templates, and which of them can do anything to a page's categories."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from catscout.languages.conventions import Role
from catscout.pages.page import CATEGORY, MODULE, TEMPLATE
from catscout.pages.site import OTHER_FUNCTIONS, SiteInfo, Title
from catscout.pages.templates.preprocessor import Call, Container, Link, Node, Nodes, Parameter, TooComplex, parse

MAX_DEPTH = 100  # of calls and parameters within each other; MediaWiki's limit too
MAX_REDIRECTS = 2  # as in MediaWiki
ROLES: tuple[Role, ...] = ("category_redirect", "disambiguation", "soft_redirect")

_FUNCTIONS_WITH_HASH = ("if", "ifeq", "iferror", "ifexist", "ifexpr", "expr", "switch", "tag", "invoke")
_FUNCTIONS = ("lc", "uc", "lcfirst", "ucfirst", "ns", "defaultsort", "displaytitle", "subst", "safesubst")
_FUNCTIONS_WITHOUT_HASH = (*_FUNCTIONS, *OTHER_FUNCTIONS)
_VARIABLES = (
    *("!", "=", "namespace", "namespacenumber"),
    *("pagename", "fullpagename", "basepagename", "rootpagename", "subpagename"),
)
_CACHED_NAMES = 20_000
_CACHED_TREES = 500


@dataclass(frozen=True, slots=True)
class Template:
    """A template or Lua module, as a model keeps it."""

    text: str | None = None  # what is transcluded; None for a redirect, a module, or a text too long to keep
    redirect: str | None = None  # the target's name
    matters: bool = False  # it, or something that it uses, holds a category link or a switch that we read
    role: Role | None = None


@dataclass(frozen=True, slots=True)
class Function:
    """A parser function or variable, by MediaWiki's key for it. The key is empty for one that we do not know."""

    key: str
    argument: str | None  # after the colon


class Library:
    """Finds what a call's name means. Without lookups, it knows only the names that the language's conventions list."""

    def __init__(
        self,
        site: SiteInfo,
        lookup: Callable[[Title], Template | None] = lambda title: None,
        exists: Callable[[Title], bool | None] = lambda title: None,
    ) -> None:
        self.site = site
        self.exists = exists  # None where that is not known
        self.lookup = lru_cache(_CACHED_NAMES)(lookup)
        self.callee = lru_cache(_CACHED_NAMES)(self._callee)
        self.name_matters = lru_cache(_CACHED_NAMES)(self._name_matters)
        self.listed_role = lru_cache(_CACHED_NAMES)(self._listed_role)
        self.tree = lru_cache(_CACHED_TREES)(parse)
        self._roles = {role: site.conventions.templates(role) for role in ROLES}
        self._variables = {word: key for key in _VARIABLES for word in site.words(key)}
        self._functions = {word.rstrip(":").lower(): key for key in _FUNCTIONS_WITHOUT_HASH for word in site.words(key)}
        self._functions |= {f"#{word.lower()}": key for key in _FUNCTIONS_WITH_HASH for word in site.words(key)}
        self.defaults = frozenset(word.lower() for word in site.words("default"))
        self.switches = (*site.words("hiddencat"), *site.words("disambiguation"))
        prefixes = "|".join(map(re.escape, site.prefixes_of(CATEGORY)))
        self.category_prefix = re.compile(rf"(?<![:\w])(?:{prefixes})[ _]{{0,9}}:", re.I)

    def mentions_category(self, text: str) -> bool:
        """Whether it holds "Category:" without a colon before it, or a switch such as __HIDDENCAT__."""
        if ":" in text and self.category_prefix.search(text):
            return True
        return "__" in text and any(switch in text for switch in self.switches)

    def redirects_from(self, title: Title) -> list[tuple[str, Template | None]]:
        """The template of this title, and those that it redirects to."""
        chain = [(title.name, self.lookup(title))]
        while (template := chain[-1][1]) and template.redirect and len(chain) <= MAX_REDIRECTS:
            chain.append((template.redirect, self.lookup(Title(TEMPLATE, template.redirect))))
        return chain

    def matters(self, nodes: Nodes, depth: int = 0) -> bool:
        """False if expanding them cannot file a page, unless a parameter brings a category along."""
        return any(self._node_matters(node, depth + 1) for node in nodes)

    def _node_matters(self, node: Node, depth: int) -> bool:
        if isinstance(node, str):
            return self.mentions_category(node)
        if depth > MAX_DEPTH:
            raise TooComplex
        if not isinstance(node, Call):
            return self.matters(children(node), depth)
        if node.matters is None:
            name = self.static_name(node)
            node.matters = name is None or self.name_matters(name) or self.matters(children(node), depth)
        return node.matters

    def static_name(self, call: Call) -> str | None:
        """As much of its name as tells what it calls, or None if only expanding it can tell."""
        names = [_as_written(node) for node in call.name]
        if None not in names:
            return "".join(filter(None, names)).strip()
        start = "".join(filter(None, names[: names.index(None)])).strip()
        callee = self.callee(start)
        return start if isinstance(callee, Function) and callee.argument is not None else None

    def _name_matters(self, name: str) -> bool:
        callee = self.callee(name)
        if isinstance(callee, Function) and callee.key == "ns":
            return self.site.namespace_number(callee.argument or "") == CATEGORY
        title = self.page_used_by(callee)
        if title is None:
            return False
        if title.namespace not in (TEMPLATE, MODULE):
            return True  # another page, which may bring its categories along
        template = self.lookup(title)
        return template.matters if template else self.listed_role(title.name) is not None

    def page_used_by(self, callee: Function | Title | None) -> Title | None:
        if not isinstance(callee, Function):
            return callee
        title = self.site.parse(callee.argument or "") if callee.key == "invoke" else None
        return Title(MODULE, title.name) if title else None

    def _listed_role(self, name: str) -> Role | None:
        return next((role for role, names in self._roles.items() if name in names), None)

    def _callee(self, name: str) -> Function | Title | None:
        """None for a name that is no valid title, so that the call stays text."""
        prefix, colon, rest = name.partition(":")
        if self._functions.get(prefix.lower()) in ("subst", "safesubst") and colon:
            name = rest.strip()
            prefix, colon, rest = name.partition(":")
        if not colon:
            if name in self._variables:
                return Function(self._variables[name], None)
        elif key := self._functions.get(prefix.lower()):
            return Function(key, rest.strip())
        elif prefix.startswith("#") or prefix in self._variables:
            return Function("", rest.strip())
        return self.site.parse(name, TEMPLATE)


def children(node: Call | Parameter | Link | Container) -> Nodes:
    if isinstance(node, Call):
        return [*node.name, *(child for part in node.arguments for child in (*(part.name or ()), *part.value))]
    if isinstance(node, Parameter):
        return [*node.name, *(node.default or ())]
    return node.content


def calls_in(nodes: Nodes) -> Iterator[Call]:
    """At any depth."""
    waiting = list(nodes)
    while waiting:
        node = waiting.pop()
        if isinstance(node, Call):
            yield node
        if not isinstance(node, str):
            waiting += children(node)


def _as_written(node: Node) -> str | None:
    """Templates that may be substituted start their calls with {{{|safesubst:}}}, which always gives its default."""
    if isinstance(node, Parameter) and not node.name and node.default is not None and len(node.default) <= 1:
        node = node.default[0] if node.default else ""
    return node if isinstance(node, str) else None
