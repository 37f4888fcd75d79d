"""The report publishes only what is true on the wiki now."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from testwiki.proxy import Reply

from catscout.errors import SettingsError
from catscout.review.state.identity import claim
from catscout.review.state.store import Store
from catscout.settings import load_settings
from catscout.wiki.live import LiveWiki, connect


def state_of(stage):
    return Store(stage.folder / "state").load()


def test_reasons_name_no_deleted_or_suppressed_page(stage):
    stage.create("Cod")
    stage.run()
    reasons = [reason for entry in state_of(stage).entries.values() for c in entry.suggestions for reason in c.reasons]
    deleted, suppressed, *_ = titles = sorted({title for r in reasons if r.kind == "similar" for title in r.items})
    for title in titles:
        stage.admin.save(title, "#REDIRECT [[Cod]]")
    stage.run()
    assert all(title in stage.report() for title in titles)
    stage.admin.do("delete", title=deleted)
    stage.wiki.sql("DELETE FROM page WHERE page_title = ?", suppressed.replace(" ", "_"))  # no log shows it
    stage.run()
    assert [title in stage.report() for title in (deleted, suppressed, "Cod")] == [False, False, True]


def test_a_row_follows_what_becomes_of_its_category(stage):
    admin = stage.admin
    stage.create("Cod")
    stage.run()
    name = stage.rows()["Cod"][0]
    title = f"Category:{name}"
    text = admin.text(title)
    stage.create("Member", after=f"[[{title}]]")

    def offered():
        stage.run()
        return {name, "Renamed"}.intersection(stage.rows().get("Cod", []))

    admin.save(title, "__HIDDENCAT__")
    assert offered() == set()
    admin.save(title, text)
    assert offered() == {name}
    admin.do("delete", title=title)
    assert offered() == set()
    (stage.folder / "state/state.json").unlink()
    stage.configure(feed={"first_run_days": 0})
    stage.wiki.sql("UPDATE logging SET log_timestamp = '20200101000000' WHERE log_namespace = 14")
    assert offered() == set()
    admin.do("undelete", title=title)
    assert offered() == {name}
    admin.move(title, "Category:Renamed", noredirect=1)
    assert offered() == {"Renamed"}


def test_pages_that_are_no_articles_or_are_tagged_in_any_language_get_no_row(stage):
    admin = stage.admin
    stage.configure(talk={"enabled": True})
    stage.wiki.sql("INSERT OR IGNORE INTO interwiki VALUES ('en', 'http://127.0.0.1:9/$1', '', '', 0, 0)")
    helpers = {
        "Template:ER": "Out!",
        "Template:Delete": "#REDIRECT [[Template:ER]]",
        "Template:Fora": "#REDIRECT [[Template:ER]]",
        "Template:Wrapper": "{{ER}}",
        "Template:Linked": "<noinclude>[[en:Template:Proposed deletion]]</noinclude>",
        "Template:Filing": "<includeonly>[[Category:Para eliminar]]</includeonly>",
        "Category:Para eliminar": "[[en:Category:Candidates for speedy deletion]]",
        "Template:Homonimia": "__DISAMBIG__",
        "Template:Suave": "<noinclude>[[en:Template:Soft redirect]]</noinclude>",
        "Template:Strike": "A line.",
        "Template:Del": "#REDIRECT [[Template:Strike]]",
    }
    for title, text in helpers.items():
        admin.save(title, text)
    for name in ("ER", "Fora", "Wrapper", "Linked", "Filing", "Homonimia", "Suave", "Strike"):
        stage.create(f"With {name}", after=f"{{{{{name}}}}}")
    admin.save("Nominated", "{{#invoke:RfD||month=May|content=\n#REDIRECT [[With Strike]]\n}}")
    assert "Talk posts made: 1" in stage.run()
    assert [entry.title for entry in state_of(stage).entries.values() if entry.revision] == ["With Strike"]


def test_a_state_belongs_to_one_wiki_on_a_host(stage):
    stage.create("Cod")
    stage.run()
    wiki = LiveWiki(connect(load_settings(stage.config).wiki))
    assert wiki.founded
    for field, other in (("address", "127.0.0.1:1/other"), ("founded", "2001-01-15T00:00:00Z")):
        state = state_of(stage)
        claim(state, wiki, stage.folder)
        setattr(state, field, other)
        with pytest.raises(SettingsError, match="holds the state for"):
            claim(state, wiki, stage.folder)
    format_1 = state_of(stage)
    format_1.address = format_1.founded = ""
    next(entry for entry in format_1.entries.values() if entry.revision).title = "A secret of the other wiki's"
    with pytest.raises(SettingsError, match="another wiki that is also called"):
        claim(format_1, wiki, stage.folder)


@pytest.mark.parametrize("days", [2, 30])
def test_a_run_with_the_wikis_clock_ahead_loses_nothing(stage, days):
    def ahead(forward):
        reply = forward()
        time = f"{datetime.now(UTC) + timedelta(days=days):%Y-%m-%dT%H:%M:%SZ}"
        return Reply(reply.status, json.dumps(json.loads(reply.body) | {"curtimestamp": time}).encode(), reply.headers)

    stage.create("Before")
    stage.run()
    stage.create("During")
    stage.proxy.choose = lambda request: ahead
    assert "ahead of this machine's" in stage.run()
    assert set(stage.rows()) == {"Before", "During"}
    stage.proxy.choose = lambda request: None
    stage.create("After")
    stage.run()
    assert (set(stage.rows()), stage.status()["ignored"]) == ({"Before", "During", "After"}, 0)
