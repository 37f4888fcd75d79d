import csv
import json
from itertools import count, islice

import mwparserfromhell
import pytest
from hypothesis import given, settings, strategies

from catscout.support import listing, progress
from catscout.support.listing import Row

COLUMNS = ("probability", "title", "remove", "add", "reasons")
COD = Row(
    {"title": "Cod", "remove": "Fish", "add": "Gadidae", "probability": 0.91234, "reasons": ["like Pollock", "named"]},
    add=["Gadidae"],
    remove=["Fish"],
)
TEA = Row({"title": "茶", "probability": 0.999})
SYNTAX = [
    "=",
    "+",
    "@",
    ";",
    '"',
    ",",
    "\n",
    "\x1b",
    "[[",
    "]]",
    "{{",
    "}}",
    "|",
    "''",
    "<b>",
    "~~~~",
    "http://a",
    "a",
    " ",
]
hostile_text = strategies.lists(strategies.sampled_from(SYNTAX), min_size=1, max_size=6).map("".join)


def listed(form, *rows):
    return list(listing.lines(form, rows, COLUMNS))


def test_each_format():
    assert listed("table", COD, TEA) == [
        "probability  title  remove  add      reasons",
        "91%          Cod    Fish    Gadidae  like Pollock; named",
        "99%          茶",
    ]
    assert [json.loads(line) for line in listed("jsonl", COD, TEA)] == [COD.fields, TEA.fields]
    assert listed("csv", COD) == [
        "\ufeffprobability,title,remove,add,reasons",
        '0.9123,"Cod","Fish","Gadidae","like Pollock; named"',
    ]
    assert listed("wikitext", COD) == [
        "* [[:Cod]] −[[:Category:Fish|Fish]] +[[:Category:Gadidae|Gadidae]] (91%; like Pollock; named)"
    ]
    assert listed("quickcategories", COD, TEA) == ["Cod|-Category:Fish|+Category:Gadidae"]


def test_quickcategories_gets_only_the_commands_that_were_meant():
    rows = [Row({"title": "!!!"}, add=["Bands"]), Row({"title": "A|-Category:B"}, add=["C"])]
    assert listed("quickcategories", *rows) == ["!!!!|+Category:Bands"]


@pytest.mark.parametrize("form", listing.FORMATS)
def test_lines_come_before_the_rows_end(form):
    endless = (COD for _ in count())
    assert len(list(islice(listing.lines(form, endless, COLUMNS), 3))) == 3


@settings(derandomize=True, max_examples=200, deadline=None)
@given(title=hostile_text, category=hostile_text, reason=hostile_text)
def test_text_stays_text(title, category, reason):
    row = Row({"title": title, "add": category, "reasons": [reason]}, add=[category])
    assert all(line.isprintable() for line in listed("table", row))

    [cells] = csv.reader(listed("csv", row)[1:])
    assert len(cells) == len(COLUMNS)
    assert not any(part.startswith(("=", "+", "@")) for cell in cells for part in cell.strip().split(";"))

    [item] = listed("wikitext", row)
    parsed = mwparserfromhell.parse(item.removeprefix("* "))
    assert not (parsed.filter_templates() or parsed.filter_tags() or parsed.filter_external_links())
    assert all(str(link.title).startswith(":") for link in parsed.filter_wikilinks())
    assert "~~~" not in item


def test_a_log_gets_plain_lines_and_no_bar(monkeypatch, capsys):
    assert list(progress.progress("reading", range(3), unit="pages")) == [0, 1, 2]
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LOG_LINES", 0)
    list(progress.progress("reading", range(2), unit="pages"))
    assert capsys.readouterr().err == "".join(f"reading: {done} of 2 pages\n" for done in range(3))
