"""What Wikimedia asks of a bot: a contact, Retry-After, reads marked as reads, and care under OAuth."""

import json
from email.utils import formatdate
from time import time
from types import SimpleNamespace

import pytest
from testwiki.person import Person
from testwiki.proxy import FAULTS, Reply

from catscout.errors import SettingsError
from catscout.settings import WikiSettings
from catscout.wiki.contact import policy_contact
from catscout.wiki.errors import Busy
from catscout.wiki.live import connect
from catscout.wiki.pywikibot_setup import READ_PROMISE, load_pywikibot
from catscout.wiki.replies import retry_after

API = "https://de.wiki.example/w/api.php"
USER_PAGES = "https://de.wiki.example/w/index.php?title="


@pytest.mark.parametrize(
    ("given", "account", "sent"),
    [
        ("you@example.org", "CatBot", "you@example.org"),
        ("https://example.org/bot", None, "https://example.org/bot"),
        ("(wikipedia:de; User:Name)", None, "wikipedia:de; User:Name"),
        ("User:CatBot", None, f"{USER_PAGES}User:CatBot"),
        ("[[Benutzer:Jörg B|ich]]", None, f"{USER_PAGES}Benutzer:J%C3%B6rg_B"),
        (None, "Cat Bot", f"{USER_PAGES}User:Cat_Bot"),
        ("Ann", "CatBot", f"Ann; {USER_PAGES}User:CatBot"),
    ],
)
def test_a_contact_is_put_into_an_accepted_form(given, account, sent):
    assert policy_contact(given, account, API) == sent


@pytest.mark.parametrize("given", [None, "Ann", "CatBot@catscout", "no contact given"])
def test_only_a_wiki_on_this_machine_goes_without_a_contact(given):
    with pytest.raises(SettingsError, match=r"set wiki\.contact"):
        policy_contact(given, None, API)
    assert policy_contact(given, None, "http://127.0.0.1:8080/api.php") == given


def test_every_form_of_retry_after():
    def read(header):
        return retry_after(SimpleNamespace(headers={"retry-after": header}))

    headers = ["20.5", " 7 ", ".5", "9" * 400, "-3", "nan", "soon", ""]
    assert list(map(read, headers)) == [20.5, 7, 0.5, 86_400, 0, 0, 0, 0]
    assert 50 < read(formatdate(time() + 60, usegmt=True)) <= 60


def test_retry_after_holds_for_whatever_is_asked_next(proxy):
    api = connect(WikiSettings(api=proxy.api, retries=0))
    proxy.once(lambda forward: Reply(429, b"", (("Retry-After", "0.5"),)))
    with pytest.raises(Busy):
        api.step({"meta": "siteinfo"})
    api.step({"meta": "userinfo"})
    assert proxy.requests[1].time - proxy.requests[0].time >= 0.5


def test_reads_and_nothing_else_are_marked_as_reads(stage):
    stage.create("Cod")
    stage.run("-prefixindex:Cod")
    marked = {(request.parameters["action"], READ_PROMISE in request.headers) for request in stage.proxy.requests}
    assert marked - {("paraminfo", True)} == {("query", True), ("login", False), ("edit", False)}


@pytest.fixture
def oauth(stage, monkeypatch):
    """The test wiki lacks the OAuth extension. As that does, the proxy gives all signed requests one session."""
    host = stage.proxy.api.split("/")[2]
    monkeypatch.setitem(load_pywikibot(None).config.authenticate, host, ("key", "secret1", "token", "secret2"))
    session = "; ".join(map("=".join, Person(stage.wiki.api, "CatBot").session.cookies.items()))
    answer = stage.proxy.answer

    def as_the_bot(method, path, headers, body):
        assert headers["Authorization"].startswith("OAuth")
        return answer(method, path, headers | {"Cookie": session}, body)

    monkeypatch.setattr(stage.proxy, "answer", as_the_bot)


@pytest.mark.parametrize("reply_is_lost", [False, True])
def test_under_oauth_nothing_is_saved_past_a_warning(stage, oauth, reply_is_lost):
    stage.create("Cod")
    stage.wiki.add_filter("true", "warn")
    if reply_is_lost:
        stage.proxy.once(FAULTS["reply lost"], lambda request: request.is_edit)
    stage.run(status=1)
    assert "filter-warnings.txt" in stage.run(status=1)
    assert stage.edits() == []

    stage.remove_filter()
    (stage.folder / "state/filter-warnings.txt").write_text("")
    nonce = {"code": "mwoauth-invalid-authorization", "info": "The headers are not valid: Nonce already used: abc"}
    refusal = Reply(200, json.dumps({"error": nonce}).encode())
    hit = stage.proxy.once(lambda forward: refusal, lambda request: request.is_edit)
    stage.run()
    assert hit
    assert "Cod" in stage.rows()


def test_a_warning_whose_reply_is_lost_is_not_passed_with_a_bot_password(stage):
    stage.create("Cod")
    stage.wiki.add_filter("true", "warn")
    stage.proxy.once(FAULTS["reply lost"], lambda request: request.is_edit)
    assert "abusefilter-warning" in stage.run(status=1)
    assert stage.edits() == []
