"""The bot's words in each language."""

import re
from datetime import UTC, date, datetime
from string import Template

import pytest

from catscout.languages.messages import Messages, languages, read_wording

ENGLISH = read_wording("en")


def placeholders(text):
    return set(Template(text).get_identifiers())


def test_there_are_twelve_languages():
    assert languages() == ["ar", "de", "en", "es", "fr", "it", "ja", "nl", "pl", "pt", "ru", "zh"]


@pytest.mark.parametrize("language", languages())
def test_every_language_has_every_message_with_the_same_placeholders(language):
    texts = read_wording(language)
    assert {key: placeholders(text) for key, text in texts.items()} == {
        key: placeholders(text) for key, text in ENGLISH.items()
    }
    say = Messages(language)
    for key, text in texts.items():
        said = say(key, **dict.fromkeys(placeholders(text), 3))
        assert not re.search(r"[${}]", said), key
        assert said.count("'''") % 2 == 0, key


@pytest.mark.parametrize(
    ("language", "sayings"),
    [
        ("en", {1: "1 member", 12_345: "12,345 members"}),
        ("de", {1: "1 Eintrag", 12_345: "12.345 Einträge"}),
        ("fr", {0: "0 page", 2: "2 pages", 1_000_000: "1\u202f000\u202f000 pages"}),
        ("pl", {1: "1 stronę", 22: "22 strony", 12: "12 stron", 21: "21 stron"}),
        ("ru", {21: "21 страницу", 3: "3 страницы", 11: "11 страниц"}),
        ("ar", {1: "صفحة واحدة", 2: "صفحتان", 7: "7 صفحات", 11: "11 صفحة"}),
    ],
)
def test_plurals_and_numbers(language, sayings):
    for number, words in sayings.items():
        assert Messages(language)("reason-frequent", items=number).endswith(f" {words}")


def test_dates():
    assert "from 5 March 2026," in Messages("en")("report-model", date=date(2026, 3, 5))
    assert "2026年3月5日 09:07 (UTC)" in Messages("ja")("status-updated", time=datetime(2026, 3, 5, 9, 7, tzinfo=UTC))


@pytest.mark.parametrize("language", ["arz"])
def test_a_wiki_gets_the_language_that_mediawiki_falls_back_to(stage):
    stage.create("Cod")
    stage.run()
    assert 'lang="ar" dir="rtl"' in stage.report(stage.edits()[0])


@pytest.mark.parametrize(
    ("wiki", "fallbacks", "chosen"),
    [("pt-br", ["pt"], "pt"), ("gsw", ["de"], "de"), ("yue", ["yue-hant", "zh-hant"], "zh"), ("he", [], "en")],
)
def test_the_choice_of_language(wiki, fallbacks, chosen):
    say = Messages(wiki, fallbacks=fallbacks)
    assert (say.language, say.direction) == (chosen, "ltr")
