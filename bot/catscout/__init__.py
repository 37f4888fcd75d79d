"""Learns a wiki's own categories and suggests them for its pages."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from catscout.pages.page import Page
    from catscout.scout import Scout
    from catscout.training import train

__all__ = ["Page", "Scout", "train"]
DEFAULT_MODEL = Path("models/default")
_MODULES = {"Page": "pages.page", "Scout": "scout", "train": "training"}


def __getattr__(name: str) -> object:
    """Imports on first use, so that the command line starts quickly."""
    if name not in _MODULES:
        raise AttributeError(name)
    return getattr(import_module(f"catscout.{_MODULES[name]}"), name)
