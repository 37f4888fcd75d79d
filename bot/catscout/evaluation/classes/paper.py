"""The feature groups of ClassifyWiki (Gerguis and others): lower-cased, stemmed, and with numbers masked."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import pairwise

from snowballstemmer import stemmer

from catscout.classes import nouns
from catscout.pages.article import Article
from catscout.pages.page import MAIN
from catscout.pages.site import SiteInfo, is_english

LOCAL_GROUPS = (
    "category type", "category n-grams", "headings", "title", "suffix", "first sentence", "page text",
    "infobox", "templates", "sidebars", "definition sentence", "definition type",
)  # fmt: skip
GLOBAL_GROUPS = ("link sentences", "list titles", "list type")
ENGLISH_GROUPS = ("category type", "definition sentence", "definition type", "list titles", "list type")
FINAL_GROUPS = (
    "category n-grams", "first sentence", "infobox", "category type", "definition sentence", "definition type",
    "headings", "templates", "suffix",
)  # fmt: skip

_TEMPLATES = ("coord", "persondata", "taxobox")
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")  # Chinese and Japanese have no spaces
_SENTENCE = re.compile(r"(?<=[.!?。])\s|\n")
_TARGET = re.compile(r"\[\[([^\[\]|#\n]++)")
_LIST = re.compile(r"Lists? of (?:the )?")
_STEMS_CACHED = 2**17
_MAX_SENTENCES = 50  # that link to one page

type Features = dict[str, set[str]]  # by group


class Paper:
    def __init__(self, site: SiteInfo) -> None:
        self._site = site
        self._english = is_english(site.language)
        self._stem = lru_cache(_STEMS_CACHED)(stemmer("porter").stemWord if self._english else str)

    def groups(self, groups: Iterable[str]) -> list[str]:
        """Those that exist in this wiki's language."""
        return [group for group in groups if self._english or group not in ENGLISH_GROUPS]

    def local(self, article: Article) -> Features:
        templates = [name.replace("_", " ").lower() for name in article.templates]
        category_types = [phrase for name in article.categories for phrase in nouns.category_types(name)]
        return {
            "category type": self._heads(category_types),
            "category n-grams": self._grams(*article.categories),
            "headings": {" ".join(self._words(heading)) for heading in article.headings},
            "title": set(self._words(article.title)),
            "suffix": set(self._words(nouns.suffix(article.title))),
            "first sentence": self._grams(article.sentence),
            "page text": set(self._words(article.body)),
            "infobox": {" ".join(self._words(key)) for key, _ in article.fields},
            "templates": {kind for kind in _TEMPLATES for name in templates if kind in name},
            "sidebars": {name for name in templates if "sidebar" in name},
            "definition sentence": self._grams(nouns.definition(article.sentence)),
            "definition type": self._heads(nouns.definition_types(article.sentence)),
        }

    def linking(self, articles: Iterable[Article], wanted: Collection[str]) -> dict[str, Features]:
        """The global groups of the wanted titles, from what other articles say where they link to them."""
        features: dict[str, Features] = {title: defaultdict(set) for title in wanted}
        mentions = Counter[str]()
        for article in articles:
            list_of = _LIST.match(article.title)
            for sentence in _SENTENCE.split(article.body):
                for title in self._targets(sentence) & features.keys():
                    mentions[title] += 1
                    if list_of:
                        subject = article.title[list_of.end() :]
                        features[title]["list titles"] |= self._grams(subject)
                        features[title]["list type"] |= self._heads(nouns.noun_phrases(subject))
                    elif mentions[title] <= _MAX_SENTENCES:
                        features[title]["link sentences"].update(self._words(sentence))
        return features

    def _targets(self, sentence: str) -> set[str]:
        titles = map(self._site.parse, _TARGET.findall(sentence))
        return {title.name for title in titles if title and title.namespace == MAIN}

    def _words(self, text: str) -> list[str]:
        return [self._stem(word) for word in _WORD.findall(re.sub(r"\d", "0", text.lower()))]

    def _grams(self, *texts: str) -> set[str]:
        return {gram for words in map(self._words, texts) for gram in (*words, *map(" ".join, pairwise(words)))}

    def _heads(self, phrases: Iterable[nouns.Phrase]) -> set[str]:
        return {self._stem(phrase[-1].lower()) for phrase in phrases}
