"""Turns away requests for other host names and from other sites' pages."""

from collections.abc import Collection
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from catscout.service.errors import Refusal, error_response

_DEFAULT_PORTS = {"http": 80, "https": 443}


class Gate:
    """A hostile page can point a name of its own at this machine (DNS rebinding), and can post without CORS."""

    def __init__(self, app: ASGIApp, hosts: Collection[str], origins: Collection[str]) -> None:
        self._app = app
        self._hosts = hosts
        self._origins = origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._objection(scope) if scope["type"] == "http" else None
        answer = error_response(refusal) if refusal else self._app
        await answer(scope, receive, send)

    def _objection(self, scope: Scope) -> Refusal | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        name = host_name(host)
        # Kubernetes probes a container at its address, which no one can know beforehand.
        is_probe = scope["path"] == "/health" and name == scope["server"][0]
        if name not in self._hosts and not is_probe:
            return Refusal(HTTPStatus.BAD_REQUEST, "the service does not answer to this host name; see service.hosts")
        origin = headers.get("origin")
        if origin is not None and origin not in self._origins and origin.partition("://")[2] != host:
            return Refusal(HTTPStatus.FORBIDDEN, "pages from other sites than the wiki may not use this service")
        return None


def host_name(host: str) -> str:
    """Of a Host header or an address, without the port and as DNS spells it. Empty if it is neither."""
    try:
        parts = urlsplit(host if "://" in host else f"//{host}")
        name = (parts.hostname or "").removesuffix(".").encode("idna").decode()
    except ValueError:
        return ""
    return "" if "@" in parts.netloc else name


def origin_of(url: str) -> str:
    """As a browser sends it."""
    parts = urlsplit(url)
    host = parts.netloc.lower().removesuffix(f":{_DEFAULT_PORTS.get(parts.scheme)}")
    return f"{parts.scheme}://{host.encode('idna').decode()}"
