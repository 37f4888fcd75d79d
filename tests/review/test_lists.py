"""The blocklist and the rejections as editors type them, without a wiki."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catscout.pages.page import CategoryFacts
from catscout.pages.site import SiteInfo
from catscout.review.controls.blocklist_lines import read_blocklist
from catscout.review.controls.lines import read_lines
from catscout.review.controls.names import RealCategories
from catscout.review.controls.notices import Damage, Doubt
from catscout.review.controls.rejection_lines import read_rejection

SITE = SiteInfo(namespaces={14: "Kategorie"})
FISH, BIRDS, TOWNS = "Freshwater fish", "Birds", "Towns in Friesland"
REAL = {FISH, BIRDS, TOWNS, "Paris", "Paris, Texas", "Queen (band)", "Queen", "1. FC Köln", "Acme Inc.", "1970 births"}
SIGNED = "[[User:Ann|Ann]] ([[User talk:Ann|talk]]) 12:00, 5 January 2027 (UTC)"


def facts(names):
    parents = {TOWNS: ("Paris",)}
    return {name: CategoryFacts(name, has_page=name in REAL, parents=parents.get(name, ())) for name in names}


def blocklist(text, moves=frozendict()):
    return read_blocklist({"Blocklist": text}, SITE, RealCategories(facts, lambda: REAL), moves.get)


def rejections(text):
    readings = [read_rejection(line, SITE, {0}) for line in read_lines(text)[0]]
    pairs = {(pair.title, pair.readings[-1]) for reading in readings for pair in reading.pairs if not pair.is_aside}
    return pairs, all(reading.is_clear for reading in readings)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{marker}{FISH}"
            for marker in ("", "*", "* ", "** ", "**", "# ", ": ", ":* ", "*# ", "; ", "- ", "• ", "1. ")
        ),
        *(f"* {left}{FISH}{right}" for left, right in (('"', '"'), ("„", "“"), ("'", "'"), ("''", "''"), ("**", "**"))),
        *(f"* {FISH}{after}" for after in (".", " - too broad", " (too broad)", ", too broad", ": no", ". Too broad.")),
        *(f"* {FISH}{after}" for after in (f" {SIGNED}", f" --{SIGNED}", " {{unsigned|Birds}}")),
        f"{{{{/Header}}}}\n* {FISH} {{{{User:Ann/Signature}}}}",
        *(f"* {{{{{call}}}}}" for call in (f"Cl|{FISH}", f"cat|1={FISH}", f"lc|Category:{FISH}", f"Own name|{FISH}")),
        f"{{{{Category link|{FISH}|label}}}}",
        f'* "{FISH}" is too broad',
        f"* too broad: [[:Category:{FISH}]]",
        f"* Birds: {{{{cl|{FISH}}}}}",
        f"* '''[[:Kategorie:{FISH}|label]]''' unlike [[Birds]] {SIGNED}",
        f"* [[{FISH}]] unlike [[Birds]]",
        "* FRESHWATER FISH",
        "* [[:category:freshwater_Fish]]",
        "* https://wiki.example/wiki/Category:Freshwater_fish.",
        "* [https://wiki.example/w/index.php?title=Category:Freshwater%20fish&action=history this]",
        "https://wiki.example/Category:Freshwater_fish",
        f'{{| class="wikitable"\n! Category !! Why\n|-\n| {FISH} || too broad\n|}}',
        f'{{|\n|-\n| too broad\n| style="color:red" | [[:Category:{FISH}]]\n|}}',
        f"<ul><li>{FISH}</li></ul>",
        f"{{{{columns-list|\n* {FISH}\n}}}}",
        f"== Ours ==\n{{{{Banner}}}}\n**\n<!-- Birds -->\n* <s>Birds</s>\n* {FISH}\n: Agreed. {SIGNED}",
        f"== [[:Category:{FISH}]] ==\n== Birds ==",
        f"{{|\n|+ Not [[:Category:{FISH}]]\n|}}",
        f"* <font color=red>{FISH}</font>?",
        "* (https://wiki.example/wiki/Category:Freshwater_fish)",
        "* <nowiki>*water fish</nowiki>",
        "* Freshwater * - all of them",
    ],
)
def test_ways_to_name_one_category(text):
    read = blocklist(text)
    assert (read.blocked(REAL, facts), read.unclear, read.damage) == ({FISH}, (), None)


@pytest.mark.parametrize(
    ("text", "blocked"),
    [
        (f"* [[:Category:{FISH}]], [[:Category:Birds]]", {FISH, BIRDS}),
        (f"* {FISH}, Birds", {FISH, BIRDS}),
        (f"* {FISH}<br>Birds", {FISH, BIRDS}),
        (f"* {FISH} | Birds", {FISH, BIRDS}),
        (f"* “{FISH}” and “Birds”", {FISH, BIRDS}),
        (f'* "{FISH}" or "Birds"', {FISH, BIRDS}),
        (f"{{{{hlist|{FISH}|Birds}}}}", {FISH, BIRDS}),
        (f"{{{{ubl|[[:Category:{FISH}|fish]]|[[:Category:Birds]]}}}}", {FISH, BIRDS}),
        (f"<table><tr><td>{FISH}</td></tr><tr><td>Birds</td></tr></table>", {FISH, BIRDS}),
        ("* towns in friesland", {TOWNS}),
        ("* Paris, Texas", {"Paris, Texas"}),
        ("* Queen (band) - not ours", {"Queen (band)"}),
        ("* 1. FC Köln", {"1. FC Köln"}),
        ("* Acme Inc.", {"Acme Inc."}),
        ("* * births", {"1970 births"}),
        ("* tree: paris.", {"Paris", TOWNS}),
    ],
)
def test_names_that_look_like_markup_and_lines_with_several(text, blocked):
    read = blocklist(text)
    assert (read.blocked(REAL, facts), read.unclear) == (blocked, ())


@pytest.mark.parametrize(
    ("line", "cause", "blocked", "right_form"),
    [
        ("* Frshwater fish", Doubt.NO_CATEGORY, set(), ""),
        ("{{Cl|Frshwater fish}}", Doubt.NO_CATEGORY, set(), ""),
        (": Frshwater fish", Doubt.NO_CATEGORY, set(), ""),
        ("* * deaths", Doubt.NO_CATEGORY, set(), ""),
        ("* *", Doubt.EVERYTHING, set(), ""),
        ("* [[unclosed", Doubt.UNCLEAR, set(), ""),
        ("{{/More}}", Doubt.UNCLEAR, set(), ""),
        ("{{User:Ann/List}}", Doubt.UNCLEAR, set(), ""),
        ("* {{#categorytree:Birds}}", Doubt.UNCLEAR, set(), ""),
        ("* [[:Category:Birds]] [[:Category:Brds]]", Doubt.NO_CATEGORY, {BIRDS}, ""),
        (":* Birds is too broad for us here.", Doubt.UNCLEAR, {BIRDS}, "* [[:Kategorie:Birds]]"),
        ("* Birds too broad", Doubt.UNCLEAR, {BIRDS}, "* [[:Kategorie:Birds]]"),
    ],
)
def test_a_line_in_doubt_is_quoted(line, cause, blocked, right_form):
    read = blocklist(line)
    assert [(unclear.line, unclear.cause, unclear.right_form) for unclear in read.unclear] == [
        (line, cause, right_form)
    ]
    assert read.blocked(REAL, facts) == blocked


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("<!-- note\n* Birds", Damage.UNCLOSED_COMMENT),
        ("<!-- note\n* Birds\n<!-- another -->", Damage.UNCLOSED_COMMENT),
        ("* Birds" + "\n" * 50_000, Damage.TOO_LONG),
        ("* Birds\n* " + "x" * 2001, Damage.TOO_LONG),
        ("* Birds\n" + "\n".join(f"* x{number}*" for number in range(1001)), Damage.TOO_LONG),
    ],
    ids=range(5),
)
def test_a_list_that_cannot_be_read_whole_says_so(text, damage):
    read = blocklist(text)
    assert (read.damage, read.blocked(REAL, facts)) == (damage, {BIRDS})


def test_a_block_follows_a_category_to_its_new_name():
    read = blocklist("* Fowl", moves={"Fowl": "Poultry", "Poultry": BIRDS})
    assert (read.blocked(REAL, facts), read.unclear) == ({BIRDS}, ())
    assert blocklist("* * births").blocked({"Born 1970"}, facts, {"1970 births": "Born 1970"}) == {"Born 1970"}


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("* [[:Cod]] [[:Category:X]] [[:Category:Y]] (#12)", "Cod X, Cod Y"),
        ("* [[Cod]] [[:Category:X]]; [[Ling]] [[:Category:Y]]", "Cod X, Ling Y"),
        ("* [[Cod]] and [[Ling]]: not [[:Category:X]] or {{cl|Y}}", "Cod X, Cod Y, Ling X, Ling Y"),
        (f":# [[:Category:X]] is wrong for '''[[cod]]''', see [[Help:Categories]]. {SIGNED}", "Cod X"),
        (f"* Cod | X - not at all {SIGNED}", "Cod X"),
        ("* [[Cod]]: X", "Cod X"),
        ("* [[Cod]] (#12) does not belong in [[:Category:X]]", "Cod X"),
        ("* Cod | [[:Category:X]]", "Cod X"),
        ("* https://wiki.example/wiki/Cod https://wiki.example/wiki/Category:X", "Cod X"),
        ("{|\n! Page !! Category\n|-\n| Cod || X || not at all\n|-\n| [[Ling]]\n| {{cl|Y}}\n|}", "Cod X, Ling Y"),
    ],
)
def test_ways_to_reject(text, pairs):
    assert rejections(text) == ({tuple(pair.split()) for pair in pairs.split(", ")}, True)


@pytest.mark.parametrize(
    "text",
    [
        "* [[Cod]] [[:Category:X]] is wrong, but keep [[:Category:Y]]",
        "* [[Cod]] [[:Category:X]] → [[:Category:Y]]",
        "* [[Cod]] X is wrong, but keep [[:Category:Y]]",
        "* [[Cod]] not X but [[:Category:Y]]",
        "* [[Cod]] should be in [[:Category:Y]]",
        "* [[Cod]] is no [[Ling]]: [[:Category:X]]",
        "* [[:Category:X]] [[Cod]] [[:Category:Y]]",
        "* [[Cod]]",
        "* [[:Category:X]]",
    ],
)
def test_an_unclear_rejection_is_not_guessed_at(text):
    assert rejections(text) == (set(), False)


@pytest.mark.parametrize("more", [", and so is [[Ling]]", ", Ling | Y", " | Y"])
def test_what_follows_the_last_category_is_not_lost_in_silence(more):
    assert rejections(f"* [[Cod]] [[:Category:X]]{more}") == ({("Cod", "X")}, False)


PIECES = [
    "[[",
    "]]",
    "{{",
    "}}",
    "|",
    "{|\n",
    "*",
    ":",
    "\n",
    " ",
    "Category:",
    "Cod",
    "cl",
    "http://",
    "tree:",
    '"',
    "(#1)",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, "<s>", "—", ",", "%", "#", "[", "/", "=", SIGNED]), max_size=14).map("".join))
def test_no_line_undoes_the_one_before_it(text):
    assert blocklist(f"* Birds\n{text}").blocked(REAL, facts) == {BIRDS}
    assert ("Cod", "X") in rejections(f"* Cod | X\n{text}")[0]


@pytest.mark.parametrize("unit", ["{{", "[[", "<!--", "<s>", "<s ", "a\n", "* [[a|", "[//", "{|\n|a"])
def test_two_mebibytes_of_anything(unit):
    """A reader that took quadratic time would not finish. benchmarks/run_speed.py has the times."""
    text = unit * (2**21 // len(unit))
    assert blocklist(f"* Birds\n{text}").blocked(REAL, facts) == {BIRDS}
    assert rejections(f"* Cod | X\n{text}")[0] == {("Cod", "X")}
