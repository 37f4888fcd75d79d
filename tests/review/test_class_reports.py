"""Classes in the bot: a report of their own, and a tie to a category."""

import shutil

from click.testing import CliRunner

from catscout.cli import main

FEED = "Project:Our subject/New pages"
TIED = "Fish species"


def test_a_class_feeds_its_own_report_and_the_review_queue(stage, model_folder):
    sample = stage.sample
    shutil.copytree(model_folder, stage.folder / "model")
    kind = sample.truth[sample.new_pages[5].title][0]
    examples = [page.title for page in sample.pages if page.namespace == 0 and f":{kind}]]" in page.text][:10]
    (stage.folder / "ours.txt").write_text("\n".join(examples))
    stage.configure(model="model", report={"classes": {"ours": FEED}})
    assert "has no class 'ours'" in stage.run(status=1)
    stage.admin.save(f"Category:{TIED}", "")
    build = ["class", "build", str(stage.folder / "ours.txt"), "--config", str(stage.config), "--tie", TIED]
    built = CliRunner().invoke(main, build)
    assert built.exit_code == 0, built.output
    stage.admin.do("delete", title=f"Category:{TIED}")

    stage.create("Member", kind=4)
    stage.create("Stranger")
    stage.run()
    assert list(stage.rows(FEED)) == ["Member"]
    assert TIED not in stage.rows()["Member"]  # it has neither a page nor members

    stage.admin.save(f"Category:{TIED}", "")
    stage.create("Second", kind=4)
    stage.run()
    assert TIED in stage.rows()["Second"]
    stage.append("Second", "".join(f"[[Category:{name}]]" for name in stage.rows()["Second"]))
    stage.run()
    assert "[[:Second]]" not in stage.report()
    assert "[[:Second]]" in stage.report(FEED)
