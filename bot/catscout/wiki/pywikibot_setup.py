"""Imports pywikibot, and takes from it the habits that do not suit unattended work."""

import atexit
import importlib
import os
import tempfile
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from catscout.wiki.errors import WikiError
from catscout.wiki.replies import round_retry_after

# Lets Wikimedia answer a POST from the nearest data centre. All that pywikibot sends by itself are reads.
READ_PROMISE = "Promise-Non-Write-API-Action"


def look_for_user_config(folder: Path) -> None:
    """pywikibot reads user-config.py as it is imported. This lets it find one beside the settings from any folder."""
    if (folder / "user-config.py").is_file():
        os.environ.setdefault("PYWIKIBOT_DIR", str(folder))


def load_pywikibot(folder: Path | None) -> Any:
    if folder:
        look_for_user_config(folder)
    try:
        return _import()
    except Exception as error:  # the file is the operator's own code; its text may hold secrets
        raise WikiError(f"pywikibot cannot load its user-config.py: {type(error).__name__}") from None


@cache
def _import() -> Any:
    pywikibot: Any = importlib.import_module("pywikibot")

    class Site(pywikibot.site.APISite):  # type: ignore[misc]
        def login(self, *arguments: object, **options: object) -> None:
            """pywikibot's would send requests while the site is made, and prompt. Api logs the shared session in."""

        def interwiki(self, prefix: str) -> NoReturn:
            """pywikibot's would contact the other wiki."""
            raise KeyError(prefix)

    def refuse(question: str, *arguments: object, **options: object) -> NoReturn:
        raise WikiError(f"an option lacks its value; pywikibot asks: {question}")

    config = pywikibot.config
    config.site_interface = Site
    pywikibot.input = refuse
    requests_session = pywikibot.comms.http.session
    requests_session.headers[READ_PROMISE] = "true"
    requests_session.hooks["response"].append(round_retry_after)
    if config.password_file and Path(config.base_dir, config.password_file).exists():
        config.password_file = str(Path(config.base_dir, config.password_file))
    scratch = tempfile.TemporaryDirectory(prefix="catscout-")  # for its cache and throttle files
    config.base_dir = scratch.name
    atexit.register(scratch.cleanup)
    return pywikibot
