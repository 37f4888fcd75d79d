"""The operator's contact, in a form that Wikimedia's User-Agent policy accepts."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import quote, urljoin, urlsplit

from catscout.errors import SettingsError

_EMAIL = r"[^\s@]+@[^\s@.]+\.[^\s@]+"
_URL = r"https?://\S+\.\S+"
_WIKI_AND_USER = r"\w+:[\w-]+; ?User:\S"  # such as "wikipedia:de; User:Name"
_ACCEPTED = re.compile(f"{_EMAIL}|{_URL}|{_WIKI_AND_USER}", re.I)
_USER_PAGE = re.compile(r"(?:\[\[)?:?([^\[\]|:]+:[^\[\]|]+)(?:\|.*)?(?:\]\])?")


def policy_contact(given: str | None, account: str | None, api: str) -> str | None:
    """An email address, a URL, or a wiki and a user. Only a wiki on this machine may go without."""
    given = (given or "").strip("() ")
    if _ACCEPTED.search(given):
        contact = given
    elif user_page := _USER_PAGE.fullmatch(given):
        contact = _page_url(api, user_page[1])
    elif account:
        contact = "; ".join(filter(None, [given, _page_url(api, f"User:{account}")]))
    elif is_local(api):
        contact = given
    else:
        fault = "is not an email address, a URL or a user page" if given else "is missing"
        raise SettingsError(
            f"{urlsplit(api).hostname} must be told how to reach you, and the contact {fault}:"
            " set wiki.contact or CATSCOUT_CONTACT to something like you@example.org or User:YourName"
        )
    return quote(contact, safe=" @:/+;,=?&#%<>") or None


def _page_url(api: str, title: str) -> str:
    return urljoin(api, f"index.php?title={quote(title.strip().replace(' ', '_'), safe=':/')}")


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"
