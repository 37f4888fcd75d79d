import csv

import pytest


def listed(desk, *arguments):
    return {line["title"] for line in desk.lines("missing", *arguments)}


def test_members_that_were_taken_out_are_found_and_not_their_neighbours(untidy):
    pages = {page.title: page for page in untidy.sample.pages}
    taken_out = {title for title in untidy.titles("Settlements in Kelthar") if pages[title].id % 3 == 0}
    found = listed(untidy, "settlements_in Kelthar")
    assert len(found & taken_out) >= 0.8 * len(taken_out) > 0
    assert all("[[Kelthar]]" in pages[title].text for title in found)


def test_pages_in_a_subcategory_are_passed_over(untidy):
    assert not listed(untidy, "Mountains", "--least", "0.05") & set(untidy.titles("Volcanoes"))
    assert "a category below this one" in untidy.said


def test_an_empty_category_is_filled_from_its_name(untidy):
    found, islands = listed(untidy, "Islands"), set(untidy.titles("Islands"))
    assert len(found & islands) > 0.8 * len(found | islands)
    assert "rests on its name" in untidy.said


def test_a_new_category_is_filled_from_its_name_and_parent(untidy):
    found = listed(untidy, "Rivers of Kelthar", "--parent", "Rivers", "--new")
    rivers = set(untidy.titles("Rivers")) & set(untidy.titles("Geography of Kelthar"))
    assert len(found & rivers) > 0.8 * len(found | rivers)


def test_a_new_category_is_filled_from_examples_and_needs_some_if_its_name_says_nothing(untidy):
    untidy.run("missing", "Xyzzy", status=1)
    assert "--example" in untidy.said
    volcanoes = untidy.titles("Volcanoes")
    found = listed(untidy, "Xyzzy", "--examples", untidy.write("some.txt", "\n".join(volcanoes[:8])))
    assert set(volcanoes[:8]) < found <= set(volcanoes)


def test_examples_show_that_a_new_category_holds_no_people(untidy):
    towns = untidy.titles("Market towns")
    assert listed(untidy, "Xyzzy", *(f"--example={title}" for title in towns[:8])) > set(towns[:8])
    assert "person" not in untidy.said


def test_several_categories_give_what_each_gives_alone(untidy):
    alone = [line for name in ("Islands", "Ferries") for line in untidy.lines("missing", name)]
    assert untidy.lines("missing", "Islands", "Ferries", "islands") == alone
    assert {line["category"] for line in alone} == {"Islands", "Ferries"}


@pytest.mark.parametrize(("typed", "meant"), [("Volcanos", "Volcanoes"), ("Fïlms", "Films"), ("Flims", "Films")])
def test_a_mistyped_name_gets_the_nearest_real_ones(untidy, typed, meant):
    untidy.run("missing", typed, status=1)
    assert f"did you mean '{meant}'" in untidy.said


def test_a_category_that_is_never_offered_is_named_as_such(untidy):
    assert untidy.lines("missing", "Stubs", "Ferries") == untidy.lines("missing", "Ferries") != []
    assert not untidy.lines("missing", "Stubs")
    assert "No page is listed for Stubs" in untidy.said


def test_every_format_lists_the_same_pages(untidy):
    def lines(form):
        return untidy.run("missing", "Ferries", "--format", form).splitlines()

    titles = [line["title"] for line in untidy.lines("missing", "Ferries")]
    assert titles
    assert lines("quickcategories") == [f"{title}|+Category:Ferries" for title in titles]
    assert [row["title"] for row in csv.DictReader(lines("csv"))] == titles
    assert [line.partition("]]")[0] for line in lines("wikitext")] == [f"* [[:{title}" for title in titles]
    assert all(title in line for title, line in zip(titles, lines("table")[1:], strict=True))


def test_a_person_is_listed_only_for_what_is_stated_and_not_sensitive(untidy):
    found = untidy.lines("missing", "Murderers", "Painters", "Yodellers", "--least", "0.2")
    assert {(line["category"], line["title"]) for line in found} == {("Painters", f"Bob {x}. 1") for x in "ADGJM"}
    assert "sensitive claim" in untidy.said
    assert not listed(untidy, "Xyzzy", *(f"--example=Ann {x}. 2" for x in "BCE"), "--least", "0.1")
    assert not listed(untidy, "Convicted criminals", "--new", *(f"--example=Bob {x}. 0" for x in "ADG"))
