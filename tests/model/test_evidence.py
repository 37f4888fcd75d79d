"""The interface of a source of evidence."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
from scipy.sparse import csr_array

from catscout.model.ranker.evidence.source import Source
from catscout.model.scores import Query
from catscout.model.store import Model
from catscout.pages.article import read_article


@dataclass(frozen=True)
class EveryCategory(Source):
    proposes: bool

    @classmethod
    def fit(cls, known, index):
        return cls(proposes=True)

    def candidates(self, batch):
        return [csr_array(np.ones(batch.shape))] if self.proposes else []

    def features(self, batch, pairs):
        return {"every/first": pairs.category == 0}


@pytest.fixture
def rank(model_folder, sample):
    model = Model.open(model_folder)
    queries = [Query(read_article(page, sample.site)) for page in sample.new_pages]

    def with_sources(arrange, chosen=slice(None)):
        ranker = replace(model.method, sources=arrange(model.method.sources))
        rankings = ranker.score(model.corpus, queries[chosen]).rankings
        return [dict(zip(ranking.columns, ranking.probabilities, strict=True)) for ranking in rankings]

    return with_sources


def test_trees_find_their_features_whatever_else_is_offered(rank):
    assert rank(lambda sources: {"every": EveryCategory(False), **dict(reversed(sources.items()))}) == rank(dict)


def test_a_new_source_brings_its_candidates(rank):
    before = rank(dict)
    after = rank(lambda sources: {**sources, "every": EveryCategory(True)})
    assert all(page.keys() == after[0].keys() for page in after)
    assert any(page.keys() < after[0].keys() for page in before)


def test_a_page_alone_is_ranked_as_in_a_batch(rank):
    for place, page in enumerate(rank(dict)[:5]):
        assert rank(dict, slice(place, place + 1)) == [pytest.approx(page, abs=1e-5)]
