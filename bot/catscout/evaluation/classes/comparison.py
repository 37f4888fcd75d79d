"""Runs our method and the paper's on the same draws of examples, and lays the results out as tables."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from tabulate import tabulate

from catscout.arrays import storage
from catscout.arrays.sparse import Bools, Floats, Ints, only
from catscout.classes.definitions import ClassError, Definition, families
from catscout.classes.embedding.build import embed_pages
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.fitting import fit_family
from catscout.classes.learning.kernel_ridge import MEMBER
from catscout.classes.learning.labels import Examples, draw
from catscout.corpus.build.joining import gather
from catscout.corpus.build.reading import read_parts
from catscout.corpus.corpus import Corpus
from catscout.evaluation.classes.baseline import Baseline
from catscout.evaluation.classes.paper import FINAL_GROUPS, GLOBAL_GROUPS, LOCAL_GROUPS, Paper
from catscout.evaluation.classes.tasks import Tasks, category_tasks, labelled_tasks
from catscout.pages.article import Article, is_article, read_article
from catscout.pages.dump import Dump
from catscout.pages.page import MAIN
from catscout.support.parallel import workers
from catscout.support.progress import progress

_NEGATIVES = 1_500  # random pages that the paper's negatives are drawn from
_GROUP_EXAMPLES = 10
_MEASURES = ("precision", "recall", "F1")


@dataclass(frozen=True, slots=True)
class Plan:
    labels: Path | None  # without any, categories serve as the classes
    skipped: Collection[str]  # labels that are no class, such as a catch-all
    counts: Collection[int]  # of examples
    seeds: int
    global_groups: bool


def compare(paths: Sequence[Path], plan: Plan) -> Iterator[str]:
    dumps, counts, seeds = [Dump(path) for path in paths], sorted(set(plan.counts)), plan.seeds
    with TemporaryDirectory() as work:
        atlas, tasks, hidden = _prepare(dumps, plan, Path(work))
        if not (counts := [count for count in counts if tasks.scored(tasks.examples(count, 0))]):
            raise ClassError("no class has enough pages on this wiki, both to learn from and to test on")
        paper = Paper(atlas.corpus.site)
        groups = paper.groups(LOCAL_GROUPS + GLOBAL_GROUPS * plan.global_groups)
        baseline = _baseline(dumps, atlas.corpus, tasks, hidden, groups)
        yield f"Macro averages over classes, on {len(tasks.test):,} test pages, from {seeds} draws of examples.\n"
        yield _by_examples(atlas, tasks, baseline, counts, seeds)
    yield from _by_group(baseline, groups, min(counts, key=lambda count: abs(count - _GROUP_EXAMPLES)))


def _prepare(dumps: Sequence[Dump], plan: Plan, work: Path) -> tuple[PageEmbeddings, Tasks, list[str]]:
    with workers(-1):
        shards = gather(dumps, read_parts(dumps, (MAIN,), work), (MAIN,), work / "whole", work)
        corpus = Corpus.reopen(work / "whole")
        if plan.labels:
            tasks, hidden = labelled_tasks(corpus, plan.labels, plan.skipped), list[str]()
        else:
            tasks, hidden = category_tasks(corpus, min(plan.counts))
        shown = ~np.isin(corpus.members.indices, corpus.categories.columns(hidden))
        corpus = replace(corpus, members=only(corpus.members, shown))
        storage.save(work / "shown", corpus, durable=False)
        embed_pages(work / "shown", shards, work)
    return PageEmbeddings(corpus, work), tasks, hidden


def _baseline(
    dumps: Sequence[Dump], corpus: Corpus, tasks: Tasks, hidden: Collection[str], groups: list[str]
) -> Baseline:
    paper, unlabelled = Paper(corpus.site), draw(np.arange(len(corpus.ids)), _NEGATIVES)
    rows = np.unique([*unlabelled, *tasks.test, *chain.from_iterable(tasks.candidates.values())])
    wanted = dict(zip(corpus.titles.names.take(rows), rows.tolist(), strict=True))
    features = {
        wanted[article.title]: paper.local(
            replace(article, categories=tuple(name for name in article.categories if name not in hidden))
        )
        for article in _articles(dumps, wanted)
    }
    if GLOBAL_GROUPS[0] in groups:
        for title, linking in paper.linking(_articles(dumps), wanted).items():
            features[wanted[title]] |= linking
    return Baseline(tasks, features, groups, unlabelled)


def _articles(dumps: Sequence[Dump], titles: Collection[str] | None = None) -> Iterator[Article]:
    for page in progress("reading for the paper's method", chain(*dumps), unit="pages"):
        if is_article(page, [MAIN]) and (titles is None or page.title in titles):
            yield read_article(page, dumps[0].site)


def _by_examples(atlas: PageEmbeddings, tasks: Tasks, baseline: Baseline, counts: Sequence[int], seeds: int) -> str:
    final, table = Paper(atlas.corpus.site).groups(FINAL_GROUPS), []
    for count in progress("measuring", counts, unit="sizes"):
        draws = [
            [
                *_ours(atlas, tasks, tasks.examples(count, seed)),
                baseline.measure(baseline.trial(count, seed, final), final),
            ]
            for seed in range(seeds)
        ]
        classes = len(tasks.scored(tasks.examples(count, 0)))
        methods = ("catscout", "catscout, pages without categories", "the paper's final groups")
        table += [(count, classes, method, *row) for method, row in zip(methods, np.mean(draws, axis=0), strict=True)]
    return tabulate(table, ("examples", "classes", "method", *_MEASURES), floatfmt=".3f")


def _ours(atlas: PageEmbeddings, tasks: Tasks, examples: dict[str, Ints]) -> list[Floats]:
    """The measures on the test pages as they are, and with their categories taken away."""
    groups = families(dict.fromkeys(examples, Definition()))
    built = [
        fit_family(atlas, {name: Examples(examples[name]) for name in group}, None, stated=True) for group in groups
    ]
    test = atlas.take(tasks.test)
    measures = []
    for pages, filed in ((test.whole(), test.has_categories()), (test.bare(), np.zeros(len(test), bool))):
        accepted: dict[str, Bools] = {}
        for family in built:
            accepted |= zip(
                family.names, family.probabilities(pages, filed, lambda places: []).T >= MEMBER, strict=True
            )
        measures.append(tasks.measure(accepted))
    return measures


def _by_group(baseline: Baseline, groups: list[str], count: int) -> Iterator[str]:
    trial = baseline.trial(count, 0, groups)
    alone = [(group, f"{baseline.coverage(group):.0%}", *baseline.measure(trial, [group])) for group in groups]
    yield f"\nThe paper's groups, each alone, from one draw of {count} examples.\n"
    yield tabulate(alone, ("group", "pages that have it", *_MEASURES), floatfmt=".3f")
    added = [(f"+ {group}", *measured) for group, measured in baseline.forward_selection(trial, groups)]
    yield "\nForward selection. It chooses on the test pages, which flatters it.\n"
    yield tabulate(added, ("group", *_MEASURES), floatfmt=".3f")
