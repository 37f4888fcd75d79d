"""Requests are scored together, but neither wait for a slow one nor share another's fault."""

import asyncio
from threading import Event

import pytest

from catscout.pages.page import Page
from catscout.service.batching import MAX_WAITING, Batcher
from catscout.service.errors import TryLater
from catscout.service.messages import Question


def play(scene):
    """Runs a scene with a batcher that answers with titles. It is stuck on "Slow" until the scene is over."""
    batches = []
    over = Event()

    def score(questions):
        titles = [question.page.title for question in questions]
        batches.append(titles)
        if "Slow" in titles:
            over.wait()
        if "Poison" in titles:
            raise ValueError
        return titles

    async def run():
        batcher = Batcher(score)

        def ask(title, text=""):
            return asyncio.create_task(batcher.score([Question(Page(title, text))]))

        async with asyncio.timeout(60):
            working = asyncio.create_task(batcher.work())
            try:
                return await scene(ask)
            finally:
                over.set()
                working.cancel()

    return asyncio.run(run()), batches


def test_waiting_requests_make_one_batch_and_a_fault_stays_with_its_page():
    async def scene(ask):
        return await asyncio.gather(ask("A"), ask("Poison"), ask("B"), return_exceptions=True)

    (first, poison, last), batches = play(scene)
    assert (first, type(poison), last) == (["A"], ValueError, ["B"])
    assert batches[0] == ["A", "Poison", "B"]


@pytest.mark.parametrize("text", ["", "x" * 2**21], ids=["small", "huge"])
def test_a_slow_request_holds_up_no_other(text):
    async def scene(ask):
        slow = ask("Slow", text)
        await asyncio.sleep(0.01)
        return await ask("Quick"), slow.done()

    assert play(scene)[0] == (["Quick"], False)


def test_overload_is_refused_with_a_time_to_come_back():
    async def scene(ask):
        return await asyncio.gather(*(ask("A") for _ in range(MAX_WAITING + 5)), return_exceptions=True)

    refusals = [answer for answer in play(scene)[0] if isinstance(answer, TryLater)]
    assert [(refusal.status_code, refusal.headers["Retry-After"]) for refusal in refusals] == [(503, "2")] * 5
