"""Cuts text in any script into hashed words, many texts at a time, without a Python loop over words."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from catscout.arrays.sparse import Ints, run_lengths, run_starts

type Keys = NDArray[np.uint64]

STEM = 6  # cutting words short stands in for a stemmer, in every language
ROOT = 4  # shorter still, so that "films" meets "film"
_MAX_DIGITS = 4
_UNITS = 2**16  # of UTF-16
_UNITS_AT_ONCE = 2**17  # so that the arrays of a step stay in the processor's cache
_CHARACTERS_REMEMBERED = 4_096
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)  # of the polynomial hash: 2**64 over the golden ratio


class Kind(IntEnum):
    """Of a character. A word is a run of one kind, but scripts without spaces start a word at every character."""

    SPACE = 0
    DIGIT = 1
    LETTER = 2
    SYLLABLE = 3
    IDEOGRAPH = 4
    UNSPACED = 5


_STEM_OF_KIND = np.array([0, STEM, STEM, 2, 1, 3], np.int8)  # where a character says more, fewer are kept
_SCRIPTS = (
    (0x0E00, 0x0FFF, Kind.UNSPACED),  # Thai, Lao, Tibetan
    (0x1000, 0x109F, Kind.UNSPACED),  # Burmese
    (0x1780, 0x17FF, Kind.UNSPACED),  # Khmer
    (0x3040, 0x30FF, Kind.IDEOGRAPH),  # kana
    (0x3400, 0x9FFF, Kind.IDEOGRAPH),  # Han
    (0xAC00, 0xD7A3, Kind.SYLLABLE),  # Hangul
    (0xF900, 0xFAFF, Kind.IDEOGRAPH),  # Han, for compatibility
)
_MIXED_BLOCKS = (range(0x3400), range(0xFE00, _UNITS))  # those that hold digits, punctuation or capitals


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
    sizes = np.fromiter(map(len, encoded), np.int64, len(encoded)) // 2 + 1  # a separator comes before each text
    cuts = run_starts(sizes.cumsum() // _UNITS_AT_ONCE)[1:]
    pieces = [
        _split(encoded[first:last], sizes[first:last], first)
        for first, last in pairwise([0, *cuts.tolist(), len(sizes)])
    ]
    return Words(*(np.concatenate([getattr(piece, name) for piece in pieces]) for name in Words.__slots__))


def _split(encoded: list[bytes], sizes: Ints, first_text: int) -> Words:
    units = np.frombuffer(b"\0\0".join([b"", *encoded, b"\0\0" * STEM]), "<u2")
    characters = _characters().take(units, mode="wrap")
    kinds = (characters >> 16).astype(np.uint8)
    starts, stops = _word_bounds(kinds)
    kinds = kinds.take(starts)
    lengths = np.minimum(stops - starts, _STEM_OF_KIND.take(kinds)).astype(np.int8)
    letters = _first_letters(characters.astype(np.uint16), starts, lengths)
    root = _hash(np.zeros(len(starts), np.uint64), letters[:ROOT])
    stem = _hash(root.copy(), letters[ROOT:])
    number = np.full(len(starts), -1, np.int32)
    numeric = np.flatnonzero((kinds == int(Kind.DIGIT)) & (lengths <= _MAX_DIGITS))
    number[numeric] = _value(letters[:_MAX_DIGITS, numeric])
    words_per_text = run_lengths(starts.searchsorted(sizes.cumsum() - sizes), len(starts))
    text = np.arange(first_text, first_text + len(sizes), dtype=np.int32).repeat(words_per_text)
    return Words(text, stem, root, number, kinds == int(Kind.IDEOGRAPH))


def _word_bounds(kinds: NDArray[np.uint8]) -> tuple[Ints, Ints]:
    """Where each word starts, and where its run of one kind stops. `kinds` begins and ends with a space."""
    edges = np.flatnonzero(kinds[1:] != kinds[:-1])
    edges += 1
    word_runs = np.flatnonzero(kinds.take(edges) != int(Kind.SPACE))
    starts = edges.take(word_runs)
    stops = edges.take(word_runs + 1)
    starts_word = kinds >= int(Kind.IDEOGRAPH)
    if not starts_word.any():
        return starts, stops
    words_per_run = np.where(starts_word[starts], stops - starts, 1)
    starts_word[starts] = True
    return np.flatnonzero(starts_word), stops.repeat(words_per_run)


def _first_letters(folded: NDArray[np.uint16], starts: Ints, lengths: NDArray[np.int8]) -> NDArray[np.uint16]:
    """One row for each place in a stem, and one column a word. Past a word's end stands zero."""
    letters = np.empty((STEM, len(starts)), np.uint16)
    for place, row in enumerate(letters):
        folded[place:].take(starts, out=row, mode="wrap")
        row *= lengths > place
    return letters


def _hash(keys: Keys, letters: NDArray[np.uint16]) -> Keys:
    """Carries a polynomial hash on by Horner's rule, in place."""
    for row in letters:
        keys += row
        keys *= _MULTIPLIER
    return keys


def _value(digits: NDArray[np.uint16]) -> NDArray[np.int32]:
    value = np.zeros(digits.shape[1], np.int32)
    for row in digits:
        value = np.where(row, value * 10 + row - ord("0"), value)
    return value


@lru_cache(_CHARACTERS_REMEMBERED)
def kind_of(character: str) -> Kind:
    return Kind(int(_characters()[ord(character)]) >> 16) if ord(character) < _UNITS else Kind.LETTER


def word_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each word of `split_words` stands in a short text. In a script without spaces, that is one character."""
    start = 0
    for kind, run in groupby(map(kind_of, text)):
        stop = start + len(list(run))
        if kind >= Kind.IDEOGRAPH:
            yield from pairwise(range(start, stop + 1))
        elif kind != Kind.SPACE:
            yield start, stop
        start = stop


def join(first: Keys, second: Keys) -> Keys:
    """The key of an ordered pair."""
    return ((first ^ (first >> np.uint64(29))) * _MULTIPLIER + second) * _MULTIPLIER


def exact_keys(names: Iterable[str]) -> Keys:
    return np.fromiter((xxh3_64_intdigest(name.encode("utf-8", "surrogatepass")) for name in names), np.uint64)


def loose_keys(names: Sequence[str]) -> Keys:
    """Keys under which a title is found however its case and underscores were typed."""
    lines = "\0".join(names).replace("_", " ").lower().encode("utf-8", "surrogatepass").split(b"\0")
    if len(lines) != len(names):  # no names at all, or a name that holds the separator
        return loose_keys([name.replace("\0", "") for name in names]) if names else np.zeros(0, np.uint64)
    return np.fromiter(map(xxh3_64_intdigest, map(bytes.strip, lines)), np.uint64, len(names))


@cache
def _characters() -> NDArray[np.uint32]:
    """For each UTF-16 unit, its kind in the upper half, and its form without case or accents in the lower."""
    kinds = np.full(_UNITS, Kind.LETTER, np.uint32)
    folded = np.arange(_UNITS, dtype=np.uint32)
    for first, last, kind in _SCRIPTS:
        kinds[first : last + 1] = kind
    for block in _MIXED_BLOCKS:
        for code in block:
            character = chr(code)
            group = unicodedata.category(character)
            if group == "Nd":
                kinds[code] = Kind.DIGIT
                folded[code] = ord("0") + unicodedata.digit(character)
            elif group[0] not in "LM":
                kinds[code] = Kind.SPACE
            elif group in ("Lu", "Ll", "Lt"):
                folded[code] = ord(unicodedata.normalize("NFKD", character)[0].casefold()[0])
    return kinds << 16 | folded
