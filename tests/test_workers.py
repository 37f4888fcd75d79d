"""Work that other processes do while this one is busy."""

import pytest
from joblib import delayed

from catscout.workers import meanwhile, workers


@pytest.mark.parametrize("jobs", [1, 2])
def test_calls_made_meanwhile_are_done_when_the_block_ends(tmp_path, jobs):
    with workers(jobs), meanwhile([delayed((tmp_path / "index").write_text)("whole")]):
        pass
    assert (tmp_path / "index").read_text() == "whole"


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_call_that_fails_meanwhile_is_not_passed_over(tmp_path, jobs):
    with pytest.raises(FileNotFoundError), workers(jobs), meanwhile([delayed((tmp_path / "gone").read_text)()]):
        pass
