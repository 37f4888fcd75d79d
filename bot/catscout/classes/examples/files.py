"""Files of examples: YAML or JSON that names classes, or a list of titles."""

import re
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from catscout.classes.definitions import ClassError, Definition, Definitions
from catscout.classes.examples.lists import TitleReader
from catscout.classes.examples.petscan import read_petscan
from catscout.support.textfile import read_text

_STRUCTURED_SUFFIXES = (".yaml", ".yml", ".json")
# A JSON object or list of strings, or, after any comments, a name and a colon before a list or "examples:".
_STRUCTURED = re.compile(r'\s*+(?:[{\[]\s*+"|(?:(?:#.*+|---)\n\s*+)*+[^\n:]++:\s*+(?:- |\[[^\[]|examples:|category:))')
_STRINGS = re.compile(r'(?:"(?:\\.|[^"\\\n])*+"\s*+)++')  # JSON Lines of titles
_KEYS = ("examples", "counter_examples", "category", "tie")
_TAB_WIDTH = 2  # YAML forbids tabs, which editors insert all the same


def read_file(path: Path, name: str, reader: TitleReader) -> Definitions:
    """A file that names no class defines the class `name`."""
    text = read_text(path)
    if (results := read_petscan(text)) is not None:
        titles = reader.titles(results)
    elif _STRUCTURED.match(text) or (path.suffix.lower() in _STRUCTURED_SUFFIXES and not _STRINGS.fullmatch(text)):
        return _Document(path, text.expandtabs(_TAB_WIDTH), reader).classes(name)
    else:
        titles = reader.file(text)
    if not titles:
        raise ClassError(f"{path} holds no title of an article")
    return {name: Definition(tuple(titles))}


def read_titles(path: Path, reader: TitleReader) -> tuple[str, ...]:
    """All the examples in a file, whatever classes it puts them in."""
    return tuple(title for definition in read_file(path, "", reader).values() for title in definition.examples)


class _Document:
    """YAML's nodes keep every value as typed, so the pages 1984, No and "Alien: Covenant" stay titles."""

    def __init__(self, path: Path, text: str, reader: TitleReader) -> None:
        self._path = path
        self._text = text
        self._reader = reader

    def classes(self, name: str) -> Definitions:
        root = self._compose()
        if isinstance(root, SequenceNode):
            return {name: Definition(self._titles(root))}
        if not isinstance(root, MappingNode) or not root.value:
            raise ClassError(f"{self._path} names no class; write a class's name, a colon and a list of titles")
        entries = self._entries(root)
        if "*" in entries or {"namespaces", "pages"} <= entries.keys():
            raise self._fault(root, "this is not JSON as PetScan writes it; export plain text instead")
        return {name: self._definition(node) for name, node in entries.items()}

    def _compose(self) -> Node | None:
        try:
            root: Node | None = yaml.compose(self._text, yaml.BaseLoader)
        except (ValueError, OverflowError) as error:  # PyYAML hands the number of an escape straight to chr()
            raise ClassError(f"{self._path} is not valid YAML: a \\U escape in it names no character") from error
        except (yaml.YAMLError, RecursionError) as error:
            fault = " ".join(str(error).replace('in "<unicode string>",', "at").split())
            raise ClassError(f"{self._path} is not valid YAML; put titles with marks in quotes: {fault}") from error
        return root

    def _definition(self, node: Node) -> Definition:
        if not isinstance(node, MappingNode):
            return Definition(self._titles(node))
        entries = {key.replace("-", "_"): value for key, value in self._entries(node).items()}
        for key, value in entries.items():
            if key not in _KEYS:
                raise self._fault(value, f"{key!r} is not one of {', '.join(_KEYS)}")
        return Definition(
            examples=self._titles(entries.get("examples")),
            counter_examples=self._titles(entries.get("counter_examples")),
            category=self._as_typed(entries.get("category")) or None,
            tie=self._as_typed(entries.get("tie")) or None,
        )

    def _titles(self, node: Node | None) -> tuple[str, ...]:
        if node is None or (isinstance(node, ScalarNode) and not node.value):
            return ()
        if not isinstance(node, SequenceNode):
            raise self._fault(node, "expected a list of titles, each on a line that starts with '- '")
        return tuple(self._reader.titles(map(self._as_typed, node.value)))

    def _entries(self, node: MappingNode) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for key_node, value in node.value:
            key = self._as_typed(key_node)
            if key in entries:
                raise self._fault(key_node, f"{key!r} stands twice")
            entries[key] = value
        return entries

    def _as_typed(self, node: Node | None) -> str:
        if node is None:
            return ""
        if isinstance(node, ScalarNode):  # JSON writes rare characters as pairs of surrogates
            return str(node.value).encode("utf-16", "surrogatepass").decode("utf-16", "replace").strip()
        source = self._text[node.start_mark.index : node.end_mark.index]
        return source.partition("\n")[0].strip()

    def _fault(self, node: Node, message: str) -> ClassError:
        return ClassError(f"{self._path}, line {node.start_mark.line + 1}: {message}")
