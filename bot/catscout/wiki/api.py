"""Requests to api.php, one at a time: logging in, waiting out faults, and following continuations."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt, stop_after_delay
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from catscout.wiki.errors import Conflict, Filtered, Refused, Unavailable, WikiError
from catscout.wiki.session import PywikibotSession

log = logging.getLogger(__name__)
T = TypeVar("T")
Reply = dict[str, Any]

FIRST_PAUSE = 1.0  # seconds; it doubles with each attempt
LONGEST_PAUSE = 300  # a wiki that asks for more ends the run
_PATIENCE = 90  # seconds after which a failed attempt is the last
_LOGGED_OUT = {"assertuserfailed", "assertnameduserfailed", "badtoken", "notloggedin", "readapidenied"}
_ERRORS: dict[type[WikiError], str] = {
    Unavailable: "maxlag|readonly|ratelimited|internal_api_error.*",
    Conflict: "editconflict|articleexists|missingtitle|pagedeleted|nosuchrevid|edit-gone-missing|edit-already-exists",
    Filtered: "abusefilter.*|spamblacklist|spamdetected|contenttoobig",
    Refused: ".*protected.*|titleblacklist.*|cantcreate.*|blocked-partial|no-direct-editing",
}
_NO_LOGIN = "set CATSCOUT_USER and CATSCOUT_PASSWORD to a bot password, or set up a login in user-config.py"


class _LoggedOut(WikiError):
    pass


class Api:
    def __init__(self, session: PywikibotSession, retries: int) -> None:
        self.session = session
        self.url = session.url
        self._retries = retries
        self._wants_login = self._logged_in = False
        self._clock_error = timedelta()

    def now(self) -> datetime:
        return datetime.now(UTC) + self._clock_error

    def require_login(self) -> None:
        """Until this is called, the password is sent only if the wiki will not be read without it."""
        if not (self.session.oauth or self.session.login()):
            raise WikiError(f"{self.url} needs a login: {_NO_LOGIN}")
        self._wants_login = True

    def forget_login(self) -> None:
        self.session.forget_session()
        self._logged_in = False

    def with_retries(self, action: Callable[[], T]) -> T:
        """Repeats an action that is safe to repeat, a few times."""
        again = retry_if_exception(_is_passing)
        attempts = stop_after_attempt(self._retries + 1) | stop_after_delay(_PATIENCE)
        try:
            return Retrying(retry=again, stop=attempts, wait=_pause, before_sleep=_report, reraise=True)(action)
        except Unavailable as error:
            error.given_up = True
            raise

    def query(self, **parameters: object) -> Iterator[Reply]:
        """Each part of a query's result."""
        position: Reply | None = {}
        while position is not None:
            part, position = self.step(parameters | position)
            yield part

    def step(self, parameters: dict[str, object]) -> tuple[Reply, Reply | None]:
        """One part of a query's result, and the parameters that continue it."""
        reply = self.with_retries(lambda: self.call(action="query", **parameters))
        position = reply.get("continue")
        if position and position.items() <= parameters.items():
            raise Unavailable(f"{self.url} cannot fit its reply into $wgAPIMaxResultSize")
        return reply.get("query") or {}, position

    def call(self, **parameters: object) -> Reply:
        """Sends a request once, or twice if the wiki turned the first away for want of a login."""
        try:
            return self._as_user(parameters)
        except _LoggedOut:
            self.require_login()
            self.forget_login()
            if "token" in parameters:
                raise Conflict("the login was lost") from None  # and the edit token with it
            return self._as_user(parameters)

    def _as_user(self, parameters: dict[str, object]) -> Reply:
        if self._wants_login and not self._logged_in and not self.session.oauth:
            self._log_in()
        return self._send(parameters | ({"assert": "user"} if self._wants_login else {}))

    def _log_in(self) -> None:
        login = self.session.login()
        assert login
        token = self._send({"action": "query", "meta": "tokens", "type": "login"})["query"]["tokens"]["logintoken"]
        reply = self._send({"action": "login", "lgname": login.name, "lgpassword": login.password, "lgtoken": token})
        result, reason = reply["login"]["result"], str(reply["login"].get("reason", ""))
        if result in ("NeedToken", "WrongToken"):
            raise Unavailable(f"{self.url} lost the session during the login")
        if result != "Success":
            # The name stays out of the message: people swap the two variables.
            raise WikiError(f"the login to {self.url} failed: {self._quote(reason)} See Special:BotPasswords.")
        self._logged_in = True

    def _send(self, parameters: dict[str, object]) -> Reply:
        fixed = {"format": "json", "formatversion": 2, "maxlag": 5, "curtimestamp": 1, "uselang": "en"}
        response = self.session.post({key: _encode(value) for key, value in (fixed | parameters).items()})
        reply = self._decode(response)
        if "curtimestamp" in reply:
            self._clock_error = datetime.fromisoformat(reply["curtimestamp"]) - datetime.now(UTC)
        if "error" in reply:
            raise self._error(reply["error"], _retry_after(response))
        return reply

    def _decode(self, response: Any) -> Reply:
        if isinstance(response, Exception):
            causes = re.findall(r"\[Errno -?\d+\] ([^'\")]+)|(timed out|certificate verify failed)", str(response))
            cause = "".join(causes[0]) if causes else "the connection was cut"
            raise Unavailable(f"no answer from {self.url}: {cause}")
        status = f"{self.url} answered with HTTP status {response.status_code}"
        if response.is_redirect:
            raise WikiError(f"{status} and points to {response.headers['location']}; if that is your wiki, name it")
        if response.status_code in (404, 405):
            raise WikiError(f"{status}; the wiki's page Special:Version gives the address of api.php")
        with suppress(ValueError):
            reply = response.json()
            if response.status_code == 200 and isinstance(reply, dict) and reply.keys() & {"curtimestamp", "error"}:
                return reply
        whole = status if response.status_code != 200 else f"{status}, but not with a whole API reply in JSON"
        raise Unavailable(whole, _retry_after(response))

    def _error(self, error: object, retry_after: float) -> WikiError:
        details: Reply = error if isinstance(error, dict) else {"info": error}
        code = str(details.get("code", "unknown"))
        if code == "blocked" and details.get("blockinfo", {}).get("blockpartial"):
            code = "blocked-partial"
        message = f"{self.url} says: {self._quote(str(details.get('info', '')))} ({self._quote(code)})"
        kind = next((kind for kind, codes in _ERRORS.items() if re.fullmatch(codes, code)), WikiError)
        if kind is Unavailable:
            return Unavailable(message, retry_after)
        return _LoggedOut(message) if code in _LOGGED_OUT else kind(message)

    def _quote(self, text: str) -> str:
        """A server's words, fit for one line of a log."""
        login = self.session.login()
        return " ".join((text.replace(login.password, "...") if login else text).split())[:300]


def _encode(value: object) -> str:
    if isinstance(value, datetime):
        return value.strftime("%Y-%m-%dT%H:%M:%SZ")
    return "|".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def _retry_after(response: Any) -> float:
    try:
        return Retry().parse_retry_after(response.headers.get("retry-after", "0"))
    except InvalidHeader:
        return 0


def _is_passing(error: BaseException) -> bool:
    return isinstance(error, Unavailable) and not error.given_up and error.retry_after <= LONGEST_PAUSE


def _pause(attempt: RetryCallState) -> float:
    error = attempt.outcome.exception() if attempt.outcome else None
    assert isinstance(error, Unavailable)
    doubling = FIRST_PAUSE * 2.0 ** (attempt.attempt_number - 1)
    return 0 if isinstance(error, Conflict) else max(error.retry_after, doubling)


def _report(attempt: RetryCallState) -> None:
    assert attempt.outcome
    log.info("%s; trying again in %.0f s", attempt.outcome.exception(), attempt.upcoming_sleep)
