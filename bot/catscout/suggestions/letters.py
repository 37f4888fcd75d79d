"""Letter trigrams, without case or accents. They match compounds and other spellings, which stems miss."""

import re
import unicodedata
from functools import lru_cache

type Grams = frozenset[tuple[str, ...]]

_NO_LETTERS = re.compile(r"[\W_]+")
_NAMES_KEPT = 2_000


def letter_grams(text: str) -> Grams:
    """A text of fewer than three letters is its own trigram."""
    letters = _NO_LETTERS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return frozenset(zip(letters, letters[1:], letters[2:], strict=False)) or frozenset([tuple(letters)])


name_grams = lru_cache(_NAMES_KEPT)(letter_grams)


def gram_share(name: str, grams: Grams) -> float:
    """The share of a name's trigrams that are among these."""
    own = name_grams(name)
    return len(own & grams) / len(own)
