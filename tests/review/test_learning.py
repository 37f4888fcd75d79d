"""What editors do between trainings counts in the next run."""

import shutil

from catscout.review.queue import learning
from catscout.review.state.store import Store

NEW = "Windmills"
MILLS = ["Asker", "Brede", "Corve", "Dunmow", "Elsing", "Friston"]


def mill(place, category=None):
    text = (
        f"'''{place} windmill''' is a tower windmill at {place}. It has four sails, a fantail and two pairs of"
        " millstones, and ground corn until the miller retired. Of all windmills it has the best kept cap."
    )
    return f"{text}\n\n[[Category:{category}]]" if category else text


def build_mills(stage):
    stage.admin.save(f"Category:{NEW}", "Mills that the wind drives.")
    for place in MILLS:
        stage.admin.save(f"{place} windmill", mill(place))
    stage.run()
    for place in MILLS:
        stage.admin.save(f"{place} windmill", mill(place, NEW))


def offered(stage, place):
    """For a new page."""
    stage.admin.save(f"{place} windmill", mill(place))
    stage.run()
    return stage.rows().get(f"{place} windmill", [])


def named_mills(stage):
    why = str([row["suggestions"] + row["guesses"] for row in stage.data().values()])
    return {place for place in MILLS if place in why}


def test_a_category_made_yesterday_is_offered_today_until_its_pages_leave(stage):
    admin = stage.admin
    build_mills(stage)
    stage.run()
    assert offered(stage, "Gransden") == [NEW]
    assert named_mills(stage)

    admin.move(f"Category:{NEW}", "Category:Tower windmills")
    stage.run()
    assert stage.rows()["Gransden windmill"] == ["Tower windmills"]

    deleted, moved, tagged, *reverted = MILLS
    admin.do("delete", title=f"{deleted} windmill")
    admin.move(f"{moved} windmill", f"Draft:{moved} windmill")
    stage.append(f"{tagged} windmill", "{{Delete}}")
    for place in reverted:
        admin.save(f"{place} windmill", mill(place))
    assert offered(stage, "Holgate") == []
    assert not stage.rows()


def test_the_evidence_is_read_again_for_a_new_model_and_a_lost_state(stage):
    build_mills(stage)
    stage.run()
    shutil.rmtree(stage.folder / "state")
    stage.configure(feed={"first_run_days": 0})
    stage.run()
    assert offered(stage, "Gransden") == [NEW]

    store = Store(stage.folder / "state")
    state = store.load()
    state.learned_for = "an earlier version"
    store.save(state)
    (store.folder / "recent.json").write_text("damaged")
    assert offered(stage, "Holgate") == [NEW]


def test_a_page_is_not_named_before_its_own_turn(stage):
    stage.admin.save(f"Category:{NEW}", "Mills that the wind drives.")
    stage.admin.save("Gransden windmill", mill("Gransden"))
    stage.wiki.sql("UPDATE revision SET rev_timestamp = strftime('%Y%m%d%H%M%S', 'now', '-1 hour')")
    for place in MILLS:
        stage.admin.save(f"{place} windmill", mill(place, NEW))
    stage.configure(feed={"wait_minutes": 15})
    stage.run()
    assert NEW in stage.report()
    assert not named_mills(stage)


def test_the_queue_keeps_only_the_newest_titles(stage, monkeypatch):
    monkeypatch.setattr(learning, "MOST_UNLEARNED", 2)
    stage.create("A", "B", "C", "Talk:C")
    stage.append("A", " More.")
    stage.run()
    learned = (stage.folder / "state/recent.json").read_text()
    assert [title for title in "ABC" if f'"title":"{title}"' in learned] == ["A", "C"]
