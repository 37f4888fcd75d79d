"""Builds classes into a model, and keeps what was built in step with the definitions."""

import logging
from collections.abc import Collection, Iterable, Sequence
from copy import deepcopy
from difflib import get_close_matches
from functools import partial
from pathlib import Path

import msgspec
import numpy as np
from xxhash import xxh3_64_hexdigest

from catscout.arrays import storage
from catscout.arrays.sparse import Ints
from catscout.classes import catalogue
from catscout.classes.categories import CategoryTree
from catscout.classes.definitions import (
    ClassError,
    Definition,
    Definitions,
    changing_definitions,
    read_definitions,
    related_classes,
)
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.fitted import ClassSummary, FittedClasses
from catscout.classes.learning.fitting import fit_classes
from catscout.classes.learning.labels import MIN_EXAMPLES, Examples
from catscout.classes.learning.tying import TieCheck, fit_tie
from catscout.corpus.corpus import Corpus
from catscout.model.store import Model
from catscout.pages.site import is_english
from catscout.support.progress import progress

log = logging.getLogger(__name__)

_TITLES_NAMED = 20  # in one message
_FITTED_PREFIX = "family-"  # of the files that hold fitted classes


def build(model: Model, wanted: Definitions) -> list[ClassSummary]:
    """Adds classes, or replaces those of the same names. If one of them cannot be built, nothing changes."""
    for name, definition in wanted.items():
        if not definition.catalogue:
            _check_examples(model.corpus, name, definition)
    with changing_definitions(model.folder.parent) as definitions:
        definitions |= wanted
        stored = _store(model, definitions)
    return [summary for fitted in stored for summary in fitted.summaries if summary.name in wanted]


def catalogue_classes(model: Model) -> Definitions:
    """The ready-made classes, apart from any whose name the user has taken for a class of their own."""
    if not is_english(model.site.language):
        raise ClassError(f"the catalogue is for wikis in English; this model's language is {model.site.language!r}")
    definitions = read_definitions(model.folder.parent)
    own = {name for name, definition in definitions.items() if not definition.catalogue}
    if taken := sorted(own & catalogue.catalogue().keys()):
        log.warning("Your own classes stay in place of the ready-made ones: %s.", ", ".join(taken))
    return {name: Definition(catalogue=True) for name in catalogue.catalogue() if name not in own}


def remove(model: Model, names: Collection[str], *, ready_made: bool = False) -> None:
    with changing_definitions(model.folder.parent) as definitions:
        require_known(names, definitions)
        for name, definition in list(definitions.items()):
            if name in names or (ready_made and definition.catalogue):
                del definitions[name]
        _store(model, definitions)


def rebuild(model: Model, model_folder: Path) -> None:
    """Builds a folder's classes into a new version of its model, which may still lie elsewhere."""
    definitions = read_definitions(model_folder)
    built = {name for fitted in _store(model, definitions) for name in fitted.names}
    for name, definition in definitions.items():
        if name not in built and not definition.catalogue:
            log.warning("The class %r has fewer than %d examples left on the wiki, and rests.", name, MIN_EXAMPLES)


def load_or_fit(embeddings: PageEmbeddings, related: Definitions) -> FittedClasses | None:
    """The version in use may be older than the definitions. None if no class has enough examples."""
    path = _path(embeddings, related)
    if storage.is_saved(path):
        return deepcopy(storage.load(path, FittedClasses))  # not left mapped, since a later build deletes the file
    first = next(iter(related.values()))
    if first.catalogue:
        examples = catalogue.find_examples(embeddings.corpus, embeddings.background_rows)
    else:
        examples = {name: example_rows(embeddings.corpus, definition) for name, definition in related.items()}
    usable = {name: rows for name, rows in examples.items() if name in related and len(rows.inside) >= MIN_EXAMPLES}
    return fit_classes(embeddings, usable, first.category, stated=not first.catalogue) if usable else None


def tie_checks(embeddings: PageEmbeddings, related: Definitions, fitted: FittedClasses) -> dict[str, TieCheck]:
    """For each tied class. They are kept beside the fitted classes, since those of format 1 came without."""
    checks = {}
    for column, name in enumerate(fitted.names):
        if category := related[name].tie:
            examples = example_rows(embeddings.corpus, related[name]).inside
            fit = partial(fit_tie, embeddings, fitted, column, examples, category)
            checks[name] = deepcopy(embeddings.kept(f"{_path(embeddings, related).name}-tie-{column}", TieCheck, fit))
    return checks


def example_rows(corpus: Corpus, definition: Definition) -> Examples:
    inside = known_rows(corpus, definition.examples)
    outside = known_rows(corpus, definition.counter_examples)
    if definition.category:
        inside = np.union1d(inside, CategoryTree(corpus).members([definition.category]))
    return Examples(np.setdiff1d(inside, outside), outside)


def known_rows(corpus: Corpus, titles: Sequence[str]) -> Ints:
    """Rising, and each once."""
    rows = corpus.titles.find(titles)
    return np.unique(rows[rows >= 0])


def warn_of_unknown_titles(corpus: Corpus, name: str, titles: Sequence[str]) -> None:
    unknown = [title for title, row in zip(titles, corpus.titles.find(titles), strict=True) if row < 0]
    if unknown:
        named = ", ".join(map(repr, unknown[:_TITLES_NAMED]))
        more = f" and {len(unknown) - _TITLES_NAMED:,} more" if len(unknown) > _TITLES_NAMED else ""
        log.warning("%s: the model has no page %s%s.", name, named, more)


def require_known(names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            hint = "".join(f"; did you mean {near!r}?" for near in get_close_matches(name, known, 1))
            raise ClassError(f"there is no class {name!r}{hint}")


def _check_examples(corpus: Corpus, name: str, definition: Definition) -> None:
    warn_of_unknown_titles(corpus, name, [*definition.examples, *definition.counter_examples])
    count = len(example_rows(corpus, definition).inside)
    if count < MIN_EXAMPLES:
        source = f"category {definition.category!r}" if definition.category else f"class {name!r}"
        raise ClassError(f"the model knows {count} pages of the {source}; at least {MIN_EXAMPLES} are needed")


def _store(model: Model, definitions: Definitions) -> list[FittedClasses]:
    """Saves what is not saved yet, and deletes what no definition needs any more."""
    embeddings = PageEmbeddings(model.corpus, model.folder)
    needed: dict[Path, FittedClasses] = {}
    for related in progress("building", related_classes(definitions), unit="classes"):
        if fitted := load_or_fit(embeddings, related):
            needed[_path(embeddings, related)] = fitted
            tie_checks(embeddings, related, fitted)
    for path, fitted in needed.items():
        if not storage.is_saved(path):
            storage.save(path, fitted)
    for file in embeddings.folder.glob(f"*{_FITTED_PREFIX}*"):
        if not any(path.name in file.name for path in needed):
            file.unlink()
    return list(needed.values())


def _path(embeddings: PageEmbeddings, related: Definitions) -> Path:
    digest = xxh3_64_hexdigest(msgspec.json.encode(related))
    return embeddings.folder / f"{_FITTED_PREFIX}{digest}"
