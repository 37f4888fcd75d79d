"""The bot under --follow, when its surroundings are taken from it; and `status` under a wrong clock."""

import os
import shutil
import time
from datetime import UTC, datetime, timedelta

import pytest
from tenacity import Retrying, retry_if_not_result, stop_after_delay, wait_fixed

from catscout.operation.lock import LockLost, StateLock
from catscout.review.state.store import Store

until = Retrying(retry=retry_if_not_result(bool), stop=stop_after_delay(120), wait=wait_fixed(0.1))


def test_following_keeps_its_lock_without_the_state_folder_and_ends_without_a_reader(stage):
    stage.configure(feed={"poll_seconds": 0.5})
    stage.create("Cod")
    with stage.start("--follow") as bot:
        try:
            assert any("Report edits made" in line for line in bot.stdout)
            (stage.folder / "state").rename(stage.folder / "removed")
            until((stage.folder / "state/state.json").exists)
            assert "already running" in stage.run(status=1)

            bot.stdout.close()
            stage.create("Ling")
            bot.wait(timeout=120)
        finally:
            bot.kill()
    assert (stage.status()["rows"], stage.status()["last_error"]) == (2, None)


def test_a_copy_whose_lock_was_taken_over_stops(tmp_path):
    first = StateLock(Store(tmp_path / "state"))
    with first.held():
        shutil.rmtree(tmp_path / "state")
        with StateLock(Store(tmp_path / "state")).held(), pytest.raises(LockLost, match="another copy"):
            first.keep()


def test_a_time_in_the_future_is_neither_life_nor_a_lag_of_zero(stage):
    stage.run()
    assert stage.status()["warning"] is None
    store = Store(stage.folder / "state")
    state = store.peek()
    state.position.read = datetime.now(UTC) + timedelta(days=2)
    store.save(state)
    assert stage.status()["lag_seconds"] is None
    assert "48.0 hours in the future" in stage.command("status")

    stage.command("status", "--alive", "5")
    os.utime(store.path, (0, time.time() + 86_400))
    assert "dated in the future" in stage.command("status", "--alive", "5", status=1)
