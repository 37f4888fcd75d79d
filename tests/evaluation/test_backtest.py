import re
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner
from sklearn.metrics import precision_recall_fscore_support

from catscout import Scout, train
from catscout.cli import main
from catscout.demo.sample import sample_wiki
from catscout.errors import CatscoutError
from catscout.evaluation.measures import measure
from catscout.evaluation.split import split
from catscout.pages.dump import Dump, write_dump

SAMPLE = sample_wiki(articles=250)


def dump_of(folder, pages):
    write_dump(folder / "wiki.xml.gz", SAMPLE.site, pages)
    return Dump(folder / "wiki.xml.gz")


def test_measures_are_those_of_scikit_learn():
    truth, said = np.random.default_rng(0).random((2, 50, 7)) < 0.3
    expected = [
        x for kind in ("micro", "macro") for x in precision_recall_fscore_support(truth, said, average=kind)[:3]
    ]
    as_sets = [[set(np.flatnonzero(row)) for row in table] for table in (said, truth)]
    assert measure(*as_sets, None).figures() == pytest.approx(expected)


def test_a_history_is_split_by_time_and_tested_as_first_saved(tmp_path):
    pages = [replace(page, created="2000", first_text="A start. [[Category:Rivers]]") for page in SAMPLE.pages]
    found = split([dump_of(tmp_path, pages)], tmp_path, None, (0,), None, 5)
    ids = {page.title: page.id for page in pages}
    trained = [page.id for page in Dump(found.train) if page.namespace == 0 and not page.redirect]
    assert max(trained) < min(ids[page.title] for page in found.test)
    assert {page.text for page in found.test} == {"A start. "}
    assert len(found.test) == (len(trained) + len(found.test)) // 5


def test_a_subtree_limits_pages_and_categories(tmp_path):
    dumps = [dump_of(tmp_path, SAMPLE.pages)]
    found = split(dumps, tmp_path, "random", (0,), "category:mountains", 1)
    assert found.scored == {"Mountains", "Volcanoes"}
    assert found.train_pages < 40
    with pytest.raises(CatscoutError, match="no category 'Mountins'"):
        split(dumps, tmp_path, "random", (0,), "Mountins", 1)


def test_the_methods_are_compared_in_a_table_and_a_page(tmp_path):
    marked = [
        replace(page, text=page.text.replace("Category:Rivers", "Category:Rivers & 'streams'")) for page in SAMPLE.pages
    ]
    arguments = ["evaluate", str(dump_of(tmp_path, marked).path), "--output", str(tmp_path / "out.html"), "--jobs", "1"]
    result = CliRunner().invoke(main, arguments)
    f1 = {line.split()[0]: float(line.split()[4]) for line in result.stdout.splitlines() if " SCut " in line}
    assert f1["ranker"] > 0.8
    assert f1["svm"] > f1["frequent"] + 0.3
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 3
    assert "Rivers &amp; &#39;streams&#39;" in page
    assert not re.search(r"<script|src=|<link", page)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.html", "wiki.xml.gz"]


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
