import html
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catscout.classes.definitions import ClassError, Definition
from catscout.classes.examples.files import read_file
from catscout.classes.examples.lists import TitleReader
from catscout.errors import CatscoutError
from catscout.pages.site import SiteInfo

TITLES = ("Paris, Texas", "1. FC Köln", "1984", "No", "Alien: Covenant", '"Heroes" (song)', "AC/DC", "Page, Arizona")
READER = TitleReader(SiteInfo(), TITLES.__contains__)


def lines(pattern, separator="\n", change=str):
    return separator.join(pattern.format(change(title), number) for number, title in enumerate(TITLES, 1))


def underscored(title):
    return title.replace(" ", "_")


def quoted(title):
    return underscored(title).replace('"', '""')


def with_backslashes(title):
    return underscored(title).replace('"', '\\"')


def in_url(title):
    return underscored(title).replace("ö", "%C3%B6").replace('"', "%22")


HEADER = ["number", "title", "pageid", "namespace", "length", "touched"]
TALK = '\n"9","Cod","1","Talk"'
SPARSE = list(map(underscored, TITLES))
RECORDS = [*({"title": title, "namespace": 0} for title in SPARSE), {"title": "Cod", "namespace": 1}]
QUICK = [{"page_title": record["title"], "page_namespace": record["namespace"]} for record in RECORDS]
CATSCAN = {"n": "result", "a": {"query": "x"}, "*": [{"n": "combination", "a": {"type": "subset", "*": RECORDS}}]}
PAGE_LINK = "<tr><td><a class='pagelink' target='_blank' href='https://wiki.example/wiki/{}'>x</a></td></tr>"
PLACEMARK = "<Placemark><name>{}</name><Point/></Placemark>"
SAVED = {
    "plain.txt": lines("{}"),
    "notepad.txt": ("\ufeff# mine\r\n\r\n" + lines("  {} ", "\r\n\r\n")).encode(),
    "utf16.txt": lines("{}").encode("utf-16"),
    "windows.txt": lines("{}").encode("cp1252"),
    "lower.txt": lines("{}", change=lambda title: underscored(title[0].lower() + title[1:])),
    "bullets.txt": lines("* {}"),
    "numbered.txt": lines("{1}. {0}"),
    "links.txt": lines("# [[{}|label]], near [[Elsewhere]]"),
    "one-line.txt": lines("[[:{}]]", ", "),
    "urls.txt": lines("https://wiki.example/wiki/{}#History", change=in_url),
    "index.txt": lines("https://wiki.example/w/index.php?title={}&oldid=1", change=in_url),
    "markdown.md": lines("- [x](https://wiki.example/wiki/{})", change=in_url),
    "column.csv": "Title\n" + lines('"{}"', change=quoted),
    "excel.csv": "My list;\n\nPage;Note\n" + lines('"{}";x', change=quoted) + "\n;",
    "petscan.csv": f"{json.dumps(HEADER)[1:-1]}\n" + lines('{1},"{0}",7,"",9,2020', change=quoted) + TALK,
    "petscan.tsv": "\t".join(HEADER) + "\n" + lines("{1}\t{0}\t7\t\t9\t2020", change=underscored),
    "quoted.tsv": '"title"\t"namespace"\n' + lines('"{}"\t""', change=quoted),
    "word.txt": lines("{}").replace('"Heroes"', "“Heroes”"),
    "petscan.wiki": "== Results ==\n{| class='wikitable'\n! Title !! Size\n" + lines("|-\n| [[:{}|]] || 9") + "\n|}",
    "backslashes.csv": '"number","title","pageid"\n' + lines('"{1}","{0}","7"', change=with_backslashes),
    "petscan.json": json.dumps(CATSCAN),
    "pretty.txt": json.dumps(CATSCAN, indent=2),
    "callback.js": f"show({json.dumps(CATSCAN)})",
    "sparse.json": json.dumps({"*": [{"a": {"*": SPARSE}}]}),
    "quick.json": json.dumps({"namespaces": {"0": ""}, "wiki": "w", "pages": QUICK}),
    "quick-text.json": json.dumps({"wiki": "w", "pages": [{key: str(page[key]) for key in page} for page in QUICK]}),
    "quick-sparse.json": json.dumps({"namespaces": {"0": ""}, "wiki": None, "pages": SPARSE}),
    "pagepile.json": json.dumps({"pages": SPARSE, "wiki": "w", "id": 1}),
    "petscan.jsonl": "\n".join(map(json.dumps, RECORDS)),
    "quick.jsonl": "\n".join(map(json.dumps, QUICK)),
    "sparse-lines.json": "\n".join(json.dumps(title, ensure_ascii=False) for title in SPARSE),
    "petscan.html": "<!DOCTYPE html><table>" + lines(PAGE_LINK, change=in_url),
    "petscan.kml": "<?xml?><kml>" + lines(PLACEMARK, "", change=lambda title: html.escape(html.escape(title))),
    "list.json": json.dumps(TITLES, indent="\t"),
}  # fmt: skip


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_file(folder / name, "mine", READER)


@pytest.mark.parametrize("name", SAVED)
def test_a_list_gives_the_same_titles_however_it_was_saved(tmp_path, name):
    assert read(tmp_path, name, SAVED[name]) == {"mine": Definition(TITLES)}


@pytest.mark.parametrize("name", ["petscan.csv", "petscan-quick-intersection.json"])
def test_petscan_keeps_quotation_marks_and_commas(name):
    [definition] = read_file(Path(__file__).with_name("inputs") / name, "mine", READER).values()
    quoted = '"Old Faithful" Light', 'Skerry "B" Beacon'
    assert definition.examples == ("Tarn Light", *quoted, "Cape Wrath, North Tower", "1984 (lighthouse)", "Étang Light")


@pytest.mark.parametrize("name", ["classes.yaml", "classes.txt"])
def test_yaml_keeps_titles_as_typed(tmp_path, name):
    text = "\n - ".join(["2000:", *TITLES[:5], f"'{TITLES[5]}'", "[[AC/DC]]", "[[Page, Arizona]]", ""])
    assert read(tmp_path, name, text) == {"2000": Definition(TITLES)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "names no class"),
        ("a: [No]\na: [1984]", "line 2: 'a' stands twice"),
        ("a: No", "line 1: expected a list"),
        ("a:\n  exampels: [No]", "line 2: 'exampels' is not one of"),
        ('a:\n - "Heroes" (song)', "not valid YAML.*line 2"),
        ('a: ["\\U99999999"]', "names no character"),
        ("a: [\0]", "not valid YAML"),
        ('{"*": 3}', "PetScan"),
        ('{"namespaces": {"0": ""}, "wiki": "w", "pages": [],}', "PetScan"),
        pytest.param("- " * 2000, "not valid YAML", id="deep"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(ClassError, match=cause):
        read(tmp_path, "classes.yaml", text)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(st.sampled_from([*"a:-[]{}|\"'#*&!\n\t ,;%\0", "title", "http://x/", "[[", "]]", "\n- ", "{|"])).map(
        "".join
    ),
    st.sampled_from(["a.yaml", "a.txt"]),
)
def test_any_text_gives_titles_or_a_message(tmp_path_factory, text, name):
    with suppress(CatscoutError):
        found = read(tmp_path_factory.getbasetemp(), name, f"{text}\n")
        assert all(isinstance(title, str) and title for one in found.values() for title in one.examples)
