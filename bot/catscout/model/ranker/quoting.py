"""Finds the words of a category's name that really stand in a page: whole, and spelt the same but for case."""

import unicodedata
from collections.abc import Sequence
from itertools import chain

from catscout.corpus.words import Kind, kind_of, word_spans
from catscout.pages.article import Article

_SHORTEST_LOWER_CASE = 4  # letters; shorter words are mostly such as "of"
_TELLING = 0.5  # of the share that a word of the name has on average
_SHORTEST_RUN = frozendict({Kind.IDEOGRAPH: 2, Kind.UNSPACED: 4})  # characters; less is seldom a word
_MAX_LOOKS = 200  # at places where a word is only part of a longer one


class PageText:
    def __init__(self, article: Article) -> None:
        box_values = (value for _, value in article.fields)
        parts = chain((article.title, article.lead, article.body), box_values, article.links, article.templates)
        self._text = _plain("\n".join(parts))

    def has(self, phrase: str) -> bool:
        phrase = _plain(phrase)
        start = -1
        for _ in range(_MAX_LOOKS):
            start = self._text.find(phrase, start + 1)
            if start < 0:
                return False
            if self._is_boundary(start) and self._is_boundary(start + len(phrase)):
                return True
        return False

    def _is_boundary(self, place: int) -> bool:
        if place in (0, len(self._text)):
            return True
        return not (_is_spaced(self._text[place - 1]) and _is_spaced(self._text[place]))


def quotable_words(name: str, shares: Sequence[float], page: PageText) -> list[str]:
    """The whole name, or its longest telling pieces that the page has. `shares` are the weights of its words."""
    if page.has(name):
        return [name]
    spans = _whole_words(name)
    weight_at = dict(zip((start for start, _ in word_spans(name)), shares, strict=False))
    pieces = []
    first = 0
    while first < len(spans):
        start = spans[first][0]
        last = first
        while last < len(spans) and page.has(name[start : spans[last][1]]):
            last += 1
        run = _without_slight_ends(name, spans[first:last])
        if run:
            start = run[0][0]
            stop = run[-1][1]
            weight = sum(share for place, share in weight_at.items() if start <= place < stop)
            if weight > _TELLING / len(shares) and stop - start >= _SHORTEST_RUN.get(kind_of(name[start]), 1):
                pieces.append(name[start:stop])
        first = max(last, first + 1)
    return list(dict.fromkeys(pieces))


def _whole_words(name: str) -> list[tuple[int, int]]:
    """As a reader cuts them: "1940s" is one word, where the model sees two."""
    spans: list[tuple[int, int]] = []
    for start, stop in word_spans(name):
        if spans and _is_spaced(name[start - 1]) and _is_spaced(name[start]):
            start, _ = spans.pop()
        spans.append((start, stop))
    return spans


def _without_slight_ends(name: str, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    weighty = [place for place, (start, stop) in enumerate(spans) if not _is_slight(name[start:stop])]
    return spans[weighty[0] : weighty[-1] + 1] if weighty else []


def _is_slight(word: str) -> bool:
    return word.islower() and len(word) < _SHORTEST_LOWER_CASE


def _is_spaced(character: str) -> bool:
    """Whether it is part of a word in a script that sets its words apart."""
    return Kind.SPACE < kind_of(character) < Kind.IDEOGRAPH


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower().replace("_", " ")
