"""A whole backtest, from sources to table and page."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from catscout.corpus.build.reading import read_parts
from catscout.corpus.corpus import Corpus
from catscout.evaluation import report
from catscout.evaluation.backtest import Backtest
from catscout.evaluation.history import Replay, split_history
from catscout.evaluation.methods import MethodTest, scored_categories
from catscout.evaluation.outcomes import CANDIDATES, judge
from catscout.evaluation.split import Order, Split, split_latest
from catscout.evaluation.survey import Survey
from catscout.model.store import MethodName, Model
from catscout.pages.dump import Dump
from catscout.pages.page import MAIN
from catscout.suggestions.feed import advise_feed
from catscout.suggestions.scout import Scout
from catscout.support.parallel import workers
from catscout.support.progress import progress
from catscout.training.data import TrainingData
from catscout.training.sources import dump_files, open_dumps
from catscout.training.train import jobs_for

log = logging.getLogger(__name__)

# The last one asked for is the one that the page describes. The ranker must come last, as it uses up the work files.
_WEAKEST_FIRST: Sequence[MethodName] = ("frequent", "svm", "ranker")


@dataclass(frozen=True)
class BacktestPlan:
    methods: Sequence[MethodName] = ("ranker",)
    order: Order | None = None  # by default "time" if the source has history
    subtree: str | None = None
    min_members: int = 5
    precision: float = 0.8
    namespaces: Sequence[int] = (MAIN,)
    contact: str | None = None
    jobs: int | None = None


def evaluate(sources: Sequence[str], output: Path, plan: BacktestPlan) -> str:
    """Writes the HTML page and returns the summary. Work files go beside the page, as they can be large."""
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".backtest-", dir=output.parent, ignore_cleanup_errors=True) as folder:
        work = Path(folder)
        dumps = open_dumps(dump_files(sources, work, plan.contact, plan.namespaces))
        survey = Survey(dumps, plan.namespaces, plan.subtree)
        split = _split(survey, plan.order, work / "train.xml")
        with workers(jobs_for(dumps, plan.jobs or -1)):
            backtest = _train_and_test(survey, split, plan, work)
    output.write_text(report.html(backtest), encoding="utf-8")
    return f"{report.summary(backtest)}\n\nExamples, plots and results by category: {output}"


def _split(survey: Survey, order: Order | None, train: Path) -> Split:
    if survey.has_history and order != "random":
        return split_history(survey, train) or split_latest(survey, "time", train)
    return split_latest(survey, order or "random", train)


def _training_dump(survey: Survey, split: Split) -> Dump:
    dump = Dump(split.train)
    dump.facts = survey.live_facts
    if not isinstance(split, Replay):  # today's tables would tell a replay the future
        dump.tables = survey.dumps[0].tables
    return dump


def _train_and_test(survey: Survey, split: Split, plan: BacktestPlan, work: Path) -> Backtest:
    dumps = [_training_dump(survey, split)]
    parts = read_parts(dumps, plan.namespaces, work)
    data = TrainingData.of(dumps, parts, plan.namespaces, work / "corpus", work)
    corpus = Corpus.reopen(data.corpus_path)
    scored = scored_categories(corpus, survey, plan.min_members)
    methods = [method for method in _WEAKEST_FIRST if method in plan.methods]
    results = []
    for method in methods:
        log.info("Training and testing: %s", method)
        model = Model(work / "version", corpus, *data.fit(method))
        scout = Scout(model, plan.precision)
        test = MethodTest(scout, split, survey, scored)
        results.append(test.result(second_problem=method == "ranker" and len(methods) > 1))
    outcomes = test.outcomes
    if isinstance(split, Replay):
        edits = progress("replaying", split.edits, unit="edits")
        advice = advise_feed(scout, edits, split.arrivals.__contains__, CANDIDATES, guesses=True)
        outcomes = list(judge(advice, split, survey))
    return Backtest(
        wiki=survey.site.name or "this wiki",
        subtree=survey.subtree,
        precision=plan.precision,
        split=split,
        training_pages=len(corpus.ids),
        method=methods[-1],
        outcomes=outcomes,
        outlook=scout.outlook(),
        methods=results[::-1],
        scored=scored,
        min_members=plan.min_members,
    )
