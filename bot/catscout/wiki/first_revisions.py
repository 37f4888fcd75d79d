"""Fetches pages as the bot would first have met them, in few requests."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from catscout.pages.history import History, is_quiet
from catscout.pages.page import Page
from catscout.wiki.api import Reply
from catscout.wiki.reader import BATCH, TEXT, Reader, content

_TIMES = {"prop": "revisions", "rvprop": "ids|timestamp|size"}
_MAX_TRIED = 3  # settled revisions of one page, of which the first ones may be redirects or blank
_MAX_REDIRECT_BYTES = 400


def with_first_revisions(reader: Reader, pages: Sequence[Page], latest: Mapping[int, Reply]) -> list[Page]:
    """Fills in `first_text` for the pages whose latest revision is given, by page id."""
    edited = {page: revision for page, revision in latest.items() if revision["parentid"]}
    wanted = [number for history in _early_histories(reader, edited) for number in _settled(history)]
    records = reader.records("revids", wanted, prop="revisions", **TEXT)
    early = {record["pageid"]: record.get("revisions", ()) for record in records}
    return [_with_history(reader, page, early.get(page.id, ())) if page.id in edited else page for page in pages]


def _with_history(reader: Reader, page: Page, early: Sequence[Reply]) -> Page:
    revisions = [replace(page, has_history=True)]
    for revision in early:
        text = content(revision)
        redirect = reader.site.redirect_target(text)
        revisions.append(Page(page.title, text, timestamp=revision["timestamp"], redirect=redirect))
    return History.of(revisions).page()


def _early_histories(reader: Reader, latest: Mapping[int, Reply]) -> Iterator[list[Reply]]:
    """Oldest first. The API lists revisions a page at a time; short histories are quicker walked back in batches."""
    unfinished = {page: [revision] for page, revision in latest.items()}
    while unfinished:
        parents = [history[0]["parentid"] for history in unfinished.values()]
        ended = 0
        for record in reader.records("revids", parents, **_TIMES):
            if record["pageid"] in unfinished and record.get("revisions"):
                unfinished[record["pageid"]].insert(0, record["revisions"][0])
                if not record["revisions"][0]["parentid"]:
                    ended += 1
                    yield unfinished.pop(record["pageid"])
        if ended * reader.limit <= len(parents):  # the step saved fewer requests than it cost
            break
    for page in unfinished:
        reply, _ = reader.api.step({"pageids": page, "rvdir": "newer", "rvlimit": BATCH, **_TIMES})
        yield reply["pages"][0].get("revisions", [])


def _settled(history: Sequence[Reply]) -> list[int]:
    """The first revisions that were left alone for a while, up to one that is too long for a redirect."""
    numbers = []
    for revision, following in pairwise(history):
        if is_quiet(revision["timestamp"], following["timestamp"]):
            numbers.append(revision["revid"])
            if len(numbers) == _MAX_TRIED or revision["size"] > _MAX_REDIRECT_BYTES:
                break
    return numbers
