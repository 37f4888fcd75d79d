"""How rows come, change and go."""

import time

import pytest

from catscout.languages.messages import Messages
from catscout.review.publish.section import BEGIN, END, NOTE_CELL
from stage import REPORT, in_both_languages, pages_read


def links(names):
    return "".join(f"\n[[Category:{name}]]" for name in names)


@in_both_languages
def test_rows_follow_what_happens_to_their_pages(stage):
    stage.create("Accepted", "Deleted", "Redirected", "Moved", "Drafted", "Rewritten", "Tagged", "Untouched")
    stage.run()
    before = stage.rows()
    stage.append("Accepted", links(before["Accepted"]))
    stage.admin.do("delete", title="Deleted")
    stage.admin.save("Redirected", "#REDIRECT [[Untouched]]")
    stage.admin.move("Moved", "Elsewhere")
    stage.admin.move("Drafted", "Draft:Drafted")
    stage.create("Rewritten", kind=2)
    stage.append("Tagged", "{{db-attack}}")
    stage.proxy.requests.clear()
    stage.run()
    rows = stage.rows()
    assert set(rows) == {"Elsewhere", "Rewritten", "Untouched"}
    assert not any(title in stage.report() for title in before.keys() - rows.keys() - {"Accepted"})  # now a precedent
    assert rows["Rewritten"] != before["Rewritten"]
    read = [page for request in stage.proxy.requests for page in pages_read(request)]
    assert "Untouched" not in read
    assert len([page for page in read if page.isdecimal()]) == 2  # only those that learning did not get are read by id
    assert stage.status()["accepted"] == len(before["Accepted"])
    stage.admin.do("undelete", title="Deleted")
    stage.create("Tagged")
    stage.run()
    assert {"Deleted", "Tagged"} <= set(stage.rows())


@pytest.mark.parametrize("suppress", ["no", "yes"])
def test_a_hidden_revision_takes_its_row_with_it_at_once(stage, suppress):
    stage.create("Attack", "Fine")
    stage.run()
    stage.configure(feed={"wait_minutes": 15})
    first = stage.append("Attack", "\nCleaned.")["oldrevid"]
    stage.admin.do("revisiondelete", type="revision", ids=first, hide="content", suppress=suppress)
    stage.run()
    assert "Attack" not in stage.report()
    assert "Fine" in stage.rows()


def test_uncategorised_pages_come_first_and_no_page_text_is_quoted(stage):
    stage.configure(threshold="rcut")  # which has something for a page with categories too
    partly = stage.sample.new_pages[1]
    stage.create("Bare", after="\nZorblax is a fool.")
    stage.admin.save(partly.title, partly.text + links(["Zorblax is a fool"]))
    stage.run()
    assert list(stage.rows()) == ["Bare", partly.title]
    assert "zorblax" not in stage.report().lower()


def test_editors_words_survive_every_update(stage):
    stage.admin.save(REPORT, "Our own introduction.")
    stage.create("Cod")
    stage.run()
    text = stage.report().replace("\n|}", "\nI will ask the author.\n|}").replace(END, f"A stray remark.\n{END}")
    stage.admin.save(REPORT, f"{text}\n== Talk ==\nA thread below.")
    stage.run()
    assert len(stage.edits()) == 1
    stage.create("Ling")
    stage.run()
    cod_row = stage.report().partition("[[:Cod]]")[2].partition("|}")[0]
    assert "I will ask the author." in cod_row.partition(NOTE_CELL)[2]
    stage.admin.do("delete", title="Cod")
    stage.run()
    report = stage.report()
    assert report.startswith(f"Our own introduction.\n\n{BEGIN}")
    assert report.endswith("\n== Talk ==\nA thread below.")
    assert [report.count(words) for words in ("I will ask the author.", "A stray remark.", "[[:Cod]]")] == [1, 1, 0]


def test_a_blanked_report_comes_back(stage):
    stage.create("Cod")
    stage.run()
    stage.admin.save(REPORT, "")
    stage.run()
    assert "Cod" in stage.rows()


def test_a_long_report_continues_on_subpages_and_rows_stay_put(stage):
    stage.configure(report={"rows_per_page": 2})
    stage.create("A", "B", "C")
    stage.run()
    first, second = set(stage.rows()), set(stage.rows(f"{REPORT}/2"))
    assert (len(first), first | second) == (2, {"A", "B", "C"})
    assert "Category suggestions/2|2]]" in stage.report()
    warning = Messages(stage.sample.site.language)("report-intro", days=14)
    assert all(words in stage.report(f"{REPORT}/2") for words in (warning, "/Stop]", "/Blocklist]", "/Rejected]"))
    stage.create("D")
    stage.run()
    assert (set(stage.rows()), set(stage.rows(f"{REPORT}/2"))) == (first, second | {"D"})
    assert len(stage.edits()) == 3
    for title in first:
        stage.admin.do("delete", title=title)
    stage.run()
    assert (set(stage.rows()), stage.rows(f"{REPORT}/2")) == (second | {"D"}, {})
    assert Messages(stage.sample.site.language)("report-empty") not in stage.report(f"{REPORT}/2")


def test_rows_expire_and_count_as_ignored(stage):
    stage.create("Cod")
    stage.run()
    offered = len(stage.rows()["Cod"])
    stage.configure(report={"days": 1 / 86_400})
    time.sleep(2)
    stage.run()
    assert "[[:Cod]]" not in stage.report()
    assert stage.status()["ignored"] == offered


def test_a_subject_has_its_own_report(stage):
    stage.create("Cod")
    stage.create("Other", kind=2)
    stage.run()
    own = next(name for name in stage.rows()["Cod"] if name not in stage.rows()["Other"])
    stage.append(f"Category:{own}", links(["Middle"]))
    stage.admin.save("Category:Middle", links(["Top", own]))
    stage.configure(report={"subjects": [{"page": "Project:Subject/New", "category": "Category:top"}]})
    stage.run()
    assert set(stage.rows("Project:Subject/New")) == {"Cod"}


def test_the_operator_rewords_a_message(stage):
    stage.create("Cod")
    stage.configure(language="de", messages={"column-page": "Lemma", "report-intro": "Für $days Tage. ~~~~"})
    stage.run()
    assert all(words in stage.report() for words in ("| Lemma", "Für 14 Tage.", "| Datum"))
    assert "Nothing new" in stage.run()
    stage.configure(messages={"colum-date": "Tag"})
    assert "'colum-date'; the nearest valid one is 'column-date'" in stage.run(status=1)


def test_guesses_stay_out_of_talk_posts_and_run_out_when_rejected(stage, monkeypatch):
    def guesses(title):
        return [guess["add"] for guess in stage.data().get(title, {"guesses": []})["guesses"]]

    monkeypatch.setattr("catscout.suggestions.scout._LEAST_GUESS", 0)  # the sample leaves little in doubt
    monkeypatch.setattr("catscout.suggestions.scout._LEAST_LIKELY_GUESS", 0)
    misfit = stage.sample.new_pages[-1]
    stage.configure(talk={"enabled": True})
    stage.admin.save("Misfit", misfit.text)
    stage.create("Cod")
    stage.run()
    first, *others = guesses("Misfit")
    assert 0 < len(others) < 5
    assert (stage.posts("Misfit"), bool(guesses("Cod")), stage.data("Talk:Cod")["Cod"]["guesses"]) == (0, True, [])
    stage.admin.save(f"{REPORT}/Rejected", f"* Misfit | {first}")
    stage.append("Misfit", "<!-- scored again -->")
    stage.run()
    assert guesses("Misfit") == others
    stage.append("Misfit", links(others[:1]))
    stage.run()
    status = stage.status()
    assert [status[key] for key in ("guesses_accepted", "guesses_rejected", "acceptance_rate")] == [1, 1, None]
    assert "Misfit" not in stage.data()
