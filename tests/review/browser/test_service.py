"""The button "Suggest categories", with the real service behind it."""

import re

import pytest
from playwright.sync_api import expect
from testwiki.service import serving

from browsing import ticked_in


@pytest.fixture
def service(stage):
    with serving(stage.folder / "service.log", "--config", stage.config) as service:
        stage.configure(service={"url": service.url})
        yield service


def ask(reviewer):
    """Returns the box with the answer."""
    box = reviewer.page.locator(".catscout-service:visible")
    box.get_by_role("button", name="Suggest categories").click()
    expect(box.get_by_role("status").first).not_to_have_text("Loading…")
    return box


def press(reviewer, box, name):
    box.get_by_role("button", name=name, exact=True).click()
    reviewer.wait()


def test_a_new_article_is_saved_with_a_suggested_category(stage, service, reviewer):
    page = reviewer.page
    sent = []
    page.on("request", lambda request: request.url.startswith(service.url) and sent.append(request))
    reviewer.install()
    reviewer.visit("Cod", action="edit", vehidebetadialog=1)
    editor = page.locator("#wpTextbox1")
    text = f"{{{{Uncategorized}}}}\n{stage.texts[0].strip()}\n\n{{{{Fish-stub}}}}"
    editor.fill(text)
    expect(page.get_by_role("button", name="Suggest categories")).to_be_visible()
    assert not sent

    page.route(f"{service.url}/**", lambda route: route.abort())
    expect(ask(reviewer).get_by_role("status")).to_contain_text("not answering")
    expect(editor).to_have_value(text)
    page.unroute(f"{service.url}/**")

    editor.fill("A small town on a river in Sundrel, with a lighthouse and larks.")
    guesses = ask(reviewer).locator("[data-origin=guess]")
    expect(guesses.first).to_be_visible()
    expect(guesses.locator("input:checked")).to_have_count(0)

    editor.fill(text)
    box = ask(reviewer)
    expect(box.locator(".catscout-why").first).to_contain_text(re.compile("^(like|links to|matching words:) "))
    chosen, *others = ticked_in(box)
    for name in others:
        box.get_by_role("checkbox", name=name, exact=True).uncheck()
    press(reviewer, box, "Accept")
    filed = f"{stage.texts[0].strip()}\n\n[[Category:{chosen}]]\n\n{{{{Fish-stub}}}}"
    expect(editor).to_have_value(filed)
    press(reviewer, box, "Undo")
    expect(editor).to_have_value(text)

    press(reviewer, box, "Accept")
    editor.fill(f"Typed later. {filed}")
    press(reviewer, box, "Undo")
    expect(editor).to_have_value(f"Typed later. {stage.texts[0].strip()}\n\n{{{{Fish-stub}}}}")

    press(reviewer, box, "Accept")
    assert not stage.admin.history("Cod")
    with page.expect_navigation():
        page.click("#wpSave")
    assert stage.admin.categories("Cod") == [chosen]
    assert stage.admin.history("Cod")[0]["user"] == "Editor"


def test_it_works_on_a_draft_and_in_visual_editor(stage, service, reviewer):
    page = reviewer.page
    for name in ("Uncategorized", "Fish-stub"):
        stage.admin.save(f"Template:{name}", f"<div>{name}</div>")
    stage.create("Draft:Cod")
    stage.create("Ling", before="{{Uncategorized}}\n", after="\n\n{{Fish-stub}}")
    reviewer.install()
    reviewer.visit("Draft:Cod")
    box = ask(reviewer)
    suggested = ticked_in(box)
    press(reviewer, box, "Accept")
    assert f"[[:Category:{suggested[0]}]]" in stage.admin.text("Draft:Cod")
    assert stage.admin.categories("Draft:Cod") == []
    press(reviewer, box, "Undo")
    assert stage.admin.text("Draft:Cod") == stage.texts[0].strip()

    reviewer.visit("Ling", veaction="edit", vehidebetadialog=1)
    expect(page.locator(".ve-ce-surface")).to_be_visible(timeout=120_000)
    box = ask(reviewer)
    suggested = ticked_in(box)
    for button in ("Accept", "Undo", "Accept"):
        press(reviewer, box, button)
    expect(page.locator("#catlinks li")).to_have_text(suggested)
    assert len(stage.admin.history("Ling")) == 1
    page.locator(".ve-ui-toolbar-saveButton").click()
    page.get_by_role("dialog").get_by_role("button", name="Save changes").click()
    expect(page.locator(".ve-ce-surface")).to_have_count(0, timeout=120_000)
    saved = stage.admin.text("Ling")
    assert saved.startswith(stage.texts[0].strip())
    assert saved.split("\n\n")[-1].endswith("{{Fish-stub}}")
    assert sorted(stage.admin.categories("Ling")) == sorted(suggested)
