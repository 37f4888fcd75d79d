"""Installed wikis, kept in the user's cache for the tests to copy, since installing and importing are slow."""

import hashlib
import shutil
import time
from pathlib import Path

from filelock import FileLock

from testwiki.server import MediaWiki
from testwiki.software import cache_folder, find_software

_KEPT_SECONDS = 7 * 24 * 3600  # since a template was last used
_RECIPE = ["server.py", "settings.php", "template.py"]


def template_wiki(language: str, dump: Path) -> Path:
    """The folder of a wiki that holds the dump's pages. It must not be changed or served."""
    templates = cache_folder() / "templates"
    folder = templates / f"{language}-{_fingerprint(dump)}"
    complete = folder / "complete"
    with FileLock(templates / f"{language}.lock"):
        if not complete.exists():
            shutil.rmtree(folder, ignore_errors=True)
            _install(folder, language, dump)
        complete.touch()
        for marker in templates.glob(f"{language}-*/complete"):
            if time.time() - marker.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(marker.parent)
    return folder


def _fingerprint(dump: Path) -> str:
    """Of all that a template is made from."""
    software = find_software()
    release = software.mediawiki / "includes/Defines.php"
    digest = hashlib.sha256(repr(software).encode())
    for path in (dump, release, *map(Path(__file__).with_name, _RECIPE)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _install(folder: Path, language: str, dump: Path) -> None:
    wiki = MediaWiki(folder)
    wiki.install(language)
    wiki.load(dump)
    wiki.maintain("runJobs.php", "--quiet")
    wiki.maintain("rebuildLocalisationCache.php", "--quiet", f"--lang={language},en")  # the bot asks for English
