"""Lets pywikibot's launcher find catscout, as `pwb catscout`."""

from pathlib import Path

import catscout  # noqa: F401 (the launcher puts this folder first on the path, where catscout.py would hide the package)

SCRIPTS = Path(__file__).parent
