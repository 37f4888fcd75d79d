"""What the bot learns between trainings."""

import json
import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from catscout import Page, Scout
from catscout.pages.dump import write_dump
from catscout.pages.page import CATEGORY
from catscout.suggestions.feed import advise_feed
from catscout.suggestions.recent.pages import RecentPage, RecentPages
from catscout.suggestions.recent.store import load_recent, save_recent
from catscout.suggestions.recent.vectors import NO_TERMS

START = datetime(2025, 1, 1, tzinfo=UTC)


def windmill(number, category=None):
    text = (
        f"'''Windmill {number}''' is a tower windmill in [[Sundrel]], built in {1800 + number}."
        " Its four sails turned two pairs of millstones, and the miller ground barley."
    )
    return Page(f"Windmill {number}", text + (f"\n[[Category:{category}]]" if category else ""), id=1000 + number)


def category_page(name, text="[[Category:Buildings]]"):
    return Page(f"Category:{name}", text, CATEGORY)


def at_times(pages, minutes):
    times = (START + timedelta(minutes=minute) for minute in minutes)
    return [replace(page, timestamp=f"{time:%Y-%m-%dT%H:%M:%SZ}") for page, time in zip(pages, times, strict=True)]


def offered(scout, page):
    advice = scout.advise([page])[0]
    return [found.category for found in (*advice.suggestions, *advice.guesses)]


@pytest.fixture
def taught(scout):
    scout.recent.learn([category_page("Windmills"), *(windmill(number, "Windmills") for number in range(5))])
    return scout


def test_a_category_made_yesterday_is_suggested_today(taught, model_folder):
    assert "Windmills" not in offered(Scout.open(model_folder), windmill(9))
    first = taught.advise([windmill(9)])[0].suggestions[0]
    assert first.category == "Windmills"
    similar = [title for reason in first.reasons if reason.kind == "similar" for title in reason.items]
    assert similar
    assert set(similar) <= {f"Windmill {number}" for number in range(5)}


def test_reverted_pages_stop_counting(taught):
    taught.recent.learn([windmill(number) for number in range(5)])
    assert not [found for found in taught.advise([windmill(9)])[0].suggestions if found.category == "Windmills"]


def test_deleted_pages_stop_counting(taught, model_folder):
    for title in ["Category:Windmills", *(f"Windmill {number}" for number in range(5))]:
        taught.recent.forget(title)
    assert taught.advise([windmill(9)]) == Scout.open(model_folder).advise([windmill(9)])


def test_one_authors_red_category_is_not_offered_to_others(scout):
    scout.recent.learn([windmill(0, "Windmills that I like")])
    assert "Windmills that I like" not in offered(scout, windmill(9))


def test_a_renamed_category_is_followed(scout, sample):
    lark = next(page for page in sample.new_pages if "Songbirds" in sample.truth[page.title])
    assert offered(scout, lark)[0] == "Songbirds"
    redirect = replace(category_page("Songbirds", "#REDIRECT [[:Category:Oscines]]"), redirect="Category:Oscines")
    scout.recent.learn([category_page("Oscines", "[[Category:Birds]]"), redirect])
    assert offered(scout, lark)[0] == "Oscines"
    assert "Songbirds" not in offered(scout, lark)


def test_an_emptied_category_is_dropped(scout, sample):
    lark = next(page for page in sample.new_pages if "Songbirds" in sample.truth[page.title])
    members = [page for page in sample.pages if "[[Category:Songbirds]]" in page.text]
    scout.recent.learn([replace(page, text=page.text.replace("[[Category:Songbirds]]", "")) for page in members])
    assert "Songbirds" not in offered(scout, lark)


def test_an_edit_that_leaves_the_categories_alone_teaches_nothing(scout, sample):
    articles = [page for page in sample.pages if page.namespace == 0 and page.redirect is None]
    scout.recent.learn([replace(page, text=page.text + "\n{{Stub}} [[Category:Stubs]]") for page in articles])
    assert not len(scout.recent.pages)


def test_what_was_learned_is_kept_for_its_own_model_alone(taught, model_folder, tmp_path):
    path = tmp_path / "recent.json"
    save_recent(path, taught.recent, "first")
    same, other = Scout.open(model_folder), Scout.open(model_folder)
    load_recent(path, same.recent, "first")
    load_recent(path, other.recent, "second")
    assert same.advise([windmill(9)]) == taught.advise([windmill(9)])
    assert not len(other.recent.pages)


@pytest.mark.parametrize("seed", range(20))
def test_a_damaged_file_does_no_harm(taught, model_folder, tmp_path, seed):
    path = tmp_path / "recent.json"
    save_recent(path, taught.recent, "first")
    chance = random.Random(seed)
    damaged = bytearray(path.read_bytes())
    damaged[chance.randrange(len(damaged))] = chance.choice(b'Az9/"{\0\xff')
    path.write_bytes(damaged if seed % 4 else damaged[: len(damaged) // 2])
    scout = Scout.open(model_folder)
    load_recent(path, scout.recent, "first")
    assert all(0 <= found.probability <= 1 for found in scout.advise([windmill(9)])[0].candidates)


def test_the_counts_match_the_pages_that_are_kept():
    chance = random.Random(0)
    recent = RecentPages(capacity=8)
    for _ in range(2_000):
        title = f"Page {chance.randrange(20)}"
        if chance.random() < 0.2:
            recent.remove(title)
        else:
            now, first = (frozenset(chance.sample("ABCDEF", chance.randrange(3))) for _ in range(2))
            recent.add(RecentPage(title, now, first, is_new=chance.random() < 0.5), NO_TERMS)
        pages = [page for page, _ in recent]
        assert len(pages) <= 8
        assert sorted(recent.joined.elements()) == sorted(name for page in pages for name in page.joined)
        assert sorted(recent.left.elements()) == sorted(name for page in pages for name in page.lost)
        assert all(recent.joined.values())


@pytest.mark.parametrize("seed", range(3))
def test_a_feed_never_looks_ahead(model_folder, sample, seed):
    chance = random.Random(seed)
    mills = [windmill(number, chance.choice([None, "Windmills", "Castles"])) for number in range(20)]
    pages = chance.sample([*mills, *sample.new_pages], 30)
    minutes = sorted(chance.sample(range(400), len(pages)))
    edits = at_times(pages, minutes)

    def answers(known):
        return list(advise_feed(Scout.open(model_folder), known, lambda page: True, top=5))

    whole = answers(edits)
    for place in chance.sample(range(len(edits)), 4):
        known = [edit for edit, minute in zip(edits, minutes, strict=True) if minute < minutes[place] + 15]
        assert answers(known)[place] == whole[place]


def test_the_command_learns_on_the_way_and_leaves_the_model_alone(suggest, sample, model_folder, tmp_path):
    filed = [windmill(number, "Windmills") for number in range(1, 6)]
    edits = at_times([windmill(0), category_page("Windmills"), *filed, windmill(9)], range(0, 480, 60))
    write_dump(tmp_path / "feed.xml", sample.site, edits)
    files = {path: path.stat().st_mtime_ns for path in model_folder.rglob("*")}
    result = suggest("--dump", tmp_path / "feed.xml", "--as-feed", "--format", "jsonl", "--top", 100)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["title"] for line in lines] == [edit.title for edit in edits if edit.namespace == 0]
    assert "Windmills" not in [found["category"] for found in lines[0]["candidates"]]
    assert lines[-1]["candidates"][0] | {"category": "Windmills", "suggested": True} == lines[-1]["candidates"][0]
    assert {path: path.stat().st_mtime_ns for path in model_folder.rglob("*")} == files


def test_a_feed_out_of_order_is_refused_by_name(suggest, sample, tmp_path):
    write_dump(tmp_path / "feed.xml", sample.site, at_times([windmill(0), windmill(1)], [600, 0]))
    result = suggest("--dump", tmp_path / "feed.xml", "--as-feed")
    assert result.exit_code != 0
    assert "'Windmill 1' is older than 'Windmill 0'" in result.stderr
