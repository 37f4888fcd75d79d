"""pywikibot, set up for unattended work: one wiki, no prompts, no files left behind, no endless retries."""

import importlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

from catscout.settings import WikiSettings
from catscout.support.textfile import read_text
from catscout.wiki.contact import is_local, policy_contact
from catscout.wiki.errors import NoWikiNamed, Unavailable, WikiError
from catscout.wiki.pywikibot_setup import READ_PROMISE, load_pywikibot

_OWN_FAMILY = "catscout"
_LOGGING = {"-log", "-debug", "-verbose", "-v"}  # ignored: pywikibot would log whole requests, with their tokens
_READ_SECONDS = 0.3  # Wikimedia allows 200 requests a minute
_LOCAL_EDIT_SECONDS = 1
_CONNECT_SECONDS = 10
_GENERATOR_RETRIES = 2
_MAX_LAG_SECONDS = 5
_READS = {"query", "parse", "expandtemplates", "compare", "paraminfo"}


@dataclass(frozen=True)
class Login:
    name: str
    password: str = field(repr=False)


class PywikibotSession:
    """pywikibot keeps its settings in globals, so a process works with one of these at a time."""

    def __init__(self, wiki: WikiSettings, arguments: Sequence[str] = (), folder: Path | None = None) -> None:
        self._pywikibot = load_pywikibot(folder)
        self._config = self._pywikibot.config
        self.generator = self._choose_site(wiki.api, arguments)
        self.site = self._pywikibot.Site()
        self.url: str = self.site.base_url(self.site.apipath())
        self.simulate = bool(self._config.simulate)
        self.oauth: bool = self.site.is_oauth_token_available()
        self.user: str = os.environ.get("CATSCOUT_USER", "").strip() or self.site.username() or ""
        self._anonymous = False
        given_contact = wiki.contact or os.environ.get("CATSCOUT_CONTACT")
        self.contact = policy_contact(given_contact, self.site.username(), self.url)
        self._set_manners(wiki)
        self._set_pauses(wiki)
        self.forget_session()

    def _choose_site(self, api: str | None, arguments: Sequence[str]) -> list[str]:
        """Returns the arguments that are not pywikibot's global ones."""
        config = self._config
        options = {argument.partition(":")[0] for argument in arguments}
        named = options & {"-site", "-family", "-lang", "-code"}
        if api and named:
            raise WikiError(f"the wiki is named twice, as {api} and with {min(named)}: leave one out")
        if api:
            config.family, config.mylang = self._family_of(api)
        elif (config.family, config.mylang) == ("wikipedia", "test") and not _names_a_wiki(config, named):
            raise NoWikiNamed("no wiki is named: set wiki.api in the settings, or family and mylang in user-config.py")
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
        config = self._config
        contact = f" ({self.contact})" if self.contact else ""
        config.user_agent_format = f"catscout/{version('catscout')}{contact} {{pwb}} {{http_backend}}"
        config.socket_timeout = (min(_CONNECT_SECONDS, wiki.timeout_seconds), wiki.timeout_seconds)
        config.max_retries = min(wiki.retries, _GENERATOR_RETRIES)
        config.retry_wait = 1
        config.read_maxlag = _MAX_LAG_SECONDS
        config.noisysleep = float("inf")

    def _set_pauses(self, wiki: WikiSettings) -> None:
        """They protect other people's servers, so a wiki on this machine gets shorter ones."""
        throttle = self.site.throttle
        if is_local(self.url):
            read_seconds = 0.0
            edit_seconds = min(self._config.put_throttle, _LOCAL_EDIT_SECONDS)
        else:
            read_seconds = max(self._config.minthrottle, _READ_SECONDS)
            edit_seconds = self._config.put_throttle
        throttle.mindelay = throttle.delay = read_seconds
        throttle.writedelay = edit_seconds if wiki.edit_seconds is None else wiki.edit_seconds
        throttle.last_read = throttle.last_write = 0
        throttle.checkdelay = float("inf")  # no other process shares its file

    def login(self) -> Login | None:
        if self._anonymous:
            return None
        if password := os.environ.get("CATSCOUT_PASSWORD", "").strip():
            return Login(self.user, password) if self.user else None
        if not (self.site.username() and self._config.password_file):
            return None
        try:
            manager = self._pywikibot.login.LoginManager(site=self.site, user=self.site.username())
        except (ValueError, OSError) as error:
            raise WikiError(f"pywikibot's password file cannot be read: {error}") from None
        return Login(manager.login_name, manager.password) if manager.password else None

    def drop_credentials(self) -> None:
        """From now on the wiki shows this process only what it shows to everyone."""
        self._config.authenticate.clear()
        self.oauth = False
        self._anonymous = True
        self.forget_session()

    def post(self, parameters: dict[str, str]) -> Any:
        """One request to api.php. Returns the response, or the exception in its place."""
        headers = {} if parameters["action"] in _READS else {READ_PROMISE: None}  # None leaves a header out
        return self._fetch(self.url, "POST", data=parameters, headers=headers)

    def get(self, url: str, parameters: dict[str, str]) -> Any:
        """The same for another of the wiki's entry points. MediaWiki refuses the promise there."""
        return self._fetch(url, "GET", params=parameters, headers={READ_PROMISE: None})

    def _fetch(self, url: str, method: str, **request: object) -> Any:
        self.site.throttle()
        verify = self.site.verify_SSL_certificate()
        fetch = self._pywikibot.comms.http.fetch
        return fetch(url, method, default_error_handling=False, allow_redirects=False, verify=verify, **request)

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


def _names_a_wiki(config: Any, options: set[str]) -> bool:
    """Tells an operator who chose test.wikipedia.org from pywikibot falling back on it."""
    return bool(options - {"-family"} or "test" in config.usernames["wikipedia"])
