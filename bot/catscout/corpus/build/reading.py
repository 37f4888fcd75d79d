"""The first step of training: dump parts become batches on disk. A part that is finished is not read again."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from joblib import delayed, effective_n_jobs
from xxhash import xxh3_64_hexdigest

from catscout.corpus.build.batches import write_batch
from catscout.corpus.build.sample import Sample, SampledPage, SampleWriter, saved_pages
from catscout.pages.article import is_article
from catscout.pages.dump import Dump
from catscout.pages.page import Page
from catscout.support.jsonfile import write_json
from catscout.support.parallel import parallel_map, pool
from catscout.support.progress import progress

_SAMPLE = "sample"
_BATCH_FORMAT = 5  # work files of another format are not resumed from
BATCH_PAGES = 4_000
BATCH_CHARACTERS = 4_000_000


@dataclass(frozen=True)
class Part:
    """One dump file, once it is read."""

    folder: Path
    batches: int

    @property
    def batch_paths(self) -> list[Path]:
        return [self.folder / str(number) for number in range(self.batches)]


def read_parts(dumps: Sequence[Dump], namespaces: Sequence[int], work: Path) -> list[Part]:
    """Several parts are shared out whole. A single one is decompressed here and its batches are shared out."""
    if len(dumps) < max(2, effective_n_jobs(None)):
        return [_read_part(dump, namespaces, work, None) for dump in dumps]
    return parallel_map("reading", (delayed(_read_part)(dump, namespaces, work, 1) for dump in dumps))


def read_sample(parts: Sequence[Part]) -> list[SampledPage]:
    return Sample(page for part in parts for page in saved_pages(part.folder / _SAMPLE)).entries()


def fingerprint(dump: Dump, namespaces: Sequence[int]) -> str:
    """Changes with anything that makes what was read from a dump and its tables out of date."""
    files = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in (dump.path, *dump.tables)]
    inputs = (_BATCH_FORMAT, files, dump.site, tuple(namespaces))
    return xxh3_64_hexdigest(repr(inputs).encode())


def in_batches(pages: Iterable[Page]) -> Iterator[list[Page]]:
    """At least one, even of no pages."""
    batch: list[Page] = []
    size = 0
    for page in pages:
        batch.append(page)
        size += len(page.text)
        if size >= BATCH_CHARACTERS or len(batch) >= BATCH_PAGES:
            yield batch
            batch = []
            size = 0
    yield batch


def _read_part(dump: Dump, namespaces: Sequence[int], work: Path, jobs: int | None) -> Part:
    folder = work / fingerprint(dump, namespaces)
    finished = folder / "finished"
    if not finished.exists():
        folder.mkdir(parents=True, exist_ok=True)
        sample = SampleWriter()
        pages = dump if jobs else progress(f"reading {dump.path.name}", dump, unit="pages")
        tasks = (
            delayed(write_batch)(batch, dump.site, namespaces, folder / str(number))
            for number, batch in enumerate(in_batches(_sampling(pages, namespaces, sample)))
        )
        count = len(pool(jobs, pre_dispatch="3*n_jobs")(tasks))
        sample.save(folder / _SAMPLE)
        write_json(finished, count)
    return Part(folder, int(finished.read_text()))


def _sampling(pages: Iterable[Page], namespaces: Sequence[int], sample: SampleWriter) -> Iterator[Page]:
    for page in pages:
        if is_article(page, namespaces):
            sample.add(page)
        yield page
