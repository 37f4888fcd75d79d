import pytest

from catscout import train
from catscout.pages.dump import write_dump
from catscout.pages.page import CATEGORY, TEMPLATE, CategoryFacts, Page
from catscout.pages.site import SiteInfo
from catscout.rules.verdict import Rule
from rules.cases import category, judge, offers


@pytest.mark.parametrize(
    "closed",
    [
        category("Bad", hidden=True),
        category("Bad", templates=("Container category",)),
        category("Bad", templates=("Maintenance category",)),
        category("Bad", templates=("Category disambiguation",)),
        category("Bad", templates=("Nur Unterkategorien",)),
        category("Bad", english="Fish stubs"),
        category("Bad", has_page=False, members=0),
        category("Bad", redirect="Bad"),
        category("Fish stubs"),
        category("Articles lacking sources"),
        category("Place name disambiguation pages"),
        category("Old fish"),
    ],
    ids=repr,
)
def test_what_an_editor_may_not_add_is_not_offered(closed):
    assert offers([closed.name, "Fish"], closed, closed_templates=("nur unterkategorien",), never=("old *",)) == [
        "Fish"
    ]


def test_names_do_not_overreach():
    names = ["Articles of Confederation", "Stubbs family", "Aircraft maintenance", "Fish described in 1758", "Pages"]
    assert offers(names) == names


def test_a_redirect_leads_to_its_target_once():
    facts = category("Fishes", redirect="Pisces"), category("Pisces", redirect="Fish")
    assert offers(["Fishes", "Fish"], *facts) == ["Fish"]
    assert offers(["Fish"], *facts, has=["Fishes"]) == []


TREE = category("Cods", parents=("Sea fish",)), category("Sea fish", parents=("Fish",))


def test_no_parent_beside_its_child():
    assert offers(["Fish", "Cods", "Food"], *TREE) == ["Cods", "Food"]
    assert offers(["Fish", "Sea fish"], *TREE, has=["Cods"]) == []
    assert offers(["Cods"], *TREE, has=["Fish"]) == ["Cods"]
    assert offers(["Fish", "Cods"], *TREE, never=("Cods",)) == ["Fish"]


def test_non_diffusing_and_eponymous_children_leave_the_parent():
    apart = category("Cods", parents=("Fish",), templates=("Non-diffusing subcategory",))
    assert offers(["Fish", "Cods"], apart) == ["Fish", "Cods"]
    assert offers(["Fish", "Cods"], *TREE, category("Fish", templates=("All included",))) == ["Fish", "Cods"]
    assert offers(["Sea fish"], *TREE, has=["Cods"], title="Cods") == ["Sea fish"]


def test_of_a_cycle_the_more_probable_stays():
    assert offers(["B", "A"], category("A", parents=("B",)), category("B", parents=("A",))) == ["B"]


def test_a_contradiction_yields_to_the_page_and_then_to_the_more_probable():
    def contradict(one, other):
        return {one, other} == {"Extinct", "Extant"}

    assert offers(["Extant", "Extinct"], contradict=contradict) == ["Extant"]
    assert offers(["Extant"], has=["Extinct"], contradict=contradict) == []


def test_each_candidate_is_offered_or_withheld_by_a_rule():
    facts = [*TREE, category("Hid", hidden=True), category("Gone", has_page=False, members=0)]
    expected = {
        "Food": Rule.ALREADY_THERE,
        "Hid": Rule.HOUSEKEEPING,
        "Tagged": Rule.NOT_BY_HAND,
        "Gone": Rule.NO_SUCH_CATEGORY,
        "Old fish": Rule.NEVER,
        "Fish": Rule.TOO_GENERAL,
    }
    tagged = category("Tagged", filled_by_templates=True)
    verdict = judge(["Cods", *expected], *facts, tagged, has=["Food"], never=("old *",))
    assert (verdict.offers, verdict.withheld) == ({"Cods": "Cods"}, expected)
    assert all(rule.sentence.endswith(".") for rule in Rule)


def test_a_dump_gives_the_facts(tmp_path):
    pages = [
        *(Page(f"Fish {n}", "A fish. [[Category:Fishes]] [[Category:Checked]] {{Tag}}", id=n) for n in range(9)),
        Page("Category:Fishes", "{{Category redirect|Category:fish}}", CATEGORY),
        Page("Category:Fish", "[[Category:Animals]] [[en:Category:Fish (animal)]] {{Documented}}", CATEGORY),
        Page("Category:Checked", "{{hid}}", CATEGORY),
        Page("Template:Hid", "#REDIRECT", TEMPLATE, redirect="Template:Hiding"),
        Page("Template:Hiding", "<includeonly>__HIDDENCAT__</includeonly>", TEMPLATE),
        Page("Template:Documented", "<noinclude>__HIDDENCAT__</noinclude>", TEMPLATE),
        Page("Template:Tag", "<includeonly>[[Category:Tagged]]</includeonly>", TEMPLATE),
        Page("Category:Tagged", "Only a template adds this.", CATEGORY),
    ]
    write_dump(tmp_path / "a.xml", SiteInfo(), pages)
    model = train([tmp_path / "a.xml"], tmp_path / "model", method="frequent").model
    facts = model.facts(["Fishes", "Fish", "Checked", "Unknown"])
    assert facts["Fish"] == CategoryFacts("Fish", True, 9, False, None, ("Animals",), ("Documented",), "Fish (animal)")
    assert (facts["Fishes"].redirect, facts["Checked"].hidden, "Unknown" in facts) == ("Fish", True, False)
    assert (model.corpus.categories.columns(["Tagged", "Fishes", "Fish"]) >= 0).tolist() == [False, False, True]
