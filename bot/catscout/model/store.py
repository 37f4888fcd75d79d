"""A trained model, opened from its folder."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from catscout.arrays import storage
from catscout.corpus.corpus import Corpus
from catscout.model.baselines.frequent import MostFrequent
from catscout.model.baselines.svm import Svm
from catscout.model.contradictions import Contradictions
from catscout.model.ranker import format1
from catscout.model.ranker.scoring import Ranker
from catscout.model.scores import Query, Scores
from catscout.model.thresholds import FixedCuts, NewPageOutcomes, Outcomes, Promise
from catscout.model.versions import current_version
from catscout.pages.page import CategoryFacts
from catscout.pages.site import SiteInfo

MethodName = Literal["ranker", "svm", "frequent"]


class Method(Protocol):
    def score(self, corpus: Corpus, queries: Sequence[Query]) -> Scores: ...


_METHODS: dict[MethodName, type[Method]] = {"ranker": Ranker, "svm": Svm, "frequent": MostFrequent}


@dataclass(frozen=True)
class Calibration:
    method: MethodName
    trained: str  # an ISO date
    first_revisions: bool  # whether new pages were real first revisions, not pages cut down
    outcomes: Outcomes
    cuts: FixedCuts
    contradictions: Contradictions
    # These two are None in format 1. The first has a row for pages without categories, and one for pages with.
    adjustment: NDArray[np.float32] | None = None
    new_pages: NewPageOutcomes | None = None  # only from a source with history


@dataclass(frozen=True)
class Model:
    folder: Path  # of this version
    corpus: Corpus
    method: Method
    calibration: Calibration

    @classmethod
    def open(cls, folder: str | Path) -> Self:
        """The version in use. Its arrays are mapped, not read."""
        return cls.open_version(Path(folder) / current_version(Path(folder)))

    @classmethod
    def open_version(cls, folder: Path) -> Self:
        calibration = storage.load(folder / "calibration", Calibration)
        method = storage.load(folder / "method", _METHODS[calibration.method], upgrade=format1.upgrade)
        return cls(folder, storage.load(folder / "corpus", Corpus), method, calibration)

    @property
    def version(self) -> str:
        return self.folder.name

    @property
    def site(self) -> SiteInfo:
        return self.corpus.site

    @property
    def trained(self) -> str:
        return self.calibration.trained

    def promise(self, precision: float) -> Promise | None:
        return self.calibration.outcomes.promise(precision)

    def facts(self, names: Collection[str]) -> dict[str, CategoryFacts]:
        return self.corpus.categories.facts(names)
