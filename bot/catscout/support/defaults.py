"""Defaults that the command line shows in its help, before it has loaded the settings."""

from pathlib import Path

DEFAULT_MODEL = Path("models/default")
