"""Training and retraining delete only what they made, and never the model that is in use."""

import json
import shutil
import signal
import subprocess
import sys
import tarfile
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner
from tenacity import Retrying, retry_if_not_result, stop_after_delay, wait_fixed

from catscout import train
from catscout.cli import main
from catscout.demo.sample import sample_wiki
from catscout.model import versions
from catscout.model.store import Model
from catscout.pages.dump import write_dump
from catscout.training.workspace import open_workspace

SMALL = sample_wiki(articles=60)
SITE = replace(SMALL.site, base="https://wiki.example/wiki/Main_Page")
until = Retrying(retry=retry_if_not_result(bool), stop=stop_after_delay(120), wait=wait_fixed(0.05))


@pytest.fixture(autouse=True)
def in_a_folder_with_a_dump(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_dump(Path("small.xml"), SITE, SMALL.pages)
    Path("config.yaml").write_text("model: model\nretrain:\n  dumps: dumps\n")


def catscout(*arguments, status=0):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def train_quickly(dump="small.xml", **options):
    return train([dump], "model", method="frequent", **options).model.version


def publish(date, pages, site=SITE, complete=True):
    Path("dumps", date).mkdir(parents=True)
    write_dump(Path("dumps", date, "part.xml.bz2"), site, pages)
    if complete:
        Path("dumps", date, "SHA256SUMS").write_text("0a  part.xml.bz2\n")


def kept():
    return {path.name for path in Path("model").iterdir() if path.is_dir()}


def pointer():
    return json.loads(Path("model/current").read_text())


def test_the_users_files_in_the_work_folder_stay():
    own = [Path("model.work", name) for name in ("dump.xml", "parts/a.xml", "scratch/b", "crawl/part-00000.xml.gz")]
    for path in own:
        path.parent.mkdir(exist_ok=True, parents=True)
        shutil.copy("small.xml", path)
    train_quickly(own[0])
    assert {path for path in Path("model.work").rglob("*") if path.is_file()} == set(own)

    with open_workspace(Path("model")) as workspace:
        among_ours = shutil.copy("small.xml", workspace.files)
    assert "move it out" in catscout("train", among_ours, status=1)
    assert Path(among_ours).exists()


def test_work_files_go_where_the_operator_says_if_there_is_room(monkeypatch):
    seen = []
    train_quickly(work=Path("scratch"), accept=lambda model: not seen.append(model.folder))
    assert seen[0].is_relative_to(Path("scratch").resolve())
    assert not [*Path("scratch").iterdir(), *Path().glob("*.work")]

    nearly_full = shutil.disk_usage(".")._replace(free=2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: nearly_full)
    assert "has 1 MiB free" in catscout("train", "small.xml", status=1)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (".", "is a folder; name the dump files themselves, such as empty.xml small.xml"),
        ("-", "standard input"),
        ("/dev/null", "standard input or a pipe"),
        ("empty.xml", "empty.xml is empty"),
        ("gone.xml", "there is no file gone.xml"),
        ("wiki.example/w/api.php", "starts with https://"),
    ],
)
def test_a_source_that_is_no_dump_file_is_named(source, cause):
    Path("empty.xml").touch()
    assert cause in catscout("train", source, status=1)
    assert not Path("model.work").exists()


def test_a_second_training_is_kept_out_before_it_crawls(monkeypatch):
    def crawl(*arguments, **options):
        assert "another training" in catscout("train", "http://127.0.0.1/api.php", "--work", "other", status=1)
        assert "another training" in catscout("retrain", "--back", status=1)
        return [Path("small.xml")]

    monkeypatch.setattr("catscout.training.sources.crawl", crawl)
    train_quickly("http://127.0.0.1/api.php")
    assert len(kept()) == 1


def test_retraining_takes_each_dump_once_and_as_the_model_was_trained(caplog):
    first = train_quickly(namespaces=(0, 12))
    publish("2025-01-01", SMALL.pages[:-1])
    publish("2025-02-01", SMALL.pages[:-2], complete=False)
    assert "Trained on the dump of 2025-01-01" in catscout("retrain")
    assert "2025-02-01 is not complete" in caplog.text
    model = Model.open("model")
    assert (tuple(model.corpus.namespaces), model.calibration.method) == ((0, 12), "frequent")

    assert "2025-01-01 has been used" in catscout("retrain")
    catscout("retrain", "--back")
    assert "has been used" in catscout("retrain")
    assert (pointer()["version"], pointer()["previous"]) == (first, model.version)
    assert "Trained on" in catscout("retrain", "--again")


def test_retraining_takes_the_tables_beside_the_dump():
    train_quickly()
    publish("2025-01-01", SMALL.pages)
    category = next(page for page in SMALL.pages if page.namespace == 14)
    Path("dumps/2025-01-01/wiki-page_props.sql").write_text(
        "-- MariaDB dump\nCREATE TABLE `page_props` (\n  `pp_page` int,\n  `pp_propname` blob,\n  `pp_value` blob\n);\n"
        f"INSERT INTO `page_props` VALUES ({category.id},'hiddencat','');\n"
    )
    name = category.title.partition(":")[2]
    assert not Model.open("model").facts([name])[name].hidden
    catscout("retrain")
    assert Model.open("model").facts([name])[name].hidden


@pytest.mark.parametrize("change", [{"name": "otherwiki"}, {"base": "https://other.example/wiki/Main_Page"}])
def test_retraining_refuses_the_dump_of_another_wiki(change):
    first = train_quickly()
    publish("2025-01-01", SMALL.pages, replace(SITE, **change))
    assert "of another wiki" in catscout("retrain", status=1)
    assert kept() == {first}


def test_going_back_needs_a_whole_model():
    first = train_quickly()
    second = train_quickly()
    Path("model", first, "method.bin").write_bytes(b"")
    assert "cannot be opened" in catscout("retrain", "--back", status=1)
    shutil.rmtree(Path("model", first))
    assert "no longer in" in catscout("retrain", "--back", status=1)
    assert pointer()["version"] == second


def test_a_damaged_version_does_not_displace_a_whole_one():
    first = train_quickly()
    Path("model", train_quickly(), "method.bin").write_bytes(b"")
    third = train_quickly()
    assert kept() == {first, third}


@pytest.mark.parametrize("damaged", ["", "{", '{"format": 2, "version": "20000101T000000000000Z"}'])
def test_a_damaged_pointer_and_a_wrong_clock_lose_no_model(monkeypatch, damaged):
    with monkeypatch.context() as wrong_clock:
        wrong_clock.setattr(versions, "new_version", lambda: "20990101T000000000000Z")
        train_quickly()
    in_use = train_quickly()
    Path("model/current").write_text(damaged)
    train_quickly()
    assert (pointer()["previous"], len(kept())) == (in_use, 3)


def test_going_back_and_forth_between_formats():
    with tarfile.open(Path(__file__).parents[1] / "stored/format-1.tar.xz") as archive:
        archive.extractall(filter="data")
    train_quickly()
    for stored_format in (1, 2, 1):
        catscout("retrain", "--back")
        assert pointer()["format"] == stored_format
        assert Model.open("model").version == pointer()["version"]


@pytest.fixture
def large_dump():
    """Large enough for worker processes."""
    sample = sample_wiki(articles=900)
    write_dump(Path("large.xml"), sample.site, sample.pages)
    Path("config.yaml").unlink()
    return "large.xml"


def test_sigterm_stops_the_workers_too(large_dump):
    command = [sys.executable, "-m", "catscout", "train", large_dump, "--model", "model", "--jobs", "2"]
    with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as training:
        until(lambda: len(training.children()) > 2)
        children = training.children()
        training.terminate()
        said = training.communicate()[1]  # ends only when no worker holds the pipe open
    assert (training.returncode, "Traceback" in said) == (128 + signal.SIGTERM, False), said
    until(lambda: all(not child.is_running() or child.status() == psutil.STATUS_ZOMBIE for child in children))
    assert not versions.has_model(Path("model"))


def test_pwb_catscout_can_start_workers(large_dump, monkeypatch):
    monkeypatch.setenv("PYWIKIBOT_NO_USER_CONFIG", "2")
    pwb = [Path(sys.executable).with_name("pwb"), "catscout"]
    for command in (["train", large_dump, "--jobs=2", "--method=frequent"], ["suggest", "--dump", large_dump]):
        done = subprocess.run([*pwb, *command], capture_output=True, text=True)
        assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    assert len(done.stdout.splitlines()) > 900
