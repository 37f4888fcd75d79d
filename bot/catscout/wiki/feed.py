"""Recent changes and logs, read as one stream of changes to pages.

The logs are read directly. They outlive recent changes, so creations and moves are found after any downtime.
"""

import heapq
from collections.abc import Iterator
from datetime import datetime
from operator import attrgetter

from catscout.wiki.api import Api, Reply
from catscout.wiki.records import Change

_WAS_REDIRECT = "mw-removed-redirect"


def read_changes(api: Api, since: datetime, edits: bool) -> Iterator[Change]:
    """Oldest first. Each list is continued by itself, so only one reply of each is in memory."""
    onwards = {"rcstart": since, "rcdir": "newer"}
    if edits:
        recent = [_recent_changes(api, **onwards, rctype="new|edit")]
    else:
        former_redirects = _recent_changes(api, **onwards, rctype="edit", rctag=_WAS_REDIRECT)
        recent = [_recent_changes(api, **onwards, rctype="new"), former_redirects]
    return heapq.merge(*recent, _log_entries(api, lestart=since, ledir="newer"), key=attrgetter("time"))


def read_latest_changes(api: Api, since: datetime) -> Iterator[Change]:
    """Newest first."""
    recent = _recent_changes(api, rcend=since, rctype="new|edit")
    return heapq.merge(recent, _log_entries(api, leend=since), key=attrgetter("time"), reverse=True)


def _recent_changes(api: Api, **which: object) -> Iterator[Change]:
    for part in api.query(list="recentchanges", rclimit="max", rcprop="ids|title|timestamp|tags", **which):
        yield from map(_edit, part.get("recentchanges", ()))


def _log_entries(api: Api, **which: object) -> Iterator[Change]:
    for part in api.query(list="logevents", lelimit="max", leprop="ids|title|type|timestamp|details", **which):
        yield from filter(None, map(_log_entry, part.get("logevents", ())))


def _edit(change: Reply) -> Change:
    arrived = change["type"] == "new" or _WAS_REDIRECT in change["tags"]
    time = datetime.fromisoformat(change["timestamp"])
    page = change["pageid"], change["ns"], change["title"]
    return Change(f"r{change['rcid']}", time, "arrived" if arrived else "edited", *page)


def _log_entry(entry: Reply) -> Change | None:
    if "title" not in entry:  # hidden from us
        return None
    key = f"l{entry['logid']}"
    time = datetime.fromisoformat(entry["timestamp"])
    page = entry.get("logpage") or entry["pageid"], entry["ns"], entry["title"]
    details = entry.get("params") or {}
    match entry["type"], entry["action"]:
        case "create", _:
            return Change(key, time, "arrived", *page)
        case "move", _:
            return Change(key, time, "moved", *page, details.get("target_ns"), details.get("target_title", ""))
        case "delete", "revision" if details.get("new", {}).get("content", True):
            return Change(key, time, "hidden", *page)
        case "delete", "delete":
            return Change(key, time, "deleted", *page)
        case "delete" | "import" | "merge" | "contentmodel", _:
            return Change(key, time, "logged", *page)
    return None
