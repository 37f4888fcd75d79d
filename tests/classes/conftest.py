import json
import shutil

import pytest
from click.testing import CliRunner

from catscout.cli import main
from catscout.pages.wikitext import category_links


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
