"""Installs and serves MediaWiki on SQLite."""

import os
import secrets
import shutil
import signal
import socket
import sqlite3
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import requests
from tenacity import retry, stop_after_delay, wait_fixed

from testwiki.software import find_software

PASSWORD = "throwaway-password"  # of the accounts Admin, Editor and CatBot
BOT_LOGIN = {"CATSCOUT_USER": "CatBot@test", "CATSCOUT_PASSWORD": "0123456789abcdef0123456789abcdef"}
_GRANTS = "basic,highvolume,editpage,createeditmovepage"
_PHP_OPTIONS = [
    "memory_limit=512M",
    "display_errors=0",
    "post_max_size=20M",
    "opcache.memory_consumption=256",
    "opcache.interned_strings_buffer=32",
    "opcache.validate_timestamps=0",  # no file that it includes changes while it runs
    "apc.shm_size=128M",
]


def database_name(language: str) -> str:
    return f"{language.replace('-', '_')}test"


class MediaWiki:
    def __init__(self, folder: Path, port: int = 0) -> None:
        self.folder = folder.resolve()
        self.software = find_software()
        with socket.create_server(("127.0.0.1", port)) as free:
            self.address = f"127.0.0.1:{free.getsockname()[1]}"
        self.url = f"http://{self.address}"
        self.api = f"{self.url}/api.php"

    def install(self, language: str = "en") -> None:
        (self.folder / "data").mkdir(parents=True)
        self.maintain(
            *("install.php", "--dbtype=sqlite", f"--dbpath={self.folder}/data", f"--dbname={database_name(language)}"),
            *(f"--confpath={self.folder}", f"--lang={language}", f"--server={self.url}", "--scriptpath="),
            *("--skins=Vector,MinervaNeue", f"--pass={PASSWORD}", "TestWiki", "Admin"),
        )
        shutil.copy(Path(__file__).with_name("settings.php"), self.folder)
        with (self.folder / "LocalSettings.php").open("a") as settings:
            settings.write("\n$folder = __DIR__;\nrequire __DIR__ . '/settings.php';\n")
        self.maintain("update.php", "--quick", "--skip-external-dependencies")
        self.maintain("createAndPromote.php", "Editor", PASSWORD)
        self.maintain("createAndPromote.php", "--bot", "CatBot", PASSWORD)
        password = BOT_LOGIN["CATSCOUT_PASSWORD"]
        self.maintain("createBotPassword.php", "--appid=test", f"--grants={_GRANTS}", "CatBot", password)
        self.sql("DELETE FROM interwiki")

    def load(self, dump: Path) -> None:
        """Imported pages do not enter recent changes."""
        self.maintain("importDump.php", "--quiet", str(dump))

    def maintain(self, script: str, *arguments: str) -> None:
        runner = self.software.mediawiki / "maintenance/run.php"
        command = [*self._php, str(runner), script.removesuffix(".php"), *arguments]
        done = subprocess.run(command, env=self._environment, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{script} failed: {(done.stdout + done.stderr)[-2000:]}")

    def sql(self, statement: str, *values: object) -> list[Any]:
        path = next(self.folder.glob("data/*test.sqlite"))
        with closing(sqlite3.connect(path, timeout=30)) as database, database:
            return database.execute(statement, values).fetchall()

    def end_sessions(self) -> None:
        """Logs the bot out, and no one else."""
        self.sql("UPDATE bot_passwords SET bp_token = ?", secrets.token_hex(16))

    def add_filter(self, pattern: str, action: str) -> None:
        """An AbuseFilter whose action is "warn" or "disallow"."""
        self.sql(
            "INSERT INTO abuse_filter (af_id, af_pattern, af_actor, af_timestamp, af_public_comments, af_actions)"
            " SELECT 1, ?, actor_id, '20200101000000', 'A filter', ? FROM actor WHERE actor_name = 'Admin'",
            pattern,
            action,
        )
        self.sql("INSERT INTO abuse_filter_action VALUES (1, ?, ?)", action, f"abusefilter-{action}")

    def configure(self, php: str) -> None:
        """Further settings, in place of those from the last call."""
        (self.folder / "extra.php").write_text(php)

    @contextmanager
    def serving(self, workers: int = 1) -> Iterator[MediaWiki]:
        """One worker ends each request's deferred updates before it takes the next, which keeps tests repeatable."""
        command = [*self._php, "-S", self.address, "-t", str(self.software.mediawiki)]
        environment = self._environment | ({"PHP_CLI_SERVER_WORKERS": str(workers)} if workers > 1 else {})
        with (self.folder / "server.log").open("w") as log:
            server = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)
        try:
            self.wait()
            yield self
        finally:
            os.killpg(server.pid, signal.SIGKILL)  # the workers outlive a signal to their parent alone
            server.wait()

    @retry(stop=stop_after_delay(60), wait=wait_fixed(0.1), reraise=True)
    def wait(self) -> None:
        requests.get(self.api, {"action": "query", "format": "json"}, timeout=60).json()

    @property
    def _php(self) -> list[str]:
        return [*self.software.php, *(f"-d{option}" for option in _PHP_OPTIONS)]

    @property
    def _environment(self) -> dict[str, str]:
        return {
            **os.environ,
            **self.software.environment,
            "MW_CONFIG_FILE": str(self.folder / "LocalSettings.php"),
            "MW_INSTALL_PATH": str(self.software.mediawiki),
            "TESTWIKI_SERVER": self.url,
        }
