"""What a reader sees on the bot's pages, without the review script, through both of MediaWiki's parsers."""

import html
import re
import time

import requests

from stage import REPORT

STOP = f"{REPORT}/Stop"


def fetch(stage, title=REPORT, **parameters):
    return requests.get(f"{stage.wiki.url}/index.php", {"title": title, **parameters}, timeout=60).text


def words(page):
    return html.unescape(re.sub(r"""<(?:[^>"']|"[^"]*"|'[^']*')*>""", "", page))


def rendered(stage, title=REPORT, **parameters):
    return stage.admin.call(action="parse", page=title, prop="text", **parameters)["parse"]["text"]


def test_the_report_shows_that_the_bot_is_stopped_without_an_edit(stage):
    stage.create("Cod")
    stage.run()
    assert re.search(r"Last updated: \d+ \w+ 20\d\d \d\d:\d\d \(UTC\)\. The bot is switched on", words(rendered(stage)))
    transcluded = stage.admin.call(action="parse", page=REPORT, prop="templates")["parse"]["templates"]
    assert STOP in str(transcluded)  # so the wiki's job queue renews the sign even while the bot is down
    for text, stopped in {"Fixed, restarting. ~~~~": True, " Run <!-- why -->": False, "0": True, "": False}.items():
        stage.admin.save(STOP, text)
        stage.proxy.requests.clear()
        assert ("Stopped" in stage.run()) == stopped
        purged = [sent.parameters["titles"] for sent in stage.proxy.requests if sent.parameters["action"] == "purge"]
        assert purged == [REPORT]
        # Past the wiki's cache, which does not see a purge in the second in which it was filled.
        shown = words(stage.admin.call(action="parse", title=REPORT, text=stage.report())["parse"]["text"])
        assert ("The bot is stopped" in shown, "switched on" in shown) == (stopped, not stopped)
    assert stage.edits() == [REPORT]


def test_the_report_is_no_index_and_whole_under_both_parsers(stage):
    stage.create("Cod")
    stage.run()
    time.sleep(1)  # MediaWiki keeps a rendering that was made in the same second as a purge
    stage.admin.save(STOP, "Stop")
    stage.run()
    for parsoid in (0, 1):
        page = fetch(stage, useparsoid=parsoid)
        assert ("data-mw-section-id" in page) == parsoid
        assert '<meta name="robots" content="noindex' in page
        shown = words(page.partition('id="mw-content-text"')[2].partition("printfooter")[0])
        assert "The bot is stopped" in shown
        assert not re.search(r"\{\{|\}\}|\[\[:?Cod|langconvert|catscout:|\"id\"", shown)


def test_each_control_page_opens_under_its_own_instructions(stage):
    stage.create("Cod")
    stage.run()
    links = dict(re.findall(r'href="([^"]*editintro[^"]*)">(/\w+)', rendered(stage)))
    signs = {"/Stop": "To restart the bot", "/Blocklist": "* tree: [[:Category:Name]]", "/Rejected": "* [[Page]] [[:"}
    assert sorted(links.values()) == sorted(signs)
    for url, page in links.items():
        shown = words(requests.get(html.unescape(url), timeout=60).text)
        assert [name for name, sign in signs.items() if sign in shown] == [page]
    assert all(sign in words(rendered(stage, f"{REPORT}/Help")) for sign in signs.values())
    stage.admin.do("delete", title=f"{REPORT}/Help")
    assert "Nothing new" in stage.run()
    assert stage.admin.edits_by("CatBot") == [REPORT]


def test_unreadable_lines_are_quoted_as_text_unless_a_filter_objects(stage):
    stage.create("Cod")
    stage.admin.save(f"{REPORT}/Rejected", "* <b>{{Stub}} [[Category:Evil]] http://evil.example")
    stage.run()
    parsed = stage.admin.call(action="parse", page=REPORT)["parse"]
    assert "{{Stub}} [[Category:Evil]] http://evil.example" in words(parsed["text"])
    assert "The right form is: * [[" in words(parsed["text"])
    assert "Evil" not in str(parsed["categories"])
    assert not parsed["externallinks"]

    stage.append(f"{REPORT}/Rejected", "\n* Rudeword")
    stage.add_filter("user_name == 'CatBot' & added_lines contains 'Rudeword'", "disallow")
    stage.run()
    stage.run()
    assert "fully understand: 2" in stage.report()
    assert stage.wiki.sql("SELECT COUNT(*) FROM abuse_filter_log") == [(1,)]


def test_a_note_affects_only_its_own_cell(stage):
    notes = ["a <!-- b", "<nowiki>", "</nowiki>", "{{Stub|", "}}", "</div></td></tr></table>", "<includeonly>"]
    notes += ["{| \n! x", "<pre>", "[[Category:Evil]] [[a|", "]] <s>", "<!-- -->|}", '<div class="catscout-review">']
    stage.create(*(f"Page {number}" for number in range(len(notes))))
    stage.run()
    first, *rows = re.split(r'(?=\n\|- id="catscout)', stage.report())
    noted = [
        re.sub("(?m)(catscout-note.*)$", rf"\1\nNote {note}".replace("<!-- -->", "\n<!-- -->"), row)
        for row, note in zip(rows, notes, strict=True)
    ]
    stage.admin.save(REPORT, first + noted[0] + "".join(rows[1:]))
    assert rendered(stage).count('<tr id="catscout-') == len(notes)  # even before the bot's next run

    stage.admin.save(REPORT, first + "".join(noted))
    stage.run()
    for parser in ({}, {"parsoid": 1}):
        page = rendered(stage, **parser)
        table = page.partition("<table")[2].partition("</table>")[0]
        assert [table.count(part) for part in ("<tr", "<td", '<div class="catscout-review"')] == [14, 65, 13]
        assert len(re.findall(r"\bNote\b", words(table))) == len(notes)
    assert "Evil" not in stage.admin.categories(REPORT)
    assert len(stage.data()) == len(notes)
    stage.run()
    assert len(stage.edits()) == 2
