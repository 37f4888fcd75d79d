"""Walks a page and its templates along the branches that are taken, and notes what they do to the page."""

from dataclasses import dataclass, field

from catscout.languages.conventions import Role
from catscout.pages import wikitext
from catscout.pages.page import CATEGORY, TEMPLATE, Page
from catscout.pages.site import Title
from catscout.pages.templates.library import Function, Library, Template
from catscout.pages.templates.preprocessor import Call, Container, Link, Nodes, Parameter, Part, TooComplex, parse
from catscout.pages.templates.values import CONDITIONS, UNKNOWN, Frame, Values


@dataclass(slots=True)
class Effects:
    categories: dict[str, None] = field(default_factory=dict)  # in the order of their links
    possible: set[str] = field(default_factory=set)  # in branches that may or may not be taken
    unknown: bool = False  # something may add a category whose name cannot be worked out
    hidden: bool = False  # __HIDDENCAT__, also in a branch that only may be taken
    roles: set[Role] = field(default_factory=set)
    redirect: str | None = None  # the argument of a category redirect template, as typed
    templates: set[str] = field(default_factory=set)  # with the redirects that lead to them
    complete: bool = True  # False if a limit was passed


def expand(page: Page, shown: str, library: Library) -> Effects:
    """`shown` is the page's visible text. On a category's page every template is followed, since their names count."""
    walk = _Walk(library, Title(page.namespace, page.name))
    try:
        walk.nodes(parse(shown), Frame(), sure=True)
    except TooComplex:
        walk.effects.complete = False
        walk.effects.unknown = True
    return walk.effects


class _Walk:
    """`sure` is False within a branch that only may be taken."""

    def __init__(self, library: Library, title: Title) -> None:
        self.effects = Effects()
        self._library = library
        self._site = library.site
        self._values = Values(library, title)
        self._follows_all = title.namespace == CATEGORY
        self._references = 0

    def nodes(self, nodes: Nodes, frame: Frame, sure: bool) -> None:
        self._values.spend(len(nodes))
        for node in nodes:
            if isinstance(node, str):
                self._text(node, sure)
            elif self._follows_all or frame.brings_categories or self._library.matters([node]):
                with self._values.deeper():
                    self._node(node, frame, sure)

    def _node(self, node: Call | Parameter | Link | Container, frame: Frame, sure: bool) -> None:
        match node:
            case Call():
                self._call(node, frame, sure)
            case Parameter():
                self._parameter(node, frame, sure)
            case Link():
                self._link(node, frame, sure)
            case Container():
                self._references += node.name == "ref"
                self.nodes(node.content, frame, sure)
                self._references -= node.name == "ref"

    def _text(self, text: str, sure: bool) -> None:
        self._values.spend(text.count("[["), text)
        if "[[" in text:
            names = wikitext.split_categories(text, self._site)[0]
            if sure:
                self.effects.categories |= dict.fromkeys(names)
            else:
                self.effects.possible.update(names)
        if "__" in text:
            self.effects.hidden |= any(word in text for word in self._site.words("hiddencat"))
            if sure and any(word in text for word in self._site.words("disambiguation")):
                self.effects.roles.add("disambiguation")

    def _link(self, link: Link, frame: Frame, sure: bool) -> None:
        start = link.content[0] if link.content and isinstance(link.content[0], str) else ""
        if ("|" in start or ":" in start) and not self._library.category_prefix.match(start.lstrip()):
            self.nodes(link.content, frame, sure)  # the caption of a picture, say
            return
        text = self._values.text(link.content, frame)
        target = text.partition("|")[0].lstrip()
        if UNKNOWN in target and self._library.category_prefix.match(target):
            self._cannot_know()
        self._text(f"[[{text}]]", sure)

    def _parameter(self, parameter: Parameter, frame: Frame, sure: bool) -> None:
        argument = frame.arguments.get(self._values.text(parameter.name, frame).strip())
        if argument and frame.caller:
            self.nodes(argument.nodes, frame.caller, sure)
        elif parameter.default:
            self.nodes(parameter.default, frame, sure)

    def _call(self, call: Call, frame: Frame, sure: bool) -> None:
        name = self._values.text(call.name, frame).strip()
        callee = self._library.callee(name)
        if isinstance(callee, Function):
            self._function(callee, call, frame, sure)
        elif callee and callee.namespace == TEMPLATE:
            self._template(callee, call, frame, sure)
        elif callee or UNKNOWN in name:  # another page, or a template that cannot be named
            self._cannot_know()
            self._any_of(call.arguments, frame)
        else:  # no call at all, so its parts stay on the page
            self._text(name, sure)
            for part in call.arguments:
                self.nodes(part.whole(), frame, sure)

    def _function(self, function: Function, call: Call, frame: Frame, sure: bool) -> None:
        if function.key in CONDITIONS:
            branch = self._values.branch(function, call.arguments, frame)
            if branch is None:
                self._any_of(call.arguments, frame)
            else:
                self.nodes(branch, frame, sure)
        elif function.key == "tag":
            name = (function.argument or "").lower()
            if call.arguments and name in wikitext.CONTAINERS.split("|"):
                self._node(Container(name, call.arguments[0].whole()), frame, sure)
        elif (text := self._values.function_text(function, call, frame)) != UNKNOWN:
            self._text(text, sure)
        else:
            module = self._library.page_used_by(function)
            if module and (source := self._library.lookup(module)) and source.matters:
                self._cannot_know()
            self._any_of(call.arguments, frame)
            if module and frame.caller:  # a module can read the arguments of the template that invokes it
                for argument in frame.arguments.values():
                    self.nodes(argument.nodes, frame.caller, sure=False)

    def _template(self, title: Title, call: Call, caller: Frame, sure: bool) -> None:
        chain = self._library.redirects_from(title)
        name, template = chain[-1]
        if caller.is_within(name):
            return
        frame = self._values.frame(name, call, caller)
        for step, page in chain:
            self.effects.templates.add(step)
            self._note_role(step, page, frame, sure)
        if template is None or template.text is None:
            if template and template.matters:
                self._cannot_know()
            self._any_of(call.arguments, caller)  # the dump may only have left the template out
            return
        frame.brings_categories = caller.brings_categories or any(
            self._library.matters(part.value) for part in call.arguments
        )
        self.nodes(self._values.tree(name, template.text), frame, sure)

    def _note_role(self, name: str, template: Template | None, frame: Frame, sure: bool) -> None:
        role = template.role if template else self._library.listed_role(name)
        if role and sure:
            self.effects.roles.add(role)
        if role == "category_redirect" and sure and not self.effects.redirect:
            self.effects.redirect = self._values.argument("1", frame)

    def _any_of(self, parts: list[Part], frame: Frame) -> None:
        for part in parts:
            self.nodes(part.whole(), frame, sure=False)

    def _cannot_know(self) -> None:
        """Citations are left out: nearly all use Lua, and they add tracking categories, never a subject."""
        self.effects.unknown |= not self._references
