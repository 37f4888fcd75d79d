"""A wiki that has been read, and the fitting of a method to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

from catscout.corpus.build.batches import Shard
from catscout.corpus.build.joining import gather
from catscout.corpus.build.reading import Part, read_sample
from catscout.corpus.corpus import Corpus
from catscout.errors import ModelError
from catscout.model.baselines.frequent import MostFrequent
from catscout.model.holdout import Fold, plan_folds
from catscout.model.ranker.training import train_ranker
from catscout.model.scores import Ranking
from catscout.model.store import Calibration, Method, MethodName
from catscout.pages.dump import Dump
from catscout.support.memory import release_memory
from catscout.training.calibration import calibrate
lazy from catscout.model.baselines.svm_training import train_svm  # scikit-learn is slow to import


@dataclass(frozen=True)
class TrainingData:
    corpus_path: Path
    work: Path
    parts: Sequence[Part]
    shards: Sequence[Shard]
    folds: Sequence[Fold]
    first_revisions: bool

    @classmethod
    def of(
        cls, dumps: Sequence[Dump], parts: Sequence[Part], namespaces: Sequence[int], corpus_path: Path, work: Path
    ) -> Self:
        shards = gather(dumps, parts, namespaces, corpus_path, work)
        return cls.of_corpus(corpus_path, parts, shards, Path(mkdtemp(prefix="fitting-", dir=work)))

    @classmethod
    def of_corpus(cls, corpus_path: Path, parts: Sequence[Part], shards: Sequence[Shard], work: Path) -> Self:
        """Files that are in `work` already must stem from this corpus: fitting resumes from them."""
        corpus = Corpus.reopen(corpus_path)
        sample = read_sample(parts)
        if not (folds := plan_folds(corpus, sample)):
            raise ModelError(f"only {corpus.categorised().sum()} article has a category; that is too few to learn from")
        work.mkdir(exist_ok=True)
        return cls(corpus_path, work, parts, shards, folds, any(page.has_history for page in sample))

    def fit(self, name: MethodName) -> tuple[Method, Calibration]:
        """The method's arrays may be mapped from files in `work`. The ranker uses up the shards' terms."""
        pages = [page for fold in self.folds for page in fold.pages]
        method, rankings = self._fit(name)
        release_memory()
        return method, calibrate(name, self.corpus_path, pages, rankings, first_revisions=self.first_revisions)

    def _fit(self, name: MethodName) -> tuple[Method, list[Ranking]]:
        """Also gives each held-out page's ranking by a method that has not seen it."""
        if name == "ranker":
            return train_ranker(self.corpus_path, self.shards, self.folds, self.work)
        corpus = Corpus.reopen(self.corpus_path)
        if name == "svm":
            return train_svm(corpus, read_sample(self.parts), self.folds)
        rankings = []
        for fold in self.folds:
            queries = [page.query() for page in fold.pages]
            rankings += MostFrequent.fit(corpus, fold.included).score(corpus, queries).rankings
        return MostFrequent.fit(corpus, corpus.categorised()), rankings
