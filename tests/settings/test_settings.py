"""config.yaml as people really save it."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from catscout.cli import main
from catscout.errors import SettingsError
from catscout.settings import SAMPLE, Settings, load_settings

ROOT = Path(__file__).parents[2]
CLEAN = "wiki:\n  api: https://wiki.example/w/api.php\n  contact: jörg@example.org\n"
CLEAN += "dry_run: false\nfeed:\n  namespaces: [0]\n"


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "config.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(tmp_path / "config.yaml")

    return load


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        "\n\n" + CLEAN.replace("\n", "  \n\n"),
        CLEAN.replace("  ", "\xa0\xa0"),
        CLEAN.replace("false", "No"),
        CLEAN.replace("[0]", "0"),
        CLEAN.replace("api.php", "api.php?action=help"),
        CLEAN + "talk:\nreport:\n  page:\n",
    ],
)
def test_ways_of_saving_the_same_settings(load, saved):
    assert load(saved) == load(CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("precission: 0.8", "unknown key 'precission'; the nearest valid one is 'precision'"),
        ("feed:\n  wait-minutes: 1", "feed: unknown key 'wait-minutes'; the nearest valid one is 'wait_minutes'"),
        ("talk:\nenabled: true", "the nearest valid one is 'talk.enabled'"),
        ("wiki:\n  dry_run: false", "the nearest valid one is 'dry_run, not indented'"),
        ("precision: 80", "precision: Input should be less than 1"),
        ("precision: 0,8", "precision: Input should be a valid number"),
        ("dry_run: true\ndry_run: false", "line 2: 'dry_run' is set twice"),
        ("wiki:\n\tapi: x", "indent with spaces, not tabs"),
        ("talk: true", "talk: expected lines of the form 'key: value'"),
        ("- a list", "expected lines of the form"),
        ("feed:\n  source: generator", "none is given"),
        ("wiki:\n  api: https://de.wiki.example/wiki/Fisch", "It may be https://de.wiki.example/w/api.php"),
        ("wiki:\n  api: http://wiki.example/mw/index.php?title=Cod", "It may be http://wiki.example/mw/api.php"),
        ("wiki:\n  api: wiki.example/api.php", "must start with https://"),
        ("wiki:\n  api: https://bot:hunter2@wiki.example/api.php", "must not hold a password"),
        ("wiki:\n  password: hunter2", "set CATSCOUT_USER and CATSCOUT_PASSWORD"),
        ("model: ~nosuchuser/m", "model: there is no user nosuchuser"),
        (r'state: "a\0b"', "state: the path holds a control character"),
        (r'model: "C:\temp\new"', "without double quotes"),
        (r'model: "\U99999999"', "is not YAML"),
        (r'report: {page: "\ud800"}', "report.page"),
        ("service:\n  url: javascript:alert(1)", "must start with https://"),
        ("[" * 5000, "config.yaml"),
    ],
)
def test_mistakes_get_a_message_that_names_them(load, text, message):
    with pytest.raises(SettingsError, match=re.escape(message)) as error:
        load(text)
    assert "hunter2" not in str(error.value)


def test_the_defaults_are_safe_and_paths_start_at_the_file(load, tmp_path):
    settings = load("")
    assert (settings.dry_run, settings.talk.enabled, settings.feed.wait_minutes) == (True, False, 15)
    assert (settings.model, settings.state) == (tmp_path / "models/default", tmp_path / "state")
    assert load(SAMPLE.read_text()) == settings
    assert (ROOT / "config.yaml").read_text() == SAMPLE.read_text()


def test_init_writes_what_it_is_given_and_overwrites_nothing(tmp_path):
    path, title = tmp_path / "config.yaml", "User:Bot/It's: #1"
    arguments = ["init", "--config", str(path), "--api", "https://wiki.example/api.php", "--report", title]
    assert CliRunner().invoke(main, arguments).exit_code == 0
    assert (load_settings(path).wiki.api, load_settings(path).report.page) == ("https://wiki.example/api.php", title)
    assert "exists already" in CliRunner().invoke(main, arguments[:3]).output
    assert title in load_settings(path).report.page


def test_every_setting_is_documented():
    manual = (ROOT / "docs/settings.md").read_text()
    for name, field in Settings.model_fields.items():
        for key in [f"{name}.{key}" for key in getattr(field.annotation, "model_fields", ())] or [name]:
            assert f"`{key}`" in manual
