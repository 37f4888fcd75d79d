"""Recent changes and logs, read as changes to pages.

The logs are read directly. They outlive recent changes, so creations and moves are found after any downtime.
"""

from collections.abc import Iterator
from datetime import datetime

from catscout.wiki.api import Api, Reply
from catscout.wiki.records import Change

_WAS_REDIRECT = "mw-removed-redirect"


def read_changes(api: Api, since: datetime, edits: bool) -> Iterator[Change]:
    recent = {"rcstart": since, "rcdir": "newer", "rclimit": "max", "rcprop": "ids|title|timestamp|tags"}
    logged = {"lestart": since, "ledir": "newer", "lelimit": "max", "leprop": "ids|title|type|timestamp|details"}
    queries: list[dict[str, object]] = [
        {"list": "recentchanges|logevents", "rctype": "new|edit" if edits else "new", **recent, **logged}
    ]
    if not edits:
        queries.append({"list": "recentchanges", "rctype": "edit", "rctag": _WAS_REDIRECT, **recent})
    for query in queries:
        for part in api.query(**query):
            yield from map(_edit, part.get("recentchanges", ()))
            yield from filter(None, map(_log_entry, part.get("logevents", ())))


def _edit(change: Reply) -> Change:
    arrived = change["type"] == "new" or _WAS_REDIRECT in change["tags"]
    time = datetime.fromisoformat(change["timestamp"])
    page = change["pageid"], change["ns"], change["title"]
    return Change(f"r{change['rcid']}", time, "arrived" if arrived else "edited", *page)


def _log_entry(entry: Reply) -> Change | None:
    if "title" not in entry:  # hidden from us
        return None
    key, time = f"l{entry['logid']}", datetime.fromisoformat(entry["timestamp"])
    page, details = (entry.get("logpage") or entry["pageid"], entry["ns"], entry["title"]), entry.get("params") or {}
    match entry["type"], entry["action"]:
        case "create", _:
            return Change(key, time, "arrived", *page)
        case "move", _:
            return Change(key, time, "moved", *page, destination=details.get("target_ns"))
        case "delete", "revision" if details.get("new", {}).get("content", True):
            return Change(key, time, "hidden", *page)
        case "delete" | "import" | "merge" | "contentmodel", _:
            return Change(key, time, "logged", *page)
    return None
