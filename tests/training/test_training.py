import gzip
import json
import shutil
import threading
import time
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

from catscout import Scout, train
from catscout.cli import main
from catscout.corpus.build import batches
from catscout.demo.sample import sample_wiki
from catscout.errors import DumpError, ModelError
from catscout.model import versions
from catscout.model.store import Model
from catscout.pages.dump import write_dump
from catscout.pages.page import Page
from catscout.suggestions.advice import Silence
from catscout.training.workspace import work_folder

SMALL = sample_wiki(articles=150)


@pytest.fixture
def dump(tmp_path):
    write_dump(tmp_path / "small.xml.bz2", SMALL.site, SMALL.pages)
    return tmp_path / "small.xml.bz2"


def parts(folder, pieces):
    paths = [folder / f"part{number}.xml.gz" for number in range(len(pieces))]
    for path, pages in zip(paths, pieces, strict=True):
        write_dump(path, SMALL.site, pages)
    return paths


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_overlapping_parts_give_the_model_of_one_dump(tmp_path, dump):
    outdated = [replace(page, text="[[Category:Outdated]]", timestamp="2001") for page in SMALL.pages[100:120]]
    pieces = [SMALL.pages[:130], [*SMALL.pages[130:], *outdated]]
    whole, joined = train([dump], tmp_path / "a").model, train(parts(tmp_path, pieces), tmp_path / "b").model
    assert Scout(whole).advise(SMALL.new_pages) == Scout(joined).advise(SMALL.new_pages)


def test_training_and_suggesting_use_the_model_that_the_settings_name(tmp_path, dump, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "config.yaml").write_text("model: elsewhere\n")
    assert CliRunner().invoke(main, ["train", str(dump), "--method", "frequent"]).exit_code == 0
    assert versions.has_model(tmp_path / "elsewhere")
    assert CliRunner().invoke(main, ["suggest", "--dump", str(dump)]).exit_code == 0


def test_unreadable_pages_are_counted(tmp_path):
    odd = [Page("Empty", " "), Page("Data", "{}", content_model="json"), Page("Huge", "x" * (8 * 2**20 + 1))]
    summary = train(parts(tmp_path, [SMALL.pages + odd]), tmp_path / "model", method="frequent", jobs=1)
    assert summary.model.corpus.passed_over == {"empty": 1, "not wikitext": 1, "too large": 1}
    assert "Passed over: 1 not wikitext." in str(summary)


@pytest.mark.parametrize("count", [2, 3, 7, 25])
def test_a_tiny_wiki_trains_and_stays_silent(tmp_path, count):
    pages = [Page(f"Fish {n}", f"A fish of lake {n % 2}. [[Category:Lake {n % 2}]]", id=n + 1) for n in range(count)]
    scout = Scout(train(parts(tmp_path, [pages]), tmp_path / "model").model)
    assert scout.advise([Page("Fish", "A fish of lake 1.")])[0].silence == Silence.SMALL_WIKI
    assert "Too few" in scout.notices()[0]


@pytest.mark.parametrize(
    ("pages", "cause"),
    [
        ([], "the dump has no articles"),
        ([Page("A", "a fish"), Page("B", "a fish")], "none of the 2 articles links to a category"),
        ([Page("A", "a fish [[Category:F]]"), Page("B", "a fish")], "too few to learn from"),
    ],
)
def test_nothing_to_learn_from_is_said(tmp_path, pages, cause):
    with pytest.raises(ModelError, match=cause):
        train(parts(tmp_path, [pages]), tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_a_failed_training_changes_nothing_and_the_next_resumes(tmp_path, model_folder, monkeypatch):
    folder = shutil.copytree(model_folder, tmp_path / "model")
    first, second = parts(tmp_path, [SMALL.pages[:130], SMALL.pages[130:]])
    whole, before = second.read_bytes(), files(folder)
    second.write_bytes(gzip.compress(gzip.decompress(whole)[:-200]))
    monkeypatch.setattr("catscout.pages.archives._BLOCK", 2**10)  # so the damage is met while reading, not opening
    with pytest.raises(DumpError, match=r"part1\.xml\.gz is cut off"):
        train([first, second], folder, jobs=1)
    assert files(folder) == before

    second.write_bytes(whole)
    read, real = [], batches.read_article
    monkeypatch.setattr(batches, "read_article", lambda page, site: read.append(page.title) or real(page, site))
    train([first, second], folder, jobs=1)
    assert read
    assert set(read) <= {page.title for page in SMALL.pages[130:]}
    assert not work_folder(folder).exists()


def test_the_previous_version_stays_and_older_ones_go(tmp_path, dump):
    folder = tmp_path / "model"
    made = [train([dump], folder, method="frequent").model.version for _ in range(3)]
    assert not train([dump], folder, method="frequent", accept=lambda model: False).accepted
    assert (versions.previous_version(folder), versions.current_version(folder)) == (made[1], made[2])
    assert sorted(path.name for path in folder.iterdir() if path.is_dir()) == made[1:]


@pytest.mark.parametrize("damage", ["cut", "flipped", "removed"])
@pytest.mark.parametrize(
    "name", ["current", "corpus.json", "corpus.bin", "method.json", "method.bin", "calibration.bin"]
)
def test_a_damaged_model_is_refused(tmp_path, model_folder, name, damage):
    folder = shutil.copytree(model_folder, tmp_path / "model")
    path = folder / name if name == "current" else folder / versions.current_version(folder) / name
    content, middle = path.read_bytes(), path.stat().st_size // 2
    path.unlink()
    if damage != "removed":
        flipped = bytes([content[middle] ^ 1]) + content[middle + 1 :]
        path.write_bytes(content[:middle] + (flipped if damage == "flipped" else b""))
    with pytest.raises(ModelError, match=r"damaged|no model"):
        Model.open(folder)


def test_a_newer_format_is_refused(tmp_path):
    (tmp_path / "current").write_text(json.dumps({"format": versions.FORMAT + 1, "novelty": []}))
    result = CliRunner().invoke(main, ["suggest", "--model", str(tmp_path), "Cod"])
    assert (result.exit_code, "upgrade catscout" in result.stderr) == (1, True)


def test_new_pages_are_measured_as_first_saved(tmp_path):
    """Here a first revision is the text of another page, so what is offered for it falls short of the promise."""
    articles = [page for page in SMALL.pages if page.namespace == 0 and not page.redirect]
    grown = [
        replace(page, created="2000", first_text=other.text)
        for page, other in zip(articles, articles[::-1], strict=True)
    ]
    model = train(parts(tmp_path, [grown]), tmp_path / "model").model
    assert model.promise(0.8)
    new_pages = model.calibration.new_pages
    assert model.calibration.first_revisions
    assert new_pages.added.mean() < 0.8


def test_svms_keep_their_promise_where_all_their_pages_are_held_out(tmp_path, sample, monkeypatch):
    """As on a large wiki, where the draw for the SVMs and the draw for holding out are the same few pages."""
    monkeypatch.setattr("catscout.model.baselines.svm_training.MAX_PAGES", 200)
    monkeypatch.setattr("catscout.model.holdout.RANDOM_FOLDS", 2)
    monkeypatch.setattr("catscout.model.holdout.MAX_RANDOM_PAGES", 200)
    model = train(parts(tmp_path, [sample.pages]), tmp_path / "model", method="svm", jobs=1).model
    assert model.promise(0.7).recall > 0.2


def test_a_dask_cluster_trains_the_same_model_though_a_worker_is_killed(tmp_path):
    import dask
    from distributed import LocalCluster

    paths = parts(tmp_path, [SMALL.pages[start::4] for start in range(4)])
    local = train(paths, tmp_path / "local", jobs=1).model

    def kill_one_at_work():
        while not list(work_folder(tmp_path / "shared").rglob("finished")):
            time.sleep(0.01)
        victim.kill()

    with (
        dask.config.set({"distributed.comm.timeouts.connect": "5s"}),  # or the dead worker is awaited for 30 seconds
        LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster,
    ):
        victim = cluster.workers[0].process.process._process
        threading.Thread(target=kill_one_at_work, daemon=True).start()
        shared = train(paths, tmp_path / "shared", scheduler=cluster.scheduler_address).model
    assert victim.exitcode == -9
    assert files(shared.folder) == files(local.folder)


def test_an_offer_from_beyond_the_shortlist_does_not_stop_the_calibration(tmp_path, dump, monkeypatch):
    monkeypatch.setattr("catscout.suggestions.need.features._BEST_RANKED", 1)
    monkeypatch.setattr("catscout.suggestions.need.features._BEST_NAMED", 0)
    model = train([dump], tmp_path / "model", jobs=1).model
    assert np.isfinite(model.calibration.adjustment).all()
