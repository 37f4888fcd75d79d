"""Talk-page posts."""

import shutil

import pytest

from stage import REPORT, in_both_languages


@pytest.fixture(autouse=True)
def switched_on(stage):
    stage.configure(talk={"enabled": True})


def test_there_are_no_posts_unless_they_are_switched_on(stage):
    stage.configure(talk={"enabled": None})
    stage.create("Cod")
    stage.run()
    assert stage.posts("Cod") == 0


@in_both_languages
def test_a_post_is_signed_and_visible_and_leaves_the_text_alone(stage):
    old = "{{Banner |a= 1 }}\n\n\n==Old==\n  é\t<nowiki>~~~~</nowiki> <!-- x -->"
    stage.admin.save("Talk:Cod", old)
    stage.create("Cod")
    stage.run()
    text, latest = stage.admin.text("Talk:Cod"), stage.admin.history("Talk:Cod")[0]
    assert text.startswith(f"{old}\n\n== ")
    assert all(name in text for name in stage.rows()["Cod"])
    assert ":CatBot|CatBot]]" in text.splitlines()[-1]
    assert not latest["minor"]
    assert stage.data("Talk:Cod")["Cod"] == stage.data()["Cod"] | {"guesses": []}
    assert stage.admin.categories("Talk:Cod") == []
    changes = stage.admin.query(list="recentchanges", rcuser="CatBot", rcprop="title|flags")["recentchanges"]
    assert {change["ns"]: change["bot"] for change in changes} == {1: False, 2: True}


def test_a_page_gets_one_post_ever(stage):
    titles = ("Kept", "Blanked", "Archived", "Erased", "Moved")
    stage.create(*titles)
    stage.run()
    assert [stage.posts(title) for title in titles] == [1] * 5
    stage.admin.save("Talk:Blanked", "")
    stage.admin.move("Talk:Archived", "Talk:Archived/1", noredirect=1)
    stage.admin.do("delete", title="Talk:Erased")
    stage.admin.move("Moved", "Moved on")  # without its talk page
    stage.create("Kept", kind=2)
    stage.run()
    shutil.rmtree(stage.folder / "state")
    stage.run()
    talk_pages = "SELECT page_id FROM page WHERE page_title IN ('Kept', 'Blanked') AND page_namespace = 1"
    stage.wiki.sql(f"UPDATE revision SET rev_timestamp = '20200101000000' WHERE rev_page IN ({talk_pages})")
    shutil.rmtree(stage.folder / "state")
    stage.run()
    assert [stage.posts(title) for title in ("Kept", "Blanked", "Archived", "Erased", "Moved on")] == [1, 0, 0, 0, 0]


def test_pages_can_keep_the_bot_out(stage):
    stage.admin.save("Template:Nobots", "")
    stage.admin.save("Template:Keep out", "#REDIRECT [[Template:Nobots]]")
    stage.admin.save("Template:Wrapper", "{{nobots}}")
    stage.create("On article", before="{{nobots}}")
    talk = {"Denied": "{{bots|deny=Other, catBot}}", "Alias": "{{keep_out}}", "Wrapped": "{{Wrapper}}"}
    talk |= {"Redirect": "#REDIRECT [[Talk:Denied]]", "Unclosed": "A <!-- remark", "Protected": "Hello"}
    talk |= {"Welcome": "{{bots|deny=Other}} <nowiki>{{nobots}}</nowiki>"}
    for kind, title in enumerate([*talk, "Json", "Salted"]):
        stage.create(title, kind=kind)
    for title, text in talk.items():
        stage.admin.save(f"Talk:{title}", text)
    stage.admin.save("Talk:Json", "{}", contentmodel="json")
    stage.admin.do("protect", title="Talk:Protected", protections="edit=autoconfirmed")
    stage.admin.do("protect", title="Talk:Salted", protections="create=sysop")
    stage.run()
    assert sorted(title.partition(":")[2] for title in stage.edits()) == ["CatBot/Category suggestions", "Welcome"]
    assert len(stage.rows()) == 10


def test_the_caps_hold_even_when_the_state_is_lost(stage):
    stage.configure(talk={"per_run": 2, "per_day": 3})
    stage.create(*"ABCDE")
    for expected in (2, 3):
        assert "left for later" in stage.run()
        assert sum(map(stage.posts, "ABCDE")) == expected
    shutil.rmtree(stage.folder / "state")
    stage.run()
    assert sum(map(stage.posts, "ABCDE")) == 3


def test_the_english_names_may_redirect_to_local_ones(stage):
    for english, local in {"Bots": "Robôs", "Nobots": "Sem robôs"}.items():
        stage.admin.save(f"Template:{local}", "")
        stage.admin.save(f"Template:{english}", f"#REDIRECT [[Template:{local}]]")
    stage.admin.save("Template:Alias", "#REDIRECT [[Template:Robôs]]")
    stage.admin.save("Template:Wrapper", "{{sem robôs}}")
    talk = {"A": "{{robôs|deny=CatBot}}", "B": "{{Alias|allow=none}}", "C": "{{Sem robôs}}", "D": "{{Wrapper}}"}
    talk["Welcome"] = "{{Robôs|deny=Other}}"
    for title, text in talk.items():
        stage.create(title)
        stage.admin.save(f"Talk:{title}", text)
    stage.admin.save(REPORT, "{{Robôs|deny=all}}")
    assert "closed to this bot" in stage.run(status=1)
    assert [title.partition(":")[2] for title in stage.edits()] == ["Welcome"]
