import re
from collections import Counter

import pytest

from catscout.demo.sample import sample_wiki
from catscout.pages.page import CATEGORY, MAIN
from catscout.pages.wikitext import category_links


@pytest.fixture(scope="module", params=["en", "de"])
def sample(request):
    return sample_wiki(request.param)


def test_is_the_same_on_every_call(sample):
    assert sample_wiki(sample.site.language) == sample


def test_titles_are_valid_and_distinct_and_ids_and_times_rise(sample):
    pages = sample.pages + sample.new_pages
    assert [sample.site.full(sample.site.parse(page.title)) for page in pages] == [page.title for page in pages]
    for values in ([page.id for page in pages], [page.timestamp for page in pages]):
        assert values == sorted(set(values))
    assert len({page.title for page in pages}) == len(pages)


def test_no_notation_is_left_in_articles(sample):
    articles = [page for page in sample.pages + sample.new_pages if page.namespace == MAIN]
    assert [page.title for page in articles if re.search(r"[$<>/]", page.text)] == []


def test_every_category_in_use_has_a_page(sample):
    described = {sample.site.category(page.title) for page in sample.pages if page.namespace == CATEGORY}
    assert {name for page in sample.pages for name in category_links(page.text, sample.site)} <= described


def test_new_pages_need_categories_that_can_be_learnt(sample):
    members = Counter(name for page in sample.pages for name in category_links(page.text, sample.site))
    assert all(members[name] >= 5 for names in sample.truth.values() for name in names)
    assert sum(bool(category_links(page.text, sample.site)) for page in sample.new_pages) == 1
    assert sum(not sample.truth[page.title] for page in sample.new_pages) == 2


def test_callers_can_ask_for_fewer_articles():
    assert len(sample_wiki(articles=60).pages) < len(sample_wiki().pages) - 500
