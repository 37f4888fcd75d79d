"""A reason states only what an editor will find to be so."""

import random
import re

import pytest

from catscout.corpus.words import split_words, word_spans
from catscout.model.ranker.quoting import PageText, quotable_words
from catscout.model.scores import Query
from catscout.model.store import Model
from catscout.pages.article import read_article
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo


def quoted(name, text, title="Page"):
    words = max(len(split_words([name]).text), 1)
    return quotable_words(name, [1 / words] * words, PageText(read_article(Page(title, text), SiteInfo())))


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Pheidole", "Once placed in Pheidologeton.", []),
        ("Pheidole", "Not Pheidologeton, but ''pheidole''.", ["Pheidole"]),
        ("Austria", "It lies in Australia.", []),
        ("Niger", "A town in Nigeria.", []),
        ("Art", "A part of it.", []),
        ("French films", "A French film.", ["French"]),
        ("Cafés", "Two cafes.", []),
        ("Cafés", "Two cafe\u0301s.", ["Cafés"]),
        ("Towns of New York", "One of the towns in New York.", ["Towns", "New York"]),
        ("Rivers of Peru", "A lake of Peru.", ["Peru"]),
        ("Rivers of Peru", "Out of it.", []),
        ("1940s births", "Born in 1940, he's old.", []),
        ("1947 births", "Born in 1947.", ["1947"]),
        ("1947 births", "Number 19470.", []),
        ("Fish", "A thing. [[Category:Fish]] <!-- fish -->", []),
        ("Sea fish", "See [[sea_fish|these]].", ["Sea fish"]),
        ("Москва", "Москвич.", []),
        ("भारत", "भारतीय लोग", []),
        ("江西省城市", "南昌係江西省嗰省會。", ["江西省"]),
        ("江西省", "長江嗰西邊。", []),
        ("ประเทศไทย", "อยู่ในประเทศไทยมานาน", ["ประเทศไทย"]),
        ("!!!", "A band.", []),
    ],
)
def test_only_words_that_stand_in_the_page_are_named(name, text, expected):
    assert quoted(name, text) == expected


@pytest.mark.parametrize("seed", range(20))
def test_spans_are_those_of_the_hashed_words(seed):
    text = "".join(random.Random(seed).choices("ab1 ,江西ไท서é😀", k=30))
    spans = list(word_spans(text))
    assert len(spans) == len(split_words([text]).text)
    assert all(len(split_words([text[start:stop]]).text) == 1 for start, stop in spans)


def test_every_reason_for_every_candidate_is_true(model_folder, sample):
    """Words are given other endings, which the features cannot tell from the real ones."""
    model = Model.open(model_folder)
    corpus = model.corpus
    pages = [
        Page(page.title, re.sub(r"\b([A-Z][a-z]{6,})\b(?![\]:|])", r"\1ish", page.text)) for page in sample.new_pages
    ]
    scores = model.method.score(corpus, [Query(read_article(page, corpus.site)) for page in pages])
    wanted = [(place, column) for place, ranking in enumerate(scores.rankings) for column in ranking.columns]
    explained = scores.reasons(wanted)
    kinds = set()
    for (place, column), reasons in zip(wanted, explained, strict=True):
        text = f"{pages[place].title} {pages[place].text}"
        for reason in reasons:
            kinds.add(reason.kind)
            if reason.kind == "name":
                assert all(re.search(rf"\b{re.escape(item)}\b", text, re.I) for item in reason.items)
            else:
                filed = corpus.categories_of(corpus.titles.find(reason.items))
                assert all(corpus.categories.names[column] in categories for categories in filed)
    assert kinds == {"name", "similar", "linked"}
    probabilities = [probability for ranking in scores.rankings for probability in ranking.probabilities]
    assert all(reasons for reasons, probability in zip(explained, probabilities, strict=True) if probability > 0.1)
    assert scores.reasons([]) == []
