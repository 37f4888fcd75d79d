import bz2
import gzip
import random
import tracemalloc

import pytest

from catscout.errors import CatscoutError, DumpError
from catscout.pages.dump import Dump, write_dump
from catscout.pages.page import CategoryFacts, Page
from catscout.pages.site import SiteInfo
from catscout.support.textfile import read_text

EXPORT = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="de">
<siteinfo><dbname>dewiki</dbname><novelty/><namespaces>
<namespace key="0" case="case-sensitive"/><namespace key="14" case="first-letter">Kategorie</namespace>
</namespaces></siteinfo>
<page><title>Bär</title><ns>0</ns><id>7</id><novelty><id>9</id></novelty>
<revision><id>2</id><timestamp>2002-01-01T00:00:00Z</timestamp><text>middle</text></revision>
<revision><id>3</id><timestamp>2003-01-01T00:00:00Z</timestamp><contributor><id>5</id></contributor><text>läst</text></revision>
<revision><id>1</id><timestamp>2001-01-01T00:00:00Z</timestamp><text>first</text></revision></page>
<page><title>Gone</title><ns>0</ns><id>8</id><revision><id>4</id><text deleted="deleted"/></revision></page>
<page><title>Kategorie:Old</title><id>9</id><revision><text>#redirect [[:Kategorie:New]]</text></revision></page>
</mediawiki>"""
WHOLE = EXPORT.encode()
SAVED = {
    "a.xml": WHOLE,
    "a.xml.gz": gzip.compress(WHOLE),
    "a.xml.bz2": bz2.compress(WHOLE),
    "multistream.xml.bz2": bz2.compress(WHOLE[:400]) + bz2.compress(WHOLE[400:]),
    "no-ending": bz2.compress(WHOLE),
    "bom-crlf.xml": EXPORT.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16.xml": EXPORT.encode("utf-16"),
}
BROKEN = {
    "cut.xml": (WHOLE[:700], "cut off"),
    "cut.xml.gz": (gzip.compress(WHOLE)[:-30], "corrupt"),
    "cut.xml.bz2": (bz2.compress(WHOLE)[:-30], "corrupt"),
    "flipped.xml.bz2": (bz2.compress(WHOLE)[:200] + b"??" + bz2.compress(WHOLE)[202:], "corrupt"),
    "empty.xml": (b"", "not a MediaWiki dump"),
    "page.xml": (b"<html><body>429</body></html>", "not a MediaWiki dump"),
    "table.sql.gz": (gzip.compress(b"INSERT INTO page"), "not a MediaWiki dump"),
    "id.xml": (WHOLE.replace(b"<id>7<", b"<id>seven<"), "not a number"),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_dump_reads_the_same_however_it_was_saved(tmp_path, name):
    (tmp_path / name).write_bytes(SAVED[name])
    dump = Dump(tmp_path / name)
    bear, gone, old = dump
    assert dump.site == SiteInfo("dewiki", "de", "", {0: "", 14: "Kategorie"}, {}, frozenset({0}))
    assert (bear.title, bear.id, bear.revision, bear.text, bear.first_text) == ("Bär", 7, 3, "läst", "first")
    assert gone.text == ""
    assert (old.namespace, old.redirect) == (14, "Kategorie:New")


@pytest.mark.parametrize("block", [1, 7, 100, 333])
def test_a_dump_reads_the_same_wherever_its_blocks_end(tmp_path, monkeypatch, block):
    (tmp_path / "a.xml").write_bytes(WHOLE)
    whole = Dump(tmp_path / "a.xml")
    expected = whole.site, list(whole)
    monkeypatch.setattr("catscout.pages.archives._BLOCK", block)
    assert (Dump(tmp_path / "a.xml").site, list(whole)) == expected


def test_a_long_history_is_not_held_in_memory(tmp_path):
    times = random.Random(0).sample(range(1000, 3000), 2000)
    history = "".join(
        f"<revision><timestamp>{n}-01-01T00:00:00Z</timestamp><text>{str(n) * 2500}</text></revision>" for n in times
    )
    (tmp_path / "a.xml").write_text(f"<mediawiki><page><title>A</title>{history}</page></mediawiki>")
    tracemalloc.start()
    (page,) = Dump(tmp_path / "a.xml")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (page.first_text[:4], page.text[:4]) == ("1000", "2999")
    assert peak < len(history) / 5


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_dump_is_named_with_the_cause(tmp_path, name):
    content, cause = BROKEN[name]
    (tmp_path / name).write_bytes(content)
    with pytest.raises(DumpError, match=f"{name}.*{cause}"):
        list(Dump(tmp_path / name))


def test_what_is_written_is_read_back(tmp_path):
    site = SiteInfo("w", "fr", "http://w/<a>", {0: "", 14: "Catégorie"}, {"CAT": 14}, frozenset({14}))
    facts = [CategoryFacts("A & B", True, 3, True, "C", ("D",), ("E",), "F")]
    pages = [
        Page(
            "A <&> B", "]]> </text>", 0, 1, 2, "2020-01-01T00:00:00Z", None, "wikitext", ("C",), "2019", "<first>", True
        ),
        Page("R", "#REDIRECT", id=2, revision=3, redirect='"A"'),
    ]
    write_dump(tmp_path / "a.xml.gz", site, pages, facts)
    dump = Dump(tmp_path / "a.xml.gz")
    assert (dump.site, dump.facts, list(dump)) == (site, facts, pages)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["Bär\nCafé – naïve\n", "é\n", "Zürich\n"])
def test_text_files_as_people_save_them(tmp_path, encoding, text):
    (tmp_path / "a.txt").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_text(tmp_path / "a.txt") == text


def test_a_binary_file_is_no_text(tmp_path):
    (tmp_path / "a.txt").write_bytes(bytes(range(256)) * 3 + b"\x81")
    with pytest.raises(CatscoutError, match="not a text file"):
        read_text(tmp_path / "a.txt")
