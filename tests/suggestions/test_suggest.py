import json
import random
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from catscout import Page, Scout
from catscout.model.scores import Reason
from catscout.pages import wikitext
from catscout.pages.dump import write_dump
from catscout.pages.site import SiteInfo
from catscout.suggestions.advice import Silence
from catscout.suggestions.listing import json_lines, say


@pytest.mark.parametrize("language", ["en", "de"])
def test_new_pages_get_their_categories_with_true_reasons(scout, sample):
    members = {page.title: wikitext.category_links(page.text, sample.site) for page in sample.pages}
    right = 0
    for advice in scout.advise(sample.new_pages):
        for one in advice.suggestions:
            assert one.category in set(sample.truth[advice.page.title]) - set(advice.categories)
            assert 1 <= len(one.reasons) <= 2
            for reason in one.reasons:
                if reason.kind in ("similar", "linked"):
                    assert all(one.category in members[title] for title in reason.items)
                elif reason.kind == "name":
                    assert all(word in one.category for word in reason.items)
            right += 1
    assert right >= 0.75 * sum(map(len, sample.truth.values()))


def test_a_page_scores_the_same_alone_and_among_others(scout, sample):
    together = scout.advise(sample.new_pages)
    assert [scout.advise([page])[0] for page in sample.new_pages[:4]] == together[:4]


def test_the_label_does_not_leak_from_the_text(scout, sample):
    page = sample.new_pages[0]
    hidden = replace(page, text=page.text + "\n<!-- [[Category:Operas]] -->")
    assert scout.advise([hidden])[0].candidates == scout.advise([page])[0].candidates


def test_silence_has_a_reason(scout):
    pages = {
        Silence.EMPTY: Page("Rivers", "<!-- soon --> [[Category:Rivers]]"),
        Silence.TOO_LARGE: Page("Rivers", "river " * 2**21),
        Silence.UNFAMILIAR: Page("Xq", "Lorem ipsum dolor sit amet, consectetur adipiscing elit river."),
    }
    assert [(one.silence, one.suggestions) for one in scout.advise(pages.values())] == [(why, []) for why in pages]


def test_a_flood_must_be_closer_to_known_pages_than_one_page(scout):
    text = "'''{0}''' is a river. It rises in the hills and flows to the sea. It is {1} km long."
    flood = [Page(f"Item {n}", text.format(f"Item {n}", n)) for n in range(40)]
    assert scout.advise(flood[:1])[0].silence != Silence.UNFAMILIAR
    assert {one.silence for one in scout.advise(flood)} == {Silence.UNFAMILIAR}


def test_any_text_gets_an_answer(scout, sample):
    chance = random.Random(0)
    pieces = [
        *re.findall(r"\w+|\W", sample.new_pages[0].text),
        "\ud800",
        "\0",
        "江西",
        "😀",
        "9" * 30,
        "[[Category:Rivers]]",
    ]
    for size in (1, 2, 60):
        pages = [Page(*("".join(chance.choices(pieces, k=chance.randrange(k))) for k in (4, 40))) for _ in range(size)]
        for advice, page in zip(scout.advise(pages), pages, strict=True):
            assert advice.page == page
            assert bool(advice.silence) != bool(advice.suggestions)


def test_the_precision_changes_without_retraining(model_folder, sample):
    def count(precision):
        return sum(
            len(one.suggestions) for one in Scout.open(model_folder, precision=precision).advise(sample.new_pages)
        )

    assert count(0.5) >= count(0.8) > count(0.9999) == 0


def test_json_lines_for_a_dump(suggest, sample, tmp_path):
    others = [
        Page("Talk:A", "text", 1),
        Page("B", "#REDIRECT [[A]]", redirect="A"),
        Page("C", "{}", content_model="json"),
    ]
    write_dump(tmp_path / "new.xml", sample.site, [*sample.new_pages, *others])
    result = suggest("--dump", tmp_path / "new.xml", "--format", "jsonl", "--top", 4)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["title"] for line in lines] == [page.title for page in sample.new_pages]
    assert lines[1]["categories"]
    for line in lines[:-2]:
        probabilities = [one["probability"] for one in line["candidates"]]
        assert len(probabilities) == 4
        assert probabilities == sorted(probabilities, reverse=True)
        assert not {one["category"] for one in line["candidates"]} & set(line["categories"])
        assert all(one["suggested"] == bool(one["reasons"]) for one in line["candidates"])
        for one in line["candidates"]:
            assert [say(Reason(**evidence)) for evidence in one.get("evidence", [])] == one["reasons"]
    assert "unlike" in lines[-1]["silence"]


def test_a_file_as_a_table_and_for_quickcategories(suggest, sample, tmp_path):
    page = sample.new_pages[0]
    path = tmp_path / f"{page.title}.txt"
    path.write_text(page.text, encoding="utf-16", newline="\r\n")
    assert re.search(rf"\+ +\d+% +{sample.truth[page.title][0]} ", suggest(path).stdout)
    title, *additions = suggest(path, "--format", "quickcategories").stdout.strip().split("|")
    assert (title, set(additions)) == (page.title, {f"+Category:{name}" for name in sample.truth[page.title]})


def test_titles_and_generators_on_a_live_wiki(model_folder, admin, wiki, sample, tmp_path):
    first, _, third = sample.new_pages[:3]
    for page in (first, third):
        admin.save(page.title, page.text + "[[Category:Waiting]]")
    (tmp_path / "titles.txt").write_bytes(f"\ufeff{third.title.replace(' ', '_')}\r\n\r\n".encode())

    def titles(*names):
        command = [sys.executable, "-m", "catscout", "suggest", "--model", model_folder, "--api", wiki.api, *names]
        done = subprocess.run([*command, "--format", "jsonl"], capture_output=True, text=True, cwd=tmp_path)
        return sorted(json.loads(line)["title"] for line in done.stdout.splitlines())

    both = sorted([first.title, third.title])
    assert titles("-cat:Waiting") == both
    assert titles(first.title[0].lower() + first.title[1:], "No such page", "-file:titles.txt") == both


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "name some pages"),
        (["missing.txt"], "missing.txt"),
        (["--tpo", "3"], "--tpo"),
        (["--dump", "no.xml"], "no.xml"),
    ],
)
def test_mistakes_are_named(suggest, arguments, cause):
    result = suggest(*arguments)
    assert result.exit_code != 0
    assert cause in result.stderr


def test_the_python_example_in_the_manual(model_folder, capsys):
    manual = (Path(__file__).parents[2] / "docs" / "suggest.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1].replace("models/default", str(model_folder)), {})
    assert "Rivers" in capsys.readouterr().out


def test_a_dump_of_another_wiki_is_read_by_its_own_names_with_one_warning(suggest, tmp_path, caplog):
    site = SiteInfo("dewiki", "de", namespaces={14: "Kategorie"})
    write_dump(tmp_path / "de.xml", site, [Page(f"Fluss {n}", "Ein Fluss. [[Kategorie:Fluss]]") for n in range(3)])
    result = suggest("--dump", tmp_path / "de.xml", "--format", "jsonl")
    assert [json.loads(line)["categories"] for line in result.stdout.splitlines()] == [["Fluss"]] * 3
    assert caplog.text.count("another wiki") == 1


def test_a_category_from_a_template_counts_as_one_that_the_page_has(scout, sample):
    page = sample.new_pages[0]
    category = scout.advise([page])[0].suggestions[0].category
    by_template, by_link = scout.advise(
        [replace(page, categories=(category,)), replace(page, text=f"{page.text}[[Category:{category}]]")]
    )
    assert by_template.categories == (category,)
    assert by_template.candidates == by_link.candidates


def test_a_large_dump_is_shared_out_and_keeps_its_order(suggest, scout, sample, tmp_path):
    articles = [page for page in sample.pages if page.namespace == 0 and page.redirect is None]
    write_dump(tmp_path / "all.xml", sample.site, articles)
    lines = suggest("--dump", tmp_path / "all.xml", "--format", "jsonl").stdout.splitlines()
    assert lines == list(json_lines(scout.advise(articles, top=None, guesses=False)))
