"""Replays wikis' histories through the bot.   python -m benchmarks.replay [--priors WORK] [--no-history] DUMP...

The newest 40% of each wiki's articles make four periods. For each, a model is trained on the wiki as it stood, and
then follows the period's edits. A suggestion is right if editors later added it and it stayed for 30 days.
"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from catscout import Scout, train
from catscout.evaluation.replay import History, NewPage
from catscout.pages.dump import Dump, write_dump
from catscout.pages.page import MAIN
from catscout.suggestions.advice import Advice
from catscout.suggestions.feed import advise_feed
from catscout.suggestions.need import prior

PERIODS = 4
SHORTLIST = 5
COLUMNS = {
    "precision": ("right", "offered"),
    "on pages with categories": ("right beside", "offered beside"),
    "pages helped": ("helped", "in need"),
    "in top 5": ("shortlisted", "bare"),
}


def replay(dump: Dump, *, keep_history: bool) -> Iterator[tuple[NewPage, Advice]]:
    revisions = list(dump.revisions())
    history = History(lambda: revisions, dump.site, [MAIN])
    new_pages = history.new_pages()
    size = len(new_pages) // 10
    for period in range(PERIODS, 0, -1):
        pages = new_pages[-period * size :][:size]
        judged = {(page.title, page.timestamp): page for page in pages if page.is_judged}
        with tempfile.TemporaryDirectory() as work:
            before = Path(work, "before.xml")
            edits = history.split(pages, before)
            if not keep_history:
                latest = [replace(page, created="", first_text=None, has_history=False) for page in Dump(before)]
                write_dump(before, dump.site, latest)
            scout = Scout(train([before], Path(work, "model"), jobs=1).model)
            arrivals = {edit for edit in edits if (edit.title, edit.timestamp) in judged}
            for advice in advise_feed(scout, edits, arrivals.__contains__, SHORTLIST):
                yield judged[advice.page.title, advice.page.timestamp], advice


def count(page: NewPage, advice: Advice) -> Counter[str]:
    offered = {suggestion.category for suggestion in advice.suggestions}
    right = offered & page.added
    counts = {"offered": len(offered), "right": len(right), "in need": bool(page.added), "helped": bool(right)}
    if page.had:
        return Counter(counts | {"offered beside": len(offered), "right beside": len(right)})
    shortlist = {candidate.category for candidate in advice.candidates[:SHORTLIST]}
    return Counter(counts | {"bare": 1, "shortlisted": bool(shortlist & page.added)})


def row(name: str, counts: Counter[str]) -> str:
    shares = (f"{counts[part] / max(counts[whole], 1):.3f} of {counts[whole]}" for part, whole in COLUMNS.values())
    return f"| {name} | {' | '.join(shares)} |"


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--priors", type=Path, help="what benchmarks.prior left; each wiki gets the prior without it")
    parser.add_argument("--no-history", action="store_true", help="train on each page's last revision alone")
    arguments = parser.parse_args()
    print(f"| wiki | {' | '.join(COLUMNS)} |")
    total: Counter[str] = Counter()
    for path in arguments.dumps:
        name = path.name.partition(".")[0]
        if arguments.priors:
            prior.PATH = arguments.priors / f"without-{name}"
            prior.shipped_prior.cache_clear()
        counts: Counter[str] = Counter()
        for page, advice in replay(Dump(path), keep_history=not arguments.no_history):
            counts.update(count(page, advice))
        print(row(name, counts), flush=True)
        total.update(counts)
    print(row("together", total))


if __name__ == "__main__":
    main()
