"""What users said their classes are. It is kept beside a model's versions, so it outlasts retraining."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
lazy from filelock import FileLock

from catscout.errors import CatscoutError
from catscout.support.jsonfile import Versioned, write_json

FORMAT = 1
_FILE = "classes.json"


class ClassError(CatscoutError):
    """A class cannot be defined or built."""


class Definition(msgspec.Struct, frozen=True, omit_defaults=True):
    examples: tuple[str, ...] = ()
    counter_examples: tuple[str, ...] = ()
    category: str | None = None  # its members are examples too
    tie: str | None = None  # the category that the bot offers to pages of the class
    catalogue: bool = False  # the examples are found anew in each model


Definitions = dict[str, Definition]


class _Stored(Versioned):
    classes: Definitions


def read_definitions(model_folder: Path) -> Definitions:
    path = model_folder / _FILE
    if not path.exists():
        return {}
    data = path.read_bytes()
    try:
        stored_format = msgspec.json.decode(data, type=Versioned).format
        if stored_format > FORMAT:
            raise ClassError(f"{path} has the newer format {stored_format}; upgrade catscout to open it")
        return msgspec.json.decode(data, type=_Stored).classes
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise ClassError(f"{path} is damaged ({error}); mend it, or delete it and build the classes again") from error


@contextmanager
def changing_definitions(model_folder: Path) -> Iterator[Definitions]:
    """The changes are saved only if the block ends without an error."""
    with FileLock(model_folder / f".{_FILE}.lock"):
        definitions = read_definitions(model_folder)
        yield definitions
        write_json(model_folder / _FILE, _Stored(FORMAT, dict(sorted(definitions.items()))))


def root_of(name: str) -> str:
    return name.partition("/")[0]


def is_below(name: str, other: str) -> bool:
    return name.startswith(f"{other}/")


def related_classes(definitions: Definitions) -> list[Definitions]:
    """The sets of classes that learn from each other: the catalogue, and the classes that are named as paths.

    Any other class stands alone, since nothing says how it relates to the rest.
    """
    own_paths = [name for name, definition in definitions.items() if "/" in name and not definition.catalogue]
    roots = set(map(root_of, own_paths))
    ready_made: Definitions = {}
    tree: Definitions = {}
    alone: list[Definitions] = []
    for name, definition in sorted(definitions.items()):
        if definition.catalogue:
            ready_made[name] = definition
        elif root_of(name) in roots and definition.category is None:
            tree[name] = definition
        else:
            alone.append({name: definition})
    return [related for related in (ready_made, tree, *alone) if related]
