"""A category that states a fact, such as a year of birth, needs support in the page itself."""

import re
from datetime import UTC, datetime

from catscout.pages.article import Article

MAX_AGE = 115

_LIFE_EVENT = re.compile(r"\b(?:births|deaths)$")
_YEAR = re.compile(r"(?<!\d)\d{3,4}(?!\d)")
_DEAD = re.compile(r"\d{4}[^()]{0,40}?[–—-][^()]{0,40}?\d{4}|\bdied\b|†")
_DEATH_FIELD = re.compile(r"death|died", re.I)


def is_supported(article: Article, name: str, english: str, *, single: bool) -> bool:
    """`single` says that pages are in only one category of its family, which is how dates show in any language."""
    if english.lower() == "living people":
        return _seems_alive(article)
    year = _YEAR.search(name)
    if not year or not (single or _LIFE_EVENT.search(english)):
        return True
    decade = int(year[0]) % 10 == 0 and name[year.end() : year.end() + 1].isalpha()  # "1940s", "1940er", "1940年代"
    wanted = range(int(year[0]), int(year[0]) + (10 if decade else 1))
    texts = (article.title, article.lead, *(value for _, value in article.fields), article.body)
    return any(int(stated[0]) in wanted for text in texts for stated in _YEAR.finditer(text))


def _seems_alive(article: Article) -> bool:
    if _DEAD.search(article.sentence) or any(
        _DEATH_FIELD.search(key) and _years(value) for key, value in article.fields
    ):
        return False
    earliest = datetime.now(UTC).year - MAX_AGE
    opening = _years(article.sentence)
    return min(opening) >= earliest if opening else any(year >= earliest for year in _years(article.body))


def _years(text: str) -> set[int]:
    return set(map(int, _YEAR.findall(text)))
