import re
from dataclasses import replace
from datetime import datetime, timedelta

import numpy as np
import pytest
from click.testing import CliRunner
from sklearn.metrics import precision_recall_fscore_support

from catscout import Scout, train
from catscout.cli import main
from catscout.demo.sample import sample_wiki
from catscout.errors import CatscoutError
from catscout.evaluation.history import split_history
from catscout.evaluation.measures import measure
from catscout.evaluation.outcomes import Outcome
from catscout.evaluation.split import split_latest
from catscout.evaluation.survey import Survey
from catscout.pages.dump import Dump, write_dump
from catscout.pages.wikitext import category_links, split_categories
from catscout.suggestions.advice import Candidate

SAMPLE = sample_wiki(articles=250)


def dump_of(folder, pages):
    write_dump(folder / "wiki.xml.gz", SAMPLE.site, pages)
    return Dump(folder / "wiki.xml.gz")


def later(page, **time):
    moved = datetime.fromisoformat(page.timestamp) + timedelta(**time)
    return replace(page, timestamp=f"{moved:%Y-%m-%dT%H:%M:%SZ}", revision=page.revision + 10_000)


def revisions_of(page):
    """Every other article comes without its categories, and gets them two days later."""
    if page.namespace or page.redirect or page.id % 2:
        return [page]
    return [replace(page, text=split_categories(page.text, SAMPLE.site)[1]), later(page, days=2)]


HISTORY = [revision for page in SAMPLE.pages for revision in revisions_of(page)]


def replay_of(folder, revisions):
    return split_history(Survey([dump_of(folder, revisions)], [0], None), folder / "train.xml")


def evaluate(folder, pages, *options):
    arguments = ["evaluate", str(dump_of(folder, pages).path), "--output", str(folder / "out.html"), "--jobs", "1"]
    result = CliRunner().invoke(main, [*arguments, *options], catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    assert sorted(path.name for path in folder.iterdir()) == ["out.html", "wiki.xml.gz"]
    return result.stdout, (folder / "out.html").read_text(encoding="utf-8")


def table(page, name):
    found = re.search(f'<table id="{name}".*?</table>', page, re.S)
    rows = re.findall("<tr>(.*?)</tr>", found[0], re.S)[1:] if found else []
    return [re.findall("<td.*?>(.*?)</td>", row, re.S) for row in rows]


def assert_numbers_agree(said, page):
    suggestions, right = map(int, re.search(r"made (\d+) suggestions.*chose (\d+)", said).groups())
    assert f'<b id="suggestions">{suggestions}</b>' in page
    assert len(table(page, "wrong")) == suggestions - right
    assert [sum(int(row[column]) for row in table(page, "categories")) for column in (1, 2)] == [suggestions, right]
    assert f"The {len(table(page, 'categories'))} categories" in page


def test_measures_are_those_of_scikit_learn():
    truth, said = np.random.default_rng(0).random((2, 50, 7)) < 0.3
    expected = [
        x for kind in ("micro", "macro") for x in precision_recall_fscore_support(truth, said, average=kind)[:3]
    ]
    as_sets = [[set(np.flatnonzero(row)) for row in table] for table in (said, truth)]
    assert measure(*as_sets, None).figures() == pytest.approx(expected)


@pytest.mark.parametrize("order", ["id", "timestamp"])
def test_a_replay_trains_on_nothing_later_than_its_first_edit(tmp_path, order):
    replay = replay_of(tmp_path, sorted(HISTORY, key=lambda revision: getattr(revision, order)))
    trained = list(Dump(replay.train))
    start, end = replay.edits[0].timestamp, replay.edits[-1].timestamp
    assert {page.title for page in trained} == {page.title for page in HISTORY if page.timestamp < start}
    assert max(page.timestamp for page in trained) < start
    assert any(page.first_text for page in trained)
    assert len(replay.edits) == sum(start <= revision.timestamp <= end for revision in HISTORY)
    assert end < later(HISTORY[-1], days=-28).timestamp
    final = {page.title: set(category_links(page.text, SAMPLE.site)) for page in SAMPLE.pages}
    assert len(replay.truth) > 30
    assert replay.truth == {page.title: final[page.title] for page in replay.arrivals}


def test_a_category_that_was_soon_removed_is_not_right(tmp_path):
    def with_a_mistake(page):
        mistake = replace(later(page, hours=1), text=f"{page.text}[[Category:Mistakes]]")
        return [page, mistake, later(page, days=3)]

    replay = replay_of(tmp_path, [revision for page in SAMPLE.pages for revision in with_a_mistake(page)])
    assert any("Mistakes" in edit.text for edit in replay.edits)
    assert not any("Mistakes" in categories for categories in replay.truth.values())


def test_a_crawl_does_not_tell_a_first_revision_the_categories_of_today(tmp_path, monkeypatch):
    def crawled(page):
        first, latest = revisions_of(page)[0], revisions_of(page)[-1]
        live = replace(latest, live=True, categories=tuple(category_links(page.text, SAMPLE.site)))
        if page.id < 150:  # too old for its history to be fetched, and edited lately
            return replace(live, timestamp=SAMPLE.pages[-100].timestamp)
        return live if first is latest else replace(live, created=first.timestamp, first_text=first.text)

    newest = [page for page in SAMPLE.pages if page.id >= 150 and not (page.namespace or page.redirect)]
    monkeypatch.setattr("catscout.evaluation.history.FIRST_REVISIONS", len(newest))
    replay = replay_of(tmp_path, map(crawled, SAMPLE.pages))
    assert min(page.id for page in replay.arrivals) >= 150
    assert {page.id for page in Dump(replay.train)} >= set(range(1, 150))
    assert {page.categories for page in replay.arrivals if page.id % 2 == 0} == {()}


def test_a_history_too_young_to_judge_is_not_replayed(tmp_path, caplog):
    young = [replace(page, timestamp=f"2024-01-0{1 + (page.revision > 10_000)}T00:00:00Z") for page in HISTORY]
    assert replay_of(tmp_path, young) is None
    assert "30 days old" in caplog.text


def test_a_subtree_limits_pages_and_categories(tmp_path):
    dumps = [dump_of(tmp_path, SAMPLE.pages)]
    split = split_latest(Survey(dumps, [0], "category:mountains"), "random", tmp_path / "train.xml")
    assert frozenset().union(*split.truth.values()) == {"Mountains", "Volcanoes"}
    assert sum(page.namespace == 0 and not page.redirect for page in Dump(split.train)) < 40
    with pytest.raises(CatscoutError, match="no category 'Mountins'"):
        Survey(dumps, [0], "Mountins")


def test_a_source_with_history_is_replayed_with_both_kinds_of_new_page_apart(tmp_path):
    said, page = evaluate(tmp_path, HISTORY, "--precision", "0.6")
    without, with_categories, total = table(page, "new-pages")
    assert [without[0], with_categories[0]] == ["came without categories", "came with categories"]
    assert int(without[1]) > 10 < int(with_categories[1])
    assert int(without[3]) > 0 == int(with_categories[3])
    assert int(total[1]) == int(without[1]) + int(with_categories[1])
    assert "measured on this wiki's own new pages" in said
    assert {line.split()[0] for line in said.splitlines() if " SCut " in line} == {"ranker"}
    assert_numbers_agree(said, page)


def test_the_methods_are_compared_on_request_and_the_page_describes_the_bots_own(tmp_path):
    marked = [
        replace(page, text=page.text.replace("Category:Rivers", "Category:Rivers & 'streams'")) for page in SAMPLE.pages
    ]
    said, page = evaluate(tmp_path, marked, "--method", "frequent", "--method", "ranker", "--method", "svm")
    macro_f1 = {line.split()[0]: float(line.split()[7]) for line in said.splitlines() if " SCut " in line}
    assert macro_f1["ranker"] > 0.8
    assert macro_f1["svm"] > macro_f1["frequent"] + 0.3
    assert "not measured on this wiki. They come from the prior" in said
    assert "baseline method" not in page
    assert_numbers_agree(said, page)
    assert page.count("<svg") == page.count("<figcaption") == 3
    assert "Rivers &amp; &#39;streams&#39;" in page
    assert not re.search(r"<script|src=|<link", page)


def test_the_page_shows_no_guess_that_the_rules_have_not_passed():
    withheld, guess = Candidate("Murderers", 0.9), Candidate("Poets", 0.2, guess=True)
    outcome = Outcome("Ann Example", frozenset(), True, frozenset({"Novelists"}), (withheld, guess))
    assert outcome.best_offer == guess
    assert replace(outcome, candidates=(withheld,)).best_offer is None


@pytest.mark.parametrize("method", ["svm", "frequent"])
def test_the_papers_methods_serve_the_bot(tmp_path, method):
    pages = sample_wiki(articles=120)
    model = train([dump_of(tmp_path, pages.pages).path], tmp_path / "model", method=method, jobs=1).model
    for threshold in ("rcut", "scut"):
        suggestions = [
            one for advice in Scout(model, threshold=threshold).advise(pages.new_pages) for one in advice.suggestions
        ]
        assert suggestions
        assert all(one.reasons for one in suggestions)
