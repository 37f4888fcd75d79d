"""What an earlier release stored must open whole, and say what it said then. keep.py makes the archives."""

import json
import tarfile
from pathlib import Path

import msgspec
import pytest

from catscout import Scout
from catscout.classes.classifier import Classes
from catscout.model.store import Model
from catscout.pages.dump import Dump
from catscout.review.publish.section import read_section
from catscout.review.state.store import Store


@pytest.fixture(params=["format-1"])
def stored(request, tmp_path):
    with tarfile.open(Path(__file__).with_name(f"{request.param}.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path


def said(stored, what):
    found = json.loads((stored / "said.json").read_bytes())[what]
    assert any(found)
    return found


def test_a_model_ranks_the_same(stored):
    """The second stage comes with the program, and may change. The first is the model's own."""
    ranked = Scout.open(stored / "model").first_stage.rank(list(Dump(stored / "new.xml"))).pages
    for page, probabilities in zip(ranked, said(stored, "suggestions"), strict=True):
        assert {name: page.probabilities[name] for name in probabilities} == pytest.approx(probabilities, abs=0.02)


def test_a_model_still_suggests(stored):
    advice = Scout.open(stored / "model", precision=0.6).advise(Dump(stored / "new.xml"))
    now = {(place, found.category) for place, page in enumerate(advice) for found in page.suggestions}
    then = {(place, name) for place, page in enumerate(said(stored, "suggestions")) for name in page}
    assert len(now & then) >= 0.7 * len(then)


def test_classes_find_the_same(stored):
    found = Classes.open(Model.open(stored / "model")).members(list(Dump(stored / "new.xml")))
    assert found == [pytest.approx(page, abs=0.02) for page in said(stored, "classes")]


def test_the_state_loses_nothing(stored):
    store = Store(stored / "state")
    written = json.loads(store.path.read_bytes())
    read = json.loads(msgspec.json.encode(store.peek()))
    for state in (written, read):
        for entry in state["entries"].values():
            entry["offered"] = sorted(entry.get("offered", ()))  # a set
    del written["format"]
    assert only_as_written(read, written) == written


def only_as_written(read, written):
    """Leaves out the fields that later formats added."""
    if isinstance(written, dict):
        return {key: only_as_written(read[key], value) for key, value in written.items()}
    if isinstance(written, list):
        return [only_as_written(*pair) for pair in zip(read, written, strict=False)]
    return read


def test_the_report_is_still_the_bots_own(stored):
    section = read_section((stored / "report.wiki").read_text(encoding="utf-8"))
    assert sorted(section.rows) == said(stored, "rows")
    assert not section.notes
