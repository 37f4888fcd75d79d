"""An audit of a model's articles: look at each page's neighbours, propose findings, and screen them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from typing import Self

import msgspec
import numpy as np
from joblib import delayed
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints
from catscout.arrays.storage import Strings
from catscout.classes.categories import CategoryNames, CategoryTree
from catscout.maintenance.audit import first_pass
from catscout.maintenance.audit.calibration import Calibration
from catscout.maintenance.audit.evidence import Evidence
from catscout.maintenance.audit.findings import DEFAULT_LEAST, LEAST_PUBLISHED, Finding
from catscout.maintenance.audit.neighbours import PageIndex, Survey
from catscout.maintenance.audit.proposing import propose
from catscout.maintenance.audit.screening import STRONG, Screening
from catscout.maintenance.audit.structure import Structure, parent_links
from catscout.maintenance.audit.support import UsualSupport
from catscout.maintenance.audit.topics import Topics
from catscout.maintenance.audit.votes import Votes
from catscout.maintenance.audit.weights import Trees
from catscout.model.store import Model
from catscout.rules.offering import Policy, Rules
from catscout.support.memory import release_memory
from catscout.support.parallel import parallel_map, workers

LEAST_LISTED = 0.001  # however low a cut is asked for; below it, every question would be a finding
_PAGES_IN_A_PART = 20_000  # each part costs a pass over the index
_PAGES_AT_ONCE = 500
_decode = msgspec.json.Decoder(Finding).decode


def audit(
    model: Model,
    policy: Policy = Policy(),  # noqa: B008 (it is frozen)
    category: str | None = None,
    least: float = DEFAULT_LEAST,
    depth: int = 0,
    jobs: int = 1,
) -> Iterator[Finding]:
    """Most probable first. It keeps to the pages in `category` and `depth` levels below it."""
    chosen: Ints = np.arange(len(model.corpus.ids))
    if category is not None:
        tree = CategoryTree(model.corpus)
        chosen = tree.members(tree.below(CategoryNames(model.corpus).existing(category), depth))
    return Auditor.of(model, policy).findings(chosen, least, jobs)


@dataclass(frozen=True)
class _Part:
    """The findings on some pages, as JSON, since a large wiki may have millions."""

    probabilities: Floats
    findings: Strings


@dataclass(frozen=True)
class Auditor:
    """What is worked out once for a whole wiki. A page's findings are the same whichever pages are audited with it."""

    version: Path  # workers open the model themselves, and share its pages of memory
    policy: Policy
    structure: Structure
    usual: UsualSupport
    survey: Survey
    calibration: Calibration

    @classmethod
    def of(cls, model: Model, policy: Policy) -> Self:
        """Memory is given back between the steps, since a running bot has little to spare."""
        corpus = model.corpus
        release_memory()
        index = PageIndex(model)
        release_memory()
        structure = Structure.of(corpus.members, parent_links(corpus.categories))
        release_memory()
        step = UsualSupport.step_for(len(corpus.ids))
        sampled = np.arange(0, len(corpus.ids), step)
        vectors = index.vectors(sampled)
        topics = Topics.of(vectors, corpus.vocabulary.keys)
        sample = list(starmap(index.neighbourhood, _batches(sampled, vectors)))
        usual = UsualSupport.of(corpus.members, step, sample, topics)
        release_memory()
        trees = Trees.LARGE if index.survey.ridge_voters is None else Trees.SMALL
        calibration = Calibration.of(trees, corpus, (Evidence(structure, usual, batch) for batch in sample))
        return cls(model.folder, policy, structure, usual, index.survey, calibration)

    def findings(self, rows: Ints, least: float = LEAST_PUBLISHED, jobs: int = 1) -> Iterator[Finding]:
        """On the model's articles in these rows, which rise. Most probable first."""
        shares = np.split(rows, range(_PAGES_IN_A_PART, len(rows), _PAGES_IN_A_PART))
        with workers(jobs if len(shares) > 1 else 1):
            parts = parallel_map("auditing", (delayed(self._part)(share, least) for share in shares))
        sizes = [len(part.probabilities) for part in parts]
        part_of = np.arange(len(parts)).repeat(sizes)
        place_in_part = np.concatenate(list(map(np.arange, sizes)))
        order = np.argsort(-np.concatenate([part.probabilities for part in parts]), kind="stable")
        return (_decode(parts[part_of[finding]].findings[place_in_part[finding]]) for finding in order)

    def _part(self, rows: Ints, least: float) -> _Part:
        model = Model.open_version(self.version)
        corpus = model.corpus
        screening = Screening(corpus, Rules.of(corpus, model.calibration.contradictions, self.policy))
        lowest = max(min(least, STRONG), LEAST_LISTED)  # a strong finding may push out another, listed or not
        findings = []
        for evidence in self._evidence(model, rows):
            proposed = propose(corpus, evidence, self.calibration, lowest)
            findings += [finding for finding in screening.screen(proposed) if finding.probability >= least]
        findings.sort(key=lambda finding: finding.title)
        return _Part(np.array([finding.probability for finding in findings]), Strings.as_json(findings))

    def _evidence(self, model: Model, rows: Ints) -> Iterator[Evidence]:
        """On the pages that are worth a close look."""
        index = PageIndex(model, self.survey)
        vectors = index.vectors(rows)
        if len(model.corpus.ids) > first_pass.MAX_PAGES_WITHOUT and len(rows):
            votes = (Votes(self.structure, batch) for batch in starmap(index.nearest, _batches(rows, vectors)))
            is_doubted = np.concatenate([first_pass.is_doubted(model.corpus, some) for some in votes])
            rows, vectors = rows[is_doubted], vectors[is_doubted]
        for batch in starmap(index.neighbourhood, _batches(rows, vectors)):
            yield Evidence(self.structure, self.usual, batch)


def _batches(rows: Ints, vectors: csr_array) -> Iterator[tuple[Ints, csr_array]]:
    for start in range(0, len(rows), _PAGES_AT_ONCE):
        some = slice(start, start + _PAGES_AT_ONCE)
        yield rows[some], vectors[some]
