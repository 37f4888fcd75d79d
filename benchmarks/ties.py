"""How often are tied classes right?   python -m benchmarks.ties WORK DUMP...

Large categories are each tied to a class of ten of their members. Every other one is emptied before the training, as
when an operator wants a new category filled. A dump with history is replayed. Of any other, a random fifth is tested
without its categories. WORK keeps the models.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import batched
from pathlib import Path

from tabulate import tabulate

from catscout import Scout, train
from catscout.classes.building import build
from catscout.classes.definitions import Definition
from catscout.evaluation.history import Replay, split_history
from catscout.evaluation.split import Split, split_latest
from catscout.evaluation.survey import Survey
from catscout.model.scores import BATCH
from catscout.model.store import Model
from catscout.model.versions import has_model
from catscout.pages import wikitext
from catscout.pages.dump import Dump, write_dump
from catscout.pages.page import CATEGORY, MAIN, Page
from catscout.pages.site import Title
from catscout.suggestions.feed import follow
from catscout.suggestions.ranking import RankedBatch

CLASSES = 40
EXAMPLES = 10
MIN_MEMBERS = 15
PRECISION = 0.8
WAYS = "probable as a tie", "offered", "only because of the tie"

type Visit = tuple[Page, RankedBatch, int]


def choose_examples(dump: Dump) -> dict[str, list[str]]:
    members = defaultdict(list)
    for page in dump:
        if page.namespace == MAIN and page.redirect is None:
            for category in wikitext.category_links(page.text, dump.site):
                members[category].append(page.title)
    largest = sorted(members, key=lambda category: -len(members[category]))[:CLASSES]
    chance = random.Random(0)
    return {name: chance.sample(members[name], EXAMPLES) for name in largest if len(members[name]) >= MIN_MEMBERS}


def with_emptied(dump: Dump, emptied: Collection[str]) -> Iterator[Page]:
    def without_links(text: str) -> str:
        categories, rest = wikitext.split_categories(wikitext.visible(text), dump.site)
        kept = [name for name in categories if name not in emptied]
        return text if len(kept) == len(categories) else rest + "".join(f"\n[[Category:{name}]]" for name in kept)

    without_page = set(emptied)
    for page in dump:
        if page.namespace == CATEGORY:
            without_page.discard(page.name)
        yield replace(
            page, text=without_links(page.text), first_text=page.first_text and without_links(page.first_text)
        )
    yield from (Page(dump.site.full(Title(CATEGORY, name)), name, CATEGORY) for name in sorted(without_page))


def visits(scout: Scout, split: Split) -> Iterator[tuple[str, Iterable[Visit]]]:
    def in_batches(pages: Iterable[Page]) -> Iterator[Visit]:
        for some in batched(pages, BATCH):
            batch = scout.first_stage.rank(some)
            yield from ((page, batch, place) for place, page in enumerate(some))

    if isinstance(split, Replay):
        yield "replayed", follow(scout, split.edits, split.arrivals.__contains__)
    else:
        yield "as old pages", in_batches(split.test)
        yield "as new pages", in_batches(replace(page, id=0) for page in split.test)


def tied_offers(scout: Scout, page: Page, batch: RankedBatch, place: int) -> list[set[str]]:
    """The tied categories that the page gets in each of the `WAYS`."""

    def suggested(batch: RankedBatch) -> set[str]:
        [advice] = scout.select(batch, {place: page}, 1, guesses=False)
        return {candidate.category for candidate in advice.suggestions}

    ranked = batch.pages[place]
    probable = [category for category, tie in ranked.ties.items() if tie.probability >= PRECISION]
    [allowed] = scout.selector.judge([scout.selector.case(scout.score(batch, [place])[0], probable)])
    offered = suggested(batch) & ranked.ties.keys()
    untied = replace(batch, pages=[replace(other, ties={}) for other in batch.pages])
    return [set(allowed.offers), offered, offered and offered - suggested(untied)]


def measure(path: Path, work: Path) -> Iterator[list[object]]:
    work.mkdir(parents=True, exist_ok=True)
    survey = Survey([Dump(path)], [MAIN], None)
    before = work / "before.xml"
    split = (survey.has_history and split_history(survey, before)) or split_latest(survey, "random", before)
    examples = choose_examples(Dump(before))
    emptied = list(examples)[1::2]
    if not has_model(work / "model"):
        write_dump(work / "emptied.xml", survey.site, with_emptied(Dump(before), emptied))
        train([work / "emptied.xml"], work / "model", jobs=1)
    model = Model.open(work / "model")
    classes = [Definition(tuple(titles), tie=category) for category, titles in examples.items()]
    build(model, {f"class {number}": definition for number, definition in enumerate(classes)})
    scout = Scout(model, PRECISION)
    for pages, visited in visits(scout, split):
        counts = Counter[tuple[bool, str, bool]]()
        for page, batch, place in visited:
            if batch.pages[place].ties:
                for way, categories in zip(WAYS, tied_offers(scout, page, batch, place), strict=True):
                    truth = split.truth[page.title]
                    counts.update((name in emptied, way, survey.target(name) in truth) for name in categories)
        for is_emptied in (False, True):
            shares = [share(counts[is_emptied, way, True], counts[is_emptied, way, False]) for way in WAYS]
            tied = examples.keys() & emptied if is_emptied else examples.keys() - emptied
            true = sum(len(categories & tied) for categories in split.truth.values())
            yield [work.name, pages, "empty" if is_emptied else "grown", true, *shares]


def share(right: int, wrong: int) -> str:
    return f"{right / (right + wrong):.0%} of {right + wrong}" if right + wrong else "none"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("dumps", type=Path, nargs="+")
    arguments = parser.parse_args()
    for path in arguments.dumps:
        rows = measure(path, arguments.work / path.name.partition(".")[0])
        print(tabulate(rows, ("wiki", "pages", "categories", "true", *WAYS)), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
