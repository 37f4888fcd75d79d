"""A category that gives a date, or says that someone is alive or dead, needs support in the page itself."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, lru_cache

from catscout.languages.people.lists import word_lists
from catscout.languages.people.phrases import Phrases, plain_words
from catscout.rules.facts import NAMES_REMEMBERED
from catscout.rules.page_words import YEAR, PageWords

MAX_AGE = 115

_OPENING = 400  # characters of the lead
_NEAR = 60  # characters between a year and the word that says what happened in it
_BRACKETS = re.compile(r"[(（]((?:[^()（）]++|[(（][^()（）]*+[)）])*+)")
_RANGE = re.compile(r"(?<!\d)(\d{4})(?!\d)[^()（）]{0,40}?[-‐–—−－~〜～][^()（）]{0,40}?(?<!\d)(\d{4})(?!\d)")
_DAGGER = re.compile("[†✝✞]")
_DECADE_MARK = re.compile(r"[-'’.]?[^\W\d年년]|年代|년대")  # "1940s", "1940er", "1940-е"; but "1940年" is one year


@dataclass(frozen=True, slots=True)
class DateClaim:
    """What a category's name says of a date or a life."""

    years: range  # one year, a decade, or none
    living: bool
    birth: bool
    death: bool


@lru_cache(NAMES_REMEMBERED)
def date_claim(name: str, english: str | None = None) -> DateClaim:
    lists = word_lists()
    words = plain_words(f"{name} {english or ''}")
    years = range(0)
    if year := YEAR.search(name):
        first = int(year[0])
        is_decade = first % 10 == 0 and _DECADE_MARK.match(name, year.end())
        years = range(first, first + (10 if is_decade else 1))
    return DateClaim(years, lists.living.occur_in(words), lists.born.occur_in(words), lists.died.occur_in(words))


class Life:
    """What a page shows of its subject's birth and death."""

    def __init__(self, page: PageWords) -> None:
        self._page = page
        self._article = page.article

    def supports(self, claim: DateClaim) -> bool:
        """Whether the page gives the year of the claim, and gives it for the same event."""
        mentioned = self._page.years.intersection(claim.years)
        if claim.death:
            return any(map(self._died_in, mentioned))
        if claim.birth:
            return any(map(self._born_in, mentioned))
        return bool(mentioned)

    @cached_property
    def seems_alive(self) -> bool:
        if self.shows_death or self._is_in_past_tense():
            return False
        earliest = datetime.now(UTC).year - MAX_AGE
        births = [year for year in self._page.years if self._born_in(year)]
        if births:
            return min(births) >= earliest
        return any(year >= earliest for year in self._page.years)

    @cached_property
    def shows_death(self) -> bool:
        article = self._article
        died = word_lists().died
        if len(self._dates) > 1 or _DAGGER.search(article.lead) or died.occur_in(plain_words(article.lead)):
            return True
        labels = (*(key for key, _ in article.fields), *article.headings, *self._page.categories)
        if died.occur_in(plain_words(" ".join(labels))):
            return True
        # A death further down may be anyone's, unless nothing happens after it.
        past = [year for year in self._page.years if year <= datetime.now(UTC).year]
        return bool(past) and self._is_near(max(past), died)

    def _is_in_past_tense(self) -> bool:
        """As in "X was a writer", but not "X is a writer who was born in Y"."""
        was = min(word_lists().was.spans(self._sentence), default=None)
        return was is not None and not word_lists().is_.occur_in(self._sentence[: was.start + 1])

    def _born_in(self, year: int) -> bool:
        if self._dates:
            return year == self._dates[0]
        return self._is_near(year, word_lists().born) or f" {year} " in self._sentence

    def _died_in(self, year: int) -> bool:
        if len(self._dates) > 1:
            return year in self._dates[1:]
        is_birth = year in self._dates and not self.shows_death
        return not is_birth and (self._is_near(year, word_lists().died) or (year in self._dates and self.shows_death))

    def _is_near(self, year: int, words: Phrases) -> bool:
        return any(map(words.occur_in, self._page.surroundings(year, _NEAR)))

    @cached_property
    def _sentence(self) -> str:
        return plain_words(self._article.sentence)

    @cached_property
    def _dates(self) -> list[int]:
        """The years in the first brackets that have any, as in "(1920 – 1990)"; else a range in the first sentence."""
        for brackets in _BRACKETS.finditer(self._article.lead[:_OPENING]):
            if brackets.start() <= len(self._article.sentence) and (years := YEAR.findall(brackets[1])):
                return list(dict.fromkeys(map(int, years)))
        span = _RANGE.search(self._article.sentence)
        return list(map(int, span.groups())) if span else []
