"""A wiki that has been read, and the fitting of a method to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from catscout.calibrating import calibrate
from catscout.errors import ModelError
from catscout.model.baselines.frequent import MostFrequent
from catscout.model.corpus import Corpus
from catscout.model.gathering.batches import Sheaf
from catscout.model.gathering.joining import gather
from catscout.model.gathering.reading import Part, read_sample
from catscout.model.holdout import Fold, plan_folds
from catscout.model.ranker.training import train_ranker
from catscout.model.scores import Ranking
from catscout.model.store import Calibration, Method, MethodName
from catscout.pages.dump import Dump


@dataclass(frozen=True)
class Study:
    corpus_path: Path
    work: Path
    parts: Sequence[Part]
    sheaves: Sequence[Sheaf]
    folds: Sequence[Fold]
    first_revisions: bool

    @classmethod
    def of(
        cls, dumps: Sequence[Dump], parts: Sequence[Part], namespaces: Sequence[int], corpus_path: Path, work: Path
    ) -> Self:
        sheaves = gather(dumps, parts, namespaces, corpus_path, work)
        corpus, sample = Corpus.reopen(corpus_path), read_sample(parts)
        if not (folds := plan_folds(corpus, sample)):
            raise ModelError(f"only {corpus.categorised().sum()} article has a category; that is too few to learn from")
        return cls(corpus_path, work, parts, sheaves, folds, any(page.first_text is not None for page in sample))

    def fit(self, name: MethodName) -> tuple[Method, Calibration]:
        """The method's arrays may be mapped from files in `work`."""
        corpus, trials = Corpus.reopen(self.corpus_path), [trial for fold in self.folds for trial in fold.trials]
        method, rankings = self._fit(name, corpus)
        return method, calibrate(name, corpus, trials, rankings, first_revisions=self.first_revisions)

    def _fit(self, name: MethodName, corpus: Corpus) -> tuple[Method, list[Ranking]]:
        """Also gives each trial's ranking by a method that has not seen it."""
        if name == "ranker":
            return train_ranker(self.corpus_path, self.sheaves, self.folds, self.work)
        if name == "svm":
            from catscout.model.baselines.svm_training import train_svm  # scikit-learn is slow to import

            return train_svm(corpus, read_sample(self.parts), self.folds)
        rankings = []
        for fold in self.folds:
            queries = [trial.query() for trial in fold.trials]
            rankings += MostFrequent.fit(corpus, fold.included).score(corpus, queries).rankings
        return MostFrequent.fit(corpus, corpus.categorised()), rankings
