"""Whether search engines may index a page. The API does not say, so the page is fetched as a reader would."""

import re
from http import HTTPStatus
from urllib.parse import urljoin

from catscout.wiki.api import Api
from catscout.wiki.errors import Unavailable

_NO_INDEX = re.compile(r'<meta name="robots" content="[^"]*\bnoindex\b')


def may_be_indexed(api: Api, title: str) -> bool:
    """Tries both parsers, where the wiki offers Parsoid. Given a title alone, MediaWiki would redirect."""
    url = urljoin(api.url, "index.php")
    for parsoid in ("0", "1"):
        response = api.session.get(url, {"title": title, "useparsoid": parsoid})
        if isinstance(response, Exception):
            raise Unavailable(f"{title} could not be fetched: no answer from {url}")
        if response.status_code != HTTPStatus.OK:
            raise Unavailable(f"{title} could not be fetched: {url} answered with HTTP status {response.status_code}")
        if not _NO_INDEX.search(response.text):
            return True
    return False
