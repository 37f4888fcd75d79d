"""Removing and replacing, many rows at once, and long reports."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from browsing import add, create_categories, guess, publish, remove, row_for
from catscout.review.queue.rows import Row
from catscout.review.state.records import Entry

FILED = "A lark.\n\n[[Category:Birds|Lark]]\n[[Category:Films]]"
# Playwright's own clock would stop MediaWiki's loader, in every tab.
HOLD_LONG_PAUSES = """() => {
    const { setTimeout } = window;
    window.pauses = [];
    window.setTimeout = (end, delay) =>
        delay > 600_000 ? pauses.push({ end, seconds: delay / 1000 }) : setTimeout(end, delay);
}"""


def test_findings_are_applied_in_bulk_and_undone(stage, reviewer):
    create_categories(stage, Birds="", Films="", Larks="[[Category:Birds]]")
    stage.admin.save("Template:Film", "[[Category:Films]]")
    rows = [
        row_for(stage, "General", FILED, remove("Birds", add="Larks")),
        row_for(stage, "Changed", FILED, remove("Films")),
        row_for(stage, "Only", "A lark.\n[[Category:Films]]", remove("Films")),
        row_for(stage, "Inherited", "{{Film}}\n[[Category:Birds]]", remove("Films")),
        row_for(stage, "Misfiled", FILED, remove("Films")),
        row_for(stage, "Unselected", FILED, remove("Films")),
    ]
    publish(stage, rows, "audit")
    reviewer.install()
    reviewer.open()
    toolbar = reviewer.page.locator(".catscout-toolbar")
    expect(reviewer.page.locator(".catscout-select input:checked")).to_have_count(0)
    expect(reviewer.row("Only").locator(".catscout-warning")).to_contain_text("without categories")

    stage.admin.save("Changed", FILED.replace("lark", "film"))
    toolbar.get_by_label("Select all").check()
    reviewer.row("Unselected").locator(".catscout-select input").uncheck()
    expect(toolbar.get_by_label("Select all")).to_be_checked(indeterminate=True)
    toolbar.get_by_role("button", name="Apply 5 rows").click()
    expect(toolbar.get_by_role("status")).to_have_text("Applied: 2 of 5. 3 pages were passed over:")
    reasons = ["Changed — The page has changed", "Only — This would leave", "Inherited — Films comes from a template"]
    expect(toolbar.get_by_role("listitem")).to_contain_text(reasons)
    assert stage.admin.text("General") == "A lark.\n\n[[Category:Larks|Lark]]\n[[Category:Films]]"
    assert stage.admin.text("Misfiled") == "A lark.\n\n[[Category:Birds|Lark]]"
    assert stage.admin.edits_by("Editor") == ["Misfiled", "General"]

    reviewer.open()
    assert reviewer.outcomes("General") == {"Larks": "Replaced"}
    toolbar.get_by_role("button", name="Undo 2 rows").click()
    expect(toolbar.get_by_role("status")).to_have_text("Undone: 2 of 2.")
    assert stage.admin.text("General") == stage.admin.text("Misfiled") == FILED


def test_a_batch_keeps_to_the_rate_limit_and_can_be_stopped(stage, reviewer):
    create_categories(stage, Larks="")
    publish(stage, [row_for(stage, f"Lark {number}", "A lark.", add("Larks")) for number in range(4)])
    reviewer.install()
    stage.wiki.configure("$wgRateLimits = [ 'edit' => [ 'user' => [ 4, 7200 ] ] ];")  # two edits through the API
    reviewer.open()
    reviewer.page.evaluate(HOLD_LONG_PAUSES)
    toolbar = reviewer.page.locator(".catscout-toolbar")
    toolbar.get_by_label("Select all").check()
    toolbar.get_by_role("button", name="Apply 4 rows").click()
    expect(toolbar.get_by_role("status")).to_have_text("Applied: 1 of 4.")

    assert reviewer.page.evaluate("pauses[0].seconds") >= 3600
    assert stage.admin.edits_by("Editor") == ["Lark 0"]
    reviewer.page.evaluate("pauses[0].end()")
    expect(toolbar.get_by_role("status")).to_have_text("Applied: 2 of 4.")

    toolbar.get_by_role("button", name="Stop").click()
    expect(toolbar.get_by_role("status")).to_have_text("Applied: 2 of 4. Stopped.")
    expect(toolbar.get_by_role("button", name="Apply 2 rows")).to_be_visible()
    assert stage.admin.edits_by("Editor") == ["Lark 1", "Lark 0"]


def test_a_long_report_takes_few_requests(stage, reviewer):
    pages = stage.admin.query(generator="allpages", gaplimit="max", prop="info")["pages"]
    revisions = {page["pageid"]: page["lastrevid"] for page in pages}
    ids = [*revisions, *range(10_000, 10_200 - len(revisions))]  # the rest have been deleted since
    entries = [Entry(id, f"Page {id}", datetime.now(UTC), revision=revisions.get(id, 0)) for id in ids]
    publish(stage, [Row(entry, (add(f"A {entry.id}"),), guesses=(guess("B"),)) for entry in entries])
    reviewer.install()
    requests = []
    reviewer.page.on("request", lambda request: "api.php" in request.url and requests.append(request))
    reviewer.open()
    reviewer.page.wait_for_load_state("networkidle")
    expect(reviewer.page.locator(".catscout-panel")).to_have_count(200)
    assert len(requests) <= 10
