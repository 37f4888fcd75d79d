"""check, status, retraining, and the files for Toolforge."""

import shlex
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from jobs_cli import cli as toolforge
from testwiki.proxy import FAULTS

from catscout.cli import main
from catscout.errors import DumpError
from catscout.model.versions import current_version
from catscout.operation.runner import Runner
from catscout.pages.dump import write_dump
from catscout.pages.wikitext import split_categories
from catscout.service.openapi import describe_service
from catscout.settings import load_settings
from catscout.training.published import newest_dump
from stage import REPORT

ROOT = Path(__file__).parents[2]


def failures(said):
    return {line.split()[1]: line for line in said.splitlines() if line.startswith("FAILED")}


def test_check_passes_a_good_setup_and_says_how_to_mend_a_bad_one(stage, monkeypatch):
    said = stage.command("check")
    assert "skipped" not in said
    assert "name it in feed.deletion_templates" in said
    assert not any(request.is_edit for request in stage.proxy.requests)
    stage.admin.do("protect", title=REPORT, protections="create=sysop")
    stage.wiki.sql("""UPDATE bot_passwords SET bp_grants = '["basic"]'""")
    stage.admin.save(f"{REPORT}/Stop", "Stop")
    stage.configure(model="nowhere", wiki={"contact": None})
    found = failures(stage.command("check", status=1))
    remedies = {"contact": "set wiki.contact", "model": "catscout train", "rights": "Special:BotPasswords"}
    remedies |= {"controls": "is not blank", "report": "name another page"}
    assert found.keys() == remedies.keys()
    assert all(remedy in found[name] for name, remedy in remedies.items())
    monkeypatch.setenv("CATSCOUT_PASSWORD", "w" * 32)
    assert "Special:BotPasswords" in failures(stage.command("check", status=1))["login"]
    stage.configure(wiki={"api": f"{stage.wiki.url}/wrong/api.php"})
    assert "Special:Version" in failures(stage.command("check", status=1))["connection"]


def test_check_tests_that_the_report_is_no_index_and_that_subjects_exist(stage):
    stage.create("Cod")
    stage.run()
    assert "the report is no-index" in stage.command("check")
    stage.wiki.configure("$wgExemptFromUserRobotsControl = [ NS_USER ];")
    stage.configure(report={"subjects": [{"page": "Project:Fish", "category": "No such fish"}]})
    assert failures(stage.command("check", status=1)).keys() == {"indexing", "subjects"}


def test_status_before_and_after_a_run(stage):
    assert (stage.status()["position"], stage.status()["pages"]) == (None, 0)
    stage.create("Cod")
    stage.run()
    status = stage.status()
    assert (status["pages"], status["rows"], status["last_error"]) == (1, 1, None)
    assert status["lag_seconds"] < 600
    assert status["position"] in stage.command("status")


def test_a_model_of_this_wiki_gets_no_warning(stage):
    assert stage.run().count("trained on another wiki") == 1
    write_dump(stage.folder / "own.xml", replace(stage.sample.site, name="entest"), stage.sample.pages[:150])
    CliRunner().invoke(main, ["train", str(stage.folder / "own.xml"), "--model", str(stage.folder / "own")])
    stage.configure(model="own")
    assert "another wiki" not in stage.run()


def test_training_takes_the_wikis_own_aliases_and_does_without(stage, monkeypatch):
    pages = [replace(page, text=page.text.replace("[[Category:", "[[Shelf:")) for page in stage.sample.pages[:100]]
    write_dump(stage.folder / "own.xml", replace(stage.sample.site, name="entest"), pages)
    stage.wiki.configure("$wgNamespaceAliases['Shelf'] = NS_CATEGORY;")
    stage.configure(model="own")
    monkeypatch.chdir(stage.folder)
    assert CliRunner().invoke(main, ["train", "own.xml", "--method", "frequent"]).exit_code == 0
    stage.proxy.choose = lambda request: FAULTS["503"]
    assert "links to a category" in CliRunner().invoke(main, ["train", "own.xml", "--method", "frequent"]).output


def publish(folder, date, site, pages, complete=True):
    parts = folder / date / "xml/bzip2"
    parts.mkdir(parents=True)
    write_dump(parts / "part1.xml.bz2", site, pages[:300])
    write_dump(parts / "part2.xml.bz2", site, pages[300:])
    if complete:
        (parts / "SHA256SUMS").write_text("0a  part1.xml.bz2\n0b  part2.xml.bz2\n")


def test_retraining_switches_unless_clearly_worse_and_a_running_bot_notices(stage, model_folder):
    site, pages, dumps = stage.sample.site, stage.sample.pages, stage.folder / "dumps"
    model = shutil.copytree(model_folder, stage.folder / "model")
    stage.configure(model="model", retrain={"dumps": "dumps"})
    stage.create("Cod")
    runner, first = Runner(load_settings(stage.config), stage.folder), current_version(model)
    with runner.started():
        runner.once()
        name = stage.rows()["Cod"][0]
        stage.admin.save("Category:Renamed", "")
        renamed = [replace(page, text=page.text.replace(f":{name}]]", ":Renamed]]")) for page in pages]
        publish(dumps, "2025-01-01", site, renamed)
        publish(dumps, "2025-02-01", site, [], complete=False)
        stage.command("retrain")
        second = current_version(model)
        runner.once()
    assert first != second
    assert "Renamed" in stage.rows()["Cod"]

    def garble(page):
        return replace(page, text=split_categories(page.text, site)[1] + f"[[Category:Group {page.id * 7919 % 31}]]")

    publish(dumps, "2025-03-01", site, list(map(garble, pages[:350])))
    assert "the old model stays" in stage.command("retrain", status=1)
    assert current_version(model) == second
    stage.command("retrain", "--back")
    assert current_version(model) == first


def test_the_older_layout_of_dumps(tmp_path):
    with pytest.raises(DumpError, match="no complete dump"):
        newest_dump(tmp_path)
    for date, listed in (("20250101", "pages-articles.xml.bz2"), ("20250120", "stub-articles.xml.gz")):
        (tmp_path / date).mkdir()
        (tmp_path / date / f"xxwiki-{date}-pages-articles.xml.bz2").touch()
        (tmp_path / date / f"xxwiki-{date}-sha1sums.txt").write_text(f"0a  xxwiki-{date}-{listed}\n")
    assert newest_dump(tmp_path).parts == [tmp_path / "20250101/xxwiki-20250101-pages-articles.xml.bz2"]


def test_toolforges_own_parser_takes_the_jobs_and_ours_their_commands():
    procfile = dict(line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())
    for job in yaml.safe_load((ROOT / "jobs.yaml").read_text()):
        arguments = toolforge.arg_parser(["run", *toolforge._job_to_arg_parser_args(job)])
        assert toolforge.get_api_payload(arguments)["cmd"] in procfile
        assert job.get("health-check-script", "alive") in procfile
    for line in procfile.values():
        program, command, *arguments = shlex.split(line.replace("$PORT", "8000"))
        assert program == "catscout"
        assert not main.commands[command].make_context(command, arguments).params.get("arguments")
    template = yaml.safe_load((ROOT / "service.template").read_text())
    assert template["health-check-path"] in describe_service(has_wiki=True)["paths"]
    assert procfile["web"].startswith("catscout serve")


@pytest.mark.parametrize("command", ["run", "suggest", "train"])
def test_a_lone_h_asks_for_help(command):
    assert CliRunner().invoke(main, [command, "-h"]).output.startswith(f"Usage: main {command}")
