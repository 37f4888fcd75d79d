"""A real wiki, as the bot uses it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import datetime
from functools import partial
from itertools import batched
from pathlib import Path

from catscout.pages.page import TEMPLATE
from catscout.settings import WikiSettings
from catscout.wiki.api import Api, Reply
from catscout.wiki.errors import Filtered, Refused, Unavailable, WikiError
from catscout.wiki.feed import read_changes, read_latest_changes
from catscout.wiki.history import read_removal, read_versions
from catscout.wiki.reader import TEXT, Reader, content, link_target, merge
from catscout.wiki.records import Change, Edit, Listing, Removal, Revision, Text, Version
from catscout.wiki.session import PywikibotSession


def connect(settings: WikiSettings, arguments: Sequence[str] = (), folder: Path | None = None) -> Api:
    """Sends nothing yet."""
    return Api(PywikibotSession(settings, arguments, folder), settings.retries)


def _listing(record: Reply) -> Listing:
    return Listing(record["pageid"], record["ns"], record["title"], record["lastrevid"])


def _template_names(record: Reply) -> list[str]:
    pages = [record, *record.get("redirects", ()), *record.get("langlinks", ())]
    return [page["title"].partition(":")[2] for page in pages if "title" in page]


class LiveWiki(Reader):
    def __init__(self, api: Api) -> None:
        super().__init__(api)
        self._anonymous = bool(self.account.get("anon"))
        self.user: str = api.session.user.partition("@")[0] if self._anonymous else self.account["name"]
        self._token = ""

    def now(self) -> datetime:
        return self.api.now()

    def changes(self, since: datetime, edits: bool) -> Iterator[Change]:
        return read_changes(self.api, since, edits)

    def latest_changes(self, since: datetime) -> Iterator[Change]:
        return read_latest_changes(self.api, since)

    def generate(self, arguments: Sequence[str]) -> Iterator[Listing]:
        for record in self.records("titles", self.api.session.generate(arguments), prop="info"):
            if "pageid" in record and not record.get("redirect"):
                yield _listing(record)

    def look_up(self, titles: Collection[str]) -> dict[str, Listing]:
        records = self.named(titles, prop="info", redirects=1)
        return {title: _listing(record) for title, record in records.items() if "pageid" in record}

    def listings(self, titles: Collection[str]) -> dict[str, Listing]:
        records = self.named(titles, prop="info").items()
        return {
            title: _listing(record) for title, record in records if "pageid" in record and not record.get("redirect")
        }

    def can_read_pages(self) -> bool:
        try:
            self.pages([listing.id for listing in self.look_up([self.main_page]).values()])
        except Unavailable:
            return False
        return True

    def other_names(self, templates: Collection[str]) -> dict[str, Collection[str]]:
        asked = {"rdnamespace": TEMPLATE, "rdlimit": "max", "lllang": "en", "lllimit": "max"}
        records = self.named(
            [f"Template:{name}" for name in templates], prop="redirects|langlinks", redirects=1, **asked
        )
        return {name: _template_names(records.get(f"Template:{name}", {})) for name in templates}

    def removal(self, title: str) -> Removal | None:
        return read_removal(self.api, title)

    def versions(self, title: str, newest: int) -> list[Version]:
        return read_versions(self.api, title, newest)

    def old_texts(self, revisions: Collection[int]) -> dict[int, str]:
        records = self.records("revids", revisions, prop="revisions", **TEXT)
        old = [revision for record in records for revision in record.get("revisions", ())]
        return {revision["revid"]: content(revision) for revision in old if "content" in revision["slots"]["main"]}

    def revisions(self, ids: Collection[int]) -> dict[int, Revision]:
        return {
            revision["revid"]: Revision(
                hidden="sha1hidden" in revision,
                latest=revision["revid"] == record["lastrevid"],
                page=record["pageid"],
                title=record["title"],
            )
            for record in self.records("revids", ids, prop="info|revisions", rvprop="ids|sha1")
            for revision in record.get("revisions", ())
        }

    def latest(self, titles: Collection[str]) -> dict[str, int]:
        return {title: record.get("lastrevid", 0) for title, record in self.named(titles, prop="info").items()}

    def texts(self, titles: Collection[str]) -> dict[str, Text]:
        """Fetches an edit token too, so that each write has one from its own session."""
        wanted = {"prop": "info|revisions", "inprop": "protection", "meta": "tokens", **TEXT}
        parts = list(self.api.query(titles=list(titles), **wanted))
        self._token = parts[0]["tokens"]["csrftoken"]
        spelling = {step["from"]: step["to"] for step in parts[0].get("normalized", ())}
        records = {record["title"]: record for record in merge(parts) if "ns" in record}
        for title in titles:
            if spelling.get(title, title) not in records:
                raise Refused(f"{title} is not a page title on this wiki")
        return {title: self._text(records[spelling.get(title, title)]) for title in titles}

    def _text(self, record: Reply) -> Text:
        if "revisions" not in record:
            if not record.get("missing"):  # read while it was being created or deleted
                raise Unavailable(f"{record['title']} could not be read")
            return Text(record["title"], obstacle=self._obstacle(record))
        revision = record["revisions"][0]
        text = content(revision)
        redirect = link_target(text) if record.get("redirect") else None
        return Text(record["title"], text, revision["revid"], self._obstacle(record), redirect)

    def _obstacle(self, record: Reply) -> str | None:
        if record.get("redirect"):
            return "a redirect"
        if record.get("contentmodel") != "wikitext":
            return "not wikitext"
        # Talk pages are left alone at any level of protection; a report may well be kept from newcomers.
        guarded = any(rule["type"] in ("edit", "create") for rule in record.get("protection", ()))
        return "protected" if guarded and record["ns"] % 2 else None

    def write(self, prepare: Callable[[], Edit | None]) -> int | None:
        def attempt() -> int | None:
            self.api.session.wait_to_edit()  # first, so that the checks come just before the edit
            edit = prepare()
            return self._save(edit) if edit else None

        return self.api.with_retries(attempt)

    def _save(self, edit: Edit) -> int:
        # A base timestamp would let the edit overwrite this account's own; a base revision does not.
        guard = {"baserevid": edit.base.revision, "nocreate": 1} if edit.base.revision else {"createonly": 1}
        flags = {"notminor": 1, "watchlist": "nochange"} | ({"bot": 1} if edit.bot else {})
        page = {"title": edit.base.title, "text": edit.text, "summary": edit.summary}
        if self._anonymous:
            raise WikiError("the bot does not edit without a login")
        self.api.session.count_edit()
        try:
            result = self.api.call(action="edit", **page, **guard, **flags, token=self._token)["edit"]
            if result["result"] != "Success":  # a CAPTCHA, or an extension's refusal
                details = ", ".join(sorted(result.keys() - {"result"}))
                raise Filtered(f"{self.api.url} did not accept the edit ({details})")
        except Filtered:
            self.api.forget_login()  # AbuseFilter warns a session once, and would let its next edit through
            raise
        return int(result.get("newrevid", edit.base.revision))

    def purge(self, titles: Collection[str]) -> None:
        """Has the wiki render these pages afresh. That is no edit, and leaves no trace."""
        for batch in batched(titles, self.limit):
            self.api.with_retries(partial(self.api.call, action="purge", titles=batch))

    def refusal(self, title: str) -> str | None:
        """Why the wiki would not let the bot edit a page."""
        test = {"intestactions": "edit", "intestactionsdetail": "full", "errorformat": "plaintext"}
        record = self.named([title], prop="info", **test)
        return " ".join(fault["text"] for fault in record[title]["actions"]["edit"]) or None

    def own_edits(self, since: datetime, namespaces: Collection[int]) -> list[tuple[datetime, str]]:
        """When the bot edited, and with what summary."""
        asked = {"ucuser": self.user, "ucend": since, "ucnamespace": list(namespaces), "ucprop": "timestamp|comment"}
        parts = self.api.query(list="usercontribs", uclimit="max", **asked) if self.user else ()
        edits = [edit for part in parts for edit in part["usercontribs"]]
        return [(datetime.fromisoformat(edit["timestamp"]), edit.get("comment", "")) for edit in edits]

    def past(self, title: str) -> tuple[list[str | None], bool]:
        """The summaries of the bot's edits to a page (None if hidden), and whether it was ever deleted or moved."""
        history = {"prop": "revisions", "rvprop": "user|comment", "rvlimit": "max"}
        parts = list(self.api.query(titles=title, **history, list="logevents", letitle=title, lelimit="max"))
        revisions = [revision for record in merge(parts) for revision in record.get("revisions", ())]
        summaries = [revision.get("comment") for revision in revisions if revision.get("user", self.user) == self.user]
        actions = {entry.get("action") for part in parts for entry in part.get("logevents", ())}
        return summaries, bool(actions & {"delete", "move", "move_redir"})
