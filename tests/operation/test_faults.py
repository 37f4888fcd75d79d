"""After each fault the bot recovers by itself, or stops with the cause and recovers once it is gone."""

import json
import resource
import signal
import socket
import time
from datetime import UTC, datetime, timedelta

import pytest
from tenacity import Retrying, retry_if_not_result, stop_after_delay, wait_fixed
from testwiki.proxy import FAULTS, Reply, stall
from testwiki.server import BOT_LOGIN

from catscout.review.queue.adviser import Adviser
from stage import REPORT, pages_read

until = Retrying(retry=retry_if_not_result(bool), stop=stop_after_delay(60), wait=wait_fixed(0.1))


@pytest.fixture(autouse=True)
def with_a_new_page(stage):
    stage.configure(talk={"enabled": True})
    stage.create("Cod")


def is_post(request):
    return request.is_edit and request.parameters["title"].startswith("Talk:")


def first(action):
    """Does something on the wiki just before a request gets there."""
    return lambda forward: (action(), forward())[1]


def assert_served(stage, *titles):
    assert set(stage.rows()) == set(titles)
    assert [stage.posts(title) for title in titles] == [1] * len(titles)


@pytest.mark.parametrize("name", FAULTS)
def test_a_passing_fault_on_a_read_and_on_each_kind_of_write(stage, name):
    victims = [pages_read, lambda request: request.is_edit, is_post]

    def choose(request):
        return FAULTS[name] if victims and victims[0](request) and victims.pop(0) else None

    stage.proxy.choose = choose
    assert "Talk posts made: 1" in stage.run()
    assert not victims
    assert_served(stage, "Cod")
    assert len(stage.edits()) == 2


def test_a_fault_at_any_step_of_a_run(stage):
    stage.proxy.choose = lambda request: FAULTS["reply lost"] if is_first_try(request) else None
    tried = set()

    def is_first_try(request):
        step = tuple(sorted(request.parameters))
        return step not in tried and not tried.add(step)

    stage.configure(wiki={"retries": 10})
    stage.run()
    assert_served(stage, "Cod")


@pytest.mark.parametrize(
    ("name", "cause"), [("503", "status 503"), ("html", "JSON"), ("dropped", "connection was cut")]
)
def test_a_lasting_fault_stops_the_run_with_its_cause(stage, name, cause):
    stage.proxy.choose = lambda request: FAULTS[name]
    assert cause in stage.run(status=1)
    assert len(stage.proxy.requests) == 3
    assert cause in stage.status()["last_error"]["message"]
    stage.proxy.choose = lambda request: None
    stage.run()
    assert_served(stage, "Cod")


def test_a_refused_connection(stage):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        stage.configure(wiki={"api": f"http://127.0.0.1:{closed.getsockname()[1]}/api.php"})
        assert "Connection refused" in stage.run(status=1)


def test_an_edit_that_arrives_after_its_timeout(stage):
    stage.configure(wiki={"timeout_seconds": 2, "retries": 5})
    arrived = []
    stage.proxy.once(lambda forward: arrived.append(stall(4)(forward)), is_post)
    assert "timed out" in stage.run()
    until(lambda: arrived)
    assert_served(stage, "Cod")


def test_retry_after_is_honoured(stage):
    stage.proxy.once(FAULTS["429"])
    stage.run()
    assert stage.proxy.requests[1].time - stage.proxy.requests[0].time >= 1
    stage.create("Ling")
    an_hour = Reply(429, b"", (("Retry-After", "3600"),))
    hit = stage.proxy.once(lambda forward: an_hour, pages_read)
    assert "429" in stage.run(status=1)
    assert stage.proxy.requests[-1:] == hit


@pytest.mark.parametrize("obstacle", ["read-only", "block", "protection", "warning", "filter"])
def test_the_wiki_will_not_be_edited_for_a_while(stage, obstacle):
    admin, wiki = stage.admin, stage.wiki
    stage.create("Ling")
    impose, lift, cause = {
        "read-only": (lambda: wiki.configure("$wgReadOnly = 'Upgrade';"), lambda: wiki.configure(""), "read-only"),
        "block": (lambda: admin.do("block", user="CatBot"), lambda: admin.do("unblock", user="CatBot"), "blocked"),
        "protection": (
            lambda: admin.do("protect", title=REPORT, protections="create=sysop"),
            lambda: admin.do("protect", title=REPORT, protections="create=all"),
            "protected",
        ),
        "warning": (lambda: stage.add_filter("true", "warn"), stage.remove_filter, "abusefilter-warning"),
        "filter": (lambda: stage.add_filter("true", "disallow"), stage.remove_filter, "abusefilter-disallowed"),
    }[obstacle]
    impose()
    assert cause in stage.run(status=1)
    assert stage.edits() == (["Talk:Ling", "Talk:Cod"] if obstacle == "protection" else [])
    lift()
    stage.run()
    assert_served(stage, "Cod", "Ling")


def test_a_title_that_trips_a_filter_holds_up_no_other(stage):
    stage.create("A", "B", "Rude word", "C", "D")
    stage.add_filter("added_lines contains 'Rude'", "disallow")
    assert "abusefilter-disallowed" in stage.run(status=1)
    assert_served(stage, "Cod", "A", "B", "C", "D")
    stage.create("E")
    stage.run()
    assert "E" in stage.rows()


def test_the_spam_blacklist(stage):
    stage.admin.save("MediaWiki:Spam-blacklist", r"spam\.example")
    stage.configure(messages={"talk-intro": "See https://spam.example/help"})
    assert "spamblacklist" in stage.run()
    assert (list(stage.rows()), stage.posts("Cod")) == (["Cod"], 0)


@pytest.mark.parametrize("when", [lambda request: "rcstart" in request.parameters, is_post])
def test_a_lost_login(stage, when):
    hit = stage.proxy.once(first(stage.wiki.end_sessions), when)
    stage.run()
    assert hit
    assert sum(request.parameters["action"] == "login" for request in stage.proxy.requests) == 2
    assert_served(stage, "Cod")
    assert len(stage.edits()) == 2


@pytest.mark.parametrize("editor_writes", ["creates", "rewrites", "rewrites as the bot"])
def test_a_conflict_on_the_report_loses_no_ones_words(stage, editor_writes):
    if editor_writes != "creates":
        stage.run()
        stage.create("Ling")
    person = type(stage.admin)(stage.wiki.api, "CatBot" if "bot" in editor_writes else "Editor")
    hit = stage.proxy.once(first(lambda: person.save(REPORT, "Mine.")), lambda request: request.is_edit)
    stage.run()
    assert hit
    assert stage.report().startswith("Mine.\n")
    assert "Cod" in stage.rows()


@pytest.mark.parametrize(("event", "posts"), [("created", 1), ("deleted", 0), ("moved", 0)])
def test_a_talk_page_changes_between_read_and_write(stage, event, posts):
    if event != "created":
        stage.admin.save("Talk:Cod", "Hello.")
    happen = {
        "created": lambda: stage.admin.save("Talk:Cod", "Hello."),
        "deleted": lambda: stage.admin.do("delete", title="Talk:Cod"),
        "moved": lambda: stage.admin.move("Cod", "Ling", movetalk=1),
    }[event]
    stage.proxy.once(first(happen), is_post)
    stage.run()
    assert stage.posts("Cod") == posts
    assert stage.admin.text("Talk:Cod")[:6] == {"created": "Hello.", "deleted": "", "moved": "#REDIR"}[event]
    if event == "moved":
        stage.run()
        assert_served(stage, "Ling")


def test_changes_that_arrive_late_or_share_a_timestamp(stage):
    stage.run()
    stage.create("Late", "Twin")
    earlier = (datetime.now(UTC) - timedelta(hours=2)).strftime("%Y%m%d%H%M%S")
    stage.wiki.sql("UPDATE recentchanges SET rc_timestamp = ?", earlier)
    stage.wiki.sql("UPDATE logging SET log_timestamp = ?", earlier)
    stage.run()
    assert_served(stage, "Cod", "Late", "Twin")


def test_replies_that_are_cut_into_many(stage):
    stage.create("A", "B", "C", after="<!--" + "x" * 6000 + "-->")
    stage.wiki.configure("$wgAPIMaxResultSize = 10000;")
    stage.run()
    assert any("continue" in request.parameters for request in stage.proxy.requests)
    stage.wiki.configure("")
    assert_served(stage, "Cod", "A", "B", "C")


def test_downtime_longer_than_recent_changes_are_kept(stage):
    stage.create("Deleted", "Draft:Moved")
    stage.run()
    stage.create("Meanwhile")
    stage.admin.do("delete", title="Deleted")
    stage.admin.move("Draft:Moved", "Moved")
    stage.wiki.sql("DELETE FROM recentchanges")
    stage.wiki.sql("UPDATE logging SET log_timestamp = '20210101000000'")
    path = stage.folder / "state/state.json"
    long_ago = {"read": "2020-01-01T00:00:00Z", "since": "2020-01-01T00:00:00Z"}
    path.write_text(json.dumps(json.loads(path.read_text()) | {"position": long_ago}))
    assert "come from the logs" in stage.run()
    assert_served(stage, "Cod", "Meanwhile", "Moved")


def test_a_page_that_cannot_be_read_or_scored_stops_no_other(stage, monkeypatch):
    unreadable = str(stage.admin.save("Unreadable", stage.texts[0])["pageid"])
    stage.create("Poison")
    consider = Adviser.consider
    monkeypatch.setattr(
        Adviser,
        "consider",
        lambda self, pages, withheld: consider(self, [one for one in pages if 1 / (one.title != "Poison")], withheld),
    )
    stage.proxy.choose = lambda request: FAULTS["500"] if {unreadable, "Unreadable"} & {*pages_read(request)} else None
    stage.run(status=1)
    said = stage.run(status=1)
    assert "'Unreadable' and 0 more could not be read" in said
    assert "'Poison' could not be scored" in said
    assert_served(stage, "Cod")


@pytest.mark.parametrize(
    "damage", [lambda text: text[: len(text) // 2], lambda text: text.replace('"id":', '"id":"x","":')]
)
def test_a_damaged_state_is_rebuilt_from_the_wiki(stage, damage):
    stage.run()
    stage.wiki.sql("DELETE FROM recentchanges")
    stage.wiki.sql("DELETE FROM logging")
    path = stage.folder / "state/state.json"
    path.write_text(damage(path.read_text()))
    assert "is damaged" in stage.command("status", status=1)
    assert "is damaged" in stage.run()
    assert_served(stage, "Cod")
    assert len(stage.edits()) == 2


def test_state_and_report_from_a_newer_release_or_another_wiki_are_refused(stage):
    stage.run()
    path = stage.folder / "state/state.json"
    state = path.read_text()
    for old, new, cause in (('"format":2', '"format":3', "newer catscout"), ("entest", "other", "holds the state for")):
        path.write_text(state.replace(old, new))
        assert cause in stage.run(status=1)
        assert new in path.read_text()
    path.write_text(state)
    stage.admin.save(REPORT, stage.report().replace("format=2", "format=3"))
    assert "newer catscout" in stage.run(status=1)


def test_a_full_disk(stage):
    stage.run()
    stage.create("Ling")
    state = (stage.folder / "state/state.json").read_bytes()
    bot = stage.start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)))
    said = bot.communicate()[0]
    assert (bot.returncode, "cannot save" in said, "Traceback" in said) == (1, True, False), said
    assert (stage.folder / "state/state.json").read_bytes() == state
    stage.run()
    assert_served(stage, "Cod", "Ling")


def test_following_outlasts_an_outage_keeps_a_second_copy_out_and_ends_on_sigterm(stage):
    stage.configure(feed={"poll_seconds": 0.2}, wiki={"retries": 0})
    assert "no sign of life" in stage.command("status", "--alive", "5", status=1)
    with stage.start("--follow") as bot:
        try:
            until(lambda: stage.posts("Cod"))
            assert "already running" in stage.run(status=1)
            hit = stage.proxy.once(FAULTS["503"])
            until(lambda: hit)
            stage.create("Ling")
            until(lambda: stage.posts("Ling"))
            stage.command("status", "--alive", "5")
            hit = stage.proxy.once(lambda forward: time.sleep(15))
            until(lambda: hit)
            bot.send_signal(signal.SIGTERM)
            assert bot.wait(timeout=10) == 0
        finally:
            bot.kill()
        assert bot.stdout.read().count("trained on another wiki") == 1
    assert_served(stage, "Cod", "Ling")


def test_a_kill_between_an_edit_and_its_reply(stage):
    stage.proxy.once(lambda forward: forward() and bot.kill(), is_post)
    with stage.start() as bot:
        assert bot.wait() == -signal.SIGKILL
    stage.run()
    assert_served(stage, "Cod")


def test_secrets_stay_out_of_logs_errors_state_and_pages(stage, monkeypatch):
    secret = BOT_LOGIN["CATSCOUT_PASSWORD"]
    echo = Reply(200, json.dumps({"error": {"code": "odd", "info": f"lgpassword={secret}"}}).encode())
    said = ""
    for fault, status in ((lambda forward: echo, 1), (FAULTS["dropped"], 0)):
        stage.proxy.once(fault, lambda request: request.parameters["action"] == "login")
        with stage.start("-verbose", "-debug", cwd=stage.folder) as bot:
            said += bot.communicate()[0]
        assert bot.returncode == status, said
    monkeypatch.setenv("CATSCOUT_USER", secret)
    monkeypatch.setenv("CATSCOUT_PASSWORD", "CatBot@test")
    said += stage.run(status=1)
    assert "login to" in said
    files = [path for path in stage.folder.rglob("*") if path.is_file()]
    assert {path.name for path in files} <= {"config.yaml", "state.json", "recent.json", "lock"}
    assert secret not in said + stage.report() + "".join(path.read_text() for path in files)
    assert not any(secret in str(request.headers) for request in stage.proxy.requests)


def test_a_talk_page_that_cannot_be_read_holds_up_no_other(stage):
    stage.create("Ling")
    stage.proxy.choose = lambda request: FAULTS["500"] if "Talk:Cod" in request.parameters.get("titles", "") else None
    for _ in range(2):
        assert "status 500" in stage.run(status=1)
    assert (stage.posts("Cod"), stage.posts("Ling")) == (0, 1)


def test_an_outage_that_begins_in_a_run_is_no_pages_fault(stage):
    stage.proxy.choose = lambda request: FAULTS["503"] if pages_read(request) else None
    assert "could not be read" not in stage.run(status=1)
    assert '"failures"' not in (stage.folder / "state/state.json").read_text()
