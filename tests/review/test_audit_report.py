"""The audit report, with mistakes planted on a real wiki."""

from dataclasses import replace

import pytest

from catscout.demo.sample import sample_wiki
from catscout.pages.dump import write_dump
from catscout.pages.wikitext import split_categories
from catscout.review.audit import backlog
from catscout.review.publish.section import NOTE_CELL
from catscout.training.train import train
from stage import REPORT

AUDIT = "User:CatBot/Category audit"
WRONG = "Operas"


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """A model's folder, and the pages that it has under the wrong category alone. Each is of another kind."""
    folder = tmp_path_factory.mktemp("audit")
    sample = sample_wiki(articles=400)
    pages = {page.title: page for page in sample.pages}
    misfiled = []
    for name in ("Volcanoes", "Songbirds", "Freshwater fish", "Trees", "Islands", "Rivers"):
        page = next(page for page in reversed(sample.pages) if not page.namespace and f":{name}]]" in page.text)
        text = split_categories(page.text, sample.site)[1]
        pages[page.title] = replace(page, text=f"{text}\n[[Category:{WRONG}]]")
        misfiled.append(pages[page.title])
    write_dump(folder / "planted.xml", sample.site, pages.values())
    train([folder / "planted.xml"], folder / "model", jobs=1)
    return folder / "model", misfiled


def removals(stage):
    rows = stage.data(AUDIT).items()
    return {title for title, row in rows if any(choice["remove"] == WRONG for choice in row["suggestions"])}


def test_findings_are_listed_while_they_hold_and_under_the_communitys_controls(stage, planted, monkeypatch):
    admin = stage.admin
    model, misfiled = planted
    mended, rejected, rewritten, tagged, deleted, kept = (page.title for page in misfiled)
    for page in misfiled:
        admin.save(page.title, page.text)
    stage.configure(model=str(model), feed={"first_run_days": 0})
    stage.run()
    assert AUDIT not in stage.edits()

    stage.configure(audit={"page": AUDIT})
    monkeypatch.setattr(backlog, "ARTICLES_PER_RUN", 400)
    stage.run()
    assert "not yet looked at every page" in stage.report(AUDIT)
    stage.run()
    assert "not yet looked at every page" not in stage.report(AUDIT)
    assert removals(stage) == {page.title for page in misfiled}
    assert stage.report(AUDIT).count("would be left without categories") >= len(misfiled)
    assert admin.categories(AUDIT) == ["Noindexed pages"]
    assert "Report edits" not in stage.run()

    before, _, after = stage.report(AUDIT).partition(f'data-title="{kept}"')
    cells, _, rest = after.partition(f"\n{NOTE_CELL}")
    noted = rest.replace("\n", "\nI will look.\n", 1)
    admin.save(AUDIT, f'{before}data-title="{kept}"{cells}\n{NOTE_CELL}{noted}')
    opera = next(page for page in stage.sample.pages if not page.namespace and f":{WRONG}]]" in page.text)
    admin.save(mended, admin.text(mended).replace(WRONG, "Volcanoes"))
    admin.save(f"{REPORT}/Rejected", f"* [[{rejected}]] [[:Category:{WRONG}]]")
    admin.save(rewritten, opera.text)
    stage.append(tagged, "{{Delete}}")
    admin.do("delete", title=deleted)
    stage.run()
    assert removals(stage) == {kept}
    assert not {rewritten, tagged, deleted} & stage.data(AUDIT).keys()
    assert deleted not in stage.report(AUDIT)
    assert "I will look." in stage.report(AUDIT)

    admin.save(f"{REPORT}/Blocklist", f"* {WRONG}\n* No such thing")
    admin.save(f"{REPORT}/Stop", "Stop.")
    assert "shut off" in stage.run()
    assert removals(stage) == {kept}
    admin.save(f"{REPORT}/Stop", "")
    stage.run()
    assert not removals(stage)
    assert "No such thing" in stage.report(AUDIT)
    assert all(title.startswith("User:CatBot/") for title in stage.edits())
