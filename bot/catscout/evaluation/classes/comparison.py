"""Runs our method and the paper's on the same samples of examples, and lays the results out as tables."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from tabulate import tabulate

from catscout.arrays.sparse import Bools, Ints, only
from catscout.classes.definitions import ClassError, Definition, related_classes
from catscout.classes.embedding.page_terms import keep_page_terms
from catscout.classes.embedding.points import Embeddings
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.fitting import fit_classes
from catscout.classes.learning.kernel_ridge import MEMBER
from catscout.classes.learning.labels import Examples, sample_rows
from catscout.corpus.build.joining import gather
from catscout.corpus.build.reading import read_parts
from catscout.corpus.corpus import Corpus
from catscout.evaluation.classes.baseline import Baseline
from catscout.evaluation.classes.paper import FINAL_GROUPS, GLOBAL_GROUPS, LOCAL_GROUPS, Paper
from catscout.evaluation.classes.tasks import Quality, Tasks, category_tasks, labelled_tasks
from catscout.pages.article import Article, is_article, read_article
from catscout.pages.dump import Dump
from catscout.pages.page import MAIN
from catscout.support.parallel import workers
from catscout.support.progress import progress
from catscout.training.sources import open_dumps

_NEGATIVES = 1_500  # random pages that the paper's negatives are sampled from
_GROUP_EXAMPLES = 10  # the paper's groups are compared at the number of examples nearest to this
_MEASURES = ("precision", "recall", "F1")
_METHODS = ("catscout", "catscout, pages without categories", "the paper's final groups")


@dataclass(frozen=True, slots=True)
class ComparisonPlan:
    labels: Path | None  # without any, categories serve as the classes
    skipped: Collection[str]  # labels that are no class, such as a catch-all
    counts: Collection[int]  # of examples
    seeds: int
    global_groups: bool


def compare(paths: Sequence[Path], plan: ComparisonPlan) -> Iterator[str]:
    dumps = open_dumps(paths)
    with TemporaryDirectory() as work:
        embeddings, tasks, hidden = _prepare(dumps, plan, Path(work))
        counts = [count for count in sorted(set(plan.counts)) if tasks.scored(tasks.examples(count, 0))]
        if not counts:
            raise ClassError("no class has enough pages on this wiki, both to learn from and to test on")
        paper = Paper(embeddings.corpus.site)
        groups = paper.groups(LOCAL_GROUPS + GLOBAL_GROUPS if plan.global_groups else LOCAL_GROUPS)
        baseline = _baseline(dumps, embeddings.corpus, tasks, hidden, groups)
        yield f"Macro averages over classes, on {len(tasks.test):,} test pages, from {plan.seeds} draws of examples.\n"
        yield _table_by_examples(embeddings, tasks, baseline, counts, plan.seeds)
    nearest_count = min(counts, key=lambda count: abs(count - _GROUP_EXAMPLES))
    yield from _tables_by_group(baseline, groups, nearest_count)


def _prepare(dumps: Sequence[Dump], plan: ComparisonPlan, work: Path) -> tuple[PageEmbeddings, Tasks, list[str]]:
    """Also gives the categories that serve as classes, which the embeddings have not seen."""
    with workers(-1):
        parts = read_parts(dumps, (MAIN,), work)
        shards = gather(dumps, parts, (MAIN,), work / "whole", work)
        corpus = Corpus.reopen(work / "whole")
        hidden: list[str] = []
        if plan.labels:
            tasks = labelled_tasks(corpus, plan.labels, plan.skipped)
        else:
            tasks, hidden = category_tasks(corpus, min(plan.counts))
        keep_page_terms(work / "whole", shards, work)
    shown = ~np.isin(corpus.members.indices, corpus.categories.columns(hidden))
    corpus = replace(corpus, members=only(corpus.members, shown))
    return PageEmbeddings(corpus, work), tasks, hidden


def _baseline(
    dumps: Sequence[Dump], corpus: Corpus, tasks: Tasks, hidden: Collection[str], groups: list[str]
) -> Baseline:
    paper = Paper(corpus.site)
    unlabelled = sample_rows(np.arange(len(corpus.ids)), _NEGATIVES)
    rows = np.unique([*unlabelled, *tasks.test, *chain.from_iterable(tasks.candidates.values())])
    row_of = dict(zip(corpus.titles.names.take(rows), rows.tolist(), strict=True))
    features = {}
    for article in _articles(dumps, row_of):
        shown = tuple(name for name in article.categories if name not in hidden)
        features[row_of[article.title]] = paper.local(replace(article, categories=shown))
    if GLOBAL_GROUPS[0] in groups:
        for title, linking in paper.linking(_articles(dumps), row_of).items():
            features[row_of[title]] |= linking
    return Baseline(tasks, features, groups, unlabelled)


def _articles(dumps: Sequence[Dump], titles: Collection[str] | None = None) -> Iterator[Article]:
    for page in progress("reading for the paper's method", chain(*dumps), unit="pages"):
        if is_article(page, [MAIN]) and (titles is None or page.title in titles):
            yield read_article(page, dumps[0].site)


def _table_by_examples(
    embeddings: PageEmbeddings, tasks: Tasks, baseline: Baseline, counts: Sequence[int], seeds: int
) -> str:
    final_groups = Paper(embeddings.corpus.site).groups(FINAL_GROUPS)
    table = []
    for count in progress("measuring", counts, unit="sizes"):
        by_seed = []
        for seed in range(seeds):
            ours = _measure_ours(embeddings, tasks, tasks.examples(count, seed))
            papers = baseline.measure(baseline.kernels(count, seed, final_groups), final_groups)
            by_seed.append([*ours, papers])
        classes = len(tasks.scored(tasks.examples(count, 0)))
        for method, quality in zip(_METHODS, np.mean(by_seed, axis=0), strict=True):
            table.append((count, classes, method, *quality))
    return tabulate(table, ("examples", "classes", "method", *_MEASURES), floatfmt=".3f")


def _measure_ours(embeddings: PageEmbeddings, tasks: Tasks, examples: dict[str, Ints]) -> list[Quality]:
    """On the test pages as they are, and with their categories taken away."""
    all_fitted = [
        fit_classes(embeddings, {name: Examples(examples[name]) for name in related}, None, stated=True)
        for related in related_classes(dict.fromkeys(examples, Definition()))
    ]
    test = embeddings.take(tasks.test)
    uncategorised = Embeddings(test.text, embeddings.embedder.embed_categories([()] * len(test)))
    qualities = []
    for pages in (test, uncategorised):
        accepted: dict[str, Bools] = {}
        for fitted in all_fitted:
            probabilities = fitted.probabilities(pages, describe=lambda positions: [])
            accepted |= zip(fitted.names, probabilities.T >= MEMBER, strict=True)
        qualities.append(tasks.measure(accepted))
    return qualities


def _tables_by_group(baseline: Baseline, groups: list[str], count: int) -> Iterator[str]:
    kernels = baseline.kernels(count, 0, groups)
    alone = [(group, f"{baseline.coverage(group):.0%}", *baseline.measure(kernels, [group])) for group in groups]
    yield f"\nThe paper's groups, each alone, from one draw of {count} examples.\n"
    yield tabulate(alone, ("group", "pages that have it", *_MEASURES), floatfmt=".3f")
    added = [(f"+ {group}", *quality) for group, quality in baseline.forward_selection(kernels, groups)]
    yield "\nForward selection. It chooses on the test pages, which flatters it.\n"
    yield tabulate(added, ("group", *_MEASURES), floatfmt=".3f")
