"""What the guards on people cost in reach.   python -m benchmarks.guards MODEL DUMP [--list]

DUMP holds categorised articles that the model was not trained on. Their category links are taken away, and the
suggestions for them are counted with the guards and without.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from catscout.model.store import Model
from catscout.pages.article import is_article, read_article
from catscout.pages.dump import Dump
from catscout.pages.page import Page
from catscout.pages.wikitext import split_categories
from catscout.rules.offering import Case, Policy
from catscout.suggestions.scout import Scout


def unseen_pages(model: Model, dump: Path) -> Iterator[tuple[Page, set[str]]]:
    """Each article without its category links, and the categories that they named."""
    for page in Dump(dump):
        if is_article(page, [0]) and model.corpus.titles.find([page.title])[0] < 0:
            categories, text = split_categories(page.text, model.site)
            if categories:
                yield replace(page, text=text, timestamp=""), set(categories)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("dump", type=Path)
    parser.add_argument("--list", action="store_true", help="print each right suggestion that is withheld")
    options = parser.parse_args()
    model = Model.open(options.model)
    pages, truths = zip(*unseen_pages(model, options.dump), strict=True)
    # The cut is the same for both, so the difference is the guards' alone.
    unguarded = Scout(model, policy=Policy(withhold_sensitive=False))
    rules = Scout(model).rules
    counts = Counter[tuple[str, bool]]()
    helped = Counter[str]()
    for page, truth, advice in zip(pages, truths, unguarded.advise(pages, guesses=False), strict=True):
        suggested = [suggestion.category for suggestion in advice.suggestions]
        article = read_article(page, model.site)
        [verdict] = rules.judge([Case(article, advice.categories, suggested)])
        helped["without the guards"] += not truth.isdisjoint(suggested)
        helped["with them"] += not truth.isdisjoint(verdict.offers)
        for name in suggested:
            outcome = str(verdict.withheld.get(name, "offered"))
            counts[outcome, name in truth] += 1
            if options.list and name in truth and name in verdict.withheld:
                print(outcome, page.title, name, article.sentence[:150], sep=" | ")
    for outcome in sorted({outcome for outcome, _ in counts}):
        print(f"{outcome}: {counts[outcome, True]:,} right, {counts[outcome, False]:,} wrong")
    for setting, count in helped.items():
        print(f"Pages helped {setting}: {count:,} of {len(pages):,}")


if __name__ == "__main__":
    main()
