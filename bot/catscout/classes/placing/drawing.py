"""Works out every article's place while a model is trained, so that building a class takes a moment."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from more_itertools import flatten

from catscout.classes.placing import views
from catscout.classes.placing.atlas import FOLDER, Key
from catscout.classes.placing.points import Placed
from catscout.classes.placing.reduction import learn_space
from catscout.classes.placing.space import Space
from catscout.model import arrays
from catscout.model.corpus import Corpus
from catscout.model.gathering.batches import Batch, Sheaf
from catscout.model.terms import Terms
from catscout.workers import share_out

_SAMPLE_PAGES = 8_000  # more do not improve the space
_SAMPLE_BATCHES = 64


def draw_atlas(corpus_path: Path, sheaves: Sequence[Sheaf], version_folder: Path) -> None:
    """Each sheaf becomes a sheet."""
    corpus, folder = Corpus.reopen(corpus_path), version_folder / FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    starts = np.array([*(sheaf[0].first_row for sheaf in sheaves), len(corpus.ids)])
    arrays.save(folder / "space", Key(_learn(corpus_path, list(flatten(sheaves))), starts))
    tasks = (delayed(_draw_sheet)(corpus_path, sheaf, folder / str(number)) for number, sheaf in enumerate(sheaves))
    share_out("placing pages", tasks)


def _learn(corpus_path: Path, batches: Sequence[Batch]) -> Space:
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


def _draw_sheet(corpus_path: Path, sheaf: Sheaf, path: Path) -> None:
    corpus, space = Corpus.reopen(corpus_path), arrays.load(path.with_name("space"), Key, check=False).space
    placed = [
        space.place(batch.terms(), corpus.sentences.take(batch.rows()), corpus.categories_of(batch.rows()))
        for batch in sheaf
    ]
    arrays.save(path, Placed.stacked(placed))
