"""Works out every article's place while a model is trained, so that building a class takes a moment."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed

from catscout.arrays import storage
from catscout.classes.embedding import views
from catscout.classes.embedding.embedder import Embedder
from catscout.classes.embedding.points import Placed
from catscout.classes.embedding.reduction import learn_space
from catscout.classes.embedding.store import FOLDER, Key
from catscout.corpus.build.batches import Batch, Shard
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import Terms
from catscout.support.parallel import parallel_map

_SAMPLE_PAGES = 8_000  # more do not improve the space
_SAMPLE_BATCHES = 64


def embed_pages(corpus_path: Path, shards: Sequence[Shard], version_folder: Path) -> None:
    """Each shard becomes a sheet."""
    corpus, folder = Corpus.reopen(corpus_path), version_folder / FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    starts = np.array([*(shard[0].first_row for shard in shards), len(corpus.ids)])
    storage.save(folder / "space", Key(_learn(corpus_path, list(chain.from_iterable(shards))), starts))
    tasks = (delayed(_draw_sheet)(corpus_path, shard, folder / str(number)) for number, shard in enumerate(shards))
    parallel_map("placing pages", tasks)


def _learn(corpus_path: Path, batches: Sequence[Batch]) -> Embedder:
    chosen = batches[:: -(-len(batches) // _SAMPLE_BATCHES)]
    step = -(-sum(len(batch.rows()) for batch in chosen) // _SAMPLE_PAGES)
    texts, filings = zip(*Parallel()(delayed(_sample)(corpus_path, batch, step) for batch in chosen), strict=True)
    return learn_space(texts, filings, Corpus.reopen(corpus_path).site.language)


def _sample(corpus_path: Path, batch: Batch, step: int) -> tuple[list[Terms], list[Terms]]:
    corpus, terms, rows = Corpus.reopen(corpus_path), batch.terms(), batch.rows()[::step]
    counts, language = terms.counts[::step], corpus.site.language
    used = np.flatnonzero(np.bincount(counts.indices))
    text = views.text_terms(Terms(terms.keys[used], counts[:, used]), corpus.sentences.take(rows), language)
    return text, views.filing_terms(corpus.categories_of(rows), language)


def _draw_sheet(corpus_path: Path, shard: Shard, path: Path) -> None:
    corpus, space = Corpus.reopen(corpus_path), storage.load(path.with_name("space"), Key, check=False).space
    placed = [
        space.place(batch.terms(), corpus.sentences.take(batch.rows()), corpus.categories_of(batch.rows()))
        for batch in shard
    ]
    storage.save(path, Placed.stacked(placed))
