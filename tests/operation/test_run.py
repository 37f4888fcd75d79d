"""The main job, on an English and on a German wiki."""

import re
from datetime import UTC, datetime, timedelta

from stage import REPORT, in_both_languages


def backdate(stage, title, **age):
    stamp = (datetime.now(UTC) - timedelta(**age)).strftime("%Y%m%d%H%M%S")
    stage.wiki.sql("UPDATE recentchanges SET rc_timestamp = ? WHERE rc_title = ?", stamp, title)
    stage.wiki.sql("UPDATE logging SET log_timestamp = ? WHERE log_title = ?", stamp, title)
    page = "(SELECT page_id FROM page WHERE page_title = ?)"
    stage.wiki.sql(f"UPDATE revision SET rev_timestamp = ? WHERE rev_page = {page}", stamp, title)


@in_both_languages
def test_new_pages_get_right_suggestions_and_a_second_run_makes_no_edit(stage, language):
    for page in stage.sample.new_pages:
        stage.admin.save(page.title, page.text)
    said = stage.run()
    rows, report = stage.rows(), stage.report()
    offered = [(title, name) for title, names in rows.items() for name in names]
    assert len(rows) >= 10
    assert sum(name in stage.sample.truth[title] for title, name in offered) >= 0.8 * len(offered)
    assert f"Pages with suggestions: {len(rows)}" in said
    misfits = [page.title for page in stage.sample.new_pages[-2:]]
    assert all(title in report and title not in rows for title in misfits)
    uncategorised = [title for title, row in stage.data().items() if not row["categories"]]
    assert uncategorised[0] in rows  # though the misfits are newer
    assert {"en": "The model dates from", "de": "Das Modell stammt vom"}[language] in report
    parsed = stage.admin.call(action="parse", page=REPORT, prop="categories|properties|text")["parse"]
    assert "noindex" in parsed["properties"]
    assert len(parsed["categories"]) == 1  # the one in which MediaWiki tracks no-index pages
    assert "wikitable sortable" in parsed["text"]
    assert "Nothing new" in stage.run()
    assert len(stage.edits()) == 1


@in_both_languages
def test_the_feed_has_creations_moves_and_former_redirects(stage):
    old = next(page.title for page in stage.sample.pages if page.namespace == 0)
    stage.admin.save("Was redirect", f"#REDIRECT [[{old}]]")
    stage.create("Draft:Moved in", "Draft:Stays", "Help:Elsewhere")
    stage.run()
    assert not stage.edits()
    stage.create("Was redirect", "Created")
    stage.admin.move("Draft:Moved in", "Moved in")
    stage.admin.save(old, stage.texts[0])
    stage.admin.move(old, "Renamed")
    stage.run()
    assert set(stage.rows()) == {"Created", "Moved in", "Was redirect"}


def test_the_first_run_looks_back_seven_days(stage):
    stage.admin.save("Former", "#REDIRECT [[Recent]]")
    backdate(stage, "Former", days=30)
    stage.create("Recent", "Ancient", "Former")
    backdate(stage, "Recent", days=6)
    backdate(stage, "Ancient", days=8)
    stage.run()
    assert set(stage.rows()) == {"Recent", "Former"}


def test_a_page_waits_while_its_author_may_be_at_work(stage):
    stage.configure(feed={"wait_minutes": None})
    stage.create("Fresh", "Settled")
    backdate(stage, "Settled", minutes=16)
    assert "last 15 minutes, which wait for a later run (feed.wait_minutes): 1" in stage.run()
    assert "Fresh" not in stage.report()
    stage.configure(feed={"wait_minutes": 0})
    stage.run()
    assert set(stage.rows()) == {"Fresh", "Settled"}


def test_categories_that_a_template_adds_are_not_suggested(stage):
    stage.create("Plain")
    stage.run()
    category = stage.rows()["Plain"][0]
    stage.admin.save("Template:Box", f"<includeonly>[[Category:{category}]]</includeonly>")
    stage.create("Boxed", after="{{Box}}")
    stage.run()
    assert category not in stage.rows().get("Boxed", [])


def test_a_dry_run_needs_no_login_and_shows_what_the_real_run_saves(stage, monkeypatch):
    stage.create("Cod")
    stage.configure(dry_run=None, talk={"enabled": True})
    with monkeypatch.context() as without:
        without.delenv("CATSCOUT_PASSWORD")
        without.delenv("CATSCOUT_USER")
        diff = stage.run()
    assert {request.parameters["action"] for request in stage.proxy.requests} == {"query"}
    assert not (stage.folder / "state").exists()
    stage.configure(dry_run=False)
    stage.run()
    added = [line[1:] for line in diff.splitlines() if re.match(r"\+(?!\+\+)", line)]
    saved = stage.report().splitlines() + stage.admin.text("Talk:Cod").splitlines()
    assert added[:-1] == saved[:-1]  # the last line has the signature
    stage.create("Ling")
    state = (stage.folder / "state/state.json").read_bytes()
    assert "[[:Ling]]" in stage.run("--dry-run")
    assert (stage.folder / "state/state.json").read_bytes() == state
    assert len(stage.edits()) == 2


def test_recent_changes_and_other_namespaces_as_the_feed(stage):
    stage.configure(feed={"source": "recent-changes", "namespaces": [0, 2, 118]})
    old = next(page.title for page in stage.sample.pages if page.namespace == 0)
    stage.create(old, "Draft:Cod")
    stage.run()
    assert set(stage.rows()) == {old, "Draft:Cod"}
    stage.run()  # the report is in a watched namespace, but is no page to suggest for
    assert len(stage.edits()) == 1


def test_a_generator_sweeps_a_backlog_in_portions(stage):
    stage.create("Old one", "Old two", "Old three", "Other")
    stage.configure(feed={"source": "generator", "generator": "-prefixindex:Old", "pages_per_run": 2})
    stage.run()
    assert len(stage.rows()) == 2
    stage.run()
    assert set(stage.rows()) == {"Old one", "Old two", "Old three"}
    stage.run("-page:Other")
    assert "Other" in stage.rows()


@in_both_languages
def test_the_report_cannot_be_an_article(stage):
    stage.create("Cod")
    for title in ("Cod", "de:Cod", "Template:Box"):
        stage.configure(report={"page": title})
        assert "never edits articles" in stage.run(status=1)
    assert not stage.edits()
