"""Wikimedia's SQL tables, as MediaWiki and MariaDB wrote them. tools/sql_tables.py has the wiki, and makes them."""

import gzip
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from tools.sql_tables import ODD_NAME

from catscout import Scout, train
from catscout.corpus.build.tables import read_tables
from catscout.errors import DumpError
from catscout.pages.dump import Dump
from catscout.pages.sources import open_sources, tables_beside
from catscout.suggestions.advice import Silence

FOLDER = Path(__file__).with_name("tables")
DUMP = FOLDER / "pages-articles.xml.gz"
SCHEMAS = {
    "new": ["categorylinks", "linktarget", "page_props", "langlinks"],
    "old": ["langlinks", "page_props", "old-categorylinks"],
    "old, in one file of another style": ["all-hexadecimal"],
}


def table(name):
    return FOLDER / f"{name}.sql.gz"


def content(name):
    return gzip.decompress(table(name).read_bytes())


def links_in(paths, work):
    tables = read_tables(paths, work)
    names = list(tables.names.values())
    return {(page, names[place]) for ids, places, _ in tables.links() for page, place in zip(ids, places, strict=True)}


@pytest.mark.parametrize("schema", SCHEMAS)
def test_the_tables_tell_what_the_text_does_not(tmp_path, schema):
    model = train([*map(table, SCHEMAS[schema]), DUMP], tmp_path / "model", method="frequent").model
    facts = model.facts(["Phares", "À sourcer", "Images", ODD_NAME, "Jetée"])
    assert (facts["Phares"].members, facts["Phares"].english, facts["Phares"].parents) == (5, "Lighthouses", ("Côte",))
    assert (facts["À sourcer"].hidden, facts["Phares"].hidden) == (True, False)
    assert facts["Images"].holds_other_pages
    assert (facts[ODD_NAME].members, facts["Jetée"].members) == (1, 0)  # a template throws the second link away

    pages = {page.title: page for page in Dump(DUMP)}
    edited = replace(pages["Phare 0"], timestamp="2030-01-01T00:00:00Z")
    filed, later, disambiguation = Scout(model).advise([pages["Phare 0"], edited, pages["Feu"]])
    assert (filed.categories, later.categories) == (("Phares", "Modèles"), ())
    assert disambiguation.silence == Silence.NOT_AN_ARTICLE


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda sql: sql.replace(b"VALUES\n", b"VALUES ").replace(b"),\n", b"),"),
        lambda sql: b"\xef\xbb\xbf" + sql.replace(b"\n", b"\r\n"),
        lambda sql: sql.replace(b"`categorylinks`", b"`mw_categorylinks`"),
        lambda sql: sql.replace(b"'PHARE 0'", b"_binary '\xff\xfe\\0\\''"),
    ],
    ids=["many rows a line", "saved on Windows", "table prefix", "raw sort keys"],
)
def test_other_ways_of_writing_a_table(tmp_path, rewrite):
    rewritten = rewrite(content("old-categorylinks"))
    assert rewritten != content("old-categorylinks")
    (tmp_path / "links.sql").write_bytes(rewritten)
    expected = links_in([table("linktarget"), table("categorylinks")], tmp_path)
    assert links_in([tmp_path / "links.sql"], tmp_path) == expected


def test_a_table_may_have_no_rows(tmp_path):
    tables = read_tables([table("empty-langlinks")], tmp_path)
    assert (tables.given, tables.english_categories) == ({"langlinks"}, {})


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        (content("categorylinks"), "give that table too"),
        (content("page_props").replace(b"page_props", b"pagelinks"), "none of the tables that can be used"),
        (content("old-categorylinks").replace(b"(10,", b"(10,1,"), "do not have the columns"),
        (content("old-categorylinks").replace(b"(10,", b"(ten,"), "not a number"),
        (b"INSERT INTO `page_props` VALUES (1,'hiddencat','',NULL);", "lacks the CREATE TABLE"),
        (content("langlinks").replace(b"coastwiki", b"otherwiki"), "is a table of otherwiki"),
    ],
    ids=range(6),
)
def test_a_table_that_cannot_be_used_is_refused_with_the_cause(tmp_path, sql, cause):
    (tmp_path / "table.sql").write_bytes(sql)
    with pytest.raises(DumpError, match=cause):
        read_tables(open_sources([DUMP, tmp_path / "table.sql"])[0].tables, tmp_path)


def test_a_table_alone_is_no_dump():
    with pytest.raises(DumpError, match="give the XML dump with it"):
        open_sources([table("langlinks")])


def test_a_table_that_is_cut_off_among_its_rows_is_never_taken_for_whole(tmp_path):
    whole = content("old-categorylinks")
    for end in random.Random(0).sample(range(whole.index(b"INSERT"), whole.index(b"ENABLE KEYS")), 60):
        (tmp_path / "table.sql").write_bytes(whole[:end])
        with pytest.raises(DumpError, match=r"cut off|corrupt"):
            read_tables([tmp_path / "table.sql"], tmp_path)


def test_the_monthly_export_finds_the_finished_tables_of_the_older_layout(tmp_path):
    def run(day, finished):
        folder = tmp_path / "coastwiki" / day
        folder.mkdir(parents=True)
        names = {name: f"coastwiki-{day}-{name}.sql.gz" for name in SCHEMAS["new"]}
        for name, file in names.items():
            shutil.copy(table(name), folder / file)
        (folder / f"coastwiki-{day}-sha1sums.txt").write_text("".join(f"0a  {names[name]}\n" for name in finished))
        return [folder / names[name] for name in finished]

    part = tmp_path / "other/mediawiki_content_current/coastwiki/2026-02-01/xml/bzip2/part.xml.bz2"
    earlier = run("20260120", SCHEMAS["new"])
    run("20260220", SCHEMAS["new"])
    assert tables_beside(part) == earlier
    run("20260201", ["categorylinks", "page_props"])
    assert tables_beside(part) == earlier  # a whole set says more than a newer half
