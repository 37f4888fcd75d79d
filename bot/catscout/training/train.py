"""From dumps to a stored, calibrated model."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from catscout.classes.building import rebuild
from catscout.corpus.build.reading import read_parts
from catscout.errors import DumpError, ModelError
from catscout.model import versions
from catscout.model.store import MethodName, Model
from catscout.pages.dump import Dump
from catscout.pages.page import MAIN
from catscout.support.parallel import workers
from catscout.training.data import TrainingData, build_version
from catscout.training.summary import Summary

_SMALL_DUMP = 300_000  # bytes; less is read before worker processes would have started


def work_folder(folder: Path) -> Path:
    """Beside the model's folder, so that a training that fails changes nothing in it."""
    folder = folder.resolve()
    return folder.with_name(f"{folder.name}.work")


def train(
    sources: Sequence[str | Path],
    folder: str | Path,
    *,
    method: MethodName = "ranker",
    namespaces: Sequence[int] = (MAIN,),
    jobs: int = -1,
    scheduler: str | None = None,
    accept: Callable[[Model], bool] = lambda model: True,
) -> Summary:
    """Trains on dump files, and switches the model in if `accept` agrees. An interrupted training resumes."""
    folder, work = Path(folder), work_folder(Path(folder))
    if folder.exists() and not folder.is_dir():
        raise ModelError(f"{folder} is a file; a model needs a folder")
    dumps = open_dumps(sources)
    with _locked(work), workers(jobs_for(dumps, jobs), scheduler):
        parts = read_parts(dumps, tuple(namespaces), work / "parts")
        shutil.rmtree(work / "scratch", ignore_errors=True)
        staged = work / "scratch" / versions.new_version()
        staged.mkdir(parents=True)
        build_version(TrainingData.of(dumps, parts, namespaces, staged / "corpus", staged.parent), method, staged)
        model = Model.open_version(staged)
        if accepted := accept(model):
            rebuild(model, folder)
            model = _install(staged, folder)
        shutil.rmtree(work, ignore_errors=True)
    return Summary(model, accepted)


def open_dumps(sources: Sequence[str | Path]) -> list[Dump]:
    dumps = [Dump(path) for path in dict.fromkeys(Path(source).resolve() for source in sources)]
    if not dumps:
        raise DumpError("no dump was given")
    if len(wikis := {dump.site.name for dump in dumps} - {""}) > 1:
        raise DumpError(f"the dumps are of different wikis ({', '.join(sorted(wikis))}); a model learns one")
    return dumps


def jobs_for(dumps: Sequence[Dump], jobs: int) -> int:
    return 1 if sum(dump.path.stat().st_size for dump in dumps) < _SMALL_DUMP else jobs


@contextmanager
def _locked(work: Path) -> Iterator[None]:
    work.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(work / "training.lock", timeout=0):
            yield
    except Timeout as error:
        raise ModelError(f"another training is using {work}") from error


def _install(staged: Path, folder: Path) -> Model:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.move(staged, folder / staged.name)
    versions.switch_to(folder, staged.name)
    return Model.open(folder)
