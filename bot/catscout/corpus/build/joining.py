"""The second step of training: the batches of all parts become one corpus."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from catscout.arrays import storage
from catscout.arrays.spill import SpilledStrings
from catscout.corpus.build.batches import Batch, BatchPages, Shard, bind
from catscout.corpus.build.counting import count_vocabulary
from catscout.corpus.build.membership import Membership
from catscout.corpus.build.reading import Part
from catscout.corpus.catalog import Titles
from catscout.corpus.corpus import Corpus
from catscout.corpus.words import exact_keys
from catscout.pages.dump import Dump
from catscout.support.progress import progress


def gather(
    dumps: Sequence[Dump], parts: Sequence[Part], namespaces: Sequence[int], corpus_path: Path, work: Path
) -> list[Shard]:
    """Saves the corpus, and returns the shards that hold its pages' terms."""
    paths = [part.folder / str(number) for part in parts for number in range(part.batches)]
    batches, last_edit = _latest_revisions(paths)
    titles, sentences, membership = SpilledStrings(work / "titles"), SpilledStrings(work / "leads"), Membership(work)
    ids, years, redirects, passed_over = [], [], [], Counter[str]()
    for batch, pages in zip(batches, _opened(paths, "joining"), strict=True):
        titles.append(pages.titles.only(batch.kept))
        sentences.append(pages.sentences.only(batch.kept))
        membership.add_articles(pages.categories.only(batch.kept))
        membership.add_categories(pages.category_pages)
        membership.add_templates(pages.templates)
        ids.append(pages.ids[batch.kept])
        years.append(pages.years[batch.kept])
        redirects.append(pages.redirects.copy())  # so that thousands of files need not stay open
        passed_over.update(pages.passed_over)
    membership.add_categories(storage.Strings.as_json(facts for dump in dumps for facts in dump.facts))
    categories, members = membership.finish()
    del membership
    shards = bind(batches, members.shape[0])
    corpus = Corpus(
        site=dumps[0].site,
        namespaces=tuple(namespaces),
        titles=Titles.of(titles.strings(), np.concatenate(redirects)),
        sentences=sentences.strings(),
        ids=np.concatenate(ids),
        years=np.concatenate(years),
        last_edit=last_edit,
        categories=categories,
        members=members,
        vocabulary=count_vocabulary(shards, members.shape[0], work),
        passed_over=dict(passed_over),
    )
    storage.save(corpus_path, corpus)
    return shards


def _latest_revisions(paths: Sequence[Path]) -> tuple[list[Batch], str]:
    """Parts and exports can overlap; a title counts once, at its latest revision. Also gives the last edit's time."""
    found = [(exact_keys(pages.titles), pages.timestamps.copy()) for pages in _opened(paths, "listing")]
    starts = np.cumsum([0, *(len(keys) for keys, _ in found)])
    keys, times = map(np.concatenate, zip(*found, strict=True))
    order = np.lexsort((times, keys))
    kept = np.ones(len(keys), bool)
    kept[order[:-1]] = keys[order[:-1]] != keys[order[1:]]
    first_rows = np.concatenate([[0], kept.cumsum()])[starts].tolist()
    batches = list(map(Batch, paths, np.split(kept, starts[1:-1]), first_rows, strict=False))
    return batches, max(times, default=b"").decode(errors="replace")


def _opened(paths: Sequence[Path], label: str) -> Iterator[BatchPages]:
    return (storage.load(path, BatchPages) for path in progress(label, paths, unit="batches"))
