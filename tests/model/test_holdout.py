"""Held-out pages are never compared with themselves, and pages that only measure teach nothing."""

from dataclasses import replace

import numpy as np
import pytest

from catscout.corpus.build.reading import read_parts
from catscout.corpus.corpus import Corpus
from catscout.demo.sample import sample_wiki
from catscout.model.holdout import pack
from catscout.model.ranker.training import train_ranker
from catscout.model.scores import Situation
from catscout.pages.dump import Dump, write_dump
from catscout.training.data import TrainingData

SMALL = sample_wiki(articles=150)


def training_data(folder, pages):
    folder.mkdir(exist_ok=True)
    write_dump(folder / "wiki.xml", SMALL.site, pages)
    dumps = [Dump(folder / "wiki.xml")]
    return TrainingData.of(dumps, read_parts(dumps, (0,), folder), (0,), folder / "corpus", folder)


def with_history(page):
    """Every other page arrived without its categories."""
    first_text = page.text.partition("[[Category:")[0] if page.id % 2 else page.text
    return replace(page, has_history=True, created="2001-01-01T00:00:00Z", first_text=f"First. {first_text}")


def enlarged(page):
    return replace(page, packed=pack(replace(page.article, size=10**6)))


def test_a_fold_holds_none_of_its_pages_and_nothing_newer_than_its_new_ones(tmp_path):
    data = training_data(tmp_path, SMALL.pages)
    ids = Corpus.reopen(data.corpus_path).ids
    assert {page.situation for fold in data.folds for page in fold.pages} == set(Situation)
    for fold in data.folds:
        for page in fold.pages:
            assert not fold.included[page.row]
            assert page.fitted and not page.arrived
            assert page.situation != Situation.NEW or ids[page.row] > ids[fold.included].max()


def test_a_large_wiki_holds_out_every_situation_with_one_index(tmp_path, monkeypatch):
    monkeypatch.setattr("catscout.model.holdout.LARGE_WIKI", 100)
    data = training_data(tmp_path, SMALL.pages)
    (fold,) = data.folds
    assert {page.situation for page in fold.pages} == set(Situation)
    assert not fold.included[[page.row for page in fold.pages]].any()
    assert fold.included.sum() >= 0.8 * Corpus.reopen(data.corpus_path).categorised().sum()


def test_pages_as_they_arrived_are_ranked_but_not_learned_from(tmp_path):
    pages = [with_history(page) if page.namespace == 0 and not page.redirect else page for page in SMALL.pages]
    data = training_data(tmp_path / "all", pages)
    held_out = [page for fold in data.folds for page in fold.pages]
    arrived = [page for page in held_out if page.arrived]
    assert sorted(page.row for page in arrived) == sorted({page.row for page in held_out if page.query().new})
    assert all(page.known == page.article.categories and page.fitted != bool(page.known) for page in arrived)
    assert {page.fitted for page in arrived} == {True, False}

    def train(data, change):
        folds = [replace(fold, pages=list(map(change, fold.pages))) for fold in data.folds]
        return train_ranker(data.corpus_path, data.shards, folds, data.work)

    ranker, rankings = train(data, lambda page: page)
    other, _ = train(training_data(tmp_path / "other", pages), lambda page: page if page.fitted else enlarged(page))
    assert len(rankings) == len(held_out)
    assert np.array_equal(ranker.passes.second.value, other.passes.second.value)
    assert vars(ranker.passes.familiarity) == pytest.approx(vars(other.passes.familiarity))
