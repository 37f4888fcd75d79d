"""Rebuilds the prior that ships with the package.   python -m benchmarks.prior WORK DUMP...

Each DUMP is a wiki's history. Only the older 60% of its articles are used, since `benchmarks.replay` scores the rest.
WORK keeps each wiki's examples, and gets a prior without each wiki, as WORK/without-NAME.
"""

import argparse
import pickle
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import batched, compress
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from catscout import Scout, train
from catscout.arrays import storage
from catscout.evaluation.replay import History, NewPage
from catscout.model.ranker.trees import BoostedTrees
from catscout.model.scores import BATCH
from catscout.model.thresholds import NewPageOutcomes
from catscout.pages import wikitext
from catscout.pages.dump import Dump
from catscout.pages.page import MAIN, Page
from catscout.suggestions.feed import follow
from catscout.suggestions.need import prior as shipped
from catscout.suggestions.need.estimator import probability_true
from catscout.suggestions.need.features import FIRST_STAGE, OTHER_SUBJECT
from catscout.suggestions.need.prior import Prior
from catscout.suggestions.ranking import RankedPage

PERIODS = range(1, 6)  # tenths of a wiki's articles; the first tenth is only trained on
TREES = {
    **{"trees": 150, "learning_rate": 0.09, "max_depth": 4, "num_leaves": 16, "max_bin": 31},
    **{"min_data_in_leaf": 40, "feature_fraction": 0.3, "lambda_l2": 20},
}
SEEDS = 2
BLEND_PENALTY = 0.3
STRIPPED_WEIGHT = 0.35
STRIPPED_WEIGHT_IN_BLEND = 0.1  # its few coefficients can be learned from real pages
WITHOUT_FEED = 3  # one page in so many is also described with no recent edits known, as `suggest` sees it
HOPELESS_KEPT = 0.15
LEAST_KEPT = 0.5  # probability of a stored outcome
# With so few wikis to learn from, the trees are told which way most features point.
FOR = ("first/log_odds", "first/of_best", "name/in_", "name/is_", "name/telling", "name/stems", "name/letters")
FOR += ("sibling/respelling",)
FOR_RECENT = ("votes", "close_votes", "gain_votes", "trend", "nearest_inside", "nearest_gainer")
AGAINST = ("first/rank", "name/missing", "page/categories", "recent/left")
AGAINST += ("recent/nearest_outside", "sibling/better_named", "name/link_place")
AGAINST += ("sibling/narrower_named", "sibling/above_own", "sibling/broader_than_own", OTHER_SUBJECT)


@dataclass(frozen=True)
class Example:
    """One new page, with those of its candidates that the rules allow."""

    names: tuple[str, ...]  # of the features
    categories: list[str]
    features: np.ndarray
    added: np.ndarray
    has_categories: bool
    stripped: bool  # its author's categories were taken away; most wikis have too few pages that came without
    in_feed: bool
    familiar: bool
    series: tuple[object, ...]  # the period's start, and the categories that the page had and gained

    @property
    def setting(self) -> tuple[object, ...]:
        return self.series[0], self.stripped, self.in_feed, self.has_categories

    @cached_property
    def likely(self) -> set[str]:
        """The candidates that were added, or that either source of evidence speaks for."""
        first_stage = self.features[:, self.names.index(FIRST_STAGE)]
        votes = self.features[:, self.names.index("recent/votes")]
        return set(compress(self.categories, self.added | (first_stage > -1) | (votes > 0.3)))


def wiki_examples(dump: Dump) -> Iterator[Example]:
    revisions = list(dump.revisions())
    history = History(lambda: revisions, dump.site, [MAIN])
    new_pages = history.new_pages()
    size = len(new_pages) // 10
    for period in PERIODS:
        pages = new_pages[period * size :][:size]
        with tempfile.TemporaryDirectory() as work:
            edits = history.split(pages, Path(work, "before.xml"))
            model = train([Path(work, "before.xml")], Path(work, "model"), jobs=1).model
            yield from period_examples(Scout(model), Scout(model), pages, edits)


def period_examples(scout: Scout, unaware: Scout, pages: Sequence[NewPage], edits: list[Page]) -> Iterator[Example]:
    judged = {(page.title, page.timestamp): page for page in pages if page.is_judged}
    arrivals = [edit for edit in edits if (edit.title, edit.timestamp) in judged]
    stripped = stripped_pages(scout, arrivals)
    for number, (edit, batch, place) in enumerate(follow(scout, edits, set(arrivals).__contains__)):
        page = judged[edit.title, edit.timestamp]
        variants = [(batch.pages[place], page.added, False)]
        if edit.title in stripped:
            variants.append((stripped[edit.title], page.had | page.added, True))
        scout.recent.pages.remove(edit.title)  # its own categories must not give the stripped page away
        for ranked, truth, is_stripped in variants:
            for observer in (scout, unaware)[: 1 + (number % WITHOUT_FEED == 0)]:
                series = (pages[0].timestamp, page.had, page.added)
                yield describe(observer, ranked, truth, is_stripped, observer is scout, series)
        scout.recent.learn([edit])


def stripped_pages(scout: Scout, arrivals: Sequence[Page]) -> dict[str, RankedPage]:
    pages = []
    for page in arrivals:
        categories, text = wikitext.split_categories(wikitext.visible(page.text), scout.site)
        if categories:
            pages.append(replace(page, text=text))
    batches = (scout.first_stage.rank(some) for some in batched(pages, BATCH))
    return {page.parsed.title: page for batch in batches for page in batch.pages}


def describe(
    scout: Scout, page: RankedPage, truth: frozenset[str], stripped: bool, in_feed: bool, series: tuple[object, ...]
) -> Example:
    scored = scout.selector.score([page])[0]
    features = scored.shortlist.features if scored.shortlist else {}
    # Candidates are judged each by itself: which of them push out others depends on the prior that is being built.
    cases = [scout.selector.case(scored, [category]) for category in features]
    allowed = [category for verdict in scout.selector.judge(cases) for category in verdict.offers]
    return Example(
        names=tuple(features[allowed[0]]) if allowed else (),
        categories=allowed,
        features=np.array([list(features[category].values()) for category in allowed], np.float32),
        added=np.array([category in truth for category in allowed], bool),
        has_categories=page.parsed.subject_count > 0,
        stripped=stripped,
        in_feed=in_feed,
        familiar=scored.silence(in_feed=True) is None,
        series=series,
    )


def fit(examples: Sequence[Example]) -> Prior:
    examples = [example for example in examples if example.names]
    names = list(examples[0].names)
    sizes = [len(example.added) for example in examples]
    stripped = np.repeat([example.stripped for example in examples], sizes)
    features = np.column_stack([np.vstack([example.features for example in examples]), stripped]).astype(np.float32)
    added = np.concatenate([example.added for example in examples])
    hopeful = added | (features[:, names.index(FIRST_STAGE)] > -3) | (features[:, names.index("recent/votes")] > 0.3)
    chance = np.where(hopeful, 1, HOPELESS_KEPT)
    weights = candidate_weights(examples, STRIPPED_WEIGHT) / chance
    constraints = [*map(direction, names), 0]
    models = []
    for seed in range(SEEDS):
        kept = np.random.default_rng(seed).random(len(added)) < chance
        settings = {**TREES, "seed": seed, "monotone_constraints": constraints}
        models.append(BoostedTrees.fit(features[kept], added[kept], weights[kept], **settings))
    trees = BoostedTrees.mean(models)
    # No real page is stripped, so each question about that leads to the left.
    asks_stripped = trees.feature == len(names)
    trees.threshold[asks_stripped] = np.inf
    trees.feature[asks_stripped] = 0
    return Prior(names, trees, blend=np.zeros(0))


def blended(prior: Prior, tested: Sequence[tuple[Prior, Example]]) -> Prior:
    """Fits the blend to what trees said of wikis that they had not seen."""
    tested = [(trees, example) for trees, example in tested if example.names]
    examples = [example for _, example in tested]
    sizes = [len(example.added) for example in examples]
    terms = np.vstack([trees.blend_terms(example.features) for trees, example in tested])
    stripped = np.repeat([example.stripped for example in examples], sizes)
    added = np.concatenate([example.added for example in examples])
    weights = candidate_weights(examples, STRIPPED_WEIGHT_IN_BLEND)
    _, by_trees, by_first_stage = terms.reshape(len(terms), -1, 3).sum(axis=1).T
    hopeful = (by_trees > -3) | (by_first_stage > -2)  # the rest is never offered, and would only bend the line
    regression = LogisticRegression(fit_intercept=False, alpha=BLEND_PENALTY)
    regression.fit(np.column_stack([terms, stripped])[hopeful], added[hopeful], weights[hopeful])
    return replace(prior, blend=regression.coef_[0, :-1])


def candidate_weights(examples: Sequence[Example], stripped_weight: float) -> np.ndarray:
    """Pages that are filed alike, or offered the same category, go right or wrong together: n of them weigh sqrt(n)."""
    filed_alike = Counter((page.setting, page.series) for page in examples)
    offered = Counter((page.setting, category) for page in examples for category in page.likely)
    weights = []
    for page in examples:
        for category in page.categories:
            series = max(
                filed_alike[page.setting, page.series], offered[page.setting, category] * (category in page.likely)
            )
            weights.append((stripped_weight if page.stripped else 1) / series**0.5)
    return np.array(weights)


def direction(feature: str) -> int:
    if feature in AGAINST:
        return -1
    return int(feature.startswith(FOR) or feature.removeprefix("recent/") in FOR_RECENT)


def outcomes(tested: Sequence[tuple[Prior, Example]]) -> NewPageOutcomes:
    pages, probabilities, added = [], [], []
    for number, (prior, example) in enumerate(tested):
        if example.names and example.familiar:
            other_subject = example.features[:, example.names.index(OTHER_SUBJECT)]
            probability = probability_true(prior.table_log_odds(example.features), other_subject)
            kept = probability >= LEAST_KEPT
            pages += [number] * int(kept.sum())
            probabilities += probability[kept].tolist()
            added += example.added[kept].tolist()
    has_categories = np.array([example.has_categories for _, example in tested])
    return NewPageOutcomes(
        np.array(pages, np.int32), np.array(probabilities, np.float32), np.array(added), has_categories
    )


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--gather-only", action="store_true")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    by_wiki = {}
    for path in arguments.dumps:
        name = path.name.partition(".")[0]
        kept = arguments.work / f"{name}.pickle"
        if not kept.exists():
            kept.write_bytes(pickle.dumps(list(wiki_examples(Dump(path)))))
        by_wiki[name] = pickle.loads(kept.read_bytes())
    if arguments.gather_only:
        return
    trees_without = {name: fit(all_but(name, by_wiki)) for name in by_wiki}
    unseen = {name: [(trees_without[name], example) for example in own] for name, own in by_wiki.items()}
    tested = []
    for name, own in by_wiki.items():
        without = blended(trees_without[name], all_but(name, unseen))
        storage.save(arguments.work / f"without-{name}", without)
        tested += [(without, example) for example in own if example.in_feed and not example.stripped]
    prior = blended(fit(all_but(None, by_wiki)), all_but(None, unseen))
    storage.save(shipped.PATH, replace(prior, outcomes=outcomes(tested)))


def all_but[T](name: str | None, by_wiki: dict[str, list[T]]) -> list[T]:
    return [item for other, items in by_wiki.items() if other != name for item in items]


if __name__ == "__main__":
    main()
