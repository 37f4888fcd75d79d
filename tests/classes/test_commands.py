import json
import re
from dataclasses import replace

import pytest

from catscout.classes.catalogue import catalogue
from catscout.classes.classifier import Classes
from catscout.model.store import Model
from catscout.model.versions import previous_version, switch_to
from catscout.pages.dump import write_dump
from catscout.pages.page import Page
from catscout.suggestions.scout import Scout
from catscout.training.train import train

SHIPS = ("Ferries", "Sailing ships", "Icebreakers")


def retrain(desk, pages):
    write_dump(desk.model.parent / "dump.xml", desk.sample.site, pages)
    train([desk.model.parent / "dump.xml"], desk.model, method="frequent", jobs=1)


@pytest.mark.parametrize(
    ("language", "categories"),
    [("en", SHIPS), ("en", ("Volcanoes",)), ("de", ("Seevogel", "Singvogel")), ("de", ("Leuchtturm",))],
)
def test_ten_examples_find_their_kind_at_any_granularity(desk, categories):
    said = desk.build({"kind": desk.titles(*categories)[:10]})
    assert desk.f1("kind", *categories) > 0.85
    assert re.search(r"10 examples.*\n  Estimated precision 0\.\d\d, recall 0\.\d\d.*\n  Most telling: \w", said)


def test_find_prints_the_documented_lines(desk):
    examples = desk.titles("Rivers")[:10]
    desk.build({"river": examples})
    lines = desk.lines("class", "find")
    assert {line["title"] for line in lines if line.pop("example", False)} == set(examples)
    assert {tuple(line) for line in lines} == {("class", "title", "probability")}
    assert all(0.35 <= line["probability"] <= 1 for line in lines)
    assert len(desk.lines("class", "find", "--least", "0.9999")) == 10 < len(lines)


def test_a_tree_keeps_sisters_apart_and_puts_members_into_their_parents(desk):
    tree = {"ship": SHIPS, "ship/ferry": ("Ferries",), "ship/icebreaker": ("Icebreakers",), "bird/sea": ("Seabirds",)}
    desk.build({name: desk.titles(*categories)[:5] for name, categories in tree.items()})
    assert all(desk.f1(name, *categories) > 0.85 for name, categories in tree.items())
    assert desk.found("ship/ferry") <= desk.found("ship")


def test_a_class_with_a_plain_name_does_not_depend_on_others(desk):
    desk.build({"ships": desk.titles(*SHIPS)[:8]})
    alone = desk.lines("class", "find", "ships")
    desk.build({"wrecks": desk.titles("Shipwrecks")[:8], "bird/sea": desk.titles("Seabirds")[:8]})
    assert desk.lines("class", "find", "ships") == alone


def test_counter_examples_push_out_their_like(desk):
    def weight_of_the_rest(counter_examples):
        desk.build({"ferry": {"examples": desk.titles("Ferries")[:5], "counter_examples": counter_examples}})
        found = {line["title"]: line["probability"] for line in desk.lines("class", "find", "--least", "0.001")}
        assert not found.keys() & counter_examples
        return sum(found.get(title, 0) for title in desk.titles("Icebreakers")[5:])

    assert weight_of_the_rest(desk.titles("Icebreakers")[:5]) < weight_of_the_rest([]) / 2


def test_redirects_are_followed_and_unknown_titles_named(desk):
    redirect = next(page for page in desk.sample.pages if page.redirect)
    said = desk.build({"mixed": [*desk.titles("Films")[:4], redirect.title, "Atlantis"]})
    assert "5 examples" in said
    assert "'Atlantis'" in desk.said
    assert redirect.redirect in desk.found("mixed")


def test_a_build_that_fails_changes_nothing(desk):
    desk.build({"film": desk.titles("Films")[:5]})
    before = desk.run("class", "list")
    desk.build({"film": desk.titles("Operas")[:5], "few": desk.titles("Novels")[:2]}, status=1)
    assert "2 pages of the class 'few'" in desk.said
    assert desk.run("class", "list") == before


def test_a_class_does_not_learn_the_category_it_comes_from(desk):
    said = desk.run("class", "build", "--category", "volcanoes")
    assert "volcan" in said.partition("Most telling")[2] and "Category:Volcanoes" not in said


def test_list_and_remove(desk):
    desk.build({"film": desk.titles("Films")[:5], "opera": desk.titles("Operas")[:5]})
    desk.run("class", "remove", "flim", "opera", status=1)
    assert "did you mean 'film'" in desk.said
    desk.run("class", "remove", "film")
    assert re.findall(r"^(film|opera) ", desk.run("class", "list"), re.M) == ["opera"]
    assert len(list(desk.model.glob("*/classes/family-*.bin"))) == 1


def test_classes_outlast_retraining_and_going_back(desk):
    islands = desk.titles("Islands")
    desk.build({"island": islands[:5], "gone": desk.titles("Films")[:3]})
    dropped = {*islands[-4:], desk.titles("Films")[0]}
    retrain(desk, [page for page in desk.sample.pages if page.title not in dropped])
    assert list(Model.open(desk.model).folder.glob("classes/family-*"))
    assert set(islands[:-4]) <= desk.found("island") and not dropped & desk.found("island")
    assert re.search(r"gone +too few", desk.run("class", "list"))
    desk.build({"opera": desk.titles("Operas")[:5]})
    switch_to(desk.model, previous_version(desk.model))
    assert set(islands) <= desk.found("island")
    assert desk.f1("opera", "Operas") > 0.8


@pytest.mark.parametrize(("text", "cause"), [('{"format": 2, "other": 1}', "newer format 2"), ("{", "damaged")])
def test_unreadable_definitions_are_refused_and_kept(desk, text, cause):
    (desk.model / "classes.json").write_text(text)
    desk.build({"film": desk.titles("Films")[:5]}, status=1)
    assert cause in desk.said
    assert (desk.model / "classes.json").read_text() == text


@pytest.mark.parametrize(("language", "category"), [("en", "Rivers"), ("de", "Fluss")])
def test_new_pages_are_classified_without_categories(desk, category):
    desk.build({"river": desk.titles(category)[:10]})
    pages = [*desk.sample.new_pages, Page("Empty", "")]
    found = Classes.open(Model.open(desk.model)).members(pages)
    rivers = [title for title, categories in desk.sample.truth.items() if category in categories]
    assert [page.title for page, classes in zip(pages, found, strict=True) if classes] == rivers


def test_category_links_count_under_an_alias_that_only_the_live_wiki_knows(desk):
    desk.build({"river": desk.titles("Rivers")[:10]})
    model, page = Model.open(desk.model), desk.sample.new_pages[-1]
    classes = Classes.open(model, site=replace(model.site, aliases={"CAT": 14}))
    river = next(one for one in desk.sample.new_pages if "Rivers" in desk.sample.truth[one.title])
    plain, aliased = ([Page(page.title, f"{river.text}[[{prefix}:Rivers]]")] for prefix in ("Category", "CAT"))
    assert classes.members(aliased) == classes.members(plain) != [{}]


def test_a_page_that_replaces_a_redirect_to_an_example_is_judged_by_its_text(desk):
    redirect = next(page for page in desk.sample.pages if page.redirect)
    desk.build({"mixed": [*desk.titles("Films")[:9], redirect.redirect]})
    pages = [Page(title, desk.sample.new_pages[-1].text) for title in (redirect.title, redirect.redirect)]
    assert Classes.open(Model.open(desk.model)).members(pages) == [{}, {"mixed": 1}]


def offered_by_classes(desk):
    all_advice = Scout(Model.open(desk.model), 0.6).advise(desk.sample.new_pages)
    return {
        (advice.page.title, suggestion.category)
        for advice in all_advice
        for suggestion in advice.suggestions
        if suggestion.reasons[0].kind == "class"
    }


def test_a_tie_fills_an_empty_category_under_the_rules(untidy):
    islands = untidy.titles("Islands")[:10]
    untidy.build({"a": {"examples": islands, "tie": "category:islands"}, "b": {"examples": islands, "tie": "Stubs"}})
    new_islands = [title for title, truth in untidy.sample.truth.items() if "Islands" in truth]
    assert offered_by_classes(untidy) == {(title, "Islands") for title in new_islands}


def test_a_tie_is_measured_on_the_members_that_its_category_has(desk):
    islands = desk.titles("Islands")[:10]
    desk.build({"right": {"examples": islands, "tie": "Islands"}, "wrong": {"examples": islands, "tie": "Seabirds"}})
    classes = Classes.open(Model.open(desk.model))
    new_island = [desk.sample.new_pages[3]]
    assert classes.members(new_island)[0].keys() == {"right", "wrong"}
    assert classes.tied(new_island)[0].keys() == {"right"}


def test_a_tie_to_an_empty_category_counts_for_less_where_the_class_is_vague(untidy):
    islands = untidy.titles("Islands")[:10]
    all_sorts = list(Model.open(untidy.model).corpus.titles.names)[::11][:11]
    examples = {"narrow": islands, "vague": islands + all_sorts}
    untidy.build({name: {"examples": titles, "tie": "Islands"} for name, titles in examples.items()})
    classes = Classes.open(Model.open(untidy.model))
    narrow, vague = (classes.tie_checks[name].factors(["Ys is an island."])[0] for name in examples)
    assert narrow > 0.9
    assert vague < 0.5


def test_a_tie_to_a_category_that_the_model_has_learnt_is_only_a_reason(desk):
    def probabilities():
        all_advice = Scout(Model.open(desk.model)).advise(desk.sample.new_pages)
        return [
            [(candidate.category, candidate.probability) for candidate in advice.candidates] for advice in all_advice
        ]

    untied = probabilities()
    desk.build({"town": {"category": "Market towns", "tie": "Market towns"}})
    desk.build({"island": desk.titles("Islands")[:10]}, "--tie", "Islands")
    assert probabilities() == untied
    assert (desk.sample.new_pages[3].title, "Islands") in offered_by_classes(desk)


def test_a_tie_does_not_hand_its_category_to_pages_that_are_only_of_the_same_mould(desk):
    region = "Settlements in Kelthar"
    towns = desk.titles(*(f"Settlements in {name}" for name in ("Avrenne", "Morvask", "Sundrel", "Tessary")))
    desk.build({"town": desk.titles(region)[:10]}, "--tie", region)
    classes = Classes.open(Model.open(desk.model))

    def as_new(titles):
        pages = (page for page in desk.sample.pages if page.title in titles)
        return [Page(f"New {page.title}", page.text.partition("[[Category:")[0]) for page in pages]

    elsewhere = as_new(towns)
    assert sum(map(bool, classes.members(elsewhere))) > len(elsewhere) / 2
    assert max(tied.get("town", 0) for tied in classes.tied(elsewhere)) < 0.6
    at_home = classes.tied(as_new(desk.titles(region)[10:]))
    assert sum(tied.get("town", 0) > 0.6 for tied in at_home) > len(at_home) / 2


def test_a_tied_class_proposes_no_edit_for_pages_that_are_only_of_the_same_mould(untidy):
    region = "Settlements in Kelthar"
    at_home = set(untidy.titles(region))
    untidy.build({"town": untidy.titles(region)[:10]}, "--tie", region)
    assert len(untidy.found("town") - at_home) > 20
    edits = untidy.run("class", "find", "--format", "quickcategories").splitlines()
    assert set() < {edit.partition("|")[0] for edit in edits} <= at_home


def test_a_tie_needs_a_real_category_and_outlasts_a_new_build(desk):
    def tie():
        return desk.lines("class", "list")[0]["tie"]

    operas = {"opera": desk.titles("Operas")[:5]}
    desk.build(operas, "--tie", "Operaz", status=1)
    assert "did you mean 'Operas'" in desk.said
    desk.build(operas, "--tie", "category:operas")
    desk.build(operas)
    assert "stays tied" in desk.said
    assert tie() == "Operas"
    desk.build(operas, "--no-tie")
    assert tie() is None


def test_find_is_sorted_agrees_with_build_and_can_keep_to_a_category(desk):
    desk.run("class", "find", status=1)
    assert "no classes" in desk.said
    said = desk.build({"ship": desk.titles(*SHIPS)[:10]})
    probabilities = [line["probability"] for line in desk.lines("class", "find")]
    assert probabilities == sorted(probabilities, reverse=True)
    assert f"10 examples, {len(probabilities)} members" in said
    telling = re.search("Most telling: (.*)", said)[1].split("; ")
    assert not {"the", "was", "and", "that", "for"} & set(telling)
    ferries = {line["title"] for line in desk.lines("class", "find", "--category", "Ferries")}
    assert ferries == desk.found("ship") & set(desk.titles("Ferries")) != set()


def test_a_tied_class_proposes_edits_only_under_the_rules_on_people(untidy):
    ties = enumerate(["Murderers", "Painters", "Yodellers"])
    untidy.build({name: {"examples": [f"Ann {x}. {kind}" for x in "BCEFH"], "tie": name} for kind, name in ties})
    edits = untidy.run("class", "find", "--format", "quickcategories").splitlines()
    assert sorted(edits) == [f"Bob {letter}. 1|+Category:Painters" for letter in "ADGJM"]


@pytest.mark.parametrize(("name", "cause"), [("-", "standard input"), (".", "folder"), ("none.txt", "no file")])
@pytest.mark.parametrize(
    "command", [("class", "build"), ("missing", "Rivers", "--examples"), ("split", "Ships", "--groups")]
)
def test_what_is_no_file_is_named_as_such(untidy, command, name, cause):
    untidy.run(*command, name, status=1)
    assert cause in untidy.said


def test_the_catalogue_builds_the_classes_that_have_examples_and_spares_ones_own(desk):
    desk.build({"work/film": desk.titles("Operas")[:5]})
    table = desk.run("class", "build", "--catalogue")
    assert "person" not in table and "work/film" in desk.said
    assert desk.f1("product/vehicle/ship", *SHIPS) > 0.85
    assert desk.f1("location/landform/river", "Rivers") > 0.85
    desk.run("class", "remove", "--catalogue")
    assert list(json.loads((desk.model / "classes.json").read_text())["classes"]) == ["work/film"]


@pytest.mark.parametrize("language", ["de"])
def test_the_catalogue_refuses_other_languages(desk):
    desk.run("class", "build", "--catalogue", status=1)
    assert "English" in desk.said


def test_the_catalogue_is_a_tree_in_which_no_phrase_has_two_classes():
    phrases = [phrase for phrases in catalogue().values() for phrase in phrases]
    assert len(catalogue()) >= 200
    assert [phrase for phrase in set(phrases) if phrases.count(phrase) > 1] == []
    assert {name.rpartition("/")[0] for name in catalogue()} - {""} <= catalogue().keys()
