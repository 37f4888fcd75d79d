"""Finds listed words and phrases in text of any script, whatever its case, accents and punctuation."""

import re
import string
import unicodedata
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc\u3400-\u9fff"  # Thai to Khmer, kana, Han
_INDIC = "\u0900-\u0963\u0970-\u0dff"  # their vowel signs are no letters to `re`
_WORD = re.compile(rf"\d++|[{UNSPACED}]++|(?:[^\W\d_{UNSPACED}]++|[{_INDIC}])++")
_ASCII_WORD = re.compile(r"[a-z]++|[0-9]++")  # the same words, found twice as fast
_WITHOUT_ASCII_PUNCTUATION = bytes.maketrans(string.punctuation.encode(), b" " * len(string.punctuation))
_IS_UNSPACED = re.compile(f"[{UNSPACED}]")
_ACCENTS = "\u0300-\u036f"
_OPTIONAL = "\u00ad\u0591-\u05bd\u05c1\u05c2\u0640\u064b-\u065f\u0670\u093c"  # such as the vowels of Hebrew and Arabic
_MARKS = re.compile(f"[{_ACCENTS}{_OPTIONAL}]")
_MARKS_BUT_LATIN_ACCENTS = re.compile(f"[{_OPTIONAL}]|(?<![a-z{_ACCENTS}])[{_ACCENTS}]+|(?<=i)\u0307")
_VARIANTS = (("ı", "i"), ("ی", "ي"), ("ک", "ك"))


def plain_words(text: str, *, accents: bool = False) -> str:
    """The words without case and accents, with a space on either side of each: " joueur d echecs ".

    With `accents`, Latin letters keep theirs.
    """
    # Runs of plain ASCII words need no pattern, which makes a page in the Latin script several times quicker.
    pieces = text.encode(errors="replace").translate(_WITHOUT_ASCII_PUNCTUATION).lower().split()
    words = []
    for is_plain, run in groupby(pieces, bytes.isalpha):
        joined = b" ".join(run).decode()
        words += [joined] if is_plain else _words(joined, accents)
    return f" {' '.join(words)} "


def _words(text: str, accents: bool) -> list[str]:
    if text.isascii():
        return _ASCII_WORD.findall(text)
    marks = _MARKS_BUT_LATIN_ACCENTS if accents else _MARKS
    text = marks.sub("", unicodedata.normalize("NFKD", text).casefold())
    for variant, usual in _VARIANTS:
        text = text.replace(variant, usual)
    return _WORD.findall(unicodedata.normalize("NFC", text))


def is_unspaced(text: str) -> bool:
    """Whether it starts in a script that puts no spaces between words."""
    return bool(_IS_UNSPACED.match(text))


class Span(NamedTuple):
    start: int
    end: int


class Phrases:
    """Entries such as "word", "two words", "start*" and "*inside*". The text must come from `plain_words`."""

    def __init__(self, entries: Iterable[str], *, accents: bool = False) -> None:
        self.needles = tuple(dict.fromkeys(_needle(entry, accents) for entry in entries))
        self._automaton = AhoCorasick(self.needles)

    def occur_in(self, text: str) -> bool:
        return bool(self._automaton.find_matches_as_indexes(text))

    def spans(self, text: str) -> list[Span]:
        """Where they occur, with the spaces around a whole word."""
        return [Span(start, end) for _, start, end in self._automaton.find_matches_as_indexes(text, overlapping=True)]

    def needles_in(self, text: str) -> list[str]:
        """Those that occur, in the order of the entries."""
        places = {place for place, _, _ in self._automaton.find_matches_as_indexes(text, overlapping=True)}
        return [self.needles[place] for place in sorted(places)]


def _needle(entry: str, accents: bool) -> str:
    """What to look for in plain words: a space marks where a word must start or end."""
    needle = plain_words(entry, accents=accents)
    if entry.startswith("*") or is_unspaced(needle[1]):
        needle = needle.lstrip()
    if entry.endswith("*") or is_unspaced(needle[-2]):
        needle = needle.rstrip()
    return needle
