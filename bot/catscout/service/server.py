"""Starts the service: decides who may reach it, opens the wiki and the model, and listens."""

import logging
import socket
import sys
from pathlib import Path

import uvicorn

from catscout.errors import CatscoutError
from catscout.service.app import make_app
from catscout.service.gate import host_name
from catscout.service.processes import serve_in_processes
from catscout.service.scoring import Scorer
from catscout.settings import Settings
from catscout.support.signals import stoppable
from catscout.wiki.contact import is_local
lazy from catscout.service.wiki import open_wiki

log = logging.getLogger(__name__)

_LOOPBACK_NAMES = {"localhost", "127.0.0.1", "::1"}
_EVERY_ADDRESS = {"0.0.0.0", "::", ""}
_SHUTDOWN_SECONDS = 10  # Toolforge leaves 15 after SIGTERM
_BACKLOG = 1024
# NumPy gives up the interpreter's lock hundreds of times for a page. Beside a thread that reads a huge one, each would
# cost Python's usual 5 ms to get it back.
_SWITCH_SECONDS = 0.0002


def run_service(settings: Settings, folder: Path | None, host: str, port: int, jobs: int = 1) -> None:
    """`folder` is that of the settings file. Without one, no wiki is looked for."""
    hosts = _host_names(settings, host)
    is_exposed = not all(is_local(_url(name, port)) for name in (host, *hosts))
    with stoppable(status=0):
        wiki = open_wiki(settings, folder) if folder else None
        if wiki and jobs > 1:
            raise CatscoutError("--jobs needs a service without a wiki, which each process would ask everything again")
        scorer = Scorer(settings, wiki, is_exposed)
        scorer.scout.warm_up()
        app = make_app(scorer, wiki, hosts, settings.service.url)
        options = uvicorn.Config(
            app,
            http="h11",  # the quicker parsers set no limit on the size of a request's headers
            ws="none",
            access_log=False,
            log_config=None,
            proxy_headers=False,
            server_header=False,
            backlog=_BACKLOG,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        sys.setswitchinterval(_SWITCH_SECONDS)
        with _listen(host, port) as listener:
            log.info("Listening on %s/", _url(host, listener.getsockname()[1]))
            if host in _EVERY_ADDRESS and hosts == _LOOPBACK_NAMES:
                log.warning("Only requests for localhost are answered. Name other hosts with --allow-host.")
            serve_in_processes(options, listener, jobs)


def _host_names(settings: Settings, host: str) -> set[str]:
    given = [*settings.service.hosts, *filter(None, [settings.service.url])]
    if host not in _EVERY_ADDRESS:
        given.append(_bracketed(host))
    for name in given:
        if not host_name(name) or "*" in name:
            raise CatscoutError(f"{name!r} is not one host's name, such as catscout.example.org")
    return _LOOPBACK_NAMES | set(map(host_name, given))


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise CatscoutError(f"cannot listen on {_url(host, port)}: {error.strerror}") from None


def _url(host: str, port: int) -> str:
    return f"http://{_bracketed(host)}:{port}"


def _bracketed(host: str) -> str:
    """As an IPv6 address stands in a URL."""
    return f"[{host}]" if ":" in host else host
