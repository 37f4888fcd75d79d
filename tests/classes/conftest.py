import json
import shutil
from dataclasses import replace

import pytest
from click.testing import CliRunner

from catscout.cli import main
from catscout.pages.dump import write_dump
from catscout.pages.page import CATEGORY, TEMPLATE, Page
from catscout.pages.wikitext import category_links
from catscout.training.train import train

# What has become of every third link to these categories, and of every link to those.
SOMETIMES = {"Ferries": "Ships", "Sailing ships": "Ships", "Icebreakers": "Ships", "Settlements in Kelthar": None}
ALWAYS = {"Lighthouses": "Landmarks", "Castles": "Landmarks", "Bridges": "Landmarks", "Islands": None}
LIVES = {
    "Murderers": "is a murderer who was convicted and jailed",
    "Painters": "is a painter of portraits and landscapes",
    "Yodellers": "performs at alpine fairs and village weddings",
}


class Desk:
    """A model of one's own, and the commands that work on it."""

    def __init__(self, sample, model, caplog):
        self.sample, self.model, self._caplog = sample, model, caplog

    def titles(self, *categories):
        articles = (page for page in self.sample.pages if page.namespace == 0)
        return [page.title for page in articles if set(categories) & set(category_links(page.text, self.sample.site))]

    def run(self, *arguments, status=0):
        self._caplog.clear()
        result = CliRunner().invoke(main, [*map(str, arguments), "--model", self.model], catch_exceptions=False)
        self.said = result.stderr + self._caplog.text
        assert result.exit_code == status, self.said
        return result.stdout

    def write(self, name, text):
        path = self.model.parent / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def build(self, classes, *arguments, status=0):
        return self.run("class", "build", self.write("classes.yaml", json.dumps(classes)), *arguments, status=status)

    def lines(self, *arguments):
        return [json.loads(line) for line in self.run(*arguments, "--format", "jsonl").splitlines()]

    def found(self, name):
        return {line["title"] for line in self.lines("class", "find", name)}

    def f1(self, name, *categories):
        found, true = self.found(name), set(self.titles(*categories))
        return 2 * len(found & true) / (len(found) + len(true))


@pytest.fixture
def desk(sample, model_folder, tmp_path, caplog):
    return Desk(sample, shutil.copytree(model_folder, tmp_path / "model"), caplog)


def untidied(page):
    text = page.text
    for category, other in (ALWAYS | (SOMETIMES if page.id % 3 == 0 else {})).items():
        text = text.replace(f"[[Category:{category}]]", f"[[Category:{other}]]" if other else "")
    return replace(page, text=text) if page.namespace == 0 else page


def people():
    """Of each kind, "Ann" is in its category and "Bob" only in the parent."""
    yield Page("Category:People", "", CATEGORY)
    for kind, (category, life) in enumerate(LIVES.items()):
        yield Page(f"Category:{category}", "[[Category:People]]", CATEGORY)
        for number, letter in enumerate("ABCDEFGHIJKLMNO"):
            title, filed = (
                (f"Bob {letter}. {kind}", "People") if number % 3 == 0 else (f"Ann {letter}. {kind}", category)
            )
            text = f"'''{title}''' (born 4 May 19{50 + number}) {life}. He lives in Orvelia. [[Category:{filed}]]"
            yield Page(title, text, id=5_000 + 100 * kind + number)


@pytest.fixture
def untidy(once, sample, tmp_path, caplog):
    """A desk with a model of the sample wiki gone astray, and with some people. `titles` gives the tidy truth."""

    def build(folder):
        boxes = [Page(f"Template:Box {number}", "[[Category:Boxes]]", TEMPLATE) for number in range(6)]
        boxes.append(Page("Category:Boxes", "", CATEGORY))
        write_dump(folder / "wiki.xml", sample.site, [*map(untidied, sample.pages), *people(), *boxes])
        train([folder / "wiki.xml"], folder / "model", method="frequent", jobs=1)
        Desk(sample, folder / "model", caplog).run("missing", "Rivers")  # so that the embeddings are shared too

    return Desk(sample, shutil.copytree(once("untidy", build) / "model", tmp_path / "untidy"), caplog)
