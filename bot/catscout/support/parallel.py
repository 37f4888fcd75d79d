"""Shares work out, among this machine's cores or a Dask cluster."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from joblib import Parallel, delayed, effective_n_jobs, parallel_config
from threadpoolctl import threadpool_limits
lazy from distributed import Client

from catscout.errors import CatscoutError
from catscout.support.progress import progress
from catscout.support.startup import prepare_process


@contextmanager
def workers(jobs: int, scheduler: str | None = None) -> Iterator[None]:
    if scheduler is None:
        with parallel_config(n_jobs=jobs), warnings.catch_warnings():
            # joblib replaces a worker that has grown, between two tasks. That frees memory and loses nothing.
            warnings.filterwarnings("ignore", "A worker stopped while some jobs were given")
            with in_background([delayed(int)()]):  # a first call starts them, while this process gets their work ready
                yield
        return
    if not find_spec("distributed"):
        raise CatscoutError("--scheduler needs Dask: install catscout with its extra, as catscout[dask]")
    with Client(scheduler), parallel_config("dask", n_jobs=-1):
        yield


def pool(jobs: int | None = None, **options: Any) -> Parallel:
    """All work for other processes goes through this, since joblib starts new ones if their preparation differs."""
    return Parallel(jobs, batch_size=1, initializer=prepare_process, **options)


def parallel_map(label: str, tasks: Iterable[Any]) -> list[Any]:
    """The results of joblib's delayed calls, in order."""
    listed = list(tasks)
    results = pool(return_as="generator")(listed)
    return list(progress(label, results, total=len(listed), unit="parts"))


@contextmanager
def in_background(tasks: Iterable[Any]) -> Iterator[None]:
    """Other processes make the calls while this one runs the block. They are done when it ends."""
    results = pool(return_as="generator", pre_dispatch="all")(tasks)
    try:
        yield
        list(results)
    finally:
        with warnings.catch_warnings(action="ignore"):  # joblib's advice on cancelled calls would bury the cause
            results.close()


def in_threads(tasks: Iterable[Any], jobs: int | None = None) -> list[Any]:
    """The same in this process, for calls on large arrays that release the interpreter's lock."""
    jobs = effective_n_jobs(jobs)  # left to itself, joblib falls back to one thread
    with threadpool_limits(1):  # threads within threads only get in each other's way
        return list(Parallel(jobs, require="sharedmem")(tasks))
