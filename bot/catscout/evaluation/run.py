"""A whole backtest, from sources to table and page."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from catscout.corpus.build.reading import read_parts
from catscout.corpus.corpus import Corpus
from catscout.evaluation import report
from catscout.evaluation.backtest import backtest
from catscout.evaluation.split import Order, split
from catscout.model.store import MethodName, Model
from catscout.pages.dump import Dump
from catscout.support.parallel import workers
from catscout.training.data import TrainingData
from catscout.training.sources import dump_files
from catscout.training.train import jobs_for, open_dumps

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Plan:
    methods: Sequence[MethodName] = ("ranker", "svm", "frequent")
    order: Order | None = None
    subtree: str | None = None
    min_members: int = 5
    precision: float = 0.8
    namespaces: Sequence[int] = (0,)
    contact: str | None = None
    jobs: int | None = None


def evaluate(sources: Sequence[str], output: Path, plan: Plan) -> str:
    """Writes the HTML page and returns the table. Work files go beside the page, as they can be large."""
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".backtest-", dir=output.parent, ignore_cleanup_errors=True) as name:
        work, results = Path(name), []
        dumps = open_dumps(dump_files(sources, work, plan.contact, plan.namespaces))
        pages = split(dumps, work, plan.order, plan.namespaces, plan.subtree, plan.min_members)
        taught = [Dump(pages.train)]
        with workers(jobs_for(dumps, plan.jobs or -1)):
            study = TrainingData.of(
                taught, read_parts(taught, plan.namespaces, work), plan.namespaces, work / "corpus", work
            )
            for method in dict.fromkeys(plan.methods):
                log.info("Training and testing: %s", method)
                model = Model(work, Corpus.reopen(study.corpus_path), *study.fit(method))
                results.append(backtest(pages, model, plan.precision))
    output.write_text(report.html(pages, results), encoding="utf-8")
    return f"{report.summary(pages, results)}\n\nPlots, categories and sample errors: {output}"
