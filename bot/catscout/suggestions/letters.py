"""Letter trigrams, without case or accents. They match compounds and other spellings, which stems miss."""

import sys
import unicodedata
from functools import lru_cache

_GRAM = 3
_NAMES_KEPT = 20_000


def letter_grams(text: str) -> frozenset[str]:
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
    return frozenset([letters[start : start + _GRAM] for start in range(max(1, len(letters) - _GRAM + 1))])


@lru_cache(_NAMES_KEPT)
def name_grams(name: str) -> tuple[str, ...]:
    """Interned, and not a set, since many names are kept."""
    return tuple(map(sys.intern, letter_grams(name)))


def gram_share(name: str, grams: frozenset[str]) -> float:
    """The share of a name's trigrams that are among these."""
    own = name_grams(name)
    return len(grams.intersection(own)) / len(own)
