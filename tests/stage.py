"""A wiki, an administrator and a configured bot, for tests to play scenes on."""

import html
import json
import re
import subprocess
import sys
from hashlib import sha256

import pytest
import yaml
from click.testing import CliRunner

from catscout.cli import main
from catscout.review.publish.section import read_section

REPORT = "User:CatBot/Category suggestions"
in_both_languages = pytest.mark.parametrize("language", ["en", "de"])


def pages_read(request):
    """The titles or the ids of the pages that a request fetches for learning or scoring."""
    asked = request.parameters
    is_page_read = {"pageprops", "templates"} <= set(asked.get("prop", "").split("|"))
    return (asked.get("titles") or asked["pageids"]).split("|") if is_page_read else []


class Stage:
    def __init__(self, wiki, admin, proxy, sample, model, folder, caplog):
        self.wiki, self.admin, self.proxy, self.sample, self.folder = wiki, admin, proxy, sample, folder
        self.config, self._caplog = folder / "config.yaml", caplog
        self.settings = {
            "wiki": {"api": proxy.api, "contact": "operator@example.org", "edit_seconds": 0, "retries": 2},
            "model": str(model),
            "dry_run": False,
            "feed": {"wait_minutes": 0},
            "report": {"page": REPORT},
        }
        self.configure()
        # Texts without categories: [0] is plain, [1] has {{Uncategorized}}.
        self.texts = [page.text for page in (sample.new_pages[0], *sample.new_pages[2:-2])]

    def configure(self, **changes):
        for key, value in changes.items():
            self.settings[key] = self.settings.get(key, {}) | value if isinstance(value, dict) else value
        self.config.write_text(yaml.safe_dump(self.settings))

    def command(self, name, *arguments, status=0):
        """Returns all that the command printed and logged."""
        self._caplog.clear()
        line = [*name.split(), "--config", str(self.config), *arguments]
        result = CliRunner().invoke(main, line, catch_exceptions=False)
        said = result.output + self._caplog.text
        assert result.exit_code == status, said
        return said

    def run(self, *arguments, status=0):
        return self.command("run", *arguments, status=status)

    def start(self, *arguments, **options):
        """The bot as a process of its own."""
        command = [sys.executable, "-m", "catscout", "run", "--config", self.config, *arguments]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(command, text=True, **pipes, **options)

    def status(self):
        return json.loads(self.command("status", "--format", "json").splitlines()[0])

    def create(self, *titles, kind=0, before="", after=""):
        """Pages that the model has suggestions for."""
        for title in titles:
            self.admin.save(title, before + self.texts[kind] + after)

    def append(self, title, text):
        return self.admin.do("edit", title=title, appendtext=text)

    def report(self, page=REPORT):
        return self.admin.text(page)

    def rows(self, page=REPORT):
        """The categories suggested for each page in the table, in the report's order."""
        found = {}
        for line in read_section(self.report(page)).lines:
            if title := re.search('data-title="(.*?)"', line):
                current = found[html.unescape(title[1])] = []
            elif category := re.search('"catscout-suggestion" data-category="(.*?)"', line):
                current.append(html.unescape(category[1]))
        return {title: categories for title, categories in found.items() if categories or page != REPORT}

    def data(self, page=REPORT):
        """The rows by title, as the review script reads them: from the block that the bot's summary vouches for."""
        asked = {"rvuser": "CatBot", "rvprop": "comment|content", "rvslots": "main", "rvlimit": 1}
        revision = self.admin.query(titles=page, prop="revisions", **asked)["pages"][0]["revisions"][0]
        blocks = re.findall(r"<!-- catscout:data\n([^<>]*)\n-->", revision["slots"]["main"]["content"])
        by_tag = {f"sha256:{sha256(block.encode()).hexdigest()})": block for block in blocks}
        _, *rows = map(json.loads, by_tag[revision["comment"].split()[-1]].split("\n"))
        return {row["title"]: row for row in rows}

    def posts(self, title):
        return self.admin.text(f"Talk:{title}").count("catscout:post")

    def edits(self):
        """Without the page of instructions, which is written once."""
        return [title for title in self.admin.edits_by("CatBot") if not title.endswith("/Help")]

    def add_filter(self, pattern, action):
        self.wiki.add_filter(pattern, action)

    def remove_filter(self):
        self.wiki.sql("UPDATE abuse_filter SET af_enabled = 0")
