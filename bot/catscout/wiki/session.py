"""pywikibot, set up for unattended work: one wiki, no prompts, no files left behind, no endless retries."""

import atexit
import importlib
import ipaddress
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import quote, urlsplit

from catscout.settings import WikiSettings
from catscout.support.textfile import read_text
from catscout.wiki.errors import Unavailable, WikiError

_OWN_FAMILY = "catscout"
_LOGGING = {"-log", "-debug", "-verbose", "-v"}  # ignored: pywikibot would log whole requests, with their tokens
_READ_SECONDS = 0.3  # Wikimedia allows 200 requests a minute


@dataclass(frozen=True)
class Login:
    name: str
    password: str = field(repr=False)


class PywikibotSession:
    """pywikibot keeps its settings in globals, so a process works with one of these at a time."""

    def __init__(self, wiki: WikiSettings, arguments: Sequence[str] = (), folder: Path | None = None) -> None:
        self._pywikibot = _pywikibot(folder)
        self._config = self._pywikibot.config
        self.generator = self._choose_site(wiki.api, arguments)
        self.site = self._pywikibot.Site()
        self.url: str = self.site.base_url(self.site.apipath())
        self.simulate = bool(self._config.simulate)
        self.oauth: bool = self.site.is_oauth_token_available()
        self.user: str = os.environ.get("CATSCOUT_USER", "").strip() or self.site.username() or ""
        self.contact = wiki.contact or (self.site.username() and f"User:{self.site.username()}")
        self._set_manners(wiki)
        self.forget_session()

    def _choose_site(self, api: str | None, arguments: Sequence[str]) -> list[str]:
        """Returns the arguments that are not pywikibot's global ones."""
        config, options = self._config, {argument.partition(":")[0] for argument in arguments}
        named = options & {"-site", "-family", "-lang", "-code"}
        if api and named:
            raise WikiError(f"the wiki is named twice, as {api} and with {min(named)}: leave one out")
        if api:
            config.family, config.mylang = self._family_of(api)
        elif (config.family, config.mylang) == ("wikipedia", "test") and not _names_a_wiki(config, named):
            raise WikiError("no wiki is named: set wiki.api in the settings, or family and mylang in user-config.py")
        self._pywikibot._sites.clear()
        try:
            quiet = [argument for argument in arguments if argument.partition(":")[0] not in _LOGGING]
            return list(self._pywikibot.handle_args([*quiet, "-nolog"]))
        except (SystemExit, ValueError) as error:
            raise WikiError(f"pywikibot cannot use the wiki {config.family}:{config.mylang} as given") from error

    def _family_of(self, api: str) -> tuple[str, str]:
        """The operator's own name for the wiki if there is one, since user names and passwords are filed under it."""
        families = self._pywikibot.family
        for name in self._config.usernames.keys() & self._config.family_files.keys():
            family = families.Family.load(name)
            for code in family.langs:
                if family.base_url(code, family.apipath(code)) == api:
                    return name, code
        family = families.Family._families[_OWN_FAMILY] = families.AutoFamily(_OWN_FAMILY, api)
        return _OWN_FAMILY, family.code

    def _set_manners(self, wiki: WikiSettings) -> None:
        config, local = self._config, _is_local(self.url)
        contact = quote(self.contact or "no contact given", safe=" @:/+;,=?&#%")
        config.user_agent_format = f"catscout/{version('catscout')} ({contact}) {{pwb}} {{http_backend}}"
        config.socket_timeout = (min(10, wiki.timeout_seconds), wiki.timeout_seconds)
        config.max_retries, config.retry_wait, config.read_maxlag = min(wiki.retries, 2), 1, 5
        config.noisysleep = float("inf")
        throttle = self.site.throttle
        throttle.mindelay = throttle.delay = 0 if local else max(config.minthrottle, _READ_SECONDS)
        usual = min(config.put_throttle, 1) if local else config.put_throttle
        throttle.writedelay = usual if wiki.edit_seconds is None else wiki.edit_seconds
        throttle.last_read = throttle.last_write = 0
        throttle.checkdelay = float("inf")  # no other process shares its file

    def login(self) -> Login | None:
        if password := os.environ.get("CATSCOUT_PASSWORD", "").strip():
            return Login(self.user, password) if self.user else None
        if not (self.site.username() and self._config.password_file):
            return None
        try:
            manager = self._pywikibot.login.LoginManager(site=self.site, user=self.site.username())
        except (ValueError, OSError) as error:
            raise WikiError(f"pywikibot's password file cannot be read: {error}") from None
        return Login(manager.login_name, manager.password) if manager.password else None

    def post(self, parameters: dict[str, str]) -> Any:
        """One request through pywikibot's session. Returns the response, or the exception in its place."""
        self.site.throttle()
        verify = self.site.verify_SSL_certificate()
        options = {"default_error_handling": False, "allow_redirects": False, "verify": verify}
        return self._pywikibot.comms.http.fetch(self.url, "POST", data=parameters, **options)

    def wait_to_edit(self) -> None:
        self.site.throttle.wait(self.site.throttle.waittime(write=True))

    def count_edit(self) -> None:
        self.site.throttle(write=True)

    def forget_session(self) -> None:
        """Cookies live in memory only."""
        self._pywikibot.comms.http.cookie_jar.clear()

    def generate(self, arguments: Sequence[str]) -> Iterator[str]:
        """The titles that pywikibot's page generators give."""
        factory = importlib.import_module("pywikibot.pagegenerators").GeneratorFactory(self.site)
        factory._handle_file = self._listed_in  # pywikibot's trips over byte-order marks and UTF-16
        faults = self._pywikibot.exceptions
        try:
            if unknown := factory.handle_args(arguments):
                raise WikiError(f"pywikibot knows no option {unknown[0]}")
            yield from (page.title() for page in factory.getCombinedGenerator() or () if page.site == self.site)
        except (faults.ApiTimeoutError, faults.ServerError, faults.SiteDefinitionError, ConnectionError) as error:
            raise Unavailable(f"{self.url} failed while listing {' '.join(arguments)}") from error
        except (faults.Error, ValueError, KeyError, NotImplementedError) as error:
            raise WikiError(f"{' '.join(arguments)}: {str(error).partition(chr(10))[0]}") from error

    def _listed_in(self, file: str | None) -> Iterator[Any]:
        if not file:
            raise WikiError("-file: needs the name of a file")
        text = read_text(Path(file))
        titles = re.findall(r"\[\[([^\[\]|]++)", text) or text.split("\n")
        return (self._pywikibot.Page(self.site, title) for title in titles if title.strip())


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
    config.site_interface, pywikibot.input = Site, refuse
    if config.password_file and Path(config.base_dir, config.password_file).exists():
        config.password_file = str(Path(config.base_dir, config.password_file))
    scratch = tempfile.TemporaryDirectory(prefix="catscout-")  # for its cache and throttle files
    config.base_dir = scratch.name
    atexit.register(scratch.cleanup)
    return pywikibot


def _pywikibot(folder: Path | None) -> Any:
    """pywikibot reads user-config.py as it is imported. One beside the settings is found from any folder."""
    if folder and (folder / "user-config.py").is_file():
        os.environ.setdefault("PYWIKIBOT_DIR", str(folder))
    try:
        return _import()
    except Exception as error:  # the file is the operator's own code; its text may hold secrets
        raise WikiError(f"pywikibot cannot load its user-config.py: {type(error).__name__}") from None


def _names_a_wiki(config: Any, options: set[str]) -> bool:
    """Tells an operator who chose test.wikipedia.org from pywikibot falling back on it."""
    return bool(options - {"-family"} or "test" in config.usernames["wikipedia"])


def _is_local(url: str) -> bool:
    """The pauses between requests protect other people's servers."""
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"
