"""Keeps a state to the wiki that it was made on. Page ids mean nothing on another."""

from pathlib import Path
from urllib.parse import urlsplit

from catscout.errors import SettingsError
from catscout.review.state.records import State
from catscout.wiki.live import LiveWiki


def claim(state: State, wiki: LiveWiki, folder: Path) -> None:
    name = f"{wiki.site.name} at {urlsplit(wiki.site.base).hostname}"
    if state.wiki not in ("", name):
        other = f"{state.wiki}, not for {name}"
    elif state.address not in ("", wiki.address):
        other = f"the wiki at {state.address}, not for the one at {wiki.address}"
    elif state.founded not in ("", wiki.founded) or (not state.address and _contradicts(state, wiki)):
        other = f"another wiki that is also called {name}"
    else:
        state.wiki = name
        state.address = wiki.address
        state.founded = wiki.founded
        return
    raise SettingsError(f"{folder} holds the state for {other}: name another folder")


def _contradicts(state: State, wiki: LiveWiki) -> bool:
    """Format 1 has only the name, so its rows are the witnesses: a revision stays with its page."""
    rows = [entry for entry in state.entries.values() if entry.revision]
    revisions = wiki.revisions([entry.revision for entry in rows])
    witnesses = [(entry, revisions[entry.revision]) for entry in rows if entry.revision in revisions]
    # A move adds a revision, so under its latest revision a page has the title that it had then.
    wrong = [
        revision.page != entry.id or (revision.latest and revision.title != entry.title)
        for entry, revision in witnesses
    ]
    for entry in rows:
        entry.checked = None  # so that the next run asks after every row before it publishes any
    return 2 * sum(wrong) > len(wrong)
