"""The embeddings of a model's articles. Each part is worked out when it is first needed, and then kept."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from itertools import batched, chain
from math import ceil
from pathlib import Path

import numpy as np
from filelock import FileLock
from joblib import delayed

from catscout.arrays import storage
from catscout.arrays.sparse import Ints
from catscout.classes.embedding import page_terms, views
from catscout.classes.embedding.embedder import Embedder
from catscout.classes.embedding.gcca import fit_embedder
from catscout.classes.embedding.points import Embeddings
from catscout.classes.embedding.views import TermSets
from catscout.corpus.corpus import Corpus
from catscout.support.parallel import in_threads
from catscout.support.progress import progress

log = logging.getLogger(__name__)

_FITTING_PAGES = 12_000
_BACKGROUND_PAGES = 100_000
_PAGES_AT_ONCE = 4_000
_SHARDS_AT_ONCE = 2


@dataclass(frozen=True)
class _Header:
    space: Embedder
    starts: Ints  # the first row of each shard, and the number of rows


class PageEmbeddings:
    """They are kept in shards of consecutive rows. A model of format 1 came with all of them."""

    def __init__(self, corpus: Corpus, version_folder: Path) -> None:
        self.corpus = corpus
        self.folder = version_folder / page_terms.FOLDER

    def __len__(self) -> int:
        return len(self.corpus.sentences)

    @property
    def embedder(self) -> Embedder:
        return self._header.space

    def search[T](self, look: Callable[[Ints, Embeddings], Iterable[T]]) -> Iterator[T]:
        """What `look` finds among all articles, when it is given the rows and embeddings of a block at a time."""
        starts = self._header.starts

        def search_shard(number: int) -> list[T]:
            shard = self._shard(number)
            results: list[T] = []
            for block in _blocks(np.arange(len(shard))):
                results += look(starts[number] + block, shard[block])
            return results

        for numbers in batched(progress("searching", range(len(starts) - 1), unit="parts"), _SHARDS_AT_ONCE):
            yield from chain.from_iterable(in_threads(map(delayed(search_shard), numbers), jobs=-1))

    def take(self, rows: Ints) -> Embeddings:
        """Rows must rise, and there must be some."""
        starts = self._header.starts
        parts = []
        for number, rows_in_shard in page_terms.by_part(starts, rows):
            if self.is_small or storage.is_saved(self.folder / str(number)):
                parts.append(self._shard(number)[rows_in_shard])
            else:
                parts.append(self._embed(starts[number] + rows_in_shard))
        return Embeddings.stacked(parts)

    @property
    def is_small(self) -> bool:
        """Whether the background is the whole wiki."""
        return len(self) <= _BACKGROUND_PAGES

    @property
    def background_rows(self) -> Ints:
        """An even sample, which stands for the wiki."""
        return self._even_sample(_BACKGROUND_PAGES)

    @cached_property
    def background(self) -> Embeddings:
        if self.is_small:
            return self.take(self.background_rows)
        return self.kept("background", Embeddings, lambda: self.take(self.background_rows))

    @cached_property
    def _header(self) -> _Header:
        return self.kept("space", _Header, self._fit)

    @cached_property
    def _term_index(self) -> page_terms.TermIndex:
        return page_terms.read_index(self.folder)

    def _fit(self) -> _Header:
        log.info("Learning what kinds of page this wiki has. That is done once for each training.")
        language = self.corpus.site.language
        blocks = _blocks(self._even_sample(_FITTING_PAGES))
        texts = [self._text_terms(rows) for rows in blocks]
        categories = [views.category_terms(self.corpus.categories_of(rows), language) for rows in blocks]
        return _Header(fit_embedder(texts, categories, language), self._term_index.starts)

    def _shard(self, number: int) -> Embeddings:
        rows = np.arange(*self._header.starts[number : number + 2])
        return self.kept(str(number), Embeddings, lambda: self._embed(rows))

    def _embed(self, rows: Ints) -> Embeddings:
        parts = [
            self.embedder.embed(self._text_terms(block), self.corpus.categories_of(block)) for block in _blocks(rows)
        ]
        return Embeddings.stacked(parts)

    def _text_terms(self, rows: Ints) -> TermSets:
        return [page_terms.read_terms(self.folder, self._term_index, rows), *views.opening_terms(self.corpus, rows)]

    def _even_sample(self, size: int) -> Ints:
        return np.linspace(0, len(self), min(size, len(self)), endpoint=False).astype(np.int32)

    def kept[T](self, name: str, kind: type[T], work_out: Callable[[], T]) -> T:
        """A value that is worked out once for this version of the model."""
        path = self.folder / name
        if not storage.is_saved(path):
            with ExitStack() as stack:
                try:
                    stack.enter_context(FileLock(self.folder / f".{name}.lock"))
                except OSError:  # a model that may only be read still answers, though slowly each time
                    return work_out()
                if not storage.is_saved(path):  # another command may have held the lock
                    storage.save(path, work_out())
        return storage.load(path, kind)


def _blocks(rows: Ints) -> list[Ints]:
    return np.array_split(rows, ceil(len(rows) / _PAGES_AT_ONCE))
