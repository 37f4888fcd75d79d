"""The state and the wiki pages that each format left on a real wiki. benchmarks/upgrade.py --keep makes them."""

import json
import tarfile
from hashlib import sha256
from pathlib import Path

import pytest
from benchmarks.upgrade import NOTES
from testwiki.person import Person

from catscout import Scout
from catscout.review.audit import backlog
from catscout.review.publish.section import read_section, rewrite
from catscout.review.state.store import Store
from catscout.suggestions.recent.store import load_recent
from catscout.support.jsonfile import read_json
from stage import REPORT

in_both_formats = pytest.mark.parametrize("stored", ["format-1", "format-2"], indirect=True)
in_format_2 = pytest.mark.parametrize("stored", ["format-2"], indirect=True)


@pytest.fixture
def stored(request, tmp_path):
    with tarfile.open(Path(__file__).with_name("review.tar.xz")) as archive:
        archive.extractall(tmp_path / "stored", filter="data")
    return tmp_path / "stored" / request.param


def text(stored, name):
    return (stored / name).read_text(encoding="utf-8")


def leaves(value, path=()):
    """Each value in a JSON document, with the keys that lead to it. The order of lists is left out, for the sets."""
    if isinstance(value, dict):
        return {leaf for key, inner in value.items() for leaf in leaves(inner, (*path, key))}
    if isinstance(value, list):
        return {leaf for inner in value for leaf in leaves(inner, path)}
    return {(path, value)}


@in_both_formats
def test_the_state_is_saved_again_whole(stored):
    written = json.loads(text(stored, "state.json"))
    store = Store(stored)
    state = store.load()
    assert state.entries and state.decisions and state.totals["talk posts"]
    store.save(state)
    assert leaves(written | {"format": state.format}) <= leaves(json.loads(text(stored, "state.json")))


@in_both_formats
def test_the_report_has_the_states_rows_and_keeps_its_notes(stored):
    report = text(stored, "report.wiki")
    section = read_section(report)
    assert list(section.rows) and sorted(section.rows) == sorted(Store(stored).load().reports[REPORT].rows)
    assert list(section.notes.values()) == [[NOTES[1]]]
    assert [rewrite(report, []).count(note) for note in NOTES] == [1, 1, 1]


@in_format_2
@pytest.mark.parametrize("page", ["report", "audit", "talk"])
def test_the_summary_vouches_for_the_data(stored, page):
    payload = text(stored, f"{page}.wiki").partition("<!-- catscout:data\n")[2].partition("\n-->")[0]
    header, *rows = map(json.loads, payload.split("\n"))
    assert header == {"format": 2, "kind": page}
    assert rows
    assert text(stored, f"{page}.summary").endswith(f"(catscout sha256:{sha256(payload.encode()).hexdigest()})")


@in_format_2
def test_the_recent_edits_and_the_audits_findings_open_whole(stored, model_folder):
    written = json.loads(text(stored, "recent.json"))
    recent = Scout.open(model_folder).recent
    load_recent(stored / "recent.json", recent, written["model"])
    assert len(recent.pages) == len(written["pages"]) > 0
    findings = read_json(stored / "audit.json", backlog.Backlog)
    assert findings.format == backlog.FORMAT
    assert findings.findings and findings.checked


@in_both_formats
def test_a_post_is_known_by_its_text_and_by_its_summary(stored, stage):
    stage.configure(talk={"enabled": True})
    stage.create("By text", "By summary", "Neither")
    stage.admin.save("Talk:By text", text(stored, "talk.wiki"))
    Person(stage.wiki.api, "CatBot").save("Talk:By summary", "Archived.", summary=text(stored, "talk.summary"))
    assert "Talk posts made: 1" in stage.run()
    assert [stage.posts(title) for title in ("By text", "By summary", "Neither")] == [1, 0, 1]
