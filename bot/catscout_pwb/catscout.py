"""Suggests categories for a wiki's new pages. `pwb catscout` alone is `catscout run`; see `pwb catscout --help`."""

import sys

from catscout.cli import main

if __name__ == "__main__":
    given = ["--help" if argument == "-help" else argument for argument in sys.argv[1:]]
    named = given and (given[0] in main.commands or given[0] in ("--help", "--version"))
    main(given if named else ["run", *given], prog_name="pwb catscout")
