"""Cuts text in any script into hashed words, a whole batch at a time, without a Python loop over words."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

Keys = NDArray[np.uint64]

STEM = 6  # cutting words short stands in for a stemmer, in every language
ROOT = 4  # shorter still, so that "films" meets "film"
_SPACE, _DIGIT, _LETTER, _SYLLABLE, _IDEOGRAPH, _UNSPACED = range(6)
# Scripts without spaces start a word at every character. A character of theirs says more, so fewer are kept.
_STEM_OF_KIND = np.array([0, STEM, STEM, 2, 1, 3], np.int32)
_SCRIPTS = (
    (0x0E00, 0x0FFF, _UNSPACED),  # Thai, Lao, Tibetan
    (0x1000, 0x109F, _UNSPACED),  # Burmese
    (0x1780, 0x17FF, _UNSPACED),  # Khmer
    (0x3040, 0x30FF, _IDEOGRAPH),  # kana
)
_ODD = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True, slots=True)
class Words:
    """One entry per word, in the order of the texts."""

    text: NDArray[np.int32]  # which text it is in
    stem: Keys
    root: Keys
    number: NDArray[np.int32]  # its value if it has up to four digits, otherwise -1
    ideograph: NDArray[np.bool_]


def split_words(texts: Sequence[str]) -> Words:
    encoded = [text.encode("utf-16-le", "surrogatepass") for text in texts]
    ends = np.cumsum([len(text) // 2 + 1 for text in encoded], dtype=np.int64)
    units = np.frombuffer(b"\0\0".join([b"", *encoded, b"\0\0" * STEM]), "<u2")
    kind_of, folded = _tables()
    kinds = kind_of.take(units)
    edges = np.flatnonzero(kinds[1:] != kinds[:-1]) + 1
    is_word = kinds[edges[:-1]] != _SPACE
    starts, stops = edges[:-1][is_word], edges[1:][is_word]
    if (sliding := kinds >= _IDEOGRAPH).any():
        sliding[starts] = True
        starts, runs = np.flatnonzero(sliding), starts
        stops = stops[np.searchsorted(runs, starts, "right") - 1]
    kinds = kinds[starts]
    lengths = np.minimum(stops - starts, _STEM_OF_KIND[kinds])
    stem = root = np.zeros(len(starts), np.uint64)
    number = np.zeros(len(starts), np.int32)
    for place in range(STEM):
        letters = folded.take(units[place:].take(starts)) * (lengths > place)
        stem = (stem + letters) * _ODD
        if place < ROOT:
            root, number = stem, np.where(letters, number * 10 + letters - ord("0"), number)
    number[(kinds != _DIGIT) | (lengths > 4)] = -1
    text = np.repeat(np.arange(len(texts), dtype=np.int32), np.diff(np.searchsorted(starts, ends), prepend=0))
    return Words(text, stem, root, number, kinds == _IDEOGRAPH)


def join(first: Keys, second: Keys) -> Keys:
    """The key of an ordered pair."""
    return ((first ^ (first >> np.uint64(29))) * _ODD + second) * _ODD


def exact_keys(names: Iterable[str]) -> Keys:
    return np.fromiter((xxh3_64_intdigest(name.encode("utf-8", "surrogatepass")) for name in names), np.uint64)


def loose_keys(names: Sequence[str]) -> Keys:
    """Keys under which a title is found however its case and underscores were typed."""
    lines = "\0".join(names).replace("_", " ").lower().encode("utf-8", "surrogatepass").split(b"\0")
    if len(lines) != len(names):  # no names at all, or a name that holds the separator
        return loose_keys([name.replace("\0", "") for name in names]) if names else np.zeros(0, np.uint64)
    return np.fromiter(map(xxh3_64_intdigest, map(bytes.strip, lines)), np.uint64, len(names))


@cache
def _tables() -> tuple[NDArray[np.uint8], NDArray[np.uint16]]:
    """For each UTF-16 unit, its kind and its form without case or accents."""
    kinds, folded = np.full(2**16, _LETTER, np.uint8), np.arange(2**16, dtype=np.uint16)
    kinds[0x3400:0xA000] = kinds[0xF900:0xFB00] = _IDEOGRAPH
    kinds[0xAC00:0xD7A4] = _SYLLABLE
    for first, last, kind in _SCRIPTS:
        kinds[first : last + 1] = kind
    for code in (*range(0x3400), *range(0xFE00, 0x10000)):
        character = chr(code)
        group = unicodedata.category(character)
        if group == "Nd":
            kinds[code], folded[code] = _DIGIT, ord("0") + unicodedata.digit(character)
        elif group[0] not in "LM":
            kinds[code] = _SPACE
        elif group in ("Lu", "Ll", "Lt"):
            folded[code] = ord(unicodedata.normalize("NFKD", character)[0].casefold()[0])
    return kinds, folded
