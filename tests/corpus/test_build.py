"""Gathering works in pieces. However the pieces fall, it must find what one look at the whole would."""

import random
from collections import Counter
from threading import Barrier

import numpy as np
import pytest
from joblib import delayed

from catscout.corpus.build.joining import gather
from catscout.corpus.build.reading import read_parts
from catscout.corpus.build.sample import SampleWriter, draw, saved_pages
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import split_text
from catscout.demo.sample import sample_wiki
from catscout.pages.article import is_article, read_article
from catscout.pages.dump import Dump, write_dump
from catscout.pages.page import CATEGORY, TEMPLATE, CategoryFacts, Page
from catscout.support.parallel import in_threads, workers

SMALL = sample_wiki(articles=80)


@pytest.fixture
def gathered(tmp_path, monkeypatch):
    monkeypatch.setattr("catscout.corpus.build.reading.BATCH_PAGES", 7)
    monkeypatch.setattr("catscout.corpus.build.counting._KEYS_AT_ONCE", 1_000)
    monkeypatch.setattr("catscout.corpus.build.membership._AT_ONCE", 2)

    def corpus(pages, live_facts=()):
        write_dump(tmp_path / "wiki.xml", SMALL.site, pages, live_facts)
        dumps = [Dump(tmp_path / "wiki.xml")]
        gather(dumps, read_parts(dumps, (0,), tmp_path), (0,), tmp_path / "corpus", tmp_path)
        return Corpus.reopen(tmp_path / "corpus")

    return corpus


def pages_with_each_term():
    terms = split_text([read_article(page, SMALL.site) for page in SMALL.pages if is_article(page, [0])]).terms
    return Counter(terms.keys[terms.counts.indices].tolist())


def test_the_vocabulary_is_the_terms_of_two_or_more_pages(gathered):
    vocabulary = gathered(SMALL.pages).vocabulary
    found = list(zip(vocabulary.keys.tolist(), vocabulary.pages_with.tolist(), strict=True))
    assert found == sorted(item for item in pages_with_each_term().items() if item[1] >= 2)


def test_a_full_vocabulary_keeps_the_commonest_terms(gathered, monkeypatch):
    monkeypatch.setattr("catscout.corpus.build.counting.MAX_VOCABULARY", 400)
    kept = set(gathered(SMALL.pages).vocabulary.keys.tolist())
    assert len(kept) <= 400
    assert kept >= {key for key, _ in pages_with_each_term().most_common(60)}


def test_categories_are_put_together_across_batches(gathered):
    corpus = gathered(
        [
            Page("Category:Old", "#REDIRECT", CATEGORY, redirect="Category:Fish"),
            Page("Category:Eels", "#REDIRECT", CATEGORY, redirect="Category:Fish"),
            Page("Category:Stubs", "{{Outer}}", CATEGORY),
            *(Page(f"Fish {n}", "A fish. [[Category:Fish]] [[Category:Old]]") for n in range(9)),
            Page("Eel", "A fish. [[Category:Eels]] [[Category:Live]]"),
            Page("Bare", "A fish."),
            Page("Template:Outer", "{{Inner}}", TEMPLATE),
            Page("Template:Inner", "__HIDDENCAT__ {{Outer}}", TEMPLATE),
            Page("Category:Eels", "No longer a redirect. [[Category:Fish]]", CATEGORY),
        ],
        [CategoryFacts("Live", has_page=True, members=40)],
    )
    assert corpus.categories_of(np.array([0, 9, 10])) == [["Fish"], ["Eels", "Live"], []]
    assert corpus.members.max() == 1
    assert corpus.categories.facts(["Fish", "Old", "Eels", "Stubs", "Live"]) == {
        "Fish": CategoryFacts("Fish", members=9),
        "Old": CategoryFacts("Old", has_page=True, redirect="Fish"),
        "Eels": CategoryFacts("Eels", has_page=True, members=1, parents=("Fish",)),
        "Stubs": CategoryFacts("Stubs", has_page=True, hidden=True, templates=("Inner", "Outer")),
        "Live": CategoryFacts("Live", has_page=True, members=40),
    }


@pytest.mark.parametrize("seed", range(3))
def test_the_sample_does_not_depend_on_the_order(monkeypatch, tmp_path, seed):
    monkeypatch.setattr("catscout.corpus.build.sample.RANDOM_PAGES", 10)
    monkeypatch.setattr("catscout.corpus.build.sample.NEWEST_PAGES", 5)
    latest = [Page(f"Page {n}", "new", id=n, timestamp="2002") for n in range(200)]
    pages = [*latest, *(Page(page.title, "old", id=page.id, timestamp="2001") for page in latest)]
    random.Random(seed).shuffle(pages)
    writer = SampleWriter()
    for page in pages:
        writer.add(page)
    writer.save(tmp_path / "sample")
    assert {page.load() for page in saved_pages(tmp_path / "sample")} == {*sorted(latest, key=draw)[:10], *latest[-5:]}


def test_threads_work_side_by_side():
    both = Barrier(2, timeout=30)
    with workers(2):
        assert sorted(in_threads([delayed(both.wait)()] * 2)) == [0, 1]
