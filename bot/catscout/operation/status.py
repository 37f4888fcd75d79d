"""How the bot is doing, from its state alone."""

import time
from datetime import UTC, datetime
from typing import Any

from tabulate import tabulate

from catscout.review.queue.feedback import acceptance_rate, held_back, verdicts_on_suggestions
from catscout.review.state.records import State
from catscout.review.state.store import StateError, Store
from catscout.settings import Settings
from catscout.suggestions.cuts import raised_cut

_TOTALS = ("pages", "talk posts", "accepted", "rejected", "ignored", "guesses accepted", "guesses rejected")
_CLOCK_SLACK = 120  # seconds by which two sound clocks may differ: ours, the wiki's, a file server's


def read_status(settings: Settings) -> dict[str, Any]:
    state = _read_state(Store(settings.state))
    position = state.position.read if state.position else None
    lag = round((datetime.now(UTC) - position).total_seconds()) if position else 0
    clock_is_wrong = lag < -_CLOCK_SLACK
    error = state.last_error
    controls = settings.controls
    return {
        "wiki": state.wiki or None,
        "position": _time(position),
        "lag_seconds": max(0, lag) if position and not clock_is_wrong else None,
        "warning": _clock_warning(-lag) if clock_is_wrong else None,
        "last_good_run": _time(state.last_run),
        "waiting": sum(entry.due is not None for entry in state.entries.values()),
        "rows": len({page for saved in state.reports.values() for page in saved.rows}),
        **{name.replace(" ", "_"): state.totals.get(name, 0) for name in _TOTALS},
        "acceptance_rate": acceptance_rate(state),
        "held_back": sorted(held_back(state, controls.hold_back_after, controls.trusted_editors)),
        "raised_cut": raised_cut(verdicts_on_suggestions(state), settings.precision),
        "last_error": error and {"time": _time(error[0]), "message": error[1]},
    }


def _read_state(store: Store) -> State:
    state = store.peek()
    if state is None and store.path.exists():
        raise StateError(f"{store.path} is damaged; the next run will rebuild it from the wiki")
    return state or State()


def _clock_warning(seconds_ahead: float) -> str:
    return (
        f"the position lies {seconds_ahead / 3600:,.1f} hours in the future, so the lag is unknown:"
        " the wiki's clock or this machine's is wrong, or was at the last run"
    )


def describe(status: dict[str, Any]) -> str:
    rate = status["acceptance_rate"]
    error = status["last_error"]
    shown = status | {
        "acceptance_rate": None if rate is None else f"{rate:.0%}",
        "held_back": ", ".join(status["held_back"]) or None,
        "last_error": error and f"{error['time']}  {error['message']}",
    }
    if status["warning"]:
        shown["lag_seconds"] = "unknown"
    else:
        del shown["warning"]
    rows = [(key.replace("_", " ").capitalize(), value) for key, value in shown.items()]
    return tabulate(rows, tablefmt="plain", missingval="none", disable_numparse=True)


def require_life(settings: Settings, minutes: float) -> None:
    """A health check. A bot that is waiting out the wiki's outage is healthy: a restart would not help it."""
    store = Store(settings.state)
    ages = [time.time() - path.stat().st_mtime for path in (store.path, store.heartbeat) if path.exists()]
    if any(-_CLOCK_SLACK <= age <= 60 * minutes for age in ages):
        return
    silence = f"the bot has shown no sign of life in {store.folder} for {minutes:g} minutes"
    if any(age < 0 for age in ages):
        silence += "; a file there is dated in the future, so a clock is or was wrong"
    raise StateError(silence)


def _time(time: datetime | None) -> str | None:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ") if time else None
