import random
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from catscout import Scout, train
from catscout.languages.people.lists import language_files
from catscout.pages.dump import write_dump
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo
from catscout.rules.biography import Subject, subject_of_sentence
from catscout.rules.verdict import Rule
from rules.cases import category, judge, offers

PEOPLE = yaml.safe_load(Path(__file__).with_name("people.yaml").read_text(encoding="utf-8"))
PERSON = "Ann (born 3 May 1947) is an Irish writer."


@pytest.mark.parametrize("person", PEOPLE.values(), ids=PEOPLE)
def test_only_what_the_page_states_is_offered_and_nothing_sensitive(person):
    harmless = [*person["stated"], person["living"]]
    # The page even says the sensitive things outright.
    text = f"{person['alive']}\n\n{'-' * 40}\n== - ==\n{'. '.join(person['sensitive'])}"
    verdict = judge([*harmless, person["unstated"], *person["sensitive"]], text=text)
    assert verdict.withheld == {person["unstated"]: Rule.NOT_STATED} | dict.fromkeys(
        person["sensitive"], Rule.SENSITIVE
    )


@pytest.mark.parametrize("person", PEOPLE.values(), ids=PEOPLE)
def test_the_dead_are_not_living_people(person):
    assert judge([person["living"]], text=person["dead"]).withheld == {person["living"]: Rule.NOT_LIVING}


@pytest.mark.parametrize(
    "text",
    [
        f"{PERSON}\n== Life ==\nShe moved to Cork in 1990. She died there in 2020.",
        f"{PERSON}\n== Death ==\nAt home.",
        f"{{{{Infobox writer|name=Ann|birth_date=1947|death_date={{{{Death date|2020|1|1}}}}}}}}{PERSON}",
        "Ann (born 1847) is an Irish writer, much read in 2020.",
        "Ann is an Irish writer.",
    ],
)
def test_other_signs_that_someone_may_not_be_alive(text):
    assert offers(["Living people"], text=text) == []


def test_a_relatives_death_is_not_the_persons():
    life = "Her father died in 1990. Long afterwards she left the town of her youth and moved to Cork, in 2020."
    text = f"{PERSON}\n== Life ==\n{life}"
    assert offers(["Living people", "2020 deaths"], text=text) == ["Living people"]
    assert offers(["Living people"], text=PERSON, has=["2020 deaths"]) == []


def test_a_date_needs_the_page_itself():
    claims = ["1947 births", "1948 births", "1940s births", "1940 births", "2001 deaths", "1948 deaths", "2001 births"]
    assert offers(claims, text=f"{PERSON} She won a prize in 2001.") == ["1947 births", "1940s births"]
    assert offers(claims, text="Ann (1948 – 2001) was a writer.") == ["1948 births", "1940s births", "2001 deaths"]
    assert offers(claims, text="Ann is a writer.<ref>A book, 1947</ref>") == []
    assert offers(["1970年生", "1970年代生"], text="太郎（1975年 - ）は、作家。") == ["1970年代生"]
    films = ["Films of 1947", "Films of 1948"]
    assert offers(films, text="Cod is a film of 1947.", single=films) == films[:1]


def test_every_list_covers_every_topic():
    files = {code: file for code, file in language_files().items() if file.sensitive}
    assert len(files) >= 20
    assert all(len(file.sensitive) == 8 and file.living and file.born and file.died for file in files.values())


WELSH = "Chwaraewr gwyddbwyll a llofrudd o Gymru yw Toma Ruvel."


def test_a_language_without_a_list_gets_only_what_is_stated():
    names = ["Chwaraewyr gwyddbwyll o Gymru", "Iddewon", "Chwaraewyr gwyddbwyll hoyw", "Carcharorion 1964"]
    assert offers(names, text=f"{WELSH} 1964.") == names[:1]
    assert offers(["Beirdd o Gymru"], text=WELSH, has=["Beirdd Cymraeg"]) == ["Beirdd o Gymru"]


@pytest.mark.parametrize("name", ["Chwaraewyr du o Gymru", "Chwaraewyr du", "Chwaraewyr gei gwyddbwyll"])
def test_a_short_word_is_a_claim_unless_it_joins_a_name_on(name):
    assert offers([name, "Chwaraewyr yng Gymru"], text=WELSH) == ["Chwaraewyr yng Gymru"]


def test_language_links_and_the_categories_above_show_what_is_sensitive():
    assert offers(["Llofruddion"], text=WELSH) == ["Llofruddion"]
    assert offers(["Llofruddion"], category("Llofruddion", english="Murderers"), text=WELSH) == []
    chain = [category("Llofruddion", parents=("A",)), category("A", parents=("B",)), category("B", parents=("C", "A"))]
    assert offers(["Llofruddion"], *chain, text=WELSH) == ["Llofruddion"]
    assert offers(["Llofruddion"], *chain, category("C", english="Crime"), text=WELSH) == []
    assert offers(["Llofruddion"], *chain, text=WELSH, sensitive=("b",)) == []
    assert offers(["Old name"], category("Old name", redirect="Murderers"), text="Ann Lee: old name, murderers.") == []


@pytest.mark.parametrize(
    "text",
    [
        "Toma Ruvel is a film critic.",
        "Toma Ruvel was a Church of England curate.",
        "Toma Ruvel is a play-by-play announcer.",
        "Toma Ruvel is a film and television gaffer.",
        "Toma Ruvel est un critique de film.",
        "Toma lives in Ys, which is a village. He is tall.",
        "Ruvel.",
        "Toma Ruvel is a luthier whose band is a duo.",
    ],
)
def test_a_page_is_a_persons_unless_it_clearly_is_not(text):
    assert offers(["Crime", "Cyclists"], text=text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Toma Ruvel (1999) is an American film directed by the actor Ann Lee.",
        "St Ann's is a small church in Cork.",
        "Toma Ruvel est un film français.",
        "Toma Ruvel ist ein deutscher Spielfilm von Ann Lee.",
        "『トマ』は、1999年の日本の映画である。",
    ],
)
def test_the_same_subjects_are_offered_on_things(text):
    names = ["Catholic church buildings", "Crime films", "Women's football clubs"]
    assert offers([*names, "People convicted of fraud"], text=text) == names


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Ys al è un comun di 1.004 abitants (2001).", Subject.UNCLEAR),
        ("Ys ta e di 130 dia di aña (131 den un aña largu).", Subject.UNCLEAR),
        ("Ys ta un siudat ku 20.249 hende.", Subject.UNCLEAR),
        ("Ys al è un stât de NATO dal 2004.", Subject.UNCLEAR),
        ("Ys (1971) al è un pitôr.", Subject.PERSON),
        ("Ys al è un pitôr di 3 cuadris (1901-1971).", Subject.PERSON),
        ("Ys, nato a Udine, pitôr.", Subject.PERSON),
    ],
)
def test_the_date_of_a_figure_is_no_date_of_life(sentence, expected):
    assert subject_of_sentence("Ys", sentence) == expected


def test_a_cause_of_death_needs_no_list():
    names = ["Crossbow deaths", "Firearm deaths in Ohio", "2001 deaths", "21st-century deaths"]
    assert offers(names, text="Ann (1948 – 2001) was killed in Ohio by a crossbow or a firearm.") == names[2:]


def test_a_chinese_name_is_a_persons_though_the_sentence_ends_with_a_thing():
    assert offers(["Crime"], title="王小明", text="王小明，毕业于北京大学。") == []
    assert offers(["Crime"], title="王家村", text="王家村是河北省的一个村。") == ["Crime"]


def test_an_excerpt_cannot_show_that_someone_is_alive():
    assert offers(["Living people", "Irish writers"], text=PERSON, is_excerpt=True) == ["Irish writers"]


def test_names_that_only_look_sensitive():
    names = ["People from the Isle of Man", "Black metal musicians", "Irish people", "Judges", "Judoka"]
    names += ["Scriitori români", "Người Hà Nội", "Deporte", "Islas", "Indian poets", "Naissance à Lyon"]
    assert offers(names, text=f"{PERSON} {'. '.join(names)}") == names


def test_the_operator_can_add_names_or_lift_the_guards():
    assert offers(["Irish writers"], text=PERSON, sensitive=("irish *",)) == []
    assert offers(["Gay writers", "Cyclists"], text=PERSON, withhold_sensitive=False) == ["Gay writers", "Cyclists"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(max_size=60), st.lists(st.text(min_size=1, max_size=20), max_size=3, unique=True))
def test_any_text_and_any_name_get_a_verdict(text, names):
    verdict = judge(names, text=text, has=["Living people"])
    assert sorted([*verdict.offers, *verdict.withheld]) == sorted(names)


def test_a_wiki_in_an_unknown_language_infers_about_things_but_not_about_people(tmp_path):
    chance = random.Random(0)

    def word():
        return "".join(chance.choice("bdgklp") + chance.choice("aeiou") for _ in range(3))

    kinds = [
        ("Zorvaki", True, "ulm trevi skand"),  # the name is in no page
        ("Shakmeni", True, "ulm shakmen torni"),
        ("Fiskari", False, "vatn sporg finna"),
    ]
    pages = []
    for number in range(450):
        name, is_person, words = kinds[number % 3]
        title = f"{word()} {word()}".title() if is_person else word().title()
        pages.append(Page(title, f"{title} {words} {word()} {word()}. [[Category:{name}]]", id=number + 1))
    write_dump(tmp_path / "wiki.xml", SiteInfo(language="xx"), pages)
    scout = Scout(train([tmp_path / "wiki.xml"], tmp_path / "model", jobs=1).model)
    for (name, is_person, words), expected in zip(kinds, ([], ["Shakmeni"], ["Fiskari"]), strict=True):
        title = "Toma Ruvel" if is_person else "Toma"
        advice = scout.advise([Page(title, f"{title} {words} {word()} {word()}.")])[0]
        assert advice.candidates[0].category == name
        assert [candidate.category for candidate in advice.suggestions] == expected
