"""A training that is interrupted anywhere resumes, repeats no finished stage, and ends with the same model."""

from collections import Counter
from pkgutil import resolve_name

import pytest

from catscout.arrays import storage
from catscout.demo.sample import sample_wiki
from catscout.errors import ModelError
from catscout.model.store import Model
from catscout.pages.dump import Dump, write_dump
from catscout.training.stages import build_version

SMALL = sample_wiki(articles=60)
STAGES = [
    "catscout.corpus.build.reading.write_batch",
    "catscout.training.stages.gather",
    "catscout.training.stages.keep_page_terms",
    "catscout.model.ranker.inversion._invert_shard",
    "catscout.model.ranker.indexing._fit",
    "catscout.model.ranker.training.fit_passes",
]


class Interrupted(Exception):
    pass


@pytest.fixture
def build(tmp_path):
    write_dump(tmp_path / "wiki.xml", SMALL.site, SMALL.pages)
    return lambda work="work", method="ranker": build_version(
        [Dump(tmp_path / "wiki.xml")], (0,), method, tmp_path / work
    )


def watch(monkeypatch, stage, finished, fail_at):
    """Counts the calls that finish. The one after so many is interrupted, once."""
    function = resolve_name(stage)

    def watched(*arguments):
        if fail_at.get(stage) == finished[stage]:
            del fail_at[stage]
            raise Interrupted
        result = function(*arguments)
        finished[stage] += 1
        return result

    monkeypatch.setattr(stage, watched)


def test_each_stage_is_finished_once(build, monkeypatch, tmp_path):
    monkeypatch.setattr("catscout.corpus.build.reading.BATCH_PAGES", 20)
    finished = Counter()
    fail_at = {}
    for stage in STAGES:
        watch(monkeypatch, stage, finished, fail_at)
    expected = build("at-once")
    needed = finished.copy()
    finished.clear()
    fail_at |= {stage: needed[stage] // 2 for stage in STAGES}
    for _ in STAGES:
        with pytest.raises(Interrupted):
            build()
    staged = build()
    assert build() == staged
    assert finished - needed == {STAGES[0]: needed[STAGES[0]] // 2}  # a batch is seen again, and left as it is
    for part in ("corpus.bin", "method.bin"):
        assert (staged / part).read_bytes() == (expected / part).read_bytes()
    left = [path for path in (tmp_path / "work").rglob("*.bin") if staged not in path.parents]
    assert not [path for path in left if path.name.startswith(("index", "inverted")) or path.stem.isdecimal()]
    assert all(path.stat().st_size < 500 for path in left if path.name.endswith("-terms.bin"))  # of no article


def test_used_up_work_files_do_not_spoil_another_training(build, monkeypatch, tmp_path):
    watch(monkeypatch, STAGES[-1], Counter(), {STAGES[-1]: 0})
    with pytest.raises(Interrupted):
        build()
    assert Model.open_version(build(method="frequent")).calibration.method == "frequent"
    build(method="frequent").rename(tmp_path / "installed")
    assert Model.open_version(build(method="frequent")).calibration.method == "frequent"


def test_a_damaged_work_file_is_met_only_once(build, monkeypatch, tmp_path):
    watch(monkeypatch, STAGES[3], Counter(), {STAGES[3]: 0})
    with pytest.raises(Interrupted):
        build()
    next((tmp_path / "work").rglob("corpus.bin")).write_bytes(b"cut off")
    with pytest.raises(ModelError, match="damaged"):
        build()
    assert storage.is_saved(build() / "calibration")
