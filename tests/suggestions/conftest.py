import pytest
from click.testing import CliRunner

from catscout import Scout
from catscout.cli import main


@pytest.fixture
def scout(model_folder):
    return Scout.open(model_folder)


@pytest.fixture
def command(model_folder):
    def call(name, *arguments):
        return CliRunner().invoke(main, [name, "--model", str(model_folder), *map(str, arguments)])

    return call


@pytest.fixture
def suggest(command):
    return lambda *arguments: command("suggest", *arguments)
