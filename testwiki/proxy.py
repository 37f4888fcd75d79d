"""Stands between the bot and the wiki, notes each request, and does to it what real networks and servers do."""

import json
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass(frozen=True)
class Request:
    parameters: dict[str, str]
    headers: dict[str, str]
    time: float

    @property
    def is_edit(self) -> bool:
        return self.parameters.get("action") == "edit"


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes
    headers: tuple[tuple[str, str], ...] = ()
    cut_at: int | None = None  # the connection closes after so many bytes of the body


Forward = Callable[[], Reply]
Fault = Callable[[Forward], Reply | None]  # None closes the connection without a word


def _api_error(code: str, info: str, *headers: tuple[str, str]) -> Fault:
    return lambda forward: Reply(200, json.dumps({"error": {"code": code, "info": info}}).encode(), headers)


def _after_commit(reply: Reply | None) -> Fault:
    return lambda forward: forward() and reply


def _cut(forward: Forward) -> Reply:
    reply = forward()
    return Reply(reply.status, reply.body, reply.headers, len(reply.body) // 2)


def _truncated(forward: Forward) -> Reply:
    reply = forward()
    return Reply(reply.status, reply.body[: len(reply.body) // 2], reply.headers)


def stall(seconds: float) -> Fault:
    """The request reaches the wiki after its sender has given up."""

    def fault(forward: Forward) -> Reply:
        time.sleep(seconds)
        return forward()

    return fault


FAULTS: dict[str, Fault] = {
    "dropped": lambda forward: None,
    "cut": _cut,
    "truncated": _truncated,
    "500": lambda forward: Reply(500, b"Internal Server Error"),
    "503": lambda forward: Reply(503, b"<html>Service Unavailable</html>"),
    "403": lambda forward: Reply(403, b"<html>Forbidden</html>"),
    "429": lambda forward: Reply(429, b"Too many requests", (("Retry-After", "1"),)),
    "html": lambda forward: Reply(200, b"<!DOCTYPE html><title>Maintenance</title>", (("Content-Type", "text/html"),)),
    "maxlag": _api_error("maxlag", "Waiting for a database server: 7 seconds lagged.", ("Retry-After", "1")),
    "reply lost": _after_commit(None),
    "503 after commit": _after_commit(Reply(503, b"<html>Service Unavailable</html>")),
}


class Proxy:
    def __init__(self, wiki_api: str) -> None:
        self.requests: list[Request] = []
        self.choose: Callable[[Request], Fault | None] = lambda request: None
        self._wiki = urlsplit(wiki_api).netloc
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        self.api = f"http://127.0.0.1:{self._server.server_port}/api.php"

    def once(self, fault: Fault, when: Callable[[Request], bool] = lambda request: True) -> list[Request]:
        """Applies a fault to the first request that `when` picks, and puts that request in the list returned."""
        hit: list[Request] = []

        def choose(request: Request) -> Fault | None:
            if hit or not when(request):
                return None
            hit.append(request)
            return fault

        self.choose = choose
        return hit

    @contextmanager
    def serving(self) -> Iterator[Proxy]:
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        with self._server:
            try:
                yield self
            finally:
                self._server.shutdown()

    def answer(self, method: str, path: str, headers: dict[str, str], body: bytes) -> Reply | None:
        def forward() -> Reply:
            connection = HTTPConnection(self._wiki, timeout=120)
            connection.request(method, path, body, headers | {"Accept-Encoding": "identity"})
            with connection.getresponse() as response:
                kept = tuple(pair for pair in response.getheaders() if pair[0].lower() not in _PER_CONNECTION)
                return Reply(response.status, response.read(), kept)

        request = Request(dict(parse_qsl(body.decode() or urlsplit(path).query)), headers, time.monotonic())
        self.requests.append(request)
        fault = self.choose(request)
        return fault(forward) if fault else forward()


_PER_CONNECTION = {"content-length", "connection", "transfer-encoding"}


def _handler(proxy: Proxy) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            with suppress(OSError):  # either side may have gone
                length = int(self.headers.get("Content-Length", 0))
                body = self.rfile.read(length)
                reply = proxy.answer(self.command, self.path, dict(self.headers), body) if len(body) == length else None
                if reply:
                    self.send_response_only(reply.status)
                    for name, value in (*reply.headers, ("Content-Length", str(len(reply.body)))):
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(reply.body[: reply.cut_at])

        do_GET = do_POST

    return Handler
