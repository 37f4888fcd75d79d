"""Scores the pages of waiting requests together, since a batch costs little more than one page."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from catscout.service.errors import TryLater
from catscout.service.messages import Question

type Score = Callable[[Sequence[Question]], list[str]]

MAX_WAITING = 64  # requests
_MAX_WAITING_LARGE = 8
_LARGE = 300_000  # weight of a request that is scored apart; also the weight at which a batch is full
_PAGE_WEIGHT = 10_000  # beside its characters
_THREADS = 4
_PATIENCE = 0.1  # seconds that a batch may hold up the next, as when it waits for the wiki


@dataclass(frozen=True)
class _Job:
    questions: Sequence[Question]
    answer: asyncio.Future[list[str]]


class Lane:
    """Threads with a queue of limited length."""

    def __init__(self, threads: int, limit: int) -> None:
        self._pool = ThreadPoolExecutor(threads)
        self._free = limit

    async def run[T, R](self, work: Callable[[T], R], argument: T) -> R:
        if not self._free:
            raise TryLater
        self._free -= 1
        try:
            return await asyncio.wrap_future(self._pool.submit(work, argument))
        finally:
            self._free += 1


class Batcher:
    def __init__(self, score: Score) -> None:
        self._score = score
        self._waiting = asyncio.Queue[_Job](MAX_WAITING)
        self._usual = Lane(_THREADS, _THREADS)
        self._large = Lane(1, _MAX_WAITING_LARGE)  # one at a time, for the memory that reading a large page takes

    async def score(self, questions: Sequence[Question]) -> list[str]:
        if _weight(questions) > _LARGE:
            return await self._large.run(self._score, questions)
        if self._waiting.full():
            raise TryLater
        job = _Job(questions, asyncio.get_running_loop().create_future())
        self._waiting.put_nowait(job)
        return await job.answer

    async def work(self) -> None:
        """Runs as long as the service. A request that finds it idle does not wait for company."""
        running: set[asyncio.Task[None]] = set()
        while True:
            batch = asyncio.create_task(self._answer(await self._next_jobs()))
            await asyncio.wait([batch], timeout=_PATIENCE)
            running = {task for task in (*running, batch) if not task.done()}
            if len(running) == _THREADS:
                await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)

    async def _next_jobs(self) -> list[_Job]:
        jobs = [await self._waiting.get()]
        weight = _weight(jobs[0].questions)
        while weight < _LARGE and not self._waiting.empty():
            jobs.append(self._waiting.get_nowait())
            weight += _weight(jobs[-1].questions)
        return jobs

    async def _answer(self, jobs: list[_Job]) -> None:
        questions = [question for job in jobs for question in job.questions]
        try:
            lines = iter(await self._usual.run(self._score, questions))
        except Exception as error:
            await self._fail(jobs, error)
            return
        for job in jobs:
            own_lines = [next(lines) for _ in job.questions]
            if not job.answer.done():
                job.answer.set_result(own_lines)

    async def _fail(self, jobs: list[_Job], error: Exception) -> None:
        """One page's fault must not be that of the requests that were scored with it."""
        for job in jobs:
            if len(jobs) > 1 and not isinstance(error, TryLater):
                await self._answer([job])
            elif not job.answer.done():
                job.answer.set_exception(error)


def _weight(questions: Sequence[Question]) -> int:
    return sum(len(question.page.text) + _PAGE_WEIGHT for question in questions)
