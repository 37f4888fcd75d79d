"""`catscout serve` with a model and no wiki, through real HTTP."""

import json
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event
from urllib.parse import urlsplit

import psutil
import pytest
import requests
from click.testing import CliRunner
from tenacity import Retrying, retry_if_not_result, stop_after_delay, wait_fixed
from testwiki.service import serving

from catscout import train
from catscout.cli import main
from catscout.demo.sample import sample_wiki
from catscout.pages.dump import write_dump
from catscout.service.bodies import MAX_BODY_BYTES

until = Retrying(retry=retry_if_not_result(bool), stop=stop_after_delay(60), wait=wait_fixed(0.1))


@pytest.fixture(scope="module")
def service(sample_model, tmp_path_factory):
    log = tmp_path_factory.mktemp("service") / "log"
    with serving(log, "--model", sample_model("en")) as service:
        yield service
    assert "Traceback" not in log.read_text()


def post(service, path="/suggest", **request):
    return requests.post(service.url + path, timeout=120, **request)


def as_request(page):
    return {"title": page.title, "text": page.text}


def connect(service):
    return socket.create_connection(("127.0.0.1", urlsplit(service.url).port), timeout=60)


def test_it_answers_as_suggest_does_alone_together_and_in_a_batch(service, sample, model_folder, tmp_path):
    pages = sample.new_pages
    files = [tmp_path / f"{page.title}.txt" for page in pages]
    for page, file in zip(pages, files, strict=True):
        file.write_text(page.text, encoding="utf-8")
    options = ["--model", str(model_folder), "--format", "jsonl", "--top", "10"]
    lines = CliRunner().invoke(main, ["suggest", *options, *map(str, files)]).stdout.splitlines()
    expected = list(map(json.loads, lines))
    lines = CliRunner().invoke(main, ["suggest", *options, "--guesses", *map(str, files)]).stdout.splitlines()
    with_guesses = list(map(json.loads, lines))
    assert with_guesses != expected
    assert any(candidate["suggested"] for candidate in expected[0]["candidates"])

    assert post(service, json=as_request(pages[0])).json() == expected[0]
    with ThreadPoolExecutor(8) as clients:
        assert list(clients.map(lambda page: post(service, json=as_request(page)).json(), pages)) == expected
    assert post(service, "/suggest-batch", json={"pages": list(map(as_request, pages))}).json() == {"pages": expected}

    mixed = [as_request(page) | {"guesses": guesses} for page in pages for guesses in (True, False)]
    answers = post(service, "/suggest-batch", json={"pages": mixed}).json()["pages"]
    assert (answers[::2], answers[1::2]) == (with_guesses, expected)

    from_notepad = as_request(pages[0]) | {"text": pages[0].text.replace("\n", "\r\n")}
    assert post(service, data=json.dumps(from_notepad).encode("utf-8-sig")).json() == expected[0]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "not JSON"),
        (b"title=Cod", 400, "not JSON"),
        (b'{"title": "Cod", "text": "\xff"}', 400, "UTF-8"),
        (rb'{"title": "Cod", "text": "\ud800"}', 400, "not JSON"),
        (b"[" * 100_000, 422, "Expected `object`"),
        (b'{"text": "A fish."}', 422, "required field `title`"),
        (b'{"title": "Cod", "txt": "A fish."}', 422, "unknown field `txt`"),
        (b'{"title": "Cod", "text": 7}', 422, "$.text"),
        (b'{"title": "Cod"}', 422, "knows no wiki"),
    ],
    ids=range(9),
)
def test_malformed_input_gets_its_cause(service, body, status, cause):
    answer = post(service, data=body)
    assert (answer.status_code, cause in answer.json()["error"]) == (status, True), answer.text


def test_a_body_past_the_limit_is_refused_unread_and_the_largest_page_is_not(service):
    with connect(service) as client:
        client.sendall(
            b"POST /suggest HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % (MAX_BODY_BYTES + 1)
        )
        assert client.recv(100).startswith(b"HTTP/1.1 413")
    assert post(service, data=(b" " * 2**20 for _ in range(9))).status_code == 413  # with no length stated
    assert post(service, json={"title": "Треска", "text": "щ" * 2**20}).status_code == 200


def test_headers_cannot_grow_without_end(service):
    with connect(service) as client:
        client.sendall(b"GET /health HTTP/1.1\r\nHost: localhost\r\nX-Long: " + b"a" * 2**15)
        assert client.recv(100).startswith(b"HTTP/1.1 400")


def test_a_stalled_upload_holds_up_no_one_and_no_text_is_logged(service):
    with connect(service) as stalled:
        stalled.sendall(b'POST /suggest HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"title": "Hush')
        assert post(service, json={"title": "Hush", "text": "Hush"}).ok
    assert post(service, json={"title": "Hush", "Hush": "Hush"}).status_code == 422
    assert "Hush" not in service.log.read_text()


def test_only_its_own_names_and_pages_are_answered(service):
    page = {"title": "Cod", "text": "A fish."}
    for host, status in {"localhost:1": 200, "other.example": 400, "localhost.other.example": 400, "[": 400}.items():
        assert post(service, json=page, headers={"Host": host}).status_code == status
    assert requests.get(f"{service.url}/health", headers={"Host": "other.example"}, timeout=60).status_code == 400
    for origin, status in {service.url: 200, "https://other.example": 403, "null": 403}.items():
        answer = post(service, json=page, headers={"Origin": origin})
        assert (answer.status_code, "access-control-allow-origin" in answer.headers) == (status, False)


@pytest.mark.parametrize("option", ["--allow-host=a..b", "--allow-host=*.example", "--host=a..b", "--host=localhost:1"])
def test_what_is_no_host_name_is_refused_before_anything_starts(option):
    result = CliRunner().invoke(main, ["serve", "--model=nowhere", option], catch_exceptions=False)
    assert "is not one host's name" in result.output


def test_a_model_that_may_be_private_is_not_served_to_others(model_folder, tmp_path):
    options = ["--model", model_folder, "--allow-host", "catscout.example"]
    with pytest.raises(RuntimeError, match="cannot tell whether"), serving(tmp_path / "log", *options):
        pass
    with serving(tmp_path / "log", *options, "--protected") as service:
        assert post(service, json={"title": "", "text": ""}, headers={"Host": "catscout.example"}).ok


def test_a_new_model_is_taken_up_without_a_dropped_request_and_a_damaged_one_is_not(model_folder, tmp_path):
    folder = shutil.copytree(model_folder, tmp_path / "model")
    small = sample_wiki(articles=60)
    write_dump(tmp_path / "small.xml", small.site, small.pages)
    enough = Event()

    def keep_asking():
        statuses = set()
        while not enough.wait(0.02):
            statuses.add(post(service, json=as_request(small.new_pages[0])).status_code)
        return statuses

    with serving(tmp_path / "log", "--model", folder) as service, ThreadPoolExecutor() as clients:
        asking = clients.submit(keep_asking)
        try:
            new = train([tmp_path / "small.xml"], folder, method="frequent").model.version
            until(lambda: requests.get(f"{service.url}/health", timeout=60).json()["model"] == new)
            (folder / "current").write_text("{")
            until(lambda: "The old model stays in use" in service.log.read_text())
        finally:
            enough.set()
        assert asking.result() == {200}


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_service(model_folder, tmp_path, number):
    with serving(tmp_path / "log", "--model", model_folder, "--jobs=2") as service:
        first = psutil.Process(service.pid)
        until(first.children)
        processes = [first, *first.children()]
        assert post(service, json={"title": "Cod", "text": "A fish."}).ok
        first.send_signal(number)
        until(lambda: all(map(has_ended, processes)))
    assert "Traceback" not in service.log.read_text()


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_schemathesis_finds_nothing(service, tmp_path):
    program = Path(sys.executable).with_name("schemathesis")
    options = ["--checks=all", "--max-examples=15", "--seed=1", "--suppress-health-check=all"]
    done = subprocess.run([program, "run", f"{service.url}/openapi.json", *options], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()
