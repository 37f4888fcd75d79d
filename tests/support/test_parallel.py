"""Work that other processes do while this one is busy."""

import subprocess
import sys
from textwrap import dedent

import pytest
from joblib import delayed

from catscout.support.parallel import in_background, workers


@pytest.mark.parametrize("jobs", [1, 2])
def test_calls_made_meanwhile_are_done_when_the_block_ends(tmp_path, jobs):
    with workers(jobs), in_background([delayed((tmp_path / "index").write_text)("whole")]):
        pass
    assert (tmp_path / "index").read_text() == "whole"


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_call_that_fails_meanwhile_is_not_passed_over(tmp_path, jobs):
    with pytest.raises(FileNotFoundError), workers(jobs), in_background([delayed((tmp_path / "gone").read_text)()]):
        pass


def test_a_stopped_worker_leaves_no_warning_below_the_error(tmp_path):
    script = """
        from joblib import delayed
        from catscout.support.progress import progress
        from catscout.support.parallel import in_background, workers
        import pathlib, time

        def work(begun):
            for _ in progress("working", range(1)):
                begun.touch()
                time.sleep(3600)

        begun = pathlib.Path("begun")
        with workers(2), in_background([delayed(work)(begun)]):
            while not begun.exists():
                time.sleep(0.01)
            raise SystemExit("the cause")
    """
    # Once in dozens of runs, joblib's own tracker misses that one of its locks has gone, and warns of it.
    quiet = "-Wignore:::joblib.externals.loky.backend.resource_tracker"
    command = [sys.executable, quiet, "-c", dedent(script)]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=120)
    assert ended.stderr.strip() == b"the cause"
