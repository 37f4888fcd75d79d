"""The review script in headless Chromium, on the real wiki."""

import os
import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect, sync_playwright
from tenacity import retry, stop_after_attempt
from testwiki.server import PASSWORD

from catscout.operation.script import script_for
from stage import REPORT, in_both_languages

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser(unavailable):
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        unavailable("There is no chromium on PATH. Install it, or set CHROMIUM to a Chromium or Chrome program.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


class Editor:
    """Logged in, with the line from the report in their common.js."""

    def __init__(self, stage, page):
        self.stage, self.page = stage, page
        stage.admin.save(*script_for(stage.config))
        self.visit("Special:UserLogin")
        page.fill("#wpName1", "Editor")
        page.fill("#wpPassword1", PASSWORD)
        page.click("#wpLoginAttempt")
        expect(page.locator("#pt-logout")).to_be_attached()  # leaving sooner can cancel the login
        self.visit(REPORT)
        stage.admin.save("User:Editor/common.js", page.locator("code", has_text="importScript").text_content())
        self._open_report()

    @retry(stop=stop_after_attempt(3), reraise=True)
    def _open_report(self):
        """MediaWiki loads a user's scripts in further requests, which a busy test server can fail."""
        self.visit(REPORT)
        expect(self.page.locator(".catscout-buttons").first).to_be_attached(timeout=15_000)

    def visit(self, title):
        self.page.goto(f"{self.stage.wiki.url}/index.php?title={quote(title)}")

    def review(self, title):
        return self.page.locator(f'.catscout-review[data-title="{title}"]')

    def click(self, title, button):
        """Returns what the script then says."""
        self.review(title).locator(f".catscout-{button} button").click()
        status = self.review(title).get_by_role("status")
        expect(status).not_to_have_text(["…"])
        return status.inner_text()


@pytest.fixture
def log_in(browser, stage):
    with browser.new_context() as context:
        yield lambda: Editor(stage, context.new_page())


@in_both_languages
def test_an_editor_accepts_one_row_and_rejects_another(stage, log_in):
    stage.create("Cod", before="{{uncategorized|date={{CURRENTYEAR}}}}\n")
    stage.create("O'Ling & co", kind=2)
    stage.run()
    accepted, rejected = stage.rows()["Cod"], stage.rows()["O'Ling & co"]
    editor = log_in()
    editor.click("Cod", "accept")
    editor.review("O'Ling & co").get_by_role("checkbox").last.focus()
    for _ in range(12):  # past the links, to the second button
        editor.page.keyboard.press("Tab")
        if editor.page.evaluate("!!document.activeElement.closest('.catscout-reject')"):
            break
    editor.page.keyboard.press("Enter")
    expect(editor.review("O'Ling & co").locator(".catscout-rejected")).to_have_count(len(rejected))

    assert sorted(stage.admin.categories("Cod")) == sorted(accepted)
    assert stage.admin.text("Cod").startswith(stage.texts[0])
    edit, _creation = stage.admin.history("Cod")
    assert edit["user"] == "Editor"
    assert accepted[0] in edit["comment"]
    stage.run()
    assert "[[:Cod]]" not in stage.report()
    assert "Ling" not in stage.report()
    assert (stage.status()["accepted"], stage.status()["rejected"]) == (len(accepted), len(rejected))


def test_accepting_is_careful(stage, log_in):
    stage.configure(feed={"namespaces": [0, 118]}, talk={"enabled": True})
    stage.create("Beside", "Present", "Draft:Cod", "Raced", "Gone", "Open comment", "Partly")
    stage.run()
    first, *others = names = stage.rows()["Beside"]
    assert others, "the test needs a page with several suggestions"
    added = "\n".join(f"[[Category:{name}]]" for name in names)
    editor = log_in()

    hidden = f"<!-- [[Category:{first}]] -->\n{{{{Box|[[Category:Inner]]}}}}<nowiki>{{{{Uncat}}}}</nowiki>"
    stage.admin.save("Beside", f"Text.\n[[Category:Old|key]]\n{hidden}")
    assert editor.click("Beside", "accept") == "Added"
    assert stage.admin.text("Beside") == f"Text.\n[[Category:Old|key]]\n{added}\n{hidden}"

    stage.admin.save("Open comment", "Text. <!-- to do")
    editor.click("Open comment", "accept")
    assert sorted(stage.admin.categories("Open comment")) == sorted(names)

    stage.append("Present", added.replace("Category:", "category: ").replace(" of ", "_of_"))
    assert editor.click("Present", "accept") == "Already there"
    assert len(stage.admin.history("Present")) == 2

    assert "draft" in editor.click("Draft:Cod", "accept")
    assert stage.admin.categories("Draft:Cod") == []
    assert f"[[:Category:{first}]]" in stage.admin.text("Draft:Cod")

    stage.admin.do("delete", title="Gone")
    assert "deleted" in editor.click("Gone", "accept")
    assert not stage.admin.text("Gone")

    def edit_first(route):
        if route.request.method == "POST":
            stage.admin.save("Raced", "Rewritten meanwhile.")
        route.continue_()

    editor.page.route("**/api.php", edit_first)
    assert "just edited" in editor.click("Raced", "accept")
    assert stage.admin.text("Raced") == "Rewritten meanwhile."
    editor.page.unroute("**/api.php")

    editor.visit("Talk:Partly")
    editor.review("Partly").get_by_role("checkbox", name=first, exact=True).uncheck()
    editor.click("Partly", "accept")
    assert sorted(stage.admin.categories("Partly")) == sorted(others)
    stage.run()
    assert "Draft:Cod" not in stage.rows()
