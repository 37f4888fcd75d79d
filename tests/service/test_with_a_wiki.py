"""`catscout serve` for a real wiki, and its front page in Chromium."""

from threading import Event, Thread

import pytest
import requests
from playwright.sync_api import expect
from testwiki.proxy import FAULTS, Proxy
from testwiki.service import serving

from stage import REPORT

PRIVATE = "$wgGroupPermissions['*']['read'] = false;"


@pytest.fixture
def start(stage):
    def start(**settings):
        stage.configure(service={"cache_seconds": 0} | settings)
        return serving(stage.folder / "service.log", "--config", stage.config)

    return start


def ask(service, path="/suggest", headers=None, **body):
    return requests.post(service.url + path, json=body, headers=headers, timeout=120)


def suggested(answer):
    return {candidate["category"]: candidate for candidate in answer.json()["candidates"] if candidate["suggested"]}


def test_pages_come_from_the_wiki_alone_and_its_word_counts(stage, start):
    stage.create("Cod")
    stage.admin.save("Codfish", "#REDIRECT [[Cod]]")
    with start() as service, Proxy(stage.wiki.api).serving() as other:
        first, second = suggested(ask(service, title="codfish"))
        assert ask(service, title="codfish").json()["title"] == "Cod"

        stage.wiki.sql("INSERT INTO interwiki VALUES ('other', ?, ?, '', 1, 0)", f"{other.api}?$1", other.api)
        odd = ["other:Cod", other.api, "Cod|Codfish", "Special:Random", "../Cod", "Ling", ""]
        batch = ask(service, "/suggest-batch", pages=[{"title": title} for title in ("Cod", *odd)]).json()["pages"]
        assert ["error" in entry for entry in batch] == [False] + [True] * len(odd)
        assert ask(service, title="Ling").status_code == 404
        assert not other.requests

        stage.admin.save(f"{REPORT}/Blocklist", f"* [[:Category:{first}]]")
        assert list(suggested(ask(service, title="Cod"))) == [second]
        stage.append(f"Category:{second}", "__HIDDENCAT__")
        assert not {first, second} & suggested(ask(service, title="New", text=stage.texts[0])).keys()

        for origin, allowed in {stage.wiki.url: stage.wiki.url, "https://other.example": None}.items():
            preflight = {"Origin": origin, "Access-Control-Request-Method": "POST"}
            answers = [requests.options(f"{service.url}/suggest", headers=preflight, timeout=60)]
            answers.append(ask(service, headers={"Origin": origin}, title="Ling"))
            assert [answer.headers.get("access-control-allow-origin") for answer in answers] == [allowed] * 2

        stage.proxy.choose = lambda request: FAULTS["503"]
        down = ask(service, title="Cod")
        assert (down.status_code, down.headers["Retry-After"]) == (503, "2")
    assert {request.parameters["action"] for request in stage.proxy.requests} == {"query"}


def test_reasons_name_only_pages_that_exist(stage, start):
    def named():
        candidates = suggested(ask(service, title="New", text=stage.texts[0])).values()
        reasons = ",".join(reason for candidate in candidates for reason in candidate["reasons"])
        return {page.title for page in stage.sample.pages if f" {page.title}," in f"{reasons},"}

    with serving(stage.folder / "offline.log", "--model", stage.settings["model"]) as service:
        title = min(named())
    stage.admin.save(title, "It exists.")
    with start() as service:
        assert title in named()
        stage.admin.do("delete", title=title)
        assert title not in named()


def test_a_slow_wiki_holds_up_no_one_who_does_not_need_it(stage, start):
    reached, released = Event(), Event()
    with start(cache_seconds=600) as service:
        expected = ask(service, title="New", text=stage.texts[0]).json()
        stage.proxy.once(lambda forward: reached.set() or (released.wait(60) and forward()))
        slow = Thread(target=lambda: ask(service, title="Cod"))
        slow.start()
        assert reached.wait(60)
        assert ask(service, title="New", text=stage.texts[0]).json() == expected
        assert slow.is_alive()
        released.set()
        slow.join()


def test_a_private_wiki_is_served_only_if_the_service_is_protected(stage, start):
    stage.create("Cod")
    with start() as service:
        stage.wiki.configure(PRIVATE)
        assert ask(service, title="Cod").status_code == 503
        assert ask(service, title="New", text=stage.texts[0]).status_code == 503
    with pytest.raises(RuntimeError, match="is a private wiki"), start():
        pass
    with start(protected=True) as service:
        assert suggested(ask(service, title="Cod"))


def test_the_front_page(stage, start, browser):
    stage.create("Cod")
    hostile = "X' onfocus='document.title=1' &lt"
    with start() as service, browser.new_page() as page:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(service.url)
        expect(page.locator("#intro")).to_contain_text("only the title")
        page.fill("#title", "Cod")
        page.click("#submit")
        expect(page.locator(".category").first).to_have_text(next(iter(suggested(ask(service, title="Cod")))))
        expect(page.locator(".reason").first).to_be_visible()

        page.fill("#text", f"{stage.texts[0]}[[Category:{hostile}]]")
        page.click("#submit")
        expect(page.locator("#status")).to_contain_text(f"already in: {hostile}")
        page.fill("#text", "")
        page.fill("#title", "Ling")
        page.click("#submit")
        expect(page.locator("#status")).to_contain_text("the wiki has no page")
    assert all(url.startswith(service.url) for url in asked)
