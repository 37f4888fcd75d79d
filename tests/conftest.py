"""The fixtures that give a test a real MediaWiki, fresh each time, with the sample wiki's categories on it."""

import os
import shutil
from contextlib import ExitStack
from functools import cache

import pytest
from filelock import FileLock
from testwiki.person import Person
from testwiki.proxy import Proxy
from testwiki.server import BOT_LOGIN, MediaWiki
from testwiki.software import Unavailable, find_software
from testwiki.template import template_wiki
lazy from playwright.sync_api import sync_playwright

from catscout.demo.sample import sample_wiki
from catscout.pages.dump import write_dump
from catscout.training.train import train
from stage import Stage

IMPORTED_ARTICLES = 60  # importing is slow, and the model has seen them all anyway
_sample_in = cache(sample_wiki)


def _sample(language):
    return _sample_in(language if language in ("en", "de") else "en")


@pytest.fixture(scope="session")
def unavailable():
    """Ends a test that lacks something it needs."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Builds a folder once for all of xdist's workers."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def get(name, build):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / f"{name}.built").exists():
                shutil.rmtree(shared / name, ignore_errors=True)
                (shared / name).mkdir()
                build(shared / name)
                (shared / f"{name}.built").touch()
        return shared / name

    return get


@pytest.fixture
def language():
    """Of the wiki. One that the sample is not written in gets the English sample."""
    return "en"


@pytest.fixture
def sample(language):
    return _sample(language)


@pytest.fixture(scope="session")
def sample_model(once):
    """Gives the folder of a model of the sample wiki, in a language. It is shared: copy it to change it."""

    def get(language):
        sample = _sample(language)

        def build(folder):
            write_dump(folder / "sample.xml", sample.site, sample.pages)
            train([folder / "sample.xml"], folder / "model", jobs=1)

        return once(f"model-{sample.site.language}", build) / "model"

    return get


@pytest.fixture
def model_folder(sample_model, language):
    return sample_model(language)


@pytest.fixture(scope="module")
def browser(unavailable):
    """For one module at a time: while Playwright runs, no other test can start an event loop."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        unavailable("There is no chromium on PATH. Install it, or set CHROMIUM to a Chromium or Chrome program.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def servers(tmp_path_factory, unavailable):
    try:
        find_software()
    except Unavailable as error:
        unavailable(str(error))

    @cache
    def serve(language):
        scratch = tmp_path_factory.mktemp("served")
        _write_pages(scratch / "pages.xml", _sample(language))
        template = template_wiki(language, scratch / "pages.xml")
        folder = shutil.copytree(template, scratch / language)
        return stack.enter_context(MediaWiki(folder).serving()), template

    with ExitStack() as stack:
        yield serve


def _write_pages(path, sample):
    articles = [page for page in sample.pages if page.namespace == 0 and page.redirect is None]
    left_out = {page.title for page in articles[IMPORTED_ARTICLES:]}
    write_dump(path, sample.site, [page for page in sample.pages if not {page.title, page.redirect} & left_out])


@pytest.fixture
def wiki(servers, language, monkeypatch):
    server, template = servers(language)
    server.configure("")
    server.wait()  # until the last test's requests have ended
    shutil.copytree(template / "data", server.folder / "data", dirs_exist_ok=True)
    monkeypatch.setattr("catscout.wiki.api.FIRST_PAUSE", 0.01)
    return server


@pytest.fixture
def admin(wiki):
    return Person(wiki.api)


@pytest.fixture
def proxy(wiki):
    with Proxy(wiki.api).serving() as proxy:
        yield proxy


@pytest.fixture
def stage(wiki, admin, proxy, sample, model_folder, tmp_path, monkeypatch, caplog):
    for name, value in BOT_LOGIN.items():
        monkeypatch.setenv(name, value)
    return Stage(wiki, admin, proxy, sample, model_folder, tmp_path, caplog)
