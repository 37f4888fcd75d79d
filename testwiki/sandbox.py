"""`make sandbox`: a local wiki holding the sample or a dump, with the bot and the service at work on it."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import click
import yaml

from catscout.demo.sample import sample_wiki
from catscout.errors import CatscoutError
from catscout.operation.script import script_for
from catscout.pages.dump import Dump, write_dump
from catscout.pages.page import MAIN, Page
from catscout.pages.site import SiteInfo
from catscout.pages.wikitext import split_categories
from testwiki.person import Person
from testwiki.server import BOT_LOGIN, PASSWORD, MediaWiki, database_name
from testwiki.service import serving
from testwiki.software import Unavailable

REPORT = "User:CatBot/Category suggestions"
_MARK = "made-by-catscout"


@click.command(help=__doc__)
@click.option("--dump", type=Path, metavar="FILE", help="In place of the sample wiki.")
@click.option("--new-pages", default=30, show_default=True, help="How many of the dump's articles are created anew.")
@click.option("--folder", type=Path, default="sandbox", show_default=True)
@click.option("--port", default=0, help="[default: any free one]")
def main(dump: Path | None, new_pages: int, folder: Path, port: int) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the server is stopped too
    try:
        site, old, new = _split(Dump(dump), new_pages) if dump else _sample()
        wiki = _build(folder, port, site, old)
        with wiki.serving(workers=2):
            _work(wiki, folder, new)
    except (CatscoutError, Unavailable, OSError, RuntimeError, subprocess.CalledProcessError) as error:
        raise click.ClickException(str(error)) from error


def _sample() -> tuple[SiteInfo, Iterable[Page], list[Page]]:
    sample = sample_wiki()
    return sample.site, sample.pages, sample.new_pages


def _split(dump: Dump, count: int) -> tuple[SiteInfo, Iterable[Page], list[Page]]:
    """The newest articles are kept back, and lose their categories."""
    article_ids = sorted(page.id for page in dump if page.namespace == MAIN and page.redirect is None)
    newest = set(article_ids[::-1][:count])
    new = [replace(page, text=split_categories(page.text, dump.site)[1]) for page in dump if page.id in newest]
    old = (page for page in dump if page.id not in newest and page.content_model == "wikitext")
    return dump.site, old, new


def _build(folder: Path, port: int, site: SiteInfo, pages: Iterable[Page]) -> MediaWiki:
    if folder.exists() and not (folder / _MARK).exists():
        raise click.ClickException(f"{folder} exists and is not a sandbox; name another with --folder")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    (folder / _MARK).touch()
    click.echo("Installing MediaWiki and importing the pages...", err=True)
    wiki = MediaWiki(folder / "wiki", port)
    wiki.install(site.language)
    write_dump(folder / "pages.xml", replace(site, name=database_name(site.language)), pages)
    wiki.load(folder / "pages.xml")
    return wiki


def _work(wiki: MediaWiki, folder: Path, new: list[Page]) -> None:
    config = folder / "config.yaml"
    settings: dict[str, object] = {
        "wiki": {"api": wiki.api, "contact": "sandbox@example.org"},
        "model": "model",
        "dry_run": False,
        "feed": {"wait_minutes": 0, "poll_seconds": 10},
        "report": {"page": REPORT},
    }
    config.write_text(yaml.safe_dump(settings, sort_keys=False))
    admin = Person(wiki.api)
    for page in new:
        admin.save(page.title, page.text)
    _catscout("train", folder / "pages.xml", "--model", folder / "model")
    with serving(folder / "service.log", "--config", config) as service:
        config.write_text(yaml.safe_dump(settings | {"service": {"url": service.url}}, sort_keys=False))
        script, source = script_for(config)
        admin.save(script, source)
        for user in ("Editor", "Admin"):
            admin.save(f"User:{user}/common.js", f"importScript('{script}');")
        _catscout("run", "--config", config)
        click.echo(
            f"\nThe report: {wiki.url}/index.php?title={quote(REPORT.replace(' ', '_'), safe=':/')}\n"
            f"The service: {service.url}/\n"
            f"Log in as Editor (or Admin) with the password {PASSWORD} to review, or to create pages.\n"
            'Articles and the edit box then have a button, "Suggest categories".\n'
            f"For dry runs: catscout run --config {config} --dry-run\n"
            "The bot is watching. Ctrl-C stops it, the service and the wiki."
        )
        _catscout("run", "--config", config, "--follow")


def _catscout(*arguments: object) -> None:
    command = [sys.executable, "-m", "catscout", *map(str, arguments)]
    subprocess.run(command, env=os.environ | BOT_LOGIN, check=True)


if __name__ == "__main__":
    main()
