"""A short version of benchmarks/soak.py."""

from benchmarks.soak import HARMS, Soak


def test_nothing_is_lost_doubled_or_overwritten(wiki, proxy, model_folder, tmp_path):
    found = Soak(wiki, proxy, model_folder, tmp_path, seed=5).play(pages=30, faults=6, kills=2)
    assert (found["faults"], found["kills"]) == (6, 2)
    assert found["talk posts"] > 15
    assert found["editors' edits"] > 1
    assert found["acceptances"]
    assert {harm: found[harm] for harm in HARMS} == dict.fromkeys(HARMS, 0)
