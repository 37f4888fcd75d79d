"""From dumps to a stored, calibrated model."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from catscout.calibrating import calibrate
from catscout.classes.building import rebuild
from catscout.classes.placing.drawing import draw_atlas
from catscout.errors import DumpError, ModelError
from catscout.model import arrays, versions
from catscout.model.baselines.frequent import MostFrequent
from catscout.model.corpus import Corpus
from catscout.model.gathering.batches import Sheaf
from catscout.model.gathering.joining import gather
from catscout.model.gathering.reading import Part, read_parts, read_sample
from catscout.model.holdout import Fold, plan_folds
from catscout.model.ranker.training import train_ranker
from catscout.model.scores import Ranking, Situation
from catscout.model.store import Method, MethodName, Model
from catscout.pages.dump import Dump
from catscout.pages.page import MAIN, Page
from catscout.workers import workers

_SMALL_DUMP = 300_000  # bytes; less is read before worker processes would have started


@dataclass(frozen=True)
class Summary:
    model: Model
    accepted: bool = True
    precision: float = 0.8

    def __str__(self) -> str:
        corpus = self.model.corpus
        lines = [
            f"{len(corpus.ids):,} pages ({corpus.categorised().sum():,} categorised),"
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
    with _locked(work), workers(1 if small else jobs, scheduler):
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


def _build(
    dumps: Sequence[Dump], parts: Sequence[Part], namespaces: Sequence[int], name: MethodName, staged: Path
) -> None:
    corpus_path = staged / "corpus"
    sheaves = gather(dumps, parts, namespaces, corpus_path, staged.parent)
    draw_atlas(corpus_path, sheaves, staged)
    folds, history = _hold_out(Corpus.reopen(corpus_path), read_sample(parts))
    method, rankings = _fit(name, corpus_path, parts, sheaves, folds)
    arrays.save(staged / "method", method)
    del method  # and with it the pages of memory that saving it has touched
    trials = [trial for fold in folds for trial in fold.trials]
    calibration = calibrate(name, Corpus.reopen(corpus_path), trials, rankings, first_revisions=history)
    arrays.save(staged / "calibration", calibration)


def _hold_out(corpus: Corpus, sample: Sequence[Page]) -> tuple[list[Fold], bool]:
    """The folds, and whether their new pages are real first revisions."""
    if not (folds := plan_folds(corpus, sample)):
        raise ModelError(f"only {corpus.categorised().sum()} article has a category; that is too few to learn from")
    return folds, any(page.first_text is not None for page in sample)


def _fit(
    name: MethodName, corpus_path: Path, parts: Sequence[Part], sheaves: Sequence[Sheaf], folds: Sequence[Fold]
) -> tuple[Method, list[Ranking]]:
    if name == "ranker":
        return train_ranker(corpus_path, sheaves, folds, corpus_path.parent.parent)
    corpus = Corpus.reopen(corpus_path)
    if name == "svm":
        from catscout.model.baselines.svm_training import train_svm  # scikit-learn is slow to import

        return train_svm(corpus, read_sample(parts), folds)
    scores = [
        MostFrequent.fit(corpus, fold.included).score(corpus, [one.query() for one in fold.trials]) for fold in folds
    ]
    return MostFrequent.fit(corpus, corpus.categorised()), [ranking for score in scores for ranking in score.rankings]


def _install(staged: Path, folder: Path) -> Model:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.move(staged, folder / staged.name)
    versions.switch_to(folder, staged.name)
    return Model.open(folder)
