"""Dumps as Fandom, wikiteam and old releases of MediaWiki write them, and in languages with names of their own."""

import lzma
import os
import random
import subprocess
import sys
import zipfile
from compression import zstd
from xml.sax.saxutils import escape

import pytest
from click.testing import CliRunner
from py7zr import SevenZipFile

from catscout import Page, Scout, train
from catscout.cli import main
from catscout.errors import DumpError
from catscout.languages.conventions import FOLDER, conventions
from catscout.pages.categories import category_facts
from catscout.pages.dump import Dump
from catscout.pages.site import SiteInfo
from catscout.pages.wikitext import category_links
from catscout.wiki.pywikibot_setup import load_pywikibot


def entry(title, text, day=1):
    """As wikiteam writes it: without <ns> or <redirect>. The text is not escaped here."""
    revision = f"<revision><timestamp>2020-01-{day:02}T00:00:00Z</timestamp><text>{text}</text></revision>"
    return f"<page><title>{title}</title>{revision}</page>\n"


def export(*entries, language="en"):
    return f'<mediawiki xml:lang="{language}">\n{"".join(entries)}</mediawiki>\n'.encode()


def read(tmp_path, content):
    (tmp_path / "wiki.xml").write_bytes(content)
    return list(Dump(tmp_path / "wiki.xml"))


FISH = export(*(entry(f"Fish {number}", f"Number {number**9}. [[Category:Fish]]") for number in range(200)))


def seven_zip(path, **options):
    with SevenZipFile(path, "w", **options) as archive:
        archive.writestr("Fish 0\n" * 10_000, "wiki-titles.txt")
        archive.writestr(FISH, "wiki/history.xml")


def zip_file(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("wiki.xml", FISH)


PACKERS = {
    "7z": seven_zip,
    "zip": zip_file,
    "xz": lambda path: path.write_bytes(lzma.compress(FISH)),
    "zst": lambda path: path.write_bytes(zstd.compress(FISH, options={zstd.CompressionParameter.checksum_flag: 1})),
}


@pytest.mark.parametrize("ending", PACKERS)
def test_an_archive_is_read_whole_or_named_as_damaged(tmp_path, ending):
    path = tmp_path / f"wiki.xml.{ending}"
    PACKERS[ending](path)
    expected = read(tmp_path, FISH)
    assert list(Dump(path)) == expected

    whole = path.read_bytes()
    refused = 0
    for place in random.Random(0).sample(range(len(whole)), 20):
        for damaged in (whole[:place], whole[:place] + bytes([whole[place] ^ 16]) + whole[place + 1 :]):
            path.write_bytes(damaged)
            try:
                assert list(Dump(path)) == expected
            except DumpError as error:
                assert (path.name in str(error), "\n" in str(error)) == (True, False)
                refused += 1
    assert refused > 30


def test_an_archive_with_a_password(tmp_path):
    seven_zip(tmp_path / "wiki.7z", password="secret")
    with pytest.raises(DumpError, match="locked with a password"):
        Dump(tmp_path / "wiki.7z")


@pytest.mark.parametrize(
    ("language", "text", "target"),
    [
        ("en", "#redirect:[[cod_fish#Range|cod]] [[Category:Fish]]", "Cod fish"),
        ("de", "\n#WEITERLEITUNG [[Dorsch]]", "Dorsch"),
        ("ru", "#перенаправление [[Треска]]", "Треска"),
        ("uk", "#ПЕРЕНАПРАВЛЕНИЕ [[Тріска]]", "Тріска"),  # the word of the language that it falls back on
        ("zh-Hant-TW", "#重新導向[[鱈]]", "鱈"),
        ("en", "#WEITERLEITUNG [[Dorsch]]", None),
        ("en", "See #REDIRECT [[Cod]]", None),
    ],
)
def test_a_redirect_is_known_by_its_text(tmp_path, language, text, target):
    assert read(tmp_path, export(entry("A", text), language=language))[0].redirect == target


def test_one_entry_for_each_revision_gives_each_page_once(tmp_path):
    entries = [entry("Tarn", "first", 1), entry("Mere", "only", 2), entry("Tarn", "last", 9), entry("Tarn", "next", 3)]
    tarn, mere = read(tmp_path, export(*entries))
    assert (tarn.text, tarn.first_text, mere.text, mere.has_history) == ("last", "first", "only", False)


def test_markup_that_was_left_unescaped_stays_text(tmp_path):
    text = 'A tarn.<br />Deep<ref name="a">So <b>they</b> say</ref>, too. [[Category:Lakes]]'
    assert read(tmp_path, export(entry("Tarn", text)))[0].text == text


@pytest.mark.parametrize("tag", ["ref", "poem", "gallery", "langconvert", "nowiki", "math"])
def test_a_comment_left_open_inside_a_tag_ends_with_it(tag):
    text = f"[[Category:A]]<{tag}>Source <!-- [[Category:Hidden]]</{tag}> [[Category:B]] <!-- x --> [[Category:C]]"
    assert category_links(text, SiteInfo()) == ["A", "B", "C"]


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        ([entry(title, "").replace("<text>", '<text deleted="deleted">') for title in "ABC"], "3 pages have no text"),
        ([entry("A", "#REDIRECT [[B]]"), entry("Talk:A", "Why?")], "the dump has no articles"),
        ([entry(f"P{n}", "Text." + f"[[Category:C{n}]]" * (n < 2)) for n in range(30)], "too few"),
    ],
)
def test_too_little_to_learn_from_is_said_truly(tmp_path, entries, said):
    (tmp_path / "wiki.xml").write_bytes(export(*entries))
    arguments = ["train", str(tmp_path / "wiki.xml"), "--model", str(tmp_path / "model")]
    assert said in CliRunner().invoke(main, arguments, catch_exceptions=False).output


@pytest.mark.parametrize(
    ("language", "name", "links"),
    [
        ("zh", "燈塔", ["Category:灯塔", "Category:燈塔", "分类:燈塔", "分類:灯塔"]),
        ("sr", "Светионици", ["Категорија:Светионици", "Kategorija:Svetionici", "category:svetionici"]),
    ],
)
def test_aliases_and_scripts_lead_to_one_category(tmp_path, language, name, links):
    entries = [entry(f"P{number}", escape(f"Text. [[{link}]]")) for number, link in enumerate(links)]
    (tmp_path / "wiki.xml").write_bytes(export(entry(f"Category:{name}", "Text."), *entries, language=language))
    model = train([tmp_path / "wiki.xml"], tmp_path / "model", method="frequent").model
    assert (model.corpus.categories.learned_names(), model.facts([name])[name].members) == ([name], len(links))
    assert Scout(model).advise([Page("New", f"Text. [[{links[-1]}]]")])[0].categories == (name,)


@pytest.mark.parametrize(("others", "is_theirs"), [("Template", True), ("Help", True), ("File", False)])
def test_a_category_of_other_pages_stays_theirs_when_articles_stray_into_it(tmp_path, others, is_theirs):
    entries = [entry(f"{others}:Box {number}", "[[Category:Boxes]]") for number in range(6)]
    entries += [entry(f"Stray {number}", "Text. [[Category:Boxes]] [[Category:Fish]]") for number in range(3)]
    (tmp_path / "wiki.xml").write_bytes(export(entry("Template:Fish", "[[Category:Fish]]"), *entries))
    facts = train([tmp_path / "wiki.xml"], tmp_path / "model", method="frequent").model.facts(["Boxes", "Fish"])
    assert (facts["Boxes"].holds_other_pages, facts["Fish"].holds_other_pages) == (is_theirs, False)


def test_output_is_in_utf_8_whatever_the_locale(tmp_path, model_folder):
    (tmp_path / "wiki.xml").write_bytes(export(entry("Треска", "A fish.")))
    command = [sys.executable, "-m", "catscout", "suggest", "--model", model_folder, tmp_path / "wiki.xml"]
    assert "Треска".encode() in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})


def facts_of(text, language):
    return category_facts(Page("Category:Old", text, 14), SiteInfo(language=language))


def test_every_soft_category_redirect_that_pywikibot_lists():
    listed = load_pywikibot(None).family.Family.load("wikipedia").category_redirect_templates
    calls = [(code, f"{{{{{name}|New}}}}") for code, names in listed.items() for name in names if code != "_default"]
    assert len(calls) > 40
    assert [call for call in calls if facts_of(call[1], call[0]).redirect != "New"] == []


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("vi", "__THỂ_LOẠI_ẨN__"),
        ("ko", "__숨은분류__"),
        ("id", "__KATEGORITERSEMBUNYI__"),
        ("tr", "__GİZLİKAT__"),
        ("cs", "__SKRÝTKAT__"),
        ("fi", "__PIILOLUOKKA__"),
    ],
)
def test_the_hidden_category_word_counts_in_its_own_language(language, word):
    assert (facts_of(word, language).hidden, facts_of(word, "en").hidden) == (True, False)


def test_every_language_file_can_be_read():
    for path in FOLDER.glob("*.yaml"):
        assert "#REDIRECT" in conventions(path.stem).words("redirect"), path.name


@pytest.mark.parametrize(("tag", "code"), [("pt-BR", "pt-br"), ("zh-Hans-CN", "zh-cn"), ("en-simple", "simple")])
def test_a_dump_and_the_api_name_one_language_differently(tag, code):
    assert SiteInfo("wiki-mw_", code).is_same_wiki(SiteInfo("wiki", tag))
    assert not SiteInfo("wiki", "de").is_same_wiki(SiteInfo("wiki", tag))


@pytest.mark.parametrize(
    ("base", "other", "same"),
    [
        ("https://a.example/wiki/Main_Page", "http://a.example/wiki/Start", True),
        ("http://a.example/w/index.php?title=A/B", "http://a.example/w/index.php/Start", True),
        ("http://a.example/wiki/Main_Page", "", True),
        ("http://a.example/one/index.php/Main_Page", "http://a.example/two/index.php/Main_Page", False),
        ("http://a.example:81/wiki/Main_Page", "http://a.example:82/wiki/Main_Page", False),
    ],
)
def test_wikis_of_one_name_are_told_apart_by_their_address(base, other, same):
    assert SiteInfo("my_wiki", base=base).is_surely_same_wiki(SiteInfo("my_wiki", base=other)) == same
