"""From dumps to a stored, calibrated model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from catscout.classes.building import rebuild
from catscout.errors import DumpError, ModelError
from catscout.model import versions
from catscout.model.store import MethodName, Model
from catscout.pages.dump import Dump
from catscout.pages.page import MAIN
from catscout.support.parallel import workers
from catscout.training.room import require_room
from catscout.training.sources import add_names_from_wiki, dump_files
from catscout.training.sources import open_dumps as open_dumps
from catscout.training.stages import build_version
from catscout.training.summary import Summary
from catscout.training.used_dumps import fingerprint, record_use
from catscout.training.workspace import Workspace, open_workspace
lazy from catscout.settings import WikiSettings

_SMALL_DUMP = 300_000  # bytes; less is read before worker processes would have started


@dataclass(frozen=True)
class Recipe:
    method: MethodName = "ranker"
    namespaces: tuple[int, ...] = (MAIN,)
    jobs: int = -1
    scheduler: str | None = None


def train(
    sources: Sequence[str | Path],
    folder: str | Path,
    *,
    method: MethodName = "ranker",
    namespaces: Sequence[int] = (MAIN,),
    jobs: int = -1,
    scheduler: str | None = None,
    accept: Callable[[Model], bool] = lambda model: True,
    contact: str | None = None,
    work: Path | None = None,
    wiki: WikiSettings | None = None,
) -> Summary:
    """Trains on dump files or an api.php URL, and switches the model in if `accept` agrees.

    An interrupted training resumes from its work files, which lie in `work` or else beside the model's folder.
    If `wiki` has an address, that wiki is asked for its names of namespaces.
    """
    recipe = Recipe(method, tuple(namespaces), jobs, scheduler)
    with open_workspace(Path(folder), work) as workspace:
        for source in sources:
            if Path(source).resolve().is_relative_to(workspace.files):
                raise DumpError(f"{source} lies among catscout's work files, which are deleted; move it out first")
        dumps = open_dumps(dump_files(sources, workspace.files, contact, namespaces, wiki))
        if wiki:
            add_names_from_wiki(dumps, wiki)
        return train_in(workspace, dumps, recipe, accept)


def train_in(workspace: Workspace, dumps: Sequence[Dump], recipe: Recipe, accept: Callable[[Model], bool]) -> Summary:
    require_room(dumps, workspace)
    dump = fingerprint([dump.path for dump in dumps], recipe.namespaces)
    with workers(jobs_for(dumps, recipe.jobs), recipe.scheduler):
        staged = build_version(dumps, recipe.namespaces, recipe.method, workspace.files / "stages")
        model = Model.open_version(staged)
        if accepted := accept(model):
            rebuild(model, workspace.model)
            versions.install(staged, workspace.model, _opens)
            model = Model.open(workspace.model)
    if versions.has_model(workspace.model):
        record_use(workspace.model, dump)
    workspace.clear()
    return Summary(model, accepted)


def jobs_for(dumps: Sequence[Dump], jobs: int) -> int:
    return 1 if sum(dump.path.stat().st_size for dump in dumps) < _SMALL_DUMP else jobs


def _opens(version: Path) -> bool:
    """A damaged version must not displace a whole one as the one to go back to."""
    try:
        Model.open_version(version)
    except ModelError:
        return False
    return True
