"""What editors do to the control pages themselves: move, delete, break and revert them."""

import shutil

from testwiki.person import Person

from catscout.review.controls.reading import live_blocklist
from catscout.settings import load_settings
from catscout.wiki.live import LiveWiki, connect
from stage import REPORT

BLOCKLIST = f"{REPORT}/Blocklist"
REJECTED = f"{REPORT}/Rejected"
STOP = f"{REPORT}/Stop"


def test_the_blocklist_outlasts_moves_damage_and_deletion(stage):
    admin = stage.admin
    stage.create("Cod")
    stage.run()
    name = stage.rows()["Cod"][0]

    def is_blocked(said=""):
        assert said in stage.run()
        return name not in stage.rows().get("Cod", [])

    admin.save(BLOCKLIST, f"* {name.upper()} - too broad ~~~~")
    assert is_blocked()
    admin.move(BLOCKLIST, "Project:Blocked", noredirect=1)
    admin.move("Project:Blocked", "Project:Never")
    shutil.rmtree(stage.folder / "state")
    assert is_blocked()
    settings = load_settings(stage.config)
    wiki = LiveWiki(connect(settings.wiki))
    without_a_bot = live_blocklist(settings, wiki)
    assert without_a_bot.blocked([name, "Other"], wiki.facts) == {name}

    admin.save("Project:Never", "<!-- open")
    assert is_blocked("cannot be read whole (unclosed-comment)")
    admin.save("Project:Never", "#REDIRECT [[Cod]]")
    assert is_blocked("cannot be read whole (redirect)")
    admin.do("delete", title="Project:Never")
    assert is_blocked("cannot be read whole (deleted)")
    assert live_blocklist(settings, wiki, without_a_bot).blocked([name], wiki.facts) == {name}
    admin.save(BLOCKLIST, "<!-- Nothing for now. -->")
    assert not is_blocked()


def test_a_blocked_category_stays_blocked_when_it_is_renamed(stage):
    stage.create("Cod")
    stage.run()
    first, second = stage.rows()["Cod"][:2]
    stage.admin.save(BLOCKLIST, f"* {first}\n* {second}")
    stage.run()
    stage.admin.move(f"Category:{first}", "Category:With redirect")
    stage.admin.move(f"Category:{second}", "Category:Without", noredirect=1)
    for _ in ("with the state", "without it"):
        stage.create("Ling")
        assert "not understood" not in stage.run()
        assert not any(name in stage.report() for name in (first, second, "With redirect", ":Without"))
        shutil.rmtree(stage.folder / "state")


def test_the_report_and_the_shutoff_page_are_followed_to_their_new_titles(stage):
    admin = stage.admin
    moved = "Project:Suggestions"
    stage.create("Cod")
    stage.run()
    admin.save(STOP, "Stop.")
    admin.move(REPORT, moved, movesubpages=1, noredirect=1)
    stage.create("Ling")
    assert "Suggestions/Stop is not blank" in stage.run()
    admin.save(f"{moved}/Stop", "")
    admin.move(f"{moved}/Stop", "Project:Halt")
    stage.run()
    assert (set(stage.rows(moved)), stage.report()) == ({"Cod", "Ling"}, "")
    for title, text in (("Project:Halt", "<!-- open\nStop."), (STOP, "Stop."), (STOP, "#REDIRECT [[Cod]]")):
        admin.save(title, text)
        assert "shut off" in stage.run()
        admin.save(title, "")


def test_reverting_a_logged_out_edit_brings_everything_back(stage):
    stage.configure(controls={"hold_back_after": 2})
    stage.create("A", "B", "C")
    stage.run()
    before = stage.rows()
    name = before["A"][0]
    stage.admin.save(REJECTED, "== Rejected ==")
    lines = "".join(f"\n* {title} | {' | '.join(before[title])}" for title in "AB")
    vandalism = Person(stage.wiki.api, None).do("edit", title=REJECTED, appendtext=lines)
    stage.run()
    assert (list(stage.rows()), stage.status()["held_back"]) == (["C"], [])
    stage.admin.do("edit", title=REJECTED, undo=vandalism["newrevid"])
    stage.run()
    assert (stage.rows(), stage.status()["rejected"]) == (before, 0)

    stage.append(REJECTED, f"\n* A | {name}\n* B | {name}")
    stage.run()
    assert stage.status()["held_back"] == []
    Person(stage.wiki.api, "Editor").do("edit", title=REJECTED, appendtext=f"\n* [[c]]: {name.upper()}.")
    stage.append(REJECTED, "\n* Nowhere | Rivers\n* A | No such thing")
    said = stage.run()
    assert stage.status()["held_back"] == [name]
    assert all(words in said for words in ("(no-page): '* Nowhere | Rivers'", "(no-category): '* A | No such thing'"))
    stage.admin.do("delete", title=REJECTED)
    assert "cannot be read whole (deleted)" in stage.run()
    assert stage.status()["rejected"] == 3


def test_the_counts_and_the_report_follow_the_last_decision(stage):
    stage.create("Cod")
    stage.run()
    names = stage.rows()["Cod"]
    links = " ".join(f"[[Category:{name}]]" for name in names)
    line = f"* [[:Cod]] {links.replace('[[', '[[:')}"

    def standing():
        stage.run()
        status = stage.status()
        return status["accepted"] / len(names), status["rejected"] / len(names), stage.rows().get("Cod")

    stage.append("Cod", links)
    assert standing() == (1, 0, None)
    stage.create("Cod")
    assert standing() == (0, 0, names)
    stage.admin.save(REJECTED, line)
    stage.append("Cod", links)
    assert standing() == (1, 0, None)
    stage.create("Cod")
    assert standing() == (0, 1, None)
    stage.admin.save(REJECTED, "")
    assert standing() == (0, 0, names)
    stage.append("Cod", links)
    stage.admin.save(REJECTED, line)
    assert standing() == (0, 1, None)
