"""Finds MediaWiki and PHP: the user's own, or Debian's packages unpacked into a cache, which needs no root."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock

_PHP_PACKAGES = ["cli", "common", "sqlite3", "intl", "mbstring", "xml", "opcache"]
_PHP_EXTENSIONS = (
    "ctype fileinfo iconv intl mbstring pdo pdo_sqlite posix tokenizer xml dom simplexml xmlreader xmlwriter"
)
_REMEDY = "Put php on PATH and set MEDIAWIKI to the folder of a MediaWiki release, 1.39 or later."


class Unavailable(Exception):
    pass


@dataclass(frozen=True)
class Software:
    mediawiki: Path
    php: list[str]
    environment: dict[str, str] = field(default_factory=dict)


def find_software() -> Software:
    own, php = os.environ.get("MEDIAWIKI"), shutil.which("php")
    if own and php and Path(own, "api.php").is_file():
        return Software(Path(own).resolve(), [php])
    if own or not shutil.which("apt-get"):
        raise Unavailable(f"There is no MediaWiki to run. {_REMEDY}")
    root = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "catscout", "debian")
    root.mkdir(parents=True, exist_ok=True)
    with FileLock(root / "lock"):
        if not (root / "complete").exists():
            _unpack(root)
    return _unpacked(root)


def _unpack(root: Path) -> None:
    # Package lists of our own: the system's may be stale or missing, and only root can update them.
    (root / "lists/partial").mkdir(parents=True, exist_ok=True)
    apt = ["apt-get", "-qq", "-o", f"Dir::State::Lists={root}/lists", "-o", f"Dir::Cache={root}/lists"]
    _run([*apt, "update"], root)
    simulate = [*apt, "--simulate", "--reinstall", "--no-install-recommends", "install"]
    versions = re.findall(r"php(\d\.\d+)-cli", _run(["apt-cache", *apt[2:], "depends", "php-cli"], root))
    php = [f"php{versions[0]}-{name}" for name in _PHP_PACKAGES]
    libraries = re.findall(r"^Inst (lib\S+)", _run([*simulate, *php], root), re.M)
    _run([*apt, "download", "mediawiki", "mediawiki-classes", *php, *libraries], root)
    for package in root.glob("*.deb"):
        _run(["dpkg-deb", "-x", package.name, "."], root)
        package.unlink()
    shutil.rmtree(root / "lists")
    (root / "complete").touch()


def _unpacked(root: Path) -> Software:
    options = [f"extension_dir={next(root.glob('usr/lib/php/20*'))}", "zend_extension=opcache"]
    options += [f"extension={name}" for name in _PHP_EXTENSIONS.split()]
    php = [str(next(root.glob("usr/bin/php[0-9]*"))), "-n", *(f"-d{option}" for option in options)]
    libraries = os.pathsep.join(map(str, [*root.glob("usr/lib/*-linux-*"), *root.glob("lib/*-linux-*")]))
    return Software(root / "usr/share/mediawiki", php, {"LD_LIBRARY_PATH": libraries})


def _run(command: list[str], folder: Path) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise Unavailable(f"Debian's MediaWiki could not be fetched: {done.stderr.strip()[-300:]}\n{_REMEDY}")
    return done.stdout
