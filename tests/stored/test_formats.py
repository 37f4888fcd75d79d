"""Stored models and classes must open whole, and say what they said then. keep.py makes the archives."""

import json
import tarfile
from pathlib import Path

import pytest

from catscout import Scout
from catscout.classes.classifier import Classes
from catscout.model.store import Model
from catscout.pages.dump import Dump


@pytest.fixture(params=["format-1", "format-2"])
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
    """At even odds, since the second stage is warier of new pages than the first, whose suggestions were stored."""
    advice = Scout.open(stored / "model", precision=0.5).advise(Dump(stored / "new.xml"))
    now = {(place, found.category) for place, page in enumerate(advice) for found in page.suggestions}
    then = {(place, name) for place, page in enumerate(said(stored, "suggestions")) for name in page}
    assert len(now & then) >= 0.7 * len(then)


def test_classes_find_the_same(stored):
    found = Classes.open(Model.open(stored / "model")).members(list(Dump(stored / "new.xml")))
    assert found == [pytest.approx(page, abs=0.02) for page in said(stored, "classes")]
