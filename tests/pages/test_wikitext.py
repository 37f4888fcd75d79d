import json
import random
import subprocess
import sys
from pathlib import Path

import mwparserfromhell
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catscout.pages import wikitext
from catscout.pages.article import read_article
from catscout.pages.categories import category_facts
from catscout.pages.page import CATEGORY, Page
from catscout.pages.site import SiteInfo

SITE = SiteInfo()
CASES = json.loads(Path(__file__).with_name("category-links.json").read_text(encoding="utf-8"))
PIECES = [
    *(
        "[[",
        "]]",
        "[",
        "]",
        "|",
        ":",
        " ",
        "_",
        "\n",
        "#",
        "''",
        "x",
        "é",
        "&amp;",
        "&nbsp;",
        "%41",
        "\u200e",
        "~~~",
        ".",
    ),
    *("Category:", "category :", "[[Category:", "[[Category:Fish]]", "[[Category:cod|key]]", "[[:Category:Eel]]"),
    *("<!--", "-->", "<nowiki>", "</nowiki>", "<nowiki/>", "<pre>", "</pre>", "<NOWIKI >", "<", ">"),
    *("<includeonly>", "</includeonly>", "<noinclude>", "</noinclude>", "<onlyinclude>", "</onlyinclude>"),
]
MARKUP = [*PIECES, "{{", "}}", "{{a|b=", "<ref>", "</ref>", "<ref ", "==", "{|", "\ud800", "&#xD800;", "\0", "1947"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["wikitext"])
def test_odd_category_links(case):
    assert wikitext.category_links(case["wikitext"], SITE) == case["categories"]


def test_angle_brackets_after_a_hash_break_a_link_only_as_a_tag():
    assert wikitext.category_links("[[Category:A#-->]] [[Category:B#<pre>]] [[Category:C>]]", SITE) == ["A"]


def test_the_reader_agrees_with_mediawiki(admin):
    chance, with_categories = random.Random(1), 0
    for _ in range(250):
        middle = "".join(chance.choices(PIECES, k=chance.randint(1, 5)))
        before, after = ("".join(chance.choices(PIECES, k=chance.randint(0, 3))) for _ in range(2))
        text = f"{before}[[Category:A{middle}]]{after}" if chance.random() < 0.6 else before + middle + after
        parsed = admin.call(action="parse", text=text, contentmodel="wikitext", title="Cod", prop="categories")
        expected = {entry["category"].replace("_", " ") for entry in parsed["parse"]["categories"]}
        assert set(wikitext.category_links(text, SITE)) == expected, repr(text)
        with_categories += bool(expected)
    assert with_categories > 50


def test_templates_are_those_mwparserfromhell_finds(sample):
    for page in sample.pages[100:300]:
        expected = sorted(str(call.name).strip() for call in mwparserfromhell.parse(page.text).filter_templates())
        assert sorted(span.name for span in wikitext.templates(wikitext.visible(page.text))) == expected


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(MARKUP) | st.text(max_size=3), max_size=25).map("".join))
def test_reading_never_raises_and_names_are_proper(text):
    article = read_article(Page("Cod", text), SITE)
    assert all(SITE.category(f"Category:{name}") == name for name in article.categories)
    assert category_facts(Page("Category:Cod", text, CATEGORY), SITE).parents == article.categories


def test_names_and_case_rules_come_from_the_wiki():
    site = SiteInfo(language="tr", namespaces={14: "Kategori"}, aliases={"K": 14})
    text = "[[kategori:ince]] [[K:b]] [[Category:ßa]] [[Kategorie:No]] [[Category:ქართული]]"
    assert wikitext.category_links(text, site) == ["İnce", "B", "ßa", "ქართული"]
    assert wikitext.category_links("[[Category:iPod]]", SiteInfo(case_sensitive=frozenset({14}))) == ["iPod"]


def test_an_article_is_taken_apart_without_its_categories():
    text = """{{Infobox fish\n| name = Cod | sea = [[North Sea|north]]\n| size = {{convert|1|m}} | empty = }}
[[File:Cod.jpg|thumb|A [[trawler]]]]
The '''cod''' (named{{c.|1758}}) is a [[Fish|fish]]. It<ref>{{cite web|a=b}}</ref>
 swims.
== Range ==\nCold water. [[Category:Gadidae|Cod]] [[de:Kabeljau]] {{Fish-stub}}"""
    article = read_article(Page("Cod", text), SITE)
    assert article.categories == ("Gadidae",)
    assert article.sentence == "The cod (named 1758 ) is a fish."
    assert article.fields == (("name", "Cod"), ("sea", "[[North Sea|north]]"), ("size", "{{convert|1|m}}"))
    assert article.headings == ("Range",)
    assert article.links == ("North Sea", "trawler", "Fish")
    assert set(article.templates) == {"Infobox fish", "convert", "c.", "Fish-stub"}
    assert "Gadidae" not in repr((article.body, article.lead))
    assert "Kabeljau" not in article.body


def test_hostile_pages_are_read_at_all():
    """Quadratic time on 2 MiB would take hours. benchmarks/hostile_pages.py has the real times."""
    script = Path(__file__).parents[2] / "benchmarks" / "hostile_pages.py"
    done = subprocess.run([sys.executable, script, "--quick"], capture_output=True, text=True, timeout=300, check=True)
    assert done.stdout.count(" s ") > 10


def test_a_title_means_the_same_with_a_space_after_it():
    """The space takes it off the short cut for plain titles."""
    chance, site = random.Random(0), SiteInfo()
    pieces = ["Category", "talk", "a", "B", "7", ":", " ", "'", "(", "-", ",", "_", ".", "/", "%41", "~~~", "x" * 130]
    for _ in range(5000):
        typed = "".join(chance.choices(pieces, k=chance.randrange(6)))
        assert site.parse(typed) == site.parse(f"{typed} ")
