"""The model's building blocks, each against a slow and obvious way to get the same answer."""

import tracemalloc

import lightgbm
import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.linear_model import Ridge

from catscout.arrays import sparse
from catscout.corpus.words import split_words
from catscout.model.contradictions import Contradictions
from catscout.model.ranker.evidence.linear import ridge
from catscout.model.ranker.evidence.terms import SIGNATURE_TERMS, BestTerms
from catscout.model.ranker.evidence.years import YearStatistics
from catscout.model.ranker.trees import BoostedTrees
from catscout.model.scores import Situation
from catscout.model.thresholds import CUTS, FixedCuts, Outcomes

SEEDS = range(5)


def stems(text):
    return split_words([text]).stem.tolist()


def test_words_are_found_in_any_script():
    assert stems("The CAFÉ's philosophers, 1940s") == stems("the cafe s philosophy 1940 s")
    assert stems("Москва") == stems("МОСКВА") != stems("Минск")
    assert stems("江西省") == stems("江 西 省")
    assert stems("서울에서") == stems("서울")
    assert set(stems("ไทย")[:1]) < set(stems("ประเทศไทยมี"))
    assert len(stems("हिन्दी भाषा")) == 2
    words = split_words(["born ١٩٤٧", "", "12345 7"])
    assert (words.text.tolist(), words.number.tolist()) == ([0, 0, 2, 2], [-1, 1947, -1, 7])


@pytest.mark.parametrize("seed", SEEDS)
def test_top_per_row_keeps_the_largest(seed):
    chance = np.random.default_rng(seed)
    dense = (chance.random((30, 50)) * (chance.random((30, 50)) < chance.random((30, 1)))).astype(np.float32)
    expected = np.where(dense >= np.sort(dense)[:, -7:-6], dense, 0)
    assert (sparse.top_per_row(csr_array(dense), 7).toarray() == expected).all()


@pytest.mark.parametrize("seed", SEEDS)
def test_signatures_that_come_in_blocks_are_the_best_of_all(seed):
    chance = np.random.default_rng(seed)
    dense = (chance.random((30, 200)) * (chance.random((30, 200)) < chance.random((30, 1)) ** 3)).astype(np.float32)
    signatures = BestTerms(30)
    for terms in np.array_split(np.arange(200), 1 + 3 * seed):
        category, term = np.nonzero(dense[:, terms])
        signatures.add(category, terms[term], dense[category, terms[term]])
    expected = sparse.shares(sparse.top_per_row(csr_array(dense), SIGNATURE_TERMS))
    assert signatures.matrix(200).toarray() == pytest.approx(expected.toarray(), abs=1e-6)


@pytest.mark.parametrize("seed", SEEDS)
def test_eras_from_pieces_are_those_of_the_included_pages(monkeypatch, seed):
    chance = np.random.default_rng(seed)
    members, included = csr_array(chance.random((90, 6)) < 0.4, dtype=np.float32), chance.random(90) < 0.7
    years, number, family = chance.choice([-1, 1900, 1901], (90, 2)), np.tile([1900, 1901, -1], 2), np.arange(6) // 2
    whole = YearStatistics.of(members[included], np.ones(included.sum(), bool), years[included], number, family)
    monkeypatch.setattr("catscout.model.ranker.evidence.years._PAGES_AT_ONCE", 7)
    pieces = YearStatistics.of(members, included, years, number, family)
    for name in ("place_rates", "mean", "spread"):
        assert getattr(pieces, name) == pytest.approx(getattr(whole, name))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_directory_finds_what_bisection_finds(seed):
    chance = np.random.default_rng(seed)
    keys = np.unique(chance.integers(0, 2**64, 4**seed, np.uint64))
    wanted = np.concatenate([keys, keys + np.uint64(1), chance.integers(0, 2**64, 500, np.uint64)])
    assert (sparse.find_hashed(keys, sparse.directory(keys), wanted) == sparse.find(keys, wanted)).all()


@pytest.mark.parametrize("seed", SEEDS)
def test_stored_trees_predict_as_lightgbm_does(seed):
    chance = np.random.default_rng(seed)
    features = np.round(chance.normal(size=(900, 6)), seed).astype(np.float32)
    right = features[:, 0] * features[:, 1] + chance.normal(size=900) > 0
    settings = {"objective": "binary", "max_depth": 5, "num_leaves": 9, "verbose": -1, "num_threads": 1}
    booster = lightgbm.train(settings, lightgbm.Dataset(features, right), 20)
    forest = BoostedTrees.of(booster.dump_model()["tree_info"], 5)
    assert forest.probability(features) == pytest.approx(booster.predict(features), abs=1e-5)


def outcomes(probability, right, family=None):
    count = len(right)
    pages = np.arange(count)
    return Outcomes(
        pages,
        pages,
        pages if family is None else family,
        probability,
        right,
        np.full(count, Situation.ESTABLISHED),
        pages * 12 // count,
        pages * 0 + 1,
    )


@pytest.mark.parametrize("precision", [0.6, 0.8, 0.9])
def test_the_promise_holds_on_fresh_pages(precision):
    kept = 0
    for seed in range(20):
        chance = np.random.default_rng(seed)
        probability = chance.random(6000)
        cut = outcomes(probability, chance.random(6000) < probability**2).promise(precision).cut
        expected = (1 - cut**3) / 3 / (1 - cut)
        kept += expected >= precision
        assert expected < precision + 0.09
    assert kept >= 16


def test_few_pages_promise_nothing():
    assert outcomes(np.full(15, 0.99), np.ones(15, bool)).promise(0.8) is None


def test_a_run_of_easy_pages_does_not_pay_for_the_others():
    pages = np.arange(1200)
    easy = pages < 500
    found = outcomes(np.full(1200, 0.9), easy | (pages % 10 < 7), np.where(easy, 0, pages))
    assert found.right.mean() > 0.82
    assert found.promise(0.78) is None


@pytest.mark.parametrize("seed", SEEDS)
def test_rcut_and_scut_are_best_for_f1(seed):
    chance = np.random.default_rng(seed)
    scores = chance.random((60, 8))
    truth = chance.random((60, 8)) < scores**2
    order = np.argsort(-scores)
    page, category = np.repeat(np.arange(60), 8), order.ravel()
    cuts = FixedCuts.fit(page, category, scores[page, category], truth[page, category], truth.sum(axis=0))

    def f1(said, wanted):
        return (said & wanted).sum() / (said.sum() + wanted.sum())

    assert cuts.top == max(range(1, 9), key=lambda t: f1(order.argsort() < t, truth))
    for own, wanted, cut in zip(scores.T, truth.T, cuts.per_category, strict=True):
        assert f1(own >= cut, wanted) == max(f1(own >= step, wanted) for step in CUTS)


def test_contradictions_are_learned_in_any_language():
    names = [*(f"Nassûts tal {1900 + n}" for n in range(5)), *(f"Muarts tal {1970 + n}" for n in range(5)), "Vîfs"]
    members = np.zeros((100, len(names)))
    for page, row in enumerate(members):
        row[[page % 5, 10 if page % 2 else 5 + page % 5]] = 1
    learned = Contradictions.fit(csr_array(members), names)
    assert learned.between("Nassûts tal 1900", "Nassûts tal 1850")
    assert learned.between("Vîfs", "Muarts tal 2001")
    assert not learned.between("Vîfs", "Nassûts tal 1900")
    assert not learned.between("Nassûts tal 1900", "Muarts tal 1971")


def test_a_product_does_not_copy_the_index():
    index = csr_array(np.ones((2000, 1000), np.float32))
    query = csr_array(([1.0], ([0], [7])), shape=(1, 2000))
    tracemalloc.start()
    found = sparse.top_product(query, index, 5)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found.nnz == 5
    assert peak < index.indices.nbytes / 10


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("pages", "terms"), [(1500, 120), (120, 1500)])
def test_the_linear_model_is_a_ridge_regression_on_full_and_thin_columns(seed, pages, terms):
    chance = np.random.default_rng(seed)
    present = chance.random((pages, terms)) < 0.6 * chance.random((pages, 1)) * chance.random(terms)
    vectors = csr_array(present * chance.random(present.shape) / 4, dtype=np.float32)
    targets = csr_array(chance.random((pages, 12)) < 0.3, dtype=np.float32)
    expected = Ridge(0.4, fit_intercept=False).fit(vectors.toarray(), targets.toarray()).predict(vectors.toarray())
    assert vectors @ ridge(vectors, targets) == pytest.approx(expected, abs=1e-3)
