"""The second step of training: the batches of all parts become one corpus."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from catscout.model import arrays
from catscout.model.catalog import Titles
from catscout.model.corpus import Corpus
from catscout.model.gathering.batches import Batch, BatchPages, Sheaf, bind
from catscout.model.gathering.counting import count_vocabulary
from catscout.model.gathering.membership import Membership
from catscout.model.gathering.reading import Part
from catscout.model.spill import SpilledStrings
from catscout.model.words import exact_keys
from catscout.pages.dump import Dump
from catscout.progress import progress


def gather(
    dumps: Sequence[Dump], parts: Sequence[Part], namespaces: Sequence[int], corpus_path: Path, work: Path
) -> list[Sheaf]:
    """Saves the corpus, and returns the sheaves that hold its pages' terms."""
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
    membership.add_categories(arrays.Strings.as_json(facts for dump in dumps for facts in dump.facts))
    categories, members = membership.finish()
    del membership
    sheaves = bind(batches, members.shape[0])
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
        vocabulary=count_vocabulary(sheaves, members.shape[0], work),
        passed_over=dict(passed_over),
    )
    arrays.save(corpus_path, corpus)
    return sheaves


def _latest_revisions(paths: Sequence[Path]) -> tuple[list[Batch], str]:
    """Parts and exports can overlap; a title counts once, at its latest revision. Also gives the last edit's time."""
    found = [(exact_keys(pages.titles), pages.timestamps.copy()) for pages in _opened(paths, "listing")]
    starts = np.cumsum([0, *(len(keys) for keys, _ in found)])
    keys, times = map(np.concatenate, zip(*found, strict=True))
    order = np.lexsort((times, keys))
    kept = np.ones(len(keys), bool)
    kept[order[:-1]] = keys[order[:-1]] != keys[order[1:]]
    first_rows = np.concatenate([[0], kept.cumsum()])[starts].tolist()
    batches = list(map(Batch, paths, np.split(kept, starts[1:-1]), first_rows))
    return batches, max(times, default=b"").decode(errors="replace")


def _opened(paths: Sequence[Path], label: str) -> Iterator[BatchPages]:
    return (arrays.load(path, BatchPages) for path in progress(label, paths, unit="batches"))
