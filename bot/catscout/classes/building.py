"""Builds classes into a model, and keeps what was built in step with the definitions."""

import logging
from collections.abc import Collection, Iterable, Sequence
from copy import deepcopy
from difflib import get_close_matches
from pathlib import Path

import msgspec
import numpy as np
from xxhash import xxh3_64_hexdigest

from catscout.arrays import storage
from catscout.arrays.sparse import Ints
from catscout.classes import catalogue
from catscout.classes.definitions import (
    ClassError,
    Definition,
    Definitions,
    changing_definitions,
    families,
    read_definitions,
)
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.family import Family, Summary
from catscout.classes.learning.fitting import fit_family
from catscout.classes.learning.labels import MIN_EXAMPLES, Examples
from catscout.corpus.corpus import Corpus
from catscout.model.store import Model
from catscout.pages.site import is_english
from catscout.support.progress import progress

log = logging.getLogger(__name__)

_NAMED = 20  # unknown titles in one message


def build(model: Model, wanted: Definitions) -> list[Summary]:
    """Adds classes, or replaces those of the same names. If one of them cannot be built, nothing changes."""
    for name, definition in wanted.items():
        if not definition.catalogue:
            check_examples(model.corpus, name, definition)
    with changing_definitions(model.folder.parent) as definitions:
        definitions |= wanted
        built = store(model, definitions)
    return [summary for family in built for summary in family.summaries if summary.name in wanted]


def catalogue_classes(model: Model) -> Definitions:
    """The ready-made classes, apart from any whose name the user has taken for a class of their own."""
    if not is_english(model.site.language):
        raise ClassError(f"the catalogue is for wikis in English; this model's language is {model.site.language!r}")
    own = {name for name, one in read_definitions(model.folder.parent).items() if not one.catalogue}
    if taken := sorted(own & catalogue.catalogue().keys()):
        log.warning("Your own classes stay in place of the ready-made ones: %s.", ", ".join(taken))
    return {name: Definition(catalogue=True) for name in catalogue.catalogue() if name not in own}


def remove(model: Model, names: Collection[str], *, ready_made: bool = False) -> None:
    with changing_definitions(model.folder.parent) as definitions:
        require_known(names, definitions)
        for name in {*names, *(name for name, one in definitions.items() if ready_made and one.catalogue)}:
            del definitions[name]
        store(model, definitions)


def rebuild(model: Model, model_folder: Path) -> None:
    """Builds a folder's classes into a new version of its model, which may still lie elsewhere."""
    definitions = read_definitions(model_folder)
    built = {name for family in store(model, definitions) for name in family.names}
    for name in definitions.keys() - built:
        if not definitions[name].catalogue:
            log.warning("The class %r has fewer than %d examples left on the wiki, and rests.", name, MIN_EXAMPLES)


def store(model: Model, definitions: Definitions) -> list[Family]:
    atlas = PageEmbeddings(model.corpus, model.folder)
    paths = {_path(atlas, group): group for group in families(definitions)}
    built = {path: built_family(atlas, paths[path]) for path in progress("building", paths, unit="classes")}
    for path, family in built.items():
        if family and not storage.is_saved(path):
            storage.save(path, family)
    for file in atlas.folder.glob("family-*"):
        if file.with_suffix("") not in paths:
            file.unlink()
    return [family for family in built.values() if family]


def built_family(atlas: PageEmbeddings, group: Definitions) -> Family | None:
    """As stored, or else built now: the version in use may be older than the definitions."""
    if storage.is_saved(path := _path(atlas, group)):
        return deepcopy(storage.load(path, Family))  # not left mapped, since a later build deletes the file
    first = next(iter(group.values()))
    if first.catalogue:
        found = catalogue.find_examples(atlas.corpus, atlas.background())
    else:
        found = {name: _examples(atlas.corpus, definition) for name, definition in group.items()}
    examples = {name: one for name, one in found.items() if name in group and len(one.inside) >= MIN_EXAMPLES}
    return fit_family(atlas, examples, first.category, stated=not first.catalogue) if examples else None


def check_examples(corpus: Corpus, name: str, definition: Definition) -> None:
    titles = [*definition.examples, *definition.counter_examples]
    if unknown := [title for title, row in zip(titles, corpus.titles.find(titles), strict=True) if row < 0]:
        more = f" and {len(unknown) - _NAMED:,} more" if len(unknown) > _NAMED else ""
        log.warning("%s: the model has no page %s%s.", name, ", ".join(map(repr, unknown[:_NAMED])), more)
    if (count := len(_examples(corpus, definition).inside)) < MIN_EXAMPLES:
        source = f"category {definition.category!r}" if definition.category else f"class {name!r}"
        raise ClassError(f"the model knows {count} pages of the {source}; at least {MIN_EXAMPLES} are needed")


def require_known(names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            hint = "".join(f"; did you mean {near!r}?" for near in get_close_matches(name, known, 1))
            raise ClassError(f"there is no class {name!r}{hint}")


def _examples(corpus: Corpus, definition: Definition) -> Examples:
    inside, outside = _rows(corpus, definition.examples), _rows(corpus, definition.counter_examples)
    if definition.category:
        inside = np.union1d(inside, corpus.members_of(definition.category))
    return Examples(np.setdiff1d(inside, outside), outside)


def _rows(corpus: Corpus, titles: Sequence[str]) -> Ints:
    rows = corpus.titles.find(titles)
    return np.unique(rows[rows >= 0])


def _path(atlas: PageEmbeddings, group: Definitions) -> Path:
    return atlas.folder / f"family-{xxh3_64_hexdigest(msgspec.json.encode(group))}"
