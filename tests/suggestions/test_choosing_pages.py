"""How `suggest` and `explain` take pages from a dump, and what they say about them."""

import csv
import json

import pytest

from catscout import Page
from catscout.pages.dump import write_dump


@pytest.fixture
def dump(sample, tmp_path):
    formula = Page("=1+1", sample.new_pages[0].text)
    write_dump(tmp_path / "new.xml", sample.site, [*sample.new_pages, formula])
    return tmp_path / "new.xml"


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_titles_choose_among_a_dumps_pages(suggest, dump, caplog):
    result = suggest("--dump", dump, "quenelin_lark", "No such page", "--format", "jsonl")
    assert [line["title"] for line in lines(result)] == ["Quenelin lark"]
    assert "no article 'No such page'" in caplog.text


def test_filters_and_totals_agree(suggest, dump, caplog):
    caplog.set_level("INFO")
    every = lines(suggest("--dump", dump, "--format", "jsonl"))
    helped = [line for line in every if any(found["suggested"] for found in line["candidates"])]
    assert f"Pages: {len(every)}." in caplog.text
    assert f"With suggestions: {len(helped)}." in caplog.text
    assert lines(suggest("--dump", dump, "--format", "jsonl", "--with-suggestions")) == helped
    uncategorised = [line["title"] for line in lines(suggest("--dump", dump, "--format", "jsonl", "--uncategorised"))]
    assert "Quenelin lark" in uncategorised
    assert "River Zelowen" not in uncategorised


def test_a_dump_needs_no_option(suggest, dump):
    assert suggest(dump).stdout == suggest("--dump", dump).stdout != ""


@pytest.mark.parametrize(("name", "cause"), [("-", "standard input"), ("{}", "is a folder"), ("no.xml.bz2", "no.xml")])
def test_what_is_no_page_is_named(suggest, tmp_path, name, cause):
    result = suggest(name.format(tmp_path))
    assert result.exit_code != 0
    assert cause in result.stderr


def test_a_spreadsheet_finds_no_formula(suggest, dump):
    rows = list(csv.DictReader(suggest("--dump", dump, "=1+1", "--format", "csv").stdout.lstrip("\ufeff").splitlines()))
    assert {row["title"] for row in rows} == {"'=1+1"}


def test_no_near_miss_is_hopeless(suggest, dump):
    table = suggest("--dump", dump).stdout
    assert "  + " in table
    assert " 0%" not in table


@pytest.mark.parametrize(
    ("page", "category", "expected"),
    [
        ("Quenelin lark", "songbirds", ["Outcome:     suggested", "Cut:         80%", "Evidence:"]),
        ("Quenelin lark", "Operas", ["not offered"]),
        ("Quenelin lark", "Stubs", ["a rule withholds it", "Rule:"]),
        ("River Zelowen", "Rivers", ["a rule withholds it", "has this category"]),
        ("Knot theory", "Operas", ["unlike any"]),
    ],
)
def test_explain_names_the_cause(command, dump, page, category, expected):
    said = command("explain", "--dump", dump, page, category).stdout
    assert [words for words in expected if words not in said] == []


def test_explain_agrees_with_suggest(command, suggest, dump):
    for line in lines(suggest("--dump", dump, "--format", "jsonl"))[:4]:
        said = command("explain", "--dump", dump, line["title"]).stdout
        for found in line["candidates"]:
            assert (f"\n{found['category']}\n  Outcome:     suggested\n" in said) == found["suggested"]


def test_explain_offers_the_nearest_name(command, dump):
    result = command("explain", "--dump", dump, "Quenelin lark", "Songbrids")
    assert result.exit_code != 0
    assert "Songbirds" in result.stderr
