"""Trains on the newest dump, and keeps the old model if the new one is clearly worse."""

import re
from math import sqrt
from pathlib import Path

from catscout.errors import DumpError, ModelError, SettingsError
from catscout.model.scores import Situation
from catscout.model.store import Model
from catscout.model.thresholds import Promise
from catscout.model.versions import has_model, previous_version, switch_to
from catscout.settings import Settings
from catscout.training.sources import dump_files
from catscout.training.train import train, work_folder

_NOISE = 2  # standard errors
_LEAST_LOSS = 0.05


def retrain_model(settings: Settings) -> str:
    old = Model.open(settings.model) if has_model(settings.model) else None
    objections: list[str] = []

    def accept(new: Model) -> bool:
        for situation in (Situation.NEW, Situation.ESTABLISHED):
            if old and (found := _objection(*(model.promise(settings.precision, situation) for model in (old, new)))):
                objections.append(found)
        return not objections

    method, namespaces = old.calibration.method if old else "ranker", settings.retrain.namespaces
    summary = train(_sources(settings), settings.model, method=method, namespaces=namespaces, accept=accept)
    if objections:
        raise ModelError(f"the old model stays: {objections[0]}. `catscout train` replaces it regardless")
    return str(summary)


def _sources(settings: Settings) -> list[Path]:
    wiki, wanted = settings.wiki, settings.retrain
    if wanted.dumps:
        return newest_dump(wanted.dumps)
    if wiki.api:
        return dump_files([wiki.api], work_folder(settings.model), wiki.contact, wanted.namespaces)
    raise SettingsError("there is nothing to retrain from: set retrain.dumps or wiki.api")


def _objection(before: Promise | None, after: Promise | None) -> str | None:
    """The two were tested on different pages, so only a loss beyond chance counts."""
    if before is None:
        return None
    if after is None:
        return "the new one cannot keep the promised precision"
    variance = sum(test.recall * (1 - test.recall) / max(test.pages, 1) for test in (before, after))
    if before.recall - after.recall > max(_LEAST_LOSS, _NOISE * sqrt(variance)):
        return f"its recall at the promised precision is {before.recall:.2f}, the new one's only {after.recall:.2f}"
    return None


def newest_dump(folder: Path) -> list[Path]:
    """The parts of the newest complete dump in a folder of dated folders, in either of Wikimedia's layouts."""
    dated = [path for path in folder.iterdir() if re.fullmatch(r"\d{4}-?\d\d-?\d\d", path.name)]
    for dump in sorted(dated, key=lambda path: path.name.replace("-", ""), reverse=True):
        for checksums in (*dump.rglob("SHA256SUMS"), *dump.glob("*-sha1sums.txt")):
            if (parts := _parts(checksums)) and all(part.is_file() for part in parts):
                return parts
    raise DumpError(
        f"{folder} has no complete dump: a dated folder with SHA256SUMS or *-sha1sums.txt and the files it lists"
    )


def _parts(checksums: Path) -> list[Path]:
    # A file is listed only once it is whole. The older layout lists many kinds, and adds to the list as it goes.
    wanted = r".*\.xml(\.bz2|\.gz)?" if checksums.name == "SHA256SUMS" else r".*-pages-articles\.xml\.bz2"
    names = [Path(word.lstrip("*")).name for word in checksums.read_text().split()]
    return sorted(checksums.with_name(name) for name in names if re.fullmatch(wanted, name))


def go_back(settings: Settings) -> str:
    if not (previous := previous_version(settings.model)):
        raise ModelError(f"{settings.model} holds no earlier model")
    switch_to(settings.model, previous)
    return f"The model is now {previous}."
