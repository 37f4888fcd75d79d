"""Accepting, rejecting and undoing on a report."""

from playwright.sync_api import expect
from testwiki.person import Person

from browsing import Reviewer, add, create_categories, guess, publish, row_for
from catscout.operation.script import script_for
from stage import REPORT, in_both_languages

REJECTED = f"{REPORT}/Rejected"
LARK = "The '''lark''' is a [[bird]].<ref>A book</ref>"
HAS_STARTED = "[...document.querySelectorAll('style')].some(style => style.textContent.includes('.catscout-ui'))"


@in_both_languages
def test_the_bot_follows_the_last_decision(stage, reviewer):
    stage.create("Cod", before="{{uncategorized|date={{CURRENTYEAR}}}}\n")
    stage.create("O'Ling & co", kind=2)
    stage.run()
    accepted = stage.rows()["Cod"]
    rejected = stage.rows()["O'Ling & co"]
    reviewer.install()
    reviewer.open()
    assert reviewer.click("Cod", "reject") == ""
    reviewer.click("Cod", "undo")
    assert reviewer.click("Cod", "accept") == ""
    assert reviewer.click("O'Ling & co", "reject") == ""

    assert sorted(stage.admin.categories("Cod")) == sorted(accepted)
    assert stage.admin.text("Cod").startswith(stage.texts[0])
    edit, _creation = stage.admin.history("Cod")
    assert edit["user"] == "Editor"
    assert accepted[0] in edit["comment"]
    stage.run()
    assert not stage.rows().keys() & {"Cod", "O'Ling & co"}
    assert (stage.status()["accepted"], stage.status()["rejected"]) == (len(accepted), len(rejected))


def test_decisions_survive_a_reload_and_can_be_undone(stage, reviewer):
    create_categories(stage, Larks="", Songbirds="")
    both = add("Larks"), add("Songbirds")
    publish(stage, [row_for(stage, "Lark", LARK, *both), row_for(stage, "Wren", "A wren.", *both)])
    reviewer.install()
    reviewer.open()
    expect(reviewer.row("Lark").locator(".catscout-opening")).to_have_text("The lark is a bird.")

    reviewer.box("Lark", "Larks").uncheck()
    reviewer.click("Lark", "accept")
    assert reviewer.outcomes("Lark") == {"Songbirds": "Added"}
    assert reviewer.click("Lark", "accept") == "Nothing is ticked."
    reviewer.click("Wren", "reject")

    reviewer.row("Lark").get_by_role("link", name="diff").click()
    expect(reviewer.page.locator(".diff-addedline").last).to_contain_text("[[Category:Songbirds]]")
    reviewer.page.go_back()
    expect(reviewer.row("Lark").locator(".catscout-undo")).to_be_visible()
    assert reviewer.outcomes("Lark") == {"Songbirds": "Added"}
    assert reviewer.outcomes("Wren") == {"Larks": "Rejected", "Songbirds": "Rejected"}
    expect(reviewer.row("Lark").locator(".catscout-warning")).to_be_hidden()
    expect(reviewer.row("Wren").locator(".catscout-reject")).to_be_hidden()

    with reviewer.page.context.new_page() as tab:
        other = Reviewer(stage, tab)
        other.open()
        assert other.outcomes("Lark") == {"Songbirds": "Already there"}
        assert other.ticked("Wren") == []

    assert reviewer.click("Lark", "undo") == reviewer.click("Wren", "undo") == "Undone"
    assert stage.admin.text("Lark") == LARK
    assert stage.admin.text(REJECTED) == ""
    assert reviewer.click("Lark", "accept") == ""
    assert stage.admin.categories("Lark") == ["Songbirds"]


def test_a_queue_is_cleared_by_keyboard(stage, reviewer):
    create_categories(stage, Birds="", Songbirds="[[Category:Birds]]", Larks="[[Category:Songbirds]]")
    create_categories(stage, Alaudidae="{{Category redirect|Larks}}")
    stage.admin.save("Thrush", "[[Category:Songbirds]] [[Category:Pageless birds]]")
    rows = [
        row_for(stage, "Accepted", LARK, add("Larks")),
        row_for(stage, "Rejected", LARK, add("Larks")),
        row_for(stage, "Guessed", LARK, guess("Birds"), guess("Larks")),
        row_for(stage, "Narrowed", LARK, add("Songbirds")),
        row_for(stage, "Typed", LARK),
    ]
    publish(stage, rows)
    reviewer.install()
    reviewer.open()
    page = reviewer.page
    expect(page.locator(".catscout-keys")).to_contain_text("Accept")
    assert reviewer.ticked("Guessed") == []

    reviewer.press("a", "r")  # no row has the focus yet
    held = []
    page.route("**/api.php", lambda route: held.append(route) if is_edit(route) else route.continue_())
    with page.expect_request(lambda request: "action=edit" in (request.post_data or "")):
        page.keyboard.type("jaj")
    expect(reviewer.row("Accepted").get_by_role("status")).to_have_text("…")
    held[0].continue_()
    reviewer.wait()
    page.unroute("**/api.php")
    expect(reviewer.row("Rejected")).to_be_focused()  # the slow save has left it there

    reviewer.press("r", "j", "2", "a", "j", "p")
    preview = reviewer.row("Narrowed").locator(".catscout-preview")
    expect(preview.locator("dd")).to_contain_text(["Birds", "Larks", "Thrush"])
    preview.get_by_role("button", name="Larks").click()
    expect(preview).to_have_count(0)
    assert reviewer.ticked("Narrowed") == ["Larks"]

    reviewer.press("a", "j", "o")
    box = reviewer.row("Typed").get_by_role("combobox")
    box.fill("No such]] {{thing}}")
    reviewer.press("Enter")
    expect(reviewer.row("Typed").get_by_role("status")).to_contain_text("There is no category")
    box.fill("pagel")
    expect(page.get_by_role("option", name="Pageless birds")).to_be_visible()
    reviewer.press("ArrowDown", "Enter", "o")
    box.fill("category:alaudidae")
    reviewer.press("Enter", "a")

    for title in ("Accepted", "Guessed", "Narrowed"):
        assert stage.admin.categories(title) == ["Larks"]
    assert stage.admin.categories("Typed") == ["Larks", "Pageless birds"]
    assert "suggested" not in stage.admin.history("Typed")[0]["comment"]
    assert stage.admin.text(REJECTED) == f"* [[:Rejected]] [[:Category:Larks]] (#{rows[1].entry.id})"


def test_it_speaks_the_bots_language_and_knows_keys_by_their_place(stage, reviewer):
    stage.configure(language="ar")
    create_categories(stage, Larks="")
    publish(stage, [row_for(stage, title, LARK, add("Larks")) for title in ("Lark", "Wren")])
    reviewer.install()
    reviewer.open()
    expect(reviewer.row("Lark").locator(".catscout-panel")).to_have_css("direction", "rtl")
    reviewer.page.locator(".catscout-select-all").click()
    expect(reviewer.page.locator(".catscout-apply")).to_have_text("تطبيق صفين")  # the dual

    reviewer.row("Lark").dispatch_event("keydown", {"key": "ش", "code": "KeyA"})
    expect(reviewer.row("Lark").locator(".catscout-verdict")).to_have_text("أُضيف")
    assert stage.admin.categories("Lark") == ["Larks"]


def is_edit(route):
    return "action=edit" in (route.request.post_data or "")


def test_it_writes_what_an_experienced_editor_would(stage, reviewer):
    create_categories(stage, Larks="[[Category:Songbirds]] [[Category:Everything]]", Songbirds="[[Category:Birds]]")
    create_categories(stage, Birds="", Everything="{{All included}}")
    create_categories(stage, Hard="#REDIRECT [[:Category:Larks]]", Soft="{{Category redirect|1=Category:Hard}}")
    stage.admin.save("Template:Needs a home", "A tag.")
    stage.admin.save("Template:Uncategorized", "#REDIRECT [[Template:Needs a home]]")
    stage.admin.save("Template:Homeless", "#REDIRECT [[Template:Needs a home]]")
    stage.admin.save("Template:Lark", "[[Category:Larks]]")
    texts = {
        "Redirected": ("T.\n[[Category:Soft|a]]\n[[Category:Hard]]", "T.\n[[Category:Larks|a]]"),
        "Tagged": ("{{homeless}}\nT.\n\n{{Bird-stub}}", "T.\n\n[[Category:Larks]]\n\n{{Bird-stub}}"),
        "Draft:Lark": ("{{Uncat}}\nT.", "{{Uncat}}\nT.\n\n[[:Category:Larks]]"),
        "Broad": ("[[Category:Birds|a]]\n[[Category:Everything]]", "[[Category:Larks|a]]\n[[Category:Everything]]"),
    }
    rows = [row_for(stage, title, before, add("Larks")) for title, (before, _) in texts.items()]
    publish(stage, [*rows, row_for(stage, "Filed", "{{Lark}}", add("Larks"))])
    reviewer.install()
    reviewer.open()

    reviewer.box("Broad", "Replace Birds with Larks").check()
    assert reviewer.ticked("Broad") == ["Larks", "Replace Birds with Larks"]
    expect(reviewer.row("Broad").locator(".catscout-choice")).to_have_count(2)
    for title, (_, after) in texts.items():
        assert reviewer.click(title, "accept") == ""
        assert stage.admin.text(title) == after
    assert "draft" in reviewer.outcomes("Draft:Lark")["Larks"]
    assert reviewer.outcomes("Filed") == {"Larks": "Already there"}


def test_it_tells_what_became_of_a_save(stage, reviewer):
    create_categories(stage, Larks="")
    publish(stage, [row_for(stage, title, LARK, add("Larks")) for title in ("Lost", "Unsent", "Raced", "Twice")])
    reviewer.install()
    reviewer.open()

    def click_with(fault, title, button):
        reviewer.page.route("**/api.php", lambda route: fault(route) if is_edit(route) else route.continue_())
        message = reviewer.click(title, button)
        reviewer.page.unroute("**/api.php")
        return message

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    def edit_first(route):
        stage.admin.save("Raced", "Rewritten meanwhile.")
        route.continue_()

    assert click_with(lose_the_reply, "Lost", "accept") == ""
    assert reviewer.outcomes("Lost") == {"Larks": "Added"}
    assert "nothing was saved" in click_with(lambda route: route.abort(), "Unsent", "accept")
    assert reviewer.ticked("Unsent") == ["Larks"]
    assert "just edited" in click_with(edit_first, "Raced", "accept")
    assert stage.admin.text("Raced") == "Rewritten meanwhile."

    by_hand = "* [[Twice]] [[:Category:Larks]]\n<!-- never closed"
    stage.admin.save(REJECTED, by_hand)
    reviewer.click("Twice", "reject")
    assert stage.admin.text(REJECTED) == by_hand
    assert click_with(lose_the_reply, "Unsent", "reject") == ""
    assert reviewer.outcomes("Unsent") == {"Larks": "Rejected"}

    stage.admin.save(REJECTED, stage.admin.text(REJECTED).replace(")", ") I agree. ~~~~"))
    assert "undo it by hand" in reviewer.click("Unsent", "undo")


def test_it_works_as_a_gadget_through_parsoid_and_not_for_temporary_accounts(stage, browser):
    create_categories(stage, Larks="")
    publish(stage, [row_for(stage, "Lark", LARK, add("Larks"))])
    stage.configure(service={"url": stage.wiki.url})  # which is never asked
    _, source = script_for(stage.config)
    stage.admin.save("MediaWiki:Gadget-catscout.js", source)
    assert stage.admin.text("MediaWiki:Gadget-catscout.js") == source.rstrip()
    stage.admin.save("MediaWiki:Gadgets-definition", "* catscout[ResourceLoader|default]|catscout.js")
    with browser.new_context() as context:
        reviewer = Reviewer(stage, context.new_page())
        passer_by = Person(stage.wiki.api, None)
        passer_by.save("Sandbox", "This edit makes a temporary account.")
        reviewer.log_in(passer_by)
        reviewer.visit(REPORT)
        expect(reviewer.page.locator(".catscout-notice")).to_contain_text("Log in")
        assert reviewer.page.evaluate("mw.user.isTemp()")
        expect(reviewer.page.locator(".catscout-button")).to_have_count(0)
        reviewer.visit("Lark")
        reviewer.page.wait_for_function(HAS_STARTED)
        expect(reviewer.page.locator(".catscout-button")).to_have_count(0)

        reviewer.log_in(Person(stage.wiki.api, "Editor"))
        reviewer.open(useparsoid=1)
        expect(reviewer.page.locator("section[data-mw-section-id]").first).to_be_attached()
        assert reviewer.click("Lark", "accept") == ""
        assert stage.admin.categories("Lark") == ["Larks"]

        context.clear_cookies()  # the login runs out
        assert "Nothing was saved" in reviewer.click("Lark", "undo")
        assert not reviewer.errors
