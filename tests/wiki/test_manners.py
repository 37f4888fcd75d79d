"""How the bot behaves towards the wiki, and among pywikibot's conventions."""

import json
import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from testwiki.proxy import Proxy
from testwiki.server import BOT_LOGIN

from catscout.pages.wikitext import split_categories
from stage import REPORT

PRIVATE = "$wgGroupPermissions['*']['read'] = false;"


def execute(folder, program, *arguments):
    """With no login in the environment, and a home folder that has no pywikibot settings."""
    environment = {name: value for name, value in os.environ.items() if name not in BOT_LOGIN} | {"HOME": str(folder)}
    command = [Path(sys.executable).with_name(program), *arguments]
    done = subprocess.run(
        command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    return done.returncode, done.stdout + done.stderr


def test_fifty_new_pages_take_few_reads(stage):
    texts = [
        split_categories(page.text, stage.sample.site)[1]
        for page in stage.sample.pages
        if page.namespace == 0 and not page.redirect
    ]
    for number, text in enumerate(texts[-70:]):
        if number == 20:
            stage.run()
            stage.proxy.requests.clear()
        stage.admin.save(f"New {number}", text)
    stage.run()
    requests = stage.proxy.requests
    assert len(stage.rows()) > 50
    assert [request.is_edit for request in requests] == [False] * (len(requests) - 1) + [True]
    assert len(requests) <= 17  # with the login and the edit
    for request in requests:
        assert request.headers["user-agent"].startswith("catscout/")
        assert "(operator@example.org)" in request.headers["user-agent"]
        assert request.parameters["maxlag"] == "5"


def test_edits_are_throttled_and_guarded(stage):
    stage.configure(wiki={"edit_seconds": 1}, talk={"enabled": True})
    stage.admin.save(REPORT, "Hello.")
    stage.create("Cod", "Ling")
    stage.run()
    edits = [request for request in stage.proxy.requests if request.is_edit]
    assert all(later.time - earlier.time > 0.9 for earlier, later in pairwise(edits))
    guards = [edit.parameters.keys() & {"baserevid", "nocreate", "createonly"} for edit in edits]
    assert guards == [{"baserevid", "nocreate"}, *[{"createonly"}] * 3]  # the report; its help page and two posts


def test_a_contact_stays_text_and_is_required_for_editing(stage):
    stage.configure(wiki={"contact": "Jörg {x}\r\nX-Evil: 1"})
    stage.run()
    assert "X-Evil" not in stage.proxy.requests[0].headers
    stage.configure(wiki={"contact": None})
    assert "set wiki.contact" in stage.run(status=1)


def test_a_private_wiki(stage, monkeypatch):
    stage.create("Cod")
    stage.wiki.configure(PRIVATE)
    assert "| [[:Cod]]" in stage.run("--dry-run")
    stage.run("-prefixindex:Cod")
    assert "Cod" in stage.rows()
    assert "Cod" in stage.command("suggest", "Cod")
    monkeypatch.delenv("CATSCOUT_PASSWORD")
    assert "needs a login: set CATSCOUT_USER" in stage.run("--dry-run", status=1)


def test_generators_give_articles_unless_other_pages_are_asked_for(stage):
    stage.create("Cod", "User:Editor/Cod", after="[[Category:Catch]]")

    def listed(*arguments):
        said = stage.command("suggest", "--format", "jsonl", *arguments)
        return [json.loads(line)["title"] for line in said.splitlines() if line.startswith("{")]

    assert listed("-cat:Catch") == ["Cod"]
    assert listed("-cat:Catch", "-ns:2") == listed("-page:User:Editor/Cod") == ["User:Editor/Cod"]


def test_no_other_wiki_is_contacted(stage):
    with Proxy(stage.wiki.api).serving() as other:
        stage.wiki.sql("INSERT INTO interwiki VALUES ('other', ?, ?, '', 1, 0)", f"{other.api}?$1", other.api)
        stage.create("Cod", after="[[other:Cod]] {{other:Box}} [[Category:other:Fish]]")
        stage.run("-page:other:Cod")
        stage.proxy.once(lambda forward: type(forward())(301, b"", (("Location", other.api),)))
        assert f"points to {other.api}" in stage.run(status=1)
    assert not other.requests


@pytest.mark.parametrize(
    ("option", "message"), [("-cat", "lacks its value"), ("-nonsense", "knows no option"), ("-lang:de", "named twice")]
)
def test_bad_pywikibot_options_get_a_message_and_no_prompt(stage, option, message):
    assert message in stage.run(option, status=1)


def test_there_is_no_default_wiki(tmp_path):
    (tmp_path / "config.yaml").write_text("wiki:\n  retries: 0\n")
    code = "from catscout.settings import WikiSettings; from catscout.wiki.live import connect; connect(WikiSettings())"
    assert "no wiki is named" in execute(tmp_path, "python", "-c", code)[1]  # connect() sends nothing


def test_from_user_config_with_its_password_file_and_as_pwb_catscout(stage):
    stage.create("Cod")
    stage.configure(wiki={"api": None})
    (stage.folder / "user-config.py").write_text(
        f"family_files['ours'] = family_files['second'] = '{stage.proxy.api}'\nfamily = mylang = 'second'\n"
        "usernames['ours']['ours'] = 'CatBot'\npassword_file = 'user-password.cfg'\n"
    )
    (stage.folder / "user-password.cfg").write_text(
        f"('CatBot', BotPassword('test', '{BOT_LOGIN['CATSCOUT_PASSWORD']}'))"
    )
    status, said = execute(stage.folder, "pwb", "catscout", "-simulate")
    assert (status, "| [[:Cod]]" in said, stage.edits()) == (0, True, []), said
    assert not (stage.folder / "state").exists()
    elsewhere = stage.folder / "elsewhere"
    elsewhere.mkdir()
    status, said = execute(elsewhere, "catscout", "run", "--config", stage.config, "-family:ours", "-lang:ours")
    assert (status, list(stage.rows())) == (0, ["Cod"]), said
    assert {path.name for path in elsewhere.iterdir()} <= {".pywikibot"}  # which importing pywikibot makes


def test_oauth_from_user_config_signs_each_request(stage):
    """The test wiki lacks the OAuth extension, so this ends at its refusal."""
    host = stage.proxy.api.split("/")[2]
    (stage.folder / "user-config.py").write_text(f"authenticate['{host}'] = ('key', 'secret1', 'token', 'secret2')")
    status, said = execute(stage.folder, "catscout", "run")
    assert (status, "assertuserfailed" in said, "secret" in said) == (1, True, False), said
    assert all('oauth_consumer_key="key"' in request.headers["Authorization"] for request in stage.proxy.requests)
