"""The community's controls and its feedback."""

import re
import shutil
from datetime import timedelta

from catscout.review.state.store import Store
from stage import REPORT, in_both_languages


def backdate_rejections(stage, **age):
    store = Store(stage.folder / "state")
    state = store.load()
    for rejection in state.rejections.standing:
        rejection.written -= timedelta(**age)
    store.save(state)


def test_the_shutoff_page_is_obeyed_before_each_write(stage):
    stage.configure(talk={"enabled": True})
    stage.create("Cod", "Ling")

    def shut_off_after(forward):
        reply = forward()
        stage.admin.save(f"{REPORT}/Stop", "Stop, please.")
        return reply

    stage.proxy.once(shut_off_after, lambda request: request.parameters.get("title", "").endswith(":Cod"))
    assert "shut off" in stage.run()
    assert "shut off" in stage.run()
    assert (stage.posts("Cod"), stage.posts("Ling")) == (1, 0)
    assert "shut off" in stage.status()["last_error"]["message"]
    stage.admin.save(f"{REPORT}/Stop", "<!-- Write here to stop the bot. -->")
    stage.run()
    assert (stage.posts("Cod"), stage.posts("Ling")) == (1, 1)


@in_both_languages
def test_the_blocklist_applies_to_rows_that_are_there_already(stage):
    stage.create("Cod")
    stage.run()
    name = stage.rows()["Cod"][0]
    stage.append(f"Category:{name}", "[[Category:Middle]]")
    stage.admin.save("Category:Middle", "[[Category:Top]] [[Category:Middle]]")
    typed = name[0].lower() + name[1:].replace(" ", "_")
    for line in (f"* [[:Category:{name}]] too broad", typed, f"* *{name[-4:]}", "* tree: [[:Category:Top]]"):
        stage.admin.save(f"{REPORT}/Blocklist", f"== Ours ==\n* [[unclosed\n{line}")
        assert "not understood (unclear): '* [[unclosed'" in stage.run()
        assert name not in stage.rows().get("Cod", []), line
    stage.admin.save(f"{REPORT}/Blocklist", f"* Top\n<!--\n* {name}\n-->")
    stage.run()
    assert name in stage.rows()["Cod"]


def test_a_rejection_by_hand_is_counted_and_never_undone(stage):
    stage.create("Cod", "Ling")
    stage.run()
    first, *others = names = stage.rows()["Cod"]
    lines = [f"* [[cod]]: [[:Category:{first}]], no. ~~~~", *(f"Cod | {name}" for name in others)]
    stage.admin.save(f"{REPORT}/Rejected", "\n".join(lines))
    stage.append("Ling", "".join(f"[[Category:{name}]]" for name in names))
    stage.run()
    assert "[[:Cod]]" not in stage.report()
    assert re.search(r"\b50(&nbsp;)?%", stage.report())
    assert [stage.status()[key] for key in ("accepted", "rejected", "acceptance_rate")] == [len(names), len(names), 0.5]

    shutil.rmtree(stage.folder / "state")
    stage.run()
    assert not set(names) & set(stage.rows().get("Cod", []))
    backdate_rejections(stage, days=15)
    stage.admin.save(f"{REPORT}/Rejected", "")
    stage.admin.move("Cod", "Atlantic cod")
    stage.run()
    assert not set(names) & set(stage.rows().get("Atlantic cod", []))


def test_a_category_that_editors_keep_rejecting_is_held_back(stage):
    stage.configure(controls={"hold_back_after": 2, "trusted_editors": "admin"})
    stage.create("A", "B", "C")
    stage.run()
    name = stage.rows()["A"][0]
    stage.admin.save(f"{REPORT}/Rejected", f"* A | {name}\n* Never offered | {name}")
    stage.run()
    assert name in stage.rows()["C"]
    stage.append(f"{REPORT}/Rejected", f"\n* B | {name}")
    stage.create("D")
    stage.run()
    assert not any(name in names for names in stage.rows().values())
    assert stage.status()["held_back"] == [name]


def test_a_change_to_a_category_on_the_wiki_counts_at_once(stage):
    stage.create("Cod")
    stage.run()
    name = stage.rows()["Cod"][0]
    stage.append(f"Category:{name}", "__HIDDENCAT__")
    stage.create("Ling")
    stage.run()
    assert name not in stage.rows().get("Ling", [])


def test_the_wiki_cannot_point_the_bot_at_another_page(stage):
    stage.create("Cod")
    stage.admin.save(REPORT, "#REDIRECT [[Cod]]")
    assert "it is a redirect" in stage.run(status=1)
    stage.admin.save(REPORT, "{{nobots}}")
    assert "{{nobots}}" in stage.run(status=1)
    assert not stage.edits()


def test_a_forged_row_brings_no_talk_post(stage):
    stage.create("Old")
    stage.run()
    stage.wiki.sql("DELETE FROM recentchanges")
    stage.wiki.sql("DELETE FROM logging")  # now only the report says that the page is new
    shutil.rmtree(stage.folder / "state")
    stage.configure(talk={"enabled": True})
    stage.run()
    assert (list(stage.rows()), stage.posts("Old")) == (["Old"], 0)
