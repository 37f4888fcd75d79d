import json
from collections import Counter

import pytest

LANDMARKS = ("Lighthouses", "Castles", "Bridges")


def sorted_rightly(desk, lines):
    """The share of the pages that got a group. None may have got a wrong one."""
    placed = [line for line in lines if line["group"]]
    assert [line for line in placed if line["title"] not in desk.titles(line["group"])] == []
    return len(placed) / len(lines)


def test_pages_go_into_their_subcategories_each_once(untidy):
    lines = untidy.lines("split", "Ships")
    assert len(lines) == len({line["title"] for line in lines}) > 10
    assert sorted_rightly(untidy, lines) > 0.85
    edits = []
    for line in lines:
        if line["group"]:
            addition = "" if "already" in line["note"] else f"|+Category:{line['group']}"
            edits.append(f"{line['title']}|-Category:Ships{addition}")
    assert untidy.run("split", "Ships", "--format", "quickcategories").splitlines() == edits


def test_groups_are_given_by_examples_and_the_rest_is_left_over(untidy):
    groups = {name: untidy.titles(name)[:4] for name in ("Lighthouses", "Bridges")}
    lines = untidy.lines("split", "Landmarks", "--groups", untidy.write("groups.yaml", json.dumps(groups)))
    assert sorted(line["title"] for line in lines) == sorted(untidy.titles(*LANDMARKS))
    assert sorted_rightly(untidy, lines) > 0.4
    assert {line["group"] for line in lines[-len(untidy.titles("Castles")) :]} == {None}


def test_proposed_groups_can_be_named_and_given_back(untidy):
    proposal = untidy.run("split", "Landmarks")
    untidy.run("split", "Landmarks", "--groups", untidy.write("groups.yaml", proposal), status=1)
    assert "replace 'Name me 1'" in untidy.said
    blocks = proposal.split("\n\n")[1:]
    assert len(blocks) == len(LANDMARKS)
    for number, block in enumerate(blocks, 1):
        telling, _, first_example, *_ = block.split("\n")
        [name] = [name for name in LANDMARKS if first_example.removeprefix("- ") in untidy.titles(name)]
        assert name.lower().removesuffix("s") in telling
        proposal = proposal.replace(f"Name me {number}", name)
    lines = untidy.lines("split", "Landmarks", "--groups", untidy.write("groups.yaml", proposal))
    assert sorted_rightly(untidy, lines) > 0.6


def test_a_proposal_lists_a_page_only_with_words_that_it_has(untidy):
    texts = {page.title: page.text.lower() for page in untidy.sample.pages}
    lines = untidy.lines("split", "Landmarks", "--count", "2")
    assert len({tuple(line.get("words", ())) for line in lines}) > 3
    assert all(word.lower() in texts[line["title"]] for line in lines for word in line.get("words", ()))


def test_people_are_sorted_only_by_what_is_stated_and_not_sensitive(untidy):
    lines = untidy.lines("split", "People")
    assert {line["title"] for line in lines if line["group"]} == {f"Bob {letter}. 1" for letter in "ADGJM"}
    assert Counter(line["note"] for line in lines if not line["group"]) == {"No group is sure enough.": 10}
    assert "the rules on people held back 10" in untidy.said


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Shipz"], "did you mean 'Ships'"),
        (["Wildlife"], "no page that is directly in"),
        (["Landmarks", "--format", "quickcategories"], "no names yet"),
    ],
)
def test_what_cannot_be_split_gets_a_reason(untidy, arguments, cause):
    untidy.run("split", *arguments, status=1)
    assert cause in untidy.said
