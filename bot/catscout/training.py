"""From dumps to a stored, calibrated model."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from joblib import parallel_config

from catscout.calibrating import calibrate
from catscout.classes.building import rebuild
from catscout.classes.placing.atlas import draw_atlas
from catscout.errors import DumpError, ModelError
from catscout.model import arrays, versions
from catscout.model.baselines.frequent import MostFrequent
from catscout.model.corpus import Batch, Corpus, gather
from catscout.model.holdout import Fold, categorised, plan_folds
from catscout.model.ranker.training import train_ranker
from catscout.model.reading import Part, keep_sample, read_parts
from catscout.model.scores import Ranking, Situation
from catscout.model.store import Method, MethodName, Model
from catscout.pages.dump import Dump
from catscout.pages.page import MAIN, Page

_SMALL_DUMP = 300_000  # bytes; less is read before worker processes would have started


@dataclass(frozen=True)
class Summary:
    model: Model
    accepted: bool = True
    precision: float = 0.8

    def __str__(self) -> str:
        corpus = self.model.corpus
        lines = [
            f"{len(corpus.ids):,} pages ({categorised(corpus).sum():,} categorised),"
            f" {corpus.categories.learned:,} categories.",
            *(f"Passed over: {count:,} {fault}." for fault, count in sorted(corpus.passed_over.items())),
            f"On pages held out, at a promised precision of {self.precision:g}:",
        ]
        new = "as first saved" if self.model.calibration.first_revisions else "cut down to look new"
        for situation, label in zip(
            Situation, (f"newest pages, {new}", "older pages", "pages with some categories"), strict=True
        ):
            promise = self.model.promise(self.precision, situation)
            found = (
                promise and f"precision {promise.precision:.2f}, recall {promise.recall:.2f} ({promise.pages:,} pages)"
            )
            lines.append(f"  {label}: {found or 'too few pages bear the promise out, so these get no suggestions'}")
        return "\n".join(lines)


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
    small = sum(dump.path.stat().st_size for dump in dumps) < _SMALL_DUMP
    with _locked(work), _workers(1 if small else jobs, scheduler):
        parts = read_parts(dumps, tuple(namespaces), work / "parts")
        shutil.rmtree(work / "scratch", ignore_errors=True)
        staged = work / "scratch" / versions.new_version()
        staged.mkdir(parents=True)
        _build(dumps, parts, namespaces, method, staged)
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


@contextmanager
def _locked(work: Path) -> Iterator[None]:
    work.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(work / "training.lock", timeout=0):
            yield
    except Timeout as error:
        raise ModelError(f"another training is using {work}") from error


@contextmanager
def _workers(jobs: int, scheduler: str | None) -> Iterator[None]:
    if scheduler is None:
        with parallel_config(n_jobs=jobs):
            yield
        return
    try:
        from distributed import Client
    except ImportError as error:
        raise ModelError("--scheduler needs Dask: install catscout with its extra, as catscout[dask]") from error
    with Client(scheduler), parallel_config("dask", n_jobs=-1):
        yield


def _build(
    dumps: Sequence[Dump], parts: Sequence[Part], namespaces: Sequence[int], name: MethodName, staged: Path
) -> None:
    corpus, batches = gather(parts, dumps[0].site, namespaces, [facts for dump in dumps for facts in dump.facts])
    arrays.save(staged / "corpus", corpus)
    corpus = arrays.load(staged / "corpus", Corpus)  # mapped, which frees its memory
    draw_atlas(corpus, batches, staged)
    sample: list[Page] = []
    for part in parts:
        sample = keep_sample([*sample, *part.sample()])
    folds = plan_folds(corpus, sample)
    method, rankings = _fit(name, staged / "corpus", batches, sample, folds)
    arrays.save(staged / "method", method)
    trials = [trial for fold in folds for trial in fold.trials]
    history = any(page.first_text is not None for page in sample)
    arrays.save(staged / "calibration", calibrate(name, corpus, trials, rankings, first_revisions=history))


def _fit(
    name: MethodName, corpus_path: Path, batches: Sequence[Batch], sample: Sequence[Page], folds: Sequence[Fold]
) -> tuple[Method, list[Ranking]]:
    corpus = arrays.load(corpus_path, Corpus, check=False)
    if not folds:
        raise ModelError(f"only {categorised(corpus).sum()} article has a category; that is too few to learn from")
    if name == "ranker":
        return train_ranker(corpus_path, batches, folds, corpus_path.parent.parent)
    if name == "svm":
        from catscout.model.baselines.svm_training import train_svm  # scikit-learn is slow to import

        return train_svm(corpus, sample, folds)
    scores = [
        MostFrequent.fit(corpus, fold.included).score(corpus, [one.query() for one in fold.trials]) for fold in folds
    ]
    return MostFrequent.fit(corpus, categorised(corpus)), [ranking for score in scores for ranking in score.rankings]


def _install(staged: Path, folder: Path) -> Model:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.move(staged, folder / staged.name)
    versions.switch_to(folder, staged.name)
    return Model.open(folder)
