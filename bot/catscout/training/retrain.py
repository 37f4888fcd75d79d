"""Trains on the newest dump, and keeps the old model if the new one is clearly worse."""

import logging
from math import sqrt

from catscout.errors import DumpError, ModelError, SettingsError
from catscout.model.store import Model
from catscout.model.thresholds import Promise
from catscout.model.versions import has_model, previous_version, switch_to
from catscout.pages.dump import Dump
from catscout.pages.page import MAIN
from catscout.pages.site import SiteInfo
from catscout.pages.sources import tables_beside
from catscout.settings import Settings
from catscout.training.published import newest_dump
from catscout.training.sources import add_names_from_wiki, dump_files, open_dumps
from catscout.training.train import Recipe, train_in
from catscout.training.used_dumps import fingerprint, was_used
from catscout.training.workspace import Workspace, locked, open_workspace

log = logging.getLogger(__name__)

_NOISE = 2  # standard errors
_LEAST_LOSS = 0.05  # of recall


def retrain_model(settings: Settings, again: bool = False) -> str:
    """A published dump is taken once, unless `again` is set."""
    with open_workspace(settings.model, settings.work) as workspace:
        old = Model.open(settings.model) if has_model(settings.model) else None
        recipe = _recipe(settings, old)
        if settings.retrain.dumps:
            published = newest_dump(settings.retrain.dumps)
            source = f"the dump of {published.date}"
            if published.unfinished:
                log.info("The dump of %s is not complete yet.", published.unfinished)
            if old and not again and was_used(settings.model, fingerprint(published.parts, recipe.namespaces)):
                return f"Nothing to do: {source} has been used already. With --again, it is used once more."
            paths = [*published.parts, *tables_beside(published.parts[0])]
        elif settings.wiki.api:
            source = settings.wiki.api
            paths = dump_files([source], workspace.files, settings.wiki.contact, recipe.namespaces, settings.wiki)
        else:
            raise SettingsError("there is nothing to retrain from: set retrain.dumps or wiki.api")
        dumps = open_dumps(paths)
        if old:
            _require_same_wiki(old.site, dumps[0].site, source)
        add_names_from_wiki(dumps, settings.wiki)
        log.info("Training on %s.", ", ".join([source, *(table.name for table in dumps[0].tables)]))
        return f"Trained on {source}.\n{_replace_unless_worse(workspace, dumps, recipe, old, settings.precision)}"


def _recipe(settings: Settings, old: Model | None) -> Recipe:
    """As the old model was trained, unless the settings say otherwise."""
    if old is None:
        return Recipe(namespaces=settings.retrain.namespaces or (MAIN,))
    return Recipe(old.calibration.method, settings.retrain.namespaces or tuple(old.corpus.namespaces))


def _require_same_wiki(learnt: SiteInfo, offered: SiteInfo, source: str) -> None:
    if not learnt.is_surely_same_wiki(offered):
        raise DumpError(
            f"the old model stays: it is of {learnt.describe()}, but {source} is of another wiki, {offered.describe()}."
            " `catscout train` replaces it regardless"
        )


def _replace_unless_worse(
    workspace: Workspace, dumps: list[Dump], recipe: Recipe, old: Model | None, precision: float
) -> str:
    objections: list[str] = []

    def accept(new: Model) -> bool:
        if old and (objection := _objection(old.promise(precision), new.promise(precision))):
            objections.append(objection)
        return not objections

    summary = train_in(workspace, dumps, recipe, accept)
    if objections:
        raise ModelError(f"the old model stays: {objections[0]}. `catscout train` replaces it regardless")
    return str(summary)


def _objection(before: Promise | None, after: Promise | None) -> str | None:
    """The two were tested on different pages, so only a loss beyond chance counts (a two-proportion z-test)."""
    if before is None:
        return None
    if after is None:
        return "the new one cannot keep the promised precision"
    variance = sum(test.recall * (1 - test.recall) / max(test.pages, 1) for test in (before, after))
    if before.recall - after.recall > max(_LEAST_LOSS, _NOISE * sqrt(variance)):
        return f"its recall at the promised precision is {before.recall:.2f}, the new one's only {after.recall:.2f}"
    return None


def go_back(settings: Settings) -> str:
    folder = settings.model
    with locked(folder):
        previous = previous_version(folder)
        if not previous:
            raise ModelError(f"{folder} holds no earlier model")
        if not (folder / previous).is_dir():
            raise ModelError(f"the model stays as it is: the earlier one, {previous}, is no longer in {folder}")
        try:
            model = Model.open_version(folder / previous)
        except ModelError as error:
            raise ModelError(f"the model stays as it is, since the earlier one cannot be opened: {error}") from error
        switch_to(folder, previous)
    return f"The model is now {previous}, trained on {model.trained}."
