"""Someone at work on the test wiki, through its API and with none of the bot's code."""

from typing import Any

import requests

from testwiki.server import PASSWORD


class Person:
    def __init__(self, api: str, name: str | None = "Admin") -> None:
        """Without a name, someone who is logged out. Their first edit gives them a temporary account."""
        self.api = api
        self.name = name
        self.session = requests.Session()
        if name:
            token = self.query(meta="tokens", type="login")["tokens"]["logintoken"]
            self.call(action="clientlogin", username=name, password=PASSWORD, logintoken=token, loginreturnurl=api)
        self.token = self._edit_token()

    def _edit_token(self) -> str:
        return str(self.query(meta="tokens")["tokens"]["csrftoken"])

    def call(self, **parameters: object) -> Any:
        reply = self.session.post(self.api, {"format": "json", "formatversion": 2, **parameters}, timeout=120).json()
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply

    def query(self, **parameters: object) -> Any:
        return self.call(action="query", **parameters)["query"]

    def do(self, action: str, **parameters: object) -> Any:
        token = self.token if self.name else self._edit_token()
        return self.call(action=action, token=token, **parameters)[action]

    def save(self, title: str, text: str, **parameters: object) -> Any:
        return self.do("edit", title=title, text=text, **parameters)

    def move(self, title: str, to: str, **parameters: object) -> None:
        self.do("move", to=to, **{"from": title}, **parameters)

    def history(self, title: str, parts: str = "ids|user|comment|flags") -> list[Any]:
        """Newest first."""
        page = self.query(titles=title, prop="revisions", rvprop=parts, rvslots="main", rvlimit="max")["pages"][0]
        return list(page.get("revisions", []))

    def text(self, title: str) -> str:
        page = self.query(titles=title, prop="revisions", rvprop="content", rvslots="main")["pages"][0]
        return "" if page.get("missing") else str(page["revisions"][0]["slots"]["main"]["content"])

    def categories(self, title: str) -> list[str]:
        page = self.query(titles=title, prop="categories", cllimit="max")["pages"][0]
        return [category["title"].partition(":")[2] for category in page.get("categories", [])]

    def edits_by(self, user: str) -> list[str]:
        return [edit["title"] for edit in self.query(list="usercontribs", ucuser=user, uclimit="max")["usercontribs"]]
