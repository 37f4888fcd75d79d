"""Ready-made classes, whose examples are found by what an English wiki's categories and first sentences say."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

import msgspec
import numpy as np

from catscout.arrays.sparse import Ints
from catscout.classes import nouns
from catscout.classes.learning.labels import Examples
from catscout.corpus.corpus import Corpus

_ENOUGH = 5  # examples
_LONGEST = 4  # words in a phrase
_SURE = 2  # votes; a category has one, and the page's own words have enough


@cache
def catalogue() -> dict[str, list[str]]:
    """Each class's phrases."""
    data = msgspec.yaml.decode(files(__package__).joinpath("catalogue.yaml").read_bytes(), type=dict[str, str])
    return {name: phrases.split(", ") for name, phrases in data.items()}


def find_examples(corpus: Corpus, rows: Ints) -> dict[str, Examples]:
    """The examples among these rows, for every class that has enough."""
    matcher, found = _Matcher(), {name: list[int]() for name in catalogue()}
    pages = zip(corpus.titles.names.take(rows), corpus.sentences.take(rows), corpus.categories_of(rows), strict=True)
    for row, page in zip(rows.tolist(), pages, strict=True):
        for name in matcher.classes(*page):
            found[name].append(row)
    return {name: Examples(np.array(rows)) for name, rows in found.items() if len(rows) >= _ENOUGH}


class _Matcher:
    def __init__(self) -> None:
        self._owners = {phrase: name for name, phrases in catalogue().items() for phrase in phrases}
        self._opening = _any_of(phrase[:-4] for phrase in self._owners if phrase[0] != "." and phrase[-1] == ".")
        self._anywhere = _any_of(phrase.strip(". ") for phrase in self._owners if phrase[0] == ".")
        self._of_category = cache(self._category)

    def classes(self, title: str, sentence: str, categories: Sequence[str]) -> set[str]:
        """The classes named under the root that most signs point to, with the classes above them."""
        said = self._ending(nouns.definition_types(sentence)) + self._ending(nouns.noun_phrases(nouns.suffix(title)))
        said += self._starting(title)
        if phrase := self._anywhere.search(sentence.lower()):
            said.append(self._owners[f"... {phrase[0]} ..."])
        votes = Counter(said * _SURE + [name for each in categories for name in self._of_category(each)])
        roots = Counter(name.partition("/")[0] for name in votes.elements()).most_common(2)
        if not roots or roots[0][1] < _SURE * (roots[1][1] if len(roots) > 1 else 1):
            return set()
        named = [name.split("/") for name, count in votes.items() if count >= _SURE and name.startswith(roots[0][0])]
        return {roots[0][0]} | {"/".join(path[: depth + 1]) for path in named for depth in range(len(path))}

    def _category(self, name: str) -> list[str]:
        return self._starting(name) or self._ending(nouns.category_types(name))

    def _starting(self, name: str) -> list[str]:
        phrase = self._opening.match(name.lower())
        return [self._owners[f"{phrase[0]} ..."]] if phrase else []

    def _ending(self, types: Iterable[nouns.Phrase]) -> list[str]:
        found = []
        for phrase in types:
            words = [nouns.singular(word) for word in phrase[-_LONGEST:]]
            endings = (" ".join(words[start:]) for start in range(len(words)))
            found += [self._owners[ending] for ending in endings if ending in self._owners][:1]
        return found


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, phrases))})\b")
