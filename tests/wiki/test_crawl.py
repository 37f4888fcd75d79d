"""Training from the API, and the reads behind `suggest` and `class`."""

import json

import pytest
from click.testing import CliRunner
from testwiki.proxy import FAULTS

from catscout.cli import main
from catscout.pages.dump import Dump
from catscout.wiki.crawl import crawl
from catscout.wiki.errors import Unavailable
from catscout.wiki.read_only import open_read_only
from stage import in_both_languages


def contents(paths):
    pages = [page for path in paths for page in Dump(path) if page.namespace in (0, 10, 14)]
    return {page.title: (page.id, page.text, page.redirect, page.first_text) for page in pages}


@in_both_languages
def test_a_crawl_gets_what_a_dump_has_and_more(wiki, admin, tmp_path):
    admin.save("Cod", "First words.")
    admin.save("Cod", "Later words. {{Stub}}")
    for number in range(5):
        admin.save("Long history", f"Version {number}")
    admin.save("Quick", "Half done")
    admin.save("Quick", "Done.")
    admin.save("Help:Fishing", "[[Category:Help]]")
    for title, minutes in {"Cod": [0, 15], "Long history": [0, 5, 19, 40, 59]}.items():
        revisions = wiki.sql(
            "SELECT rev_id FROM revision JOIN page ON page_id = rev_page WHERE page_title = ? ORDER BY rev_id",
            title.replace(" ", "_"),
        )
        for (revision,), minute in zip(revisions, minutes, strict=True):
            wiki.sql("UPDATE revision SET rev_timestamp = ? WHERE rev_id = ?", f"2020010112{minute:02}00", revision)
    wiki.maintain("dumpBackup.php", "--full", "--quiet", f"--output=file:{tmp_path}/dump.xml")
    parts = crawl(wiki.api, tmp_path, "operator@example.org")
    assert contents(parts) == contents([tmp_path / "dump.xml"])
    pages = {page.name: page for path in parts for page in Dump(path)}
    first_texts = [pages[title].first_text for title in ("Cod", "Long history", "Quick")]
    assert first_texts == ["First words.", "Version 2", None]
    assert pages["Quick"].has_history
    assert (pages["Cod"].categories, pages["Fishing"].categories) == (("Stubs",), ("Help",))
    facts = [one for path in parts for one in Dump(path).facts]
    assert [sum(one.hidden for one in facts), sum(bool(one.redirect) for one in facts)] == [1, 1]


def test_an_interrupted_crawl_resumes_and_a_finished_one_starts_afresh(proxy, admin, tmp_path, monkeypatch):
    monkeypatch.setattr("catscout.wiki.crawl.PAGES_PER_PART", 20)

    def fetched():
        return [
            one.parameters["pageids"]
            for one in proxy.requests
            if "rvdir" not in one.parameters and "pageids" in one.parameters
        ]

    proxy.choose = lambda request: FAULTS["503"] if len(fetched()) > 2 else None
    with pytest.raises(Unavailable):
        crawl(proxy.api, tmp_path, None)
    done = fetched()[:2]
    proxy.requests.clear()
    proxy.choose = lambda request: None
    resumed = contents(crawl(proxy.api, tmp_path, None))
    assert not set(done) & set(fetched())
    admin.save("Cod", "New.")
    assert contents(crawl(proxy.api, tmp_path, None)).keys() - resumed.keys() == {"Cod"}


def test_training_from_the_api(wiki, tmp_path):
    result = CliRunner().invoke(main, ["train", wiki.api, "--model", str(tmp_path / "model")])
    assert result.exit_code == 0, result.output
    assert "Pages: 61," in result.output  # with the main page


def test_retraining_from_the_api_keeps_to_the_settings(stage):
    stage.configure(model="own", wiki={"retries": 0})
    stage.proxy.choose = lambda request: FAULTS["503"]
    stage.command("retrain", status=1)
    assert len(stage.proxy.requests) == 1


@in_both_languages
def test_suggest_takes_titles_as_typed_and_generators(stage):
    stage.create("River cod", "Ling", "Sole")
    stage.admin.save("Kabeljau", "#REDIRECT [[River cod]]")
    (stage.folder / "titles.txt").write_bytes("\ufeffsole\r\n\r\n".encode())
    arguments = ["river_cod", "Kabeljau", "No such", "A|B", "-page:Ling", f"-file:{stage.folder}/titles.txt"]
    said = stage.command("suggest", "--format", "jsonl", *arguments)
    assert [json.loads(line)["title"] for line in said.splitlines() if line.startswith("{")] == [
        "River cod",
        "Ling",
        "Sole",
    ]
    assert "There is no page 'No such'" in said
    assert not any(request.parameters["action"] == "login" for request in stage.proxy.requests)


@in_both_languages
def test_the_usual_generators(stage):
    stage.create("Cod")
    stage.create("Ling", after="[[Category:Ours]]")
    for generator, title in {"-cat:Ours": "Ling", "-uncat": "Cod", "-search:ling": "Ling"}.items():
        assert f'"{title}"' in stage.command("suggest", "--format", "jsonl", generator)


def test_members_and_language_links(wiki, admin):
    wiki.sql("INSERT INTO interwiki VALUES ('fr', ?, '', '', 0, 0)", f"{wiki.url}/elsewhere/$1")
    admin.save("Cod", "[[Category:Our fish]] [[fr:Morue commune]]")
    admin.save("Category:Small fish", "[[Category:Our fish]]")
    lookup = open_read_only(wiki.api, None)
    assert lookup.members("category:our_fish") == ["Cod"]
    assert lookup.translate("fr", ["Morue commune", "Sole"]) == {"Morue commune": "Cod"}


def test_a_soft_category_redirect_is_followed_under_the_wikis_own_names(wiki, admin):
    wiki.sql("INSERT INTO interwiki VALUES ('en', ?, '', '', 0, 0)", f"{wiki.url}/elsewhere/$1")
    templates = {
        "Flyttet": "Se {{{1}}}.",
        "Catredir": "#REDIRECT [[Template:Flyttet]]",  # a name that the conventions list
        "Omdirigert": "Se {{{1}}}.<noinclude>[[en:Template:Category redirect]]</noinclude>",
        "Se kategori": "#REDIRECT [[Template:Omdirigert]]",
        "Wrapper": "{{Flyttet|{{{to}}}}}",
        "Commons": "Pictures of {{{1}}}.",
    }
    categories = {
        "A": ("{{Commons|Pictures}} {{flyttet|Fish}}", "Fish"),
        "B": ("{{Se kategori|Category:Fish}}", "Fish"),
        "C": ("{{Wrapper|to=Fish}}", "C"),
        "D": ("{{Commons|Pictures}}", None),
    }
    for name, text in templates.items():
        admin.save(f"Template:{name}", text)
    for name, (text, _) in categories.items():
        admin.save(f"Category:{name}", text)
    facts = open_read_only(wiki.api, None).facts(categories)
    assert [facts[name].redirect for name in categories] == [target for _, target in categories.values()]
