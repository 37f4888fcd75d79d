"""A page's own words, and whether a word of a category's name is among them in some form."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from catscout.languages.people.lists import word_lists
from catscout.languages.people.phrases import UNSPACED, plain_words
from catscout.pages.article import Article

MAX_BODY = 30_000  # characters
MAX_LINKS = 300
YEAR = re.compile(r"\d(?<!\d\d)\d{2,3}(?!\d)")  # a pattern that starts with a digit is searched for faster

_SHORTEST_STEM = 4
_SHORTEST_INNER_STEM = 5  # within a compound: "schilder" in "kunstschilder"
_LONGEST_ENDING = 4
_LARGEST_ENDING_SHARE = 0.4
_BY_CHARACTERS = re.compile(f"[{UNSPACED}\uac00-\ud7a3]")  # Korean too, where spacing varies
_ALPHABET_WITHOUT_SPACES = re.compile("[\u0e00-\u17ff]")  # Thai and its like, whose characters are single sounds
_ABJAD = re.compile("[\u0590-\u06ff]")  # Hebrew and Arabic join the article and prepositions to short stems
_ARABIC_ARTICLE = "ال"


class PageWords:
    """All that a page says outside its references, with the names of the categories that it has."""

    def __init__(self, article: Article, categories: Sequence[str]) -> None:
        self.article = article
        self.categories = categories

    @cached_property
    def text(self) -> str:
        """As `plain_words` gives it."""
        article = self.article
        fields = (f"{key} {value}" for key, value in article.fields)
        names = (*article.links[:MAX_LINKS], *article.templates, *self.categories)
        body = article.body[:MAX_BODY] or article.lead
        return plain_words(" ".join([article.title, *fields, body, *names]))

    @cached_property
    def years(self) -> frozenset[int]:
        return frozenset(map(int, YEAR.findall(self.text)))

    def surroundings(self, year: int, reach: int) -> Iterator[str]:
        """The words within `reach` characters of each mention of a year."""
        for mention in re.finditer(f" {year} ", self.text):
            yield self.text[max(mention.start() - reach, 0) : mention.end() + reach]

    def uses(self, word: str) -> bool:
        """Whether the page has this plain word, perhaps inflected, or as the two halves of a compound."""
        if f" {word} " in self.text:
            return True
        endings = word_lists().endings
        forms = [word, *(word.removesuffix(old) + new for old, new in endings if word.endswith(old) and word != old)]
        if _BY_CHARACTERS.match(word):
            return any(map(self._covers, forms))
        if any(map(self._has_form_of, forms)):
            return True
        cuts = range(_SHORTEST_INNER_STEM, len(word) - _SHORTEST_STEM + 1)
        return any(self._has_form_of(word[:cut]) and self._has_form_of(word[cut:]) for cut in cuts)

    def _has_form_of(self, word: str) -> bool:
        """Two words count as forms of one if what they start with in common is longer than both their endings."""
        if is_abjad := bool(_ABJAD.match(word)):
            word = word.removeprefix(_ARABIC_ARTICLE) or word
        elif len(word) < _SHORTEST_STEM:
            return f" {word} " in self.text
        longest_ending = min(_LONGEST_ENDING, int(_LARGEST_ENDING_SHARE * len(word)))
        stem = word[: max(len(word) - longest_ending, _SHORTEST_STEM)]
        text = self.text
        start = text.find(stem)
        while start >= 0:
            used = text[start : text.index(" ", start)]
            shared = _shared_start(word, used)
            is_placed = is_abjad or text[start - 1] == " " or shared >= _SHORTEST_INNER_STEM
            if is_placed and (len(word) - shared) + (len(used) - shared) < shared:
                return True
            start = text.find(stem, start + len(used))
        return False

    def _covers(self, run: str) -> bool:
        """Where nothing marks the end of a word, each character must stand in the page beside one of its neighbours."""
        width = min(len(run), 4 if _ALPHABET_WITHOUT_SPACES.match(run) else 2)
        covered: set[int] = set()
        for start in range(len(run) - width + 1):
            if run[start : start + width] in self.text:
                covered.update(range(start, start + width))
        return len(covered) == len(run)


def _shared_start(word: str, other: str) -> int:
    """The number of characters that both start with."""
    pairs = zip(word, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
