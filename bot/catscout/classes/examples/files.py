"""Files of examples: YAML or JSON that names classes, or a plain list of titles."""

import re
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from catscout.classes.definitions import ClassError, Definition, Definitions
from catscout.classes.examples.lists import TitleReader
from catscout.support.textfile import read_text

_STRUCTURED = re.compile(r'\s*+(?:\{\s*+"|(?:#.*+\n\s*+)*+[^\n:]++:\s*+(?:- |\[[^\[]|examples:))')
_KEYS = ("examples", "counter_examples", "category", "tie")


def read_file(path: Path, name: str, reader: TitleReader) -> Definitions:
    """A file that names no class defines the class `name`."""
    text = read_text(path)
    if path.suffix.lower() not in (".yaml", ".yml", ".json") and not _STRUCTURED.match(text):
        if not (titles := reader.file(text)):
            raise ClassError(f"{path} holds no title of an article")
        return {name: Definition(tuple(titles))}
    try:
        # Nodes keep every value as typed, so that the pages 1984, No and "Alien: Covenant" stay titles.
        root = yaml.compose(text.expandtabs(2), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        fault = " ".join(str(error).replace('in "<unicode string>",', "at").split())
        raise ClassError(f"{path} is not valid YAML; put titles with marks in quotes: {fault}") from error
    return _Document(path, text.expandtabs(2), reader).classes(root, name)


class _Document:
    def __init__(self, path: Path, text: str, reader: TitleReader) -> None:
        self._path, self._text, self._reader = path, text, reader

    def classes(self, root: Node | None, name: str) -> Definitions:
        if isinstance(root, SequenceNode):
            return {name: Definition(self._titles(root))}
        if not isinstance(root, MappingNode) or not root.value:
            raise ClassError(f"{self._path} names no class; write a class's name, a colon and a list of titles")
        entries = self._entries(root)
        if "*" in entries:
            return {name: Definition(self._petscan(entries["*"]))}
        return {name: self._definition(node) for name, node in entries.items()}

    def _definition(self, node: Node) -> Definition:
        if not isinstance(node, MappingNode):
            return Definition(self._titles(node))
        entries = {key.replace("-", "_"): value for key, value in self._entries(node).items()}
        if unknown := entries.keys() - _KEYS:
            raise self._fault(entries[min(unknown)], f"{min(unknown)!r} is not one of {', '.join(_KEYS)}")
        examples, counter = (self._titles(entries[key]) if key in entries else () for key in _KEYS[:2])
        category, tie = (self._typed(entries[key]) if key in entries else None for key in _KEYS[2:])
        return Definition(examples, counter, category, tie)

    def _titles(self, node: Node) -> tuple[str, ...]:
        if not isinstance(node, SequenceNode):
            raise self._fault(node, "expected a list of titles, each on a line that starts with '- '")
        return tuple(dict.fromkeys(self._reader.title(typed) for typed in map(self._typed, node.value) if typed))

    def _petscan(self, results: Node) -> tuple[str, ...]:
        try:
            pages = self._entries(self._entries(results.value[0])["a"])["*"].value
            nodes = [page if isinstance(page, ScalarNode) else self._entries(page)["title"] for page in pages]
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            raise self._fault(results, "this is not JSON as PetScan writes it; export plain text instead") from error
        return self._titles(SequenceNode("", nodes))

    def _entries(self, node: Node) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for key, value in node.value:
            if entries.setdefault(self._typed(key), value) is not value:
                raise self._fault(key, f"{self._typed(key)!r} stands twice")
        return entries

    def _typed(self, node: Node) -> str:
        if isinstance(node, ScalarNode):  # JSON writes rare characters as pairs of surrogates
            return str(node.value).encode("utf-16", "surrogatepass").decode("utf-16", "replace").strip()
        return self._text[node.start_mark.index : node.end_mark.index].partition("\n")[0].strip()

    def _fault(self, node: Node, message: str) -> ClassError:
        return ClassError(f"{self._path}, line {node.start_mark.line + 1}: {message}")
