"""Suggests categories for a wiki's new pages. `pwb catscout` alone is `catscout run`; see `pwb catscout --help`."""

import sys
from pathlib import Path

from catscout.cli import main


def launch() -> None:
    # Worker processes inherit the path, and would import this file in place of the package.
    own_folder = Path(__file__).resolve().parent
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != own_folder]
    given = ["--help" if argument == "-help" else argument for argument in sys.argv[1:]]
    names_a_command = given and given[0] in (*main.commands, "-h", "--help", "--version")
    main(given if names_a_command else ["run", *given], prog_name="pwb catscout")


if __name__ == "__main__":
    launch()
