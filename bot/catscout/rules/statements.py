"""The second guard on people: nothing is inferred. The page must bear out every word of a category's name."""

import re
from functools import lru_cache

from catscout.languages.people.lists import word_lists
from catscout.languages.people.phrases import is_unspaced, plain_words
from catscout.rules.facts import NAMES_REMEMBERED
from catscout.rules.page_words import PageWords

_SHORT = 2  # letters
_LAST_CENTURY = 21
_ROMAN_CENTURIES = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi"
_CENTURY_OF = {numeral: century for century, numeral in enumerate(_ROMAN_CENTURIES.split(), 1)}
# In any language, a very short word in lower case before a name or a number joins it on: "Skilders út Fryslân".
_SHORT_WORD = re.compile(r"(?<= )([^\W\d_]{1,3})(?:$|[ '’-](?=(\w+)))")
_LONGEST_SHORT_WORD = 3


def is_stated(name: str, page: PageWords) -> bool:
    return all(_is_borne_out(claim, page) for claim in _claims(name))


def is_named(name: str, page: PageWords) -> bool:
    """Stricter than `is_stated`: every word of the name stands in the page as it is."""
    words = plain_words(name).split()
    return bool(words) and all((word if is_unspaced(word) else f" {word} ") in page.text for word in words)


def claims_nothing(name: str) -> bool:
    """Whether the name holds only numbers and words such as "people" and "births"."""
    return all(claim.isdecimal() for claim in _claims(name))


@lru_cache(NAMES_REMEMBERED)
def _claims(name: str) -> tuple[str, ...]:
    """The plain words of a name that say something, and its phrases that other words can stand for."""
    words = plain_words(name)
    phrases = []
    for needle in word_lists().with_synonyms.needles_in(words):
        if needle in words:  # it may have been part of an earlier one
            phrases.append(needle.strip())
            words = words.replace(needle, " ")
    joining, doubtful = _short_words(name)
    others = [word for word in _without_neutral(words).split() if word not in joining]
    return (*phrases, *doubtful, *others)


def _short_words(name: str) -> tuple[set[str], list[str]]:
    """Those that join a name or a number on, and those that are listed as neutral but seem to join nothing.

    The latter may be another language's adjectives, as the "du" (black) of "Awduron du o Gymru" is.
    """
    short = [(plain_words(word).strip(), after) for word, after in _SHORT_WORD.findall(name) if word.islower()]
    joining = {word for word, after in short if after[:1].isupper() or after[:1].isdigit()}
    loose = [word for word, after in short if word not in joining and len(after) <= _LONGEST_SHORT_WORD]
    return joining, [word for word in loose if word_lists().neutral.occur_in(f" {word} ")]


def _without_neutral(words: str) -> str:
    characters = list(words)
    for start, end in word_lists().neutral.spans(words):
        neutral = words[start:end].strip()
        if not is_unspaced(neutral):
            if start == 0 and len(neutral) <= _SHORT:
                continue  # one language's preposition is another's noun, and few names start with a preposition
            end = words.index(" ", end - 1)  # the rest of "geburt*" goes too, but not the start of a compound
        characters[start:end] = " " * (end - start)
    return "".join(characters)


def _is_borne_out(claim: str, page: PageWords) -> bool:
    if claim.isdecimal():
        return _has_number(int(claim), page)
    if century := _CENTURY_OF.get(claim.removesuffix("e")):  # "XIXe siècle"
        return page.uses(claim) or _has_number(century, page)
    if all(map(page.uses, claim.split())):
        return True
    others = word_lists().borne_out_by.get(claim)
    return others is not None and others.occur_in(page.text)


def _has_number(number: int, page: PageWords) -> bool:
    """A small number may be a century, and a round one a decade."""
    if f" {number} " in page.text:
        return True
    if number <= _LAST_CENTURY:
        return any((year - 1) // 100 + 1 == number for year in page.years)
    return number % 10 == 0 and not page.years.isdisjoint(range(number, number + 10))
