"""Ready-made classes, whose examples are found by what an English wiki's categories and first sentences say."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate

import msgspec
import numpy as np

from catscout.arrays.sparse import Ints
from catscout.classes import nouns
from catscout.classes.definitions import root_of
from catscout.classes.learning.labels import Examples
from catscout.corpus.corpus import Corpus

_MIN_EXAMPLES = 5
_MAX_PHRASE_WORDS = 4
_SURE_VOTES = 2  # a category has one vote, and the page's own words have this many
_ELLIPSIS = "..."


@cache
def catalogue() -> dict[str, list[str]]:
    """Each class's phrases."""
    listed = msgspec.yaml.decode(files(__package__).joinpath("catalogue.yaml").read_bytes(), type=dict[str, str])
    return {name: phrases.split(", ") for name, phrases in listed.items()}


def find_examples(corpus: Corpus, rows: Ints) -> dict[str, Examples]:
    """The examples among these rows, for every class that has enough."""
    matcher = _Matcher()
    examples = {name: list[int]() for name in catalogue()}
    pages = zip(corpus.titles.names.take(rows), corpus.sentences.take(rows), corpus.categories_of(rows), strict=True)
    for row, (title, sentence, categories) in zip(rows.tolist(), pages, strict=True):
        for name in matcher.classes(title, sentence, categories):
            examples[name].append(row)
    return {name: Examples(np.array(rows)) for name, rows in examples.items() if len(rows) >= _MIN_EXAMPLES}


class _Matcher:
    def __init__(self) -> None:
        self._class_of = {phrase: name for name, phrases in catalogue().items() for phrase in phrases}
        open_ended = [phrase for phrase in self._class_of if phrase.endswith(_ELLIPSIS)]
        self._opening = _any_of(phrase for phrase in open_ended if not phrase.startswith(_ELLIPSIS))
        self._anywhere = _any_of(phrase for phrase in open_ended if phrase.startswith(_ELLIPSIS))
        self._by_category = cache(self._read_category)

    def classes(self, title: str, sentence: str, categories: Sequence[str]) -> set[str]:
        """The classes named under the root that most signs point to, with the classes above them."""
        votes = Counter(self._by_own_words(title, sentence) * _SURE_VOTES)
        for category in categories:
            votes.update(self._by_category(category))
        root = _clear_winner(Counter(map(root_of, votes.elements())))
        if root is None:
            return set()
        classes = {root}
        for name, count in votes.items():
            if count >= _SURE_VOTES and root_of(name) == root:
                classes.update(accumulate(name.split("/"), lambda path, step: f"{path}/{step}"))
        return classes

    def _by_own_words(self, title: str, sentence: str) -> list[str]:
        names = self._by_head(nouns.definition_types(sentence))
        names += self._by_head(nouns.noun_phrases(nouns.suffix(title)))
        names += self._by_opening(title)
        if phrase := self._anywhere.search(sentence.lower()):
            names.append(self._class_of[f"{_ELLIPSIS} {phrase[0]} {_ELLIPSIS}"])
        return names

    def _read_category(self, name: str) -> list[str]:
        return self._by_opening(name) or self._by_head(nouns.category_types(name))

    def _by_opening(self, name: str) -> list[str]:
        phrase = self._opening.match(name.lower())
        return [self._class_of[f"{phrase[0]} {_ELLIPSIS}"]] if phrase else []

    def _by_head(self, phrases: Iterable[nouns.Phrase]) -> list[str]:
        """For each noun phrase, the class of its longest ending that the catalogue lists."""
        names = []
        for phrase in phrases:
            words = [nouns.singular(word) for word in phrase[-_MAX_PHRASE_WORDS:]]
            for start in range(len(words)):
                if name := self._class_of.get(" ".join(words[start:])):
                    names.append(name)
                    break
        return names


def _clear_winner(votes: Counter[str]) -> str | None:
    """What has enough votes, and several times those of anything else."""
    if not votes:
        return None
    (winner, most), *others = votes.most_common(2)
    runner_up = others[0][1] if others else 1
    return winner if most >= _SURE_VOTES * runner_up else None


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    alternatives = "|".join(re.escape(phrase.strip(". ")) for phrase in phrases)
    return re.compile(rf"\b(?:{alternatives})\b")
