"""Turns an HTTP response from api.php into a reply, or into the kind of error that says what to do."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from catscout.wiki.errors import (
    Busy,
    Conflict,
    Filtered,
    LoggedOut,
    Overloaded,
    Refused,
    Unanswered,
    Unavailable,
    Warned,
    WikiError,
)

type Reply = dict[str, Any]

_LONGEST_RETRY_AFTER = 86_400  # seconds
_LONGEST_QUOTE = 300  # characters of a server's words in a message
_DECIMAL = re.compile(r"\s*(\d+\.?\d*|\.\d+)\s*")
_CAUSE = re.compile(r"\[Errno -?\d+\] ([^'\")]+)|(timed out|certificate verify failed)")
_ERROR_CODES: dict[type[WikiError], str] = {
    Busy: "maxlag|readonly|ratelimited|concurrency-limit",
    Unavailable: "internal_api_error.*",
    LoggedOut: "assertuserfailed|assertnameduserfailed|badtoken|notloggedin|readapidenied",
    Conflict: "editconflict|articleexists|missingtitle|pagedeleted|nosuchrevid|edit-gone-missing|edit-already-exists",
    Warned: "abusefilter-warning",
    Filtered: "abusefilter.*|spamblacklist|spamdetected|contenttoobig",
    Refused: ".*protected.*|titleblacklist.*|cantcreate.*|blocked-partial|no-direct-editing",
}


def retry_after(response: Any) -> float:
    """The seconds that a server asks us to wait. HTTP allows a whole number or a date; Wikimedia sends decimals."""
    header = response.headers.get("retry-after", "0")
    try:
        seconds = float(header) if _DECIMAL.fullmatch(header) else Retry().parse_retry_after(header)
    except InvalidHeader, OverflowError, ValueError:
        return 0
    return min(seconds, _LONGEST_RETRY_AFTER)


def round_retry_after(response: Any, **options: object) -> None:
    """A hook for pywikibot's own requests, which would round the header down and fail on a date."""
    if "retry-after" in response.headers:
        response.headers["retry-after"] = str(math.ceil(retry_after(response)))


def decode(url: str, response: Any) -> Reply:
    """`response` is the exception that stood in its way, if there was one."""
    if isinstance(response, Exception):
        known = _CAUSE.search(str(response))
        cause = known[1] or known[2] if known else "the connection was cut"
        raise Unanswered(f"no answer from {url}: {cause}")
    status = f"{url} answered with HTTP status {response.status_code}"
    if response.is_redirect:
        raise WikiError(f"{status} and points to {response.headers['location']}; if that is your wiki, name it")
    if response.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
        raise WikiError(f"{status}; the wiki's page Special:Version gives the address of api.php")
    pause = retry_after(response)
    if response.status_code == HTTPStatus.OK:
        with suppress(ValueError):
            reply = response.json()
            if isinstance(reply, dict) and reply.keys() & {"curtimestamp", "error"}:
                return reply
        raise Unanswered(f"{status}, but not with a whole API reply in JSON", pause)
    if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
        raise Busy(status, pause)
    raise Overloaded(status, pause) if pause else Unanswered(status)


def api_error(url: str, error: object, pause: float, without_secrets: Callable[[str], str]) -> WikiError:
    details: Reply = error if isinstance(error, dict) else {"info": error}
    code = str(details.get("code", "unknown"))
    info = str(details.get("info", ""))
    if code == "blocked" and details.get("blockinfo", {}).get("blockpartial"):
        code = "blocked-partial"
    message = f"{url} says: {one_line(without_secrets(info))} ({one_line(without_secrets(code))})"
    if code.startswith("mwoauth") and "nonce already used" in info.lower():
        return Busy(message, pause)  # a fault of the server's cache; the next request is signed afresh
    kind = next((kind for kind, codes in _ERROR_CODES.items() if re.fullmatch(codes, code)), WikiError)
    return kind(message, pause) if issubclass(kind, Unavailable) else kind(message)


def one_line(text: str) -> str:
    """A server's words, fit for a log."""
    return " ".join(text.split())[:_LONGEST_QUOTE]
