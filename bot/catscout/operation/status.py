"""How the bot is doing, from its state alone."""

import time
from datetime import UTC, datetime
from typing import Any

from tabulate import tabulate

from catscout.review.queue.feedback import acceptance_rate, held_back
from catscout.review.state.records import State
from catscout.review.state.store import StateError, Store
from catscout.settings import Settings


def read_status(settings: Settings) -> dict[str, Any]:
    store = Store(settings.state)
    state = store.peek()
    if state is None and store.path.exists():
        raise StateError(f"{store.path} is damaged; the next run will rebuild it from the wiki")
    state = state or State()
    position, error = state.position, state.last_error
    return {
        "wiki": state.wiki or None,
        "position": _time(position.read if position else None),
        "lag_seconds": position and max(0, round((datetime.now(UTC) - position.read).total_seconds())),
        "last_good_run": _time(state.last_run),
        "waiting": sum(entry.due is not None for entry in state.entries.values()),
        "rows": len({page for saved in state.reports.values() for page in saved.rows}),
        **{
            name.replace(" ", "_"): state.totals.get(name, 0)
            for name in ("pages", "talk posts", "accepted", "rejected", "ignored")
        },
        "acceptance_rate": acceptance_rate(state),
        "held_back": sorted(held_back(state, settings.controls.hold_back_after)),
        "last_error": error and {"time": _time(error[0]), "message": error[1]},
    }


def describe(status: dict[str, Any]) -> str:
    rate, error = status["acceptance_rate"], status["last_error"]
    shown = status | {
        "acceptance_rate": None if rate is None else f"{rate:.0%}",
        "held_back": ", ".join(status["held_back"]) or None,
        "last_error": error and f"{error['time']}  {error['message']}",
    }
    rows = [(key.replace("_", " ").capitalize(), value) for key, value in shown.items()]
    return tabulate(rows, tablefmt="plain", missingval="none", disable_numparse=True)


def require_life(settings: Settings, minutes: float) -> None:
    """A health check. A bot that is waiting out the wiki's outage is healthy: a restart would not help it."""
    store = Store(settings.state)
    signs = [path.stat().st_mtime for path in (store.path, store.heartbeat) if path.exists()]
    if time.time() - max(signs, default=0) > 60 * minutes:
        raise StateError(f"the bot has shown no sign of life in {store.folder} for {minutes:g} minutes")


def _time(time: datetime | None) -> str | None:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ") if time else None
