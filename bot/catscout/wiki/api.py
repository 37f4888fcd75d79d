"""Requests to api.php, one at a time: logging in, waiting out faults, and following continuations."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime, timedelta

from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt, stop_after_delay

from catscout.wiki.errors import Busy, Conflict, LoggedOut, Unanswered, Unavailable, WikiError
from catscout.wiki.filter_warnings import FilterWarnings
from catscout.wiki.replies import Reply as Reply
from catscout.wiki.replies import api_error, decode, one_line, retry_after
from catscout.wiki.session import PywikibotSession

log = logging.getLogger(__name__)

FIRST_PAUSE = 1.0  # seconds; it doubles with each attempt
LONGEST_PAUSE = 300  # a wiki that asks for more ends the run
_PATIENCE = 90  # seconds after which a failed attempt is the last
_CLOCK_MARGIN = timedelta(seconds=5)
_EVERY_REQUEST = frozendict(format="json", formatversion=2, maxlag=5, curtimestamp=1, uselang="en")
_NO_LOGIN = "set CATSCOUT_USER and CATSCOUT_PASSWORD to a bot password, or set up a login in user-config.py"


class Api:
    def __init__(self, session: PywikibotSession, retries: int) -> None:
        self.session = session
        self.url = session.url
        self.longest_pause: float = LONGEST_PAUSE
        self.before_edit: Callable[[], None] = lambda: None  # may raise, to forbid it
        self.filter_warnings: FilterWarnings | None = None
        self._retries = retries
        self._wants_login = False
        self._logged_in = False
        self._clock_error = timedelta()
        self._not_before = 0.0  # on the monotonic clock, as the last Retry-After asked

    def now(self) -> datetime:
        return datetime.now(UTC) + self._clock_error

    def require_login(self) -> None:
        """Until this is called, the password is sent only if the wiki will not be read without it."""
        if not (self.session.oauth or self.session.login()):
            raise LoggedOut(f"{self.url} needs a login: {_NO_LOGIN}")
        self._wants_login = True

    def forget_login(self) -> None:
        self.session.forget_session()
        self._logged_in = False

    def with_retries[T](self, action: Callable[[], T]) -> T:
        """Repeats an action that is safe to repeat, a few times."""
        retrying = Retrying(
            retry=retry_if_exception(self._is_passing),
            stop=stop_after_attempt(self._retries + 1) | stop_after_delay(_PATIENCE),
            wait=_pause,
            before_sleep=_report,
            reraise=True,
        )
        try:
            return retrying(action)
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
            return self._edit(parameters) if parameters["action"] == "edit" else self._as_user(parameters)
        except LoggedOut:
            self.require_login()
            self.forget_login()
            if "token" in parameters:
                raise Conflict("the login was lost") from None  # and the edit token with it
            return self._as_user(parameters)

    def _edit(self, parameters: dict[str, object]) -> Reply:
        self.before_edit()
        guard: AbstractContextManager[None] = nullcontext()
        if self.session.oauth and self.filter_warnings:
            guard = self.filter_warnings.editing(str(parameters["title"]), self.now(), self._was_warned)
        try:
            with guard:
                return self._as_user(parameters)
        except Unanswered:
            self.forget_login()  # the lost reply may have been a filter's warning, which a session gets only once
            raise

    def _was_warned(self, title: str, since: datetime) -> bool:
        """By the abuse log. A wiki without AbuseFilter lists nothing; one that hides the log leaves the doubt."""
        asked = {"afltitle": title, "aflend": since - _CLOCK_MARGIN, "aflprop": "user|result", "afllimit": "max"}
        try:
            parts = list(self.query(meta="userinfo", list="abuselog", **asked))
        except Unavailable:
            raise
        except WikiError:
            return True
        user = parts[0]["userinfo"]["name"]
        hits = [hit for part in parts for hit in part.get("abuselog", ())]
        return any(hit.get("user") == user and "warn" in hit["result"] for hit in hits)

    def _as_user(self, parameters: dict[str, object]) -> Reply:
        if not self._wants_login:
            return self._send(parameters)
        if not (self._logged_in or self.session.oauth):
            self._log_in()
        return self._send(parameters | {"assert": "user"})

    def _log_in(self) -> None:
        login = self.session.login()
        assert login
        token = self._send({"action": "query", "meta": "tokens", "type": "login"})["query"]["tokens"]["logintoken"]
        reply = self._send({"action": "login", "lgname": login.name, "lgpassword": login.password, "lgtoken": token})
        result = reply["login"]["result"]
        if result in ("NeedToken", "WrongToken"):
            raise Busy(f"{self.url} lost the session during the login")
        if result != "Success":
            # The name stays out of the message: people swap the two variables.
            reason = one_line(self._without_secrets(str(reply["login"].get("reason", ""))))
            raise WikiError(f"the login to {self.url} failed: {reason} See Special:BotPasswords.")
        self._logged_in = True

    def _send(self, parameters: dict[str, object]) -> Reply:
        self._wait_as_asked()
        response = self.session.post({key: _encode(value) for key, value in (_EVERY_REQUEST | parameters).items()})
        try:
            reply = decode(self.url, response)
            if "curtimestamp" in reply:
                self._clock_error = datetime.fromisoformat(reply["curtimestamp"]) - datetime.now(UTC)
            if "error" in reply:
                raise api_error(self.url, reply["error"], retry_after(response), self._without_secrets)
        except Unavailable as error:
            self._not_before = time.monotonic() + error.retry_after
            raise
        return reply

    def _wait_as_asked(self) -> None:
        """Retry-After holds for whatever request comes next, not only for a repeat of the last."""
        left = self._not_before - time.monotonic()
        if left > self.longest_pause:
            raise Busy(f"{self.url} has asked for a pause, of which {left:.0f} s are left", left)
        if left > 0:
            time.sleep(left)

    def _is_passing(self, error: BaseException) -> bool:
        return isinstance(error, Unavailable) and not error.given_up and error.retry_after <= self.longest_pause

    def _without_secrets(self, text: str) -> str:
        login = self.session.login()
        return text.replace(login.password, "...") if login else text


def _encode(value: object) -> str:
    if isinstance(value, datetime):
        return value.strftime("%Y-%m-%dT%H:%M:%SZ")
    return "|".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def _pause(attempt: RetryCallState) -> float:
    error = attempt.outcome.exception() if attempt.outcome else None
    assert isinstance(error, Unavailable)
    if isinstance(error, Conflict):
        return 0
    return max(error.retry_after, FIRST_PAUSE * 2.0 ** (attempt.attempt_number - 1))


def _report(attempt: RetryCallState) -> None:
    assert attempt.outcome
    log.info("%s; trying again in %.0f s", attempt.outcome.exception(), attempt.upcoming_sleep)
