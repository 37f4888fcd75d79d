"""Whatever the titles and texts, they stay text; and pages that anyone can edit are read in linear time."""

import random
import re
from contextlib import nullcontext
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catscout.languages.messages import Messages
from catscout.model.scores import Reason
from catscout.pages.site import SiteInfo
from catscout.pages.wikitext import visible
from catscout.review.markup import Markup
from catscout.review.publish.data import DataBlock
from catscout.review.publish.exclusion import Exclusion
from catscout.review.publish.layout import page_lines
from catscout.review.publish.section import BEGIN, END, NOTE_CELL, anchor, read_section, rewrite
from catscout.review.queue.rows import Row
from catscout.review.state.records import Entry
from catscout.suggestions.advice import Candidate
from catscout.wiki.errors import Refused
from catscout.wiki.read_only import open_read_only
from stage import REPORT

PIECES = [
    *(
        "{{",
        "}}",
        "[[",
        "]]",
        "|",
        "||",
        "!!",
        "|}",
        "|-",
        "\n",
        "\n* ",
        "''",
        "'''",
        "'",
        '"',
        "=",
        "==",
        "~~~~",
        "&",
        ";",
    ),
    *(
        "<!--",
        "-->",
        "<nowiki>",
        "</nowiki>",
        "</div>",
        "<ref>",
        "<b>",
        "__TOC__",
        "__INDEX__",
        "-{",
        "}-",
        "&amp;",
        "%41",
    ),
    *(
        "Category:",
        "File:",
        "User:Admin",
        "Media:",
        "Special:",
        "subst:",
        "{{Stub}}",
        "[[Category:Evil]]",
        "[[Evil]]",
        ":",
    ),
    *(
        "http://evil.example",
        "//evil.example",
        "mailto:a@b.example",
        "ISBN 0306406152",
        "RFC 1",
        "PMID 1",
        "#",
        "*",
        "/",
    ),
    *(
        "../",
        " ",
        "_",
        "\t",
        "\x00",
        "\x7f",
        "\u202e",
        "\ud800",
        "e\u0301",
        "Cod",
        "é",
        "魚",
        "$items",
        "\\",
        BEGIN,
        END,
    ),
]
NOW = datetime(2025, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize("seed", range(2))
def test_a_rendered_report_has_only_the_links_the_bot_meant(wiki, admin, seed):
    rng, site = random.Random(seed), open_read_only(wiki.api, None).site
    meant = set()

    def text():
        return "".join(rng.choices(PIECES, k=rng.randint(1, 4)))

    def name(prefix=""):
        """Every other one is made a valid title, if it can be. The rest stand for a model from a stranger wiki."""
        typed = text()
        title = site.parse(prefix + typed) if rng.random() < 0.7 else None
        typed = site.full(title).removeprefix(prefix) if title else typed
        meant.add(prefix + typed)
        return typed

    def suggestion():
        reasons = (
            Reason("similar", (name(), name())),
            Reason("name", (text(), text())),
            Reason("beside", (name("Category:"),)),
        )
        return Candidate(name("Category:"), 0.9, True, reasons)

    entries = [Entry(number, name(), NOW, categories=(name("Category:"),)) for number in range(1, 151)]
    rows = [Row(entry, (suggestion(), suggestion()) if entry.id <= 120 else ()) for entry in entries]
    lines = page_lines(Markup(site, Messages("en")), ["Rows:"], rows)
    admin.save(REPORT, rewrite("", lines))
    saved, parsed = admin.text(REPORT), admin.call(action="parse", page=REPORT)["parse"]

    assert saved == rewrite("", lines) == rewrite(saved, lines)  # nothing was signed or substituted
    assert len(parsed["links"]) > 100
    assert {link["title"] for link in parsed["links"]} <= meant
    assert [parsed[key] for key in ("templates", "images", "externallinks", "iwlinks", "langlinks", "sections")] == [
        []
    ] * 6
    assert [category["category"] for category in parsed["categories"]] == ["Noindexed_pages"]
    assert list(parsed["properties"]) == ["noindex"]
    assert "mw-magiclink" not in parsed["text"]
    table = parsed["text"].partition("<table")[2].partition("</table>")[0]
    assert [len(re.findall(f"<{tag}[ >]", table)) for tag in ("tr", "td", "b", "i", "small")] == [121, 600, 240, 0, 240]


def lines_for(pages):
    return ["{|", *(line for page in pages for line in (f"|- {anchor(page, NOW)}", f"| Page {page}", NOTE_CELL)), "|}"]


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(st.tuples(st.sets(st.integers(1, 5)), st.floats(0, 1), st.booleans()), max_size=6))
def test_words_typed_anywhere_on_a_report_survive_every_update(steps):
    text, words = rewrite("", lines_for([1, 2])), []
    for number, (pages, place, own_line) in enumerate(steps):
        words.append(f"word{number}")
        gaps = [found.start() for found in re.finditer(r"\n|<!--|$", text)]
        gap = gaps[int(place * (len(gaps) - 1))]
        text = text[:gap] + (f"\n{words[-1]}\n" if own_line else f" {words[-1]}") + text[gap:]
        text = rewrite(text, lines_for(sorted(pages)))
        assert [text.count(word) for word in words] == [1] * len(words)
        assert rewrite(text, lines_for(sorted(pages))) == text


@pytest.mark.parametrize("vandalism", ["<!--", "<includeonly>", BEGIN, END, f"<nowiki>{BEGIN}\n{END}</nowiki>"])
def test_broken_markers_do_not_make_the_report_grow(vandalism):
    once = rewrite(vandalism, lines_for([1]))
    assert vandalism in once
    assert list(read_section(once).rows) == [1]
    assert len(rewrite(once, lines_for([2]))) == len(once)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (BEGIN, ""),
        (END, ""),
        (BEGIN, f"<!-- left open\n{BEGIN}"),
        (BEGIN, f"<includeonly>\n{BEGIN}"),
        (BEGIN, "<!-- catscout:begin"),
    ],
)
def test_no_row_is_left_behind_when_a_marker_is_removed_or_hidden(old, new):
    report = rewrite("Above.", lines_for([1, 2]), DataBlock('{"id":1,"title":"Page 1"}')) + "\nBelow."
    damaged = report.replace(old, new).replace("\n|}", "\nA note.\n|}")
    mended = rewrite(damaged, lines_for([2]))
    assert [mended.count(words) for words in ("Page 1", "Page 2", BEGIN, END)] == [0, 1, 1, 1]
    assert [mended.count(words) for words in ("Above.", "Below.")] == [1, 1]
    assert read_section(mended).notes == {2: ["A note."]}
    assert "Page 2" in visible(mended)
    assert rewrite(mended, lines_for([2])) == mended


@pytest.mark.parametrize(
    ("text", "forbidden"),
    [
        ("{{nobots}}", True),
        ("{{ Template:NoBots }}", True),
        ("{{Banner|{{bots|deny=all}}}}", True),
        ("{{bots|deny=A, cat_Bot}}", True),
        ("{{bots|allow=Other}}", True),
        ("{{bots|allow=none}}", True),
        ("{{bots|optout=all}}", True),
        ("{{bots|denyscript=catscout}}", True),
        ("{{bots|deny=" + "x" * 2000 + "}}", True),
        ("{{bots}}", False),
        ("{{bots|allow=Other,Cat Bot}}", False),
        ("{{bots|deny=Cat Bot 2}}", False),
        ("{{bots|deny=none|optout=nosource}}", False),
        ("<!-- {{nobots}} --> {{Robots}} {{:Nobots}}", False),
    ],
)
def test_exclusion_templates(text, forbidden):
    assert Exclusion(SiteInfo(), "Cat Bot").forbids(text) is forbidden


@pytest.mark.parametrize(
    "unit", ["{{", "{{bots|", "[[", "<!--", "<nowiki>", "<pre ", "a\n", f"{BEGIN}\n", "{{bots}}", "* [[a|"]
)
def test_two_mebibytes_of_anything(unit):
    """A reader that took quadratic time would not finish. benchmarks/run_speed.py has the times."""
    text = unit * (2**21 // len(unit))
    with pytest.raises(Refused, match="lines between") if unit == "a\n" else nullcontext():
        assert list(read_section(rewrite(f"{BEGIN}\n{text}-->\n{END}", lines_for([1]))).rows) == [1]
    assert Exclusion(SiteInfo(), "CatBot").forbids("{{nobots}}" + text)
