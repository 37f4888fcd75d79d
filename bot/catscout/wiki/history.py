"""A page's past: its edits, and what the logs say became of it."""

from datetime import datetime

from catscout.wiki.api import Api, Reply
from catscout.wiki.reader import merge
from catscout.wiki.records import Removal, Version

_MOST_VERSIONS = 500
_LOG_ENTRIES = 50
_UNDOING = {"mw-undo", "mw-rollback"}


def read_versions(api: Api, title: str, newest: int) -> list[Version]:
    asked = {"rvprop": "ids|timestamp|user|size|tags", "rvlimit": _MOST_VERSIONS}
    part = next(api.query(titles=title, prop="revisions", **asked))
    revisions = [revision for record in merge([part]) for revision in record.get("revisions", ())]
    return [_version(revision) for revision in revisions if revision["revid"] <= newest]


def _version(revision: Reply) -> Version:
    is_named = not (revision.get("anon") or revision.get("temp"))
    return Version(
        revision=revision["revid"],
        time=datetime.fromisoformat(revision["timestamp"]),
        editor=revision.get("user", "") if is_named else "",
        size=revision["size"],
        is_first=not revision.get("parentid"),
        is_undo=not _UNDOING.isdisjoint(revision["tags"]),
    )


def read_removal(api: Api, title: str) -> Removal | None:
    """A deletion that follows a move, with no new page in between, took only the redirect that the move left."""
    part = next(api.query(list="logevents", letitle=title, leprop="ids|type|details", lelimit=_LOG_ENTRIES))
    removal = None
    for entry in sorted(part.get("logevents", ()), key=lambda entry: -entry["logid"]):
        match entry.get("type"), entry.get("action"):
            case "move", _:
                return Removal(entry.get("params", {}).get("target_title", ""))
            case "delete", "delete":
                removal = Removal()
            case ("create", _) | ("delete", "restore"):
                break
    return removal
