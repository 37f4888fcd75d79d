"""Finds MediaWiki and PHP: the user's own, or Debian's packages unpacked into a cache, which needs no root."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock

RELEASE = "1.43"
_SUITE = "trixie"  # the Debian that has this release. Its MediaWiki also runs on the PHP of the Debian before.
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
_PHP_PACKAGES = ["cli", "common", "sqlite3", "mysql", "intl", "mbstring", "xml", "opcache", "apcu"]
_PHP_EXTENSIONS = [
    *("apcu", "ctype", "fileinfo", "iconv", "intl", "mbstring", "posix", "tokenizer"),
    *("pdo", "pdo_sqlite", "mysqlnd", "mysqli"),
    *("xml", "dom", "simplexml", "xmlreader", "xmlwriter"),
]
_REMEDY = f"Put php on PATH and set MEDIAWIKI to the folder of a MediaWiki release, {RELEASE} or later."


class Unavailable(Exception):
    pass


@dataclass(frozen=True)
class Software:
    mediawiki: Path
    php: list[str]
    environment: dict[str, str] = field(default_factory=dict)


def cache_folder() -> Path:
    """Holds what is slow to fetch or make. It may be deleted at any time when no test is running."""
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "catscout")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def find_software() -> Software:
    own_mediawiki = os.environ.get("MEDIAWIKI")
    own_php = shutil.which("php")
    if own_mediawiki and own_php and Path(own_mediawiki, "api.php").is_file():
        return Software(Path(own_mediawiki).resolve(), [own_php])
    if own_mediawiki or not shutil.which("apt-get"):
        raise Unavailable(f"There is no MediaWiki to run. {_REMEDY}")
    root = cache_folder() / f"mediawiki-{RELEASE}"
    with FileLock(f"{root}.lock"):
        if not (root / "complete").exists():
            _fetch(root)
    return _unpacked(root)


class _Apt:
    """apt with package lists of its own: the system's may be stale or missing, and only root can update them."""

    def __init__(self, folder: Path, source: str | None = None) -> None:
        (folder / "partial").mkdir(parents=True)
        self._folder = folder
        self._options = ["-qq", f"-oDir::State::Lists={folder}", f"-oDir::Cache={folder}"]
        if source:
            sources = folder.with_suffix(".list")
            sources.write_text(source)
            self._options += [f"-oDir::Etc::SourceList={sources}", f"-oDir::Etc::SourceParts={os.devnull}"]
        self.run("apt-get", "update")

    def run(self, program: str, *arguments: str) -> str:
        return _run([program, *self._options, *arguments], self._folder)

    def unpack(self, packages: list[str], root: Path) -> None:
        self.run("apt-get", "download", *packages)
        for package in self._folder.glob("*.deb"):
            _run(["dpkg-deb", "-x", str(package), "."], root)


def _fetch(root: Path) -> None:
    shutil.rmtree(root, ignore_errors=True)
    system = _Apt(root / "apt/system")
    mirrors = system.run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
    if not mirrors:
        raise Unavailable(f"This system does not take its packages from Debian. {_REMEDY}")
    system.unpack(_php_packages(system), root)
    suite = _Apt(root / "apt/suite", f"deb [signed-by={_KEYRING}] {mirrors[0]} {_SUITE} main\n")
    suite.unpack(["mediawiki", "mediawiki-classes"], root)
    shutil.rmtree(root / "apt")
    # Debian's link points into /var/lib.
    extensions = root / "usr/share/mediawiki/extensions"
    extensions.unlink()
    extensions.symlink_to("extensions-core")
    (root / "complete").touch()


def _php_packages(apt: _Apt) -> list[str]:
    """The system's PHP, and those of its libraries that are not installed."""
    version = re.findall(r"php(\d\.\d+)-cli", apt.run("apt-cache", "depends", "php-cli"))[0]
    packages = [f"php{version}-{name}" for name in _PHP_PACKAGES]
    plan = apt.run("apt-get", "--simulate", "--reinstall", "--no-install-recommends", "install", *packages)
    return packages + re.findall(r"^Inst (lib\S+)", plan, re.M)


def _unpacked(root: Path) -> Software:
    options = [f"extension_dir={next(root.glob('usr/lib/php/20*'))}", "zend_extension=opcache"]
    options += [f"extension={name}" for name in _PHP_EXTENSIONS]
    program = next(root.glob("usr/bin/php[0-9]*"))
    php = [str(program), "-n", *(f"-d{option}" for option in options)]
    libraries = [*root.glob("usr/lib/*-linux-*"), *root.glob("lib/*-linux-*")]
    return Software(root / "usr/share/mediawiki", php, {"LD_LIBRARY_PATH": os.pathsep.join(map(str, libraries))})


def _run(command: list[str], folder: Path) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise Unavailable(f"Debian's MediaWiki could not be fetched: {done.stderr.strip()[-300:]}\n{_REMEDY}")
    return done.stdout
