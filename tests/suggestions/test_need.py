"""Whether a page, as it stands, needs a category."""

import random
from dataclasses import replace

import pytest

from catscout import Page
from catscout.suggestions.cuts import MIN_DECISIONS, raised_cut
from catscout.suggestions.need.prior import shipped_prior


def suggested(scout, page):
    return {found.category for found in scout.advise([page])[0].suggestions}


def probability(scout, page, category):
    return next(
        found.probability for found in scout.advise([page], top=100)[0].candidates if found.category == category
    )


@pytest.fixture
def village(sample):
    return next(page for page in sample.new_pages if sample.truth[page.title] == ["Settlements in Tessary"])


def test_a_series_in_an_old_mould_does_not_inherit_the_old_place(scout, village):
    assert "Settlements in Tessary" in suggested(scout, village)
    elsewhere = replace(village, text=village.text.replace("Tessary", "Wendmark"))
    filed_elsewhere = replace(elsewhere, text=elsewhere.text + "\n[[Category:Settlements in Wendmark]]")
    for page in (elsewhere, filed_elsewhere):
        assert not [name for name in suggested(scout, page) if name.startswith("Settlements in")]


def test_nor_does_it_when_editors_have_just_filed_the_old_series(scout, village):
    filed = village.text + "\n[[Category:Settlements in Tessary]]"
    scout.recent.learn([Page(f"{village.title} {number}", filed) for number in range(8)])
    elsewhere = replace(village, text=village.text.replace("Tessary", "Wendmark") + " It is one of many settlements.")
    assert probability(scout, village, "Settlements in Tessary") > 0.9
    assert probability(scout, elsewhere, "Settlements in Tessary") <= 0.6


def test_a_page_that_has_categories_needs_another_less(scout, village):
    filed = replace(village, text=village.text + "\n[[Category:Castles]]\n[[Category:Fishing ports]]")
    assert probability(scout, filed, "Settlements in Tessary") < probability(scout, village, "Settlements in Tessary")


def test_only_pages_without_categories_get_guesses(scout, sample):
    advice = scout.advise(sample.new_pages)
    assert any(page.guesses for page in advice)
    for page in advice:
        assert page.is_uncategorised or not page.guesses
        assert not page.guesses or len(page.guesses) + len(page.suggestions) <= 5
        assert not any(guess.suggested for guess in page.guesses)
        assert not page.suggestions or all(guess.probability >= 0.1 for guess in page.guesses)


def test_what_is_withheld_is_no_guess_either(scout, sample):
    advice = scout.advise(sample.new_pages, withheld=lambda page, category: category.startswith("Geography"))
    offered = [found.category for page in advice for found in (*page.suggestions, *page.guesses)]
    assert offered
    assert not [name for name in offered if name.startswith("Geography")]


def test_the_prior_asks_for_features_that_are_computed_and_holds_no_words(scout, sample):
    scored = scout.score(scout.first_stage.rank([Page("A", sample.new_pages[0].text)]), [0])[0]
    assert shipped_prior().features == list(next(iter(scored.shortlist.features.values())))


def test_verdicts_that_keep_the_promise_seldom_raise_the_cut():
    chance = random.Random(0)
    trials = [[(chance.uniform(0.8, 1), chance.random() < 0.8) for _ in range(100)] for _ in range(200)]
    assert sum(raised_cut(decisions, 0.8) is not None for decisions in trials) <= 10


def test_a_few_rejections_raise_nothing():
    assert raised_cut([(0.85, False)] * (MIN_DECISIONS - 1), 0.8) is None


def test_poor_verdicts_raise_the_cut_to_where_they_were_good(scout, sample):
    before = [found for page in scout.advise(sample.new_pages) for found in page.suggestions]
    scout.heed([(0.82, False)] * 30 + [(0.88, False)] * 10 + [(0.97, True)] * 10)
    after = [found for page in scout.advise(sample.new_pages) for found in page.suggestions]
    assert scout.outlook().raised
    assert 0.88 < scout.cuts.raised < 0.9
    assert after == [found for found in before if found.probability >= scout.cuts.raised]


def test_without_history_the_outlook_is_the_priors(scout):
    outlook = scout.outlook()
    assert not outlook.measured
    assert 0 < outlook.uncategorised.reach < 1
    assert outlook.categorised is None or outlook.categorised.reach < outlook.uncategorised.reach


def test_a_misspelt_category_speaks_for_the_one_that_the_wiki_uses(scout, village):
    misspelt = replace(village, text=village.text + "\n[[Category:settlements in Téssary]]")
    unrelated = replace(village, text=village.text + "\n[[Category:Places to visit]]")
    wanted = "Settlements in Tessary"
    assert probability(scout, misspelt, wanted) > probability(scout, unrelated, wanted) + 0.1


def test_a_page_follows_the_recent_page_whose_title_is_most_like_its_own(scout):
    text = "A year of the common era."
    for year, decade in (("1851", "1850s"), ("1852", "1850s"), ("1471", "1470s"), ("1472", "1470s")):
        scout.recent.learn([Page(year, f"{text}\n[[Category:{decade}]]")])
    scored = scout.score(scout.first_stage.rank([Page("1857", text)]), [0])[0]
    votes = {category: features["recent/votes"] for category, features in scored.shortlist.features.items()}
    assert votes["1850s"] > votes["1470s"] > 0
