"""What users said their classes are. It is kept beside a model's versions, so it outlasts retraining."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock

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
        if (found := msgspec.json.decode(data, type=Versioned).format) > FORMAT:
            raise ClassError(f"{path} has the newer format {found}; upgrade catscout to open it")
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


def is_below(name: str, other: str) -> bool:
    return name.startswith(f"{other}/")


def families(definitions: Definitions) -> list[Definitions]:
    """The groups of classes that learn from each other: the catalogue, and the classes that are named as paths.

    Any other class stands alone, since nothing says how it relates to the rest.
    """
    roots = {name.partition("/")[0] for name, one in definitions.items() if "/" in name and not one.catalogue}
    found: dict[tuple[str, str], Definitions] = {}
    for name, one in sorted(definitions.items()):
        in_tree = name.partition("/")[0] in roots and one.category is None
        key = ("catalogue", "") if one.catalogue else ("tree", "") if in_tree else ("class", name)
        found.setdefault(key, {})[name] = one
    return list(found.values())
