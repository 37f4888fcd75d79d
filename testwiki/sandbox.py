"""`make sandbox`: a local wiki holding the sample or a dump, with the bot at work on its newest pages."""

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

from catscout.demo.sample import sample_wiki
from catscout.errors import CatscoutError
from catscout.operation.script import script_for
from catscout.pages.dump import Dump, write_dump
from catscout.pages.page import MAIN, Page
from catscout.pages.site import SiteInfo
from catscout.pages.wikitext import split_categories
from testwiki.person import Person
from testwiki.server import BOT_LOGIN, PASSWORD, MediaWiki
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
    newest = set(sorted(page.id for page in dump if page.namespace == MAIN and page.redirect is None)[::-1][:count])
    new = [replace(page, text=split_categories(page.text, dump.site)[1]) for page in dump if page.id in newest]
    return dump.site, (page for page in dump if page.id not in newest and page.content_model == "wikitext"), new


def _build(folder: Path, port: int, site: SiteInfo, pages: Iterable[Page]) -> MediaWiki:
    if folder.exists() and not (folder / _MARK).exists():
        raise click.ClickException(f"{folder} exists and is not a sandbox; name another with --folder")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    (folder / _MARK).touch()
    click.echo("Installing MediaWiki and importing the pages...", err=True)
    wiki = MediaWiki(folder / "wiki", port)
    wiki.install(site.language)
    write_dump(folder / "pages.xml", replace(site, name=f"{site.language}test"), pages)
    wiki.load(folder / "pages.xml")
    return wiki


def _work(wiki: MediaWiki, folder: Path, new: list[Page]) -> None:
    config, admin = folder / "config.yaml", Person(wiki.api)
    config.write_text(
        f"wiki:\n  api: {wiki.api}\n  contact: sandbox@example.org\nmodel: model\ndry_run: false\n"
        f"feed:\n  wait_minutes: 0\n  poll_seconds: 10\nreport:\n  page: {REPORT}\n"
    )
    for page in new:
        admin.save(page.title, page.text)
    script, source = script_for(config)
    admin.save(script, source)
    admin.save("User:Editor/common.js", f"importScript('{script}');")
    _catscout("train", folder / "pages.xml", "--model", folder / "model")
    _catscout("run", "--config", config)
    click.echo(
        f"\nThe report: {wiki.url}/index.php?title={quote(REPORT.replace(' ', '_'), safe=':/')}\n"
        f"Log in as Editor (or Admin) with the password {PASSWORD} to review, or to create pages.\n"
        f"For dry runs: catscout run --config {config} --dry-run\n"
        "The bot is watching. Ctrl-C stops it and the wiki."
    )
    _catscout("run", "--config", config, "--follow")


def _catscout(*arguments: object) -> None:
    command = [sys.executable, "-m", "catscout", *map(str, arguments)]
    subprocess.run(command, env=os.environ | BOT_LOGIN, check=True)


if __name__ == "__main__":
    main()
