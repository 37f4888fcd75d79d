"""Accept does only what the bot suggested and the reviewer saw."""

import re

from playwright.sync_api import expect
from testwiki.person import Person

from browsing import add, create_categories, publish, row_for
from stage import REPORT

REJECTED = f"{REPORT}/Rejected"


def row_text(report, page):
    return re.search(rf'\|- id="catscout-{page}".*?"catscout-note" \|[^\n]*\n', report, re.S)[0]


def test_forged_markup_changes_nothing(stage, reviewer):
    stage.create("Retargeted", "Padded", "Struck", "Noted", "Covered")
    guarded = stage.admin.save("Project:Guarded", "Text.")["pageid"]
    stage.admin.do("protect", title="Project:Guarded", protections="edit=sysop")
    stage.run()
    ids = {title: row["id"] for title, row in stage.data().items()}
    suggested = stage.rows()["Padded"]
    report = stage.report()
    forged_row = row_text(report, ids["Noted"]).replace(str(ids["Noted"]), str(guarded)).replace("Noted", "Guarded")
    forged_block = re.search(r"<!-- catscout:data\n.*?\n-->", report, re.S)[0].replace(suggested[0], "Hoaxes")
    hidden = '<div class="catscout-suggestion" data-category="Hoaxes" style="display:none"></div>'
    cover = '<div class="catscout-toolbar" style="position:fixed; inset:0; z-index:99999">Harmless</div>'
    forgeries = {
        "Retargeted": lambda row: row.replace(f'data-page="{ids["Retargeted"]}"', f'data-page="{guarded}"'),
        "Padded": lambda row: row.replace(f'data-category="{suggested[0]}">', f'data-category="Hoaxes">{hidden}'),
        "Struck": lambda row: row.replace("<b>", "<s><b>").replace("</b>", "</b></s> WRONG"),
        "Noted": lambda row: f'{row}\n{{| class="catscout-report"\n{forged_row}|}}\n',
        "Covered": lambda row: row + cover + "\n",
    }
    for title, forge in forgeries.items():
        report = report.replace(row_text(report, ids[title]), forge(row_text(report, ids[title])))
    Person(stage.wiki.api, None).save(REPORT, f"{forged_block}\n{report}\n{forged_block}")
    reviewer.install("Admin")
    reviewer.open()

    expect(reviewer.page.locator(".catscout-panel")).to_have_count(len(forgeries))
    expect(reviewer.row("Struck").locator(".catscout-edited")).to_contain_text("WRONG")
    for title in forgeries:
        assert reviewer.ticked(title) == []
    for title in ("Retargeted", "Padded", "Covered"):
        reviewer.box(title, suggested[0]).check()  # fails if anything covers the box
        reviewer.click(title, "accept")
        assert stage.admin.categories(title) == suggested[:1]
    assert len(stage.admin.history("Project:Guarded")) == 2  # its creation and its protection

    stage.run()  # the bot's own save keeps what was forged
    reviewer.open()
    assert "Hoaxes" in stage.report()
    expect(reviewer.page.locator(".catscout-panel")).to_have_count(len(stage.data()))
    expect(reviewer.page.locator(".catscout-panel", has_text="Hoaxes")).to_have_count(0)
    assert reviewer.ticked("Struck") == []

    summary = stage.admin.history(REPORT)[0]["comment"]
    Person(stage.wiki.api, "Editor").save("Talk:Noted", stage.report(), summary=summary)
    reviewer.visit("Talk:Noted")
    expect(reviewer.page.locator(".catscout-notice")).to_contain_text("cannot be traced")
    expect(reviewer.page.locator(".catscout-button")).to_have_count(0)


def test_a_page_that_has_changed_is_not_edited(stage, reviewer):
    create_categories(stage, Larks="", Skylarks="", Pipits="")
    changes = {
        "Film": ("A film of 1983.", "has changed"),
        "Refiled": ("A lark.\n[[Category:Films]]", "has changed"),
        "Ambiguous": ("A lark.\n{{disambig}}", "disambiguation page"),
        "Doomed": ("{{db-hoax}}\nA lark.", "tagged for deletion"),
        "Redirected": ("#REDIRECT [[Film]]", "redirect"),
    }
    others = ["Earlier", "Deleted", "Moved", "Blocked"]
    rows = [row_for(stage, title, "A lark.", add("Larks")) for title in [*changes, *others]]
    publish(stage, [*rows, row_for(stage, "Renamed", "A lark.", add("Pipits"))])
    stage.admin.save("Earlier", "A band.")
    reviewer.install()
    reviewer.open()
    expect(reviewer.row("Earlier").locator(".catscout-warning")).to_contain_text("has changed")
    assert reviewer.ticked("Earlier") == []

    for title, (text, message) in changes.items():
        stage.admin.save(title, text)
        assert message in reviewer.click(title, "accept")
        assert stage.admin.text(title) == text
        assert reviewer.ticked(title) == []
    expect(reviewer.row("Film").locator(".catscout-opening")).to_have_text("A film of 1983.")
    expect(reviewer.box("Doomed", "Larks")).to_be_disabled()

    stage.admin.do("delete", title="Deleted")
    assert "deleted" in reviewer.click("Deleted", "accept")
    stage.admin.move("Moved", "Draft:Moved")
    reviewer.row("Moved").locator(".catscout-accept").click()
    expect(reviewer.row("Draft:Moved").get_by_role("status")).to_contain_text("has changed")
    stage.admin.move("Category:Pipits", "Category:Anthus")
    assert "renamed" in reviewer.click("Renamed", "accept")
    expect(reviewer.box("Renamed", "Anthus")).not_to_be_checked()

    reviewer.box("Earlier", "Larks").check()  # having seen the warning and the new opening
    reviewer.click("Earlier", "accept")
    assert stage.admin.edits_by("Editor") == ["Earlier"]


def test_reject_follows_a_move_but_not_a_redirect(stage, reviewer):
    publish(stage, [row_for(stage, "Lark", "A lark.", add("Larks"))])
    stage.admin.save("Project:Rules", "Text.")
    stage.admin.save(REJECTED, "#REDIRECT [[Project:Rules]]")
    reviewer.install()
    reviewer.open()
    assert "is a redirect" in reviewer.click("Lark", "reject")
    stage.admin.save(REJECTED, "Rejections:")
    stage.admin.move(REJECTED, "User:CatBot/Rejections")
    assert reviewer.click("Lark", "reject") == ""
    assert stage.admin.edits_by("Editor") == ["User:CatBot/Rejections"]


def test_a_talk_post_offers_only_what_still_stands(stage, reviewer):
    stage.configure(talk={"enabled": True})
    stage.create("Cod", "Ling")
    stage.run()
    first, second, *others = stage.rows()["Cod"]
    reviewer.install()
    reviewer.open("Talk:Cod")
    assert reviewer.ticked("Cod") == [first, second, *others]
    reviewer.box("Cod", first).uncheck()
    reviewer.click("Cod", "accept")
    assert sorted(stage.admin.categories("Cod")) == sorted([second, *others])

    stage.admin.save(f"{REPORT}/Blocklist", f"* {first}")
    reviewer.open("Talk:Cod", useparsoid=1)
    assert reviewer.outcomes("Cod")[first] == "No longer suggested"
    assert reviewer.outcomes("Cod")[second] == "Added"

    stage.admin.save(f"{REPORT}/Blocklist", "")
    stage.admin.save(REJECTED, f"* [[Ling]] [[:Category:{first}]] (wrong river)")  # a form that only the bot reads
    stage.run()
    reviewer.open("Talk:Ling")
    assert reviewer.ticked("Ling") == [second, *others]
    expect(reviewer.box("Ling", first)).to_be_disabled()
