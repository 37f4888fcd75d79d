"""The terms of articles: hashed words, word pairs and names, each tagged with the field it stands in."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.corpus.words import Keys, Words, join, loose_keys, split_words
from catscout.pages.article import Article

MAX_BODY = 10_000
MAX_LINKS = 300
MAX_BATCH = 2**12  # a page's place in its batch takes the top bits of a key while terms are counted
KEY_LIMIT = 2**52
_KEY_BITS = np.uint64(52)
_FIELD_BITS = np.uint64(4)


class Field(IntEnum):
    TITLE = 0
    SENTENCE = 1
    LEAD = 2
    BODY = 3
    BOX = 4  # an infobox field's name, paired with a word of its value
    LINKS = 5
    STRUCTURE = 6  # templates, headings and the names of infobox fields


@dataclass(frozen=True, slots=True)
class Text:
    """The words of a batch of articles, and for each word where it stands."""

    articles: Sequence[Article]
    words: Words
    page: NDArray[np.int32]
    field: NDArray[np.int8]
    box_key: Keys  # 0 outside infoboxes


@dataclass(frozen=True, slots=True)
class Terms:
    keys: Keys  # sorted; the low bits are the field
    counts: csr_array  # articles by keys


def split_text(articles: Sequence[Article], *, links: bool = False) -> Text:
    """The words of link targets matter only for matching names of categories, so they are split on request."""
    pieces: list[tuple[int, int, str, str]] = []
    for page, article in enumerate(articles):
        pieces += [
            (page, Field.TITLE, "", article.title),
            (page, Field.SENTENCE, "", article.sentence),
            (page, Field.LEAD, "", article.lead),
            (page, Field.BODY, "", article.body[:MAX_BODY]),
            (page, Field.LINKS, "", " | ".join(article.links[:MAX_LINKS]) if links else ""),
            (page, Field.STRUCTURE, "", " ".join(article.templates)),
            *((page, Field.BOX, key, value) for key, value in article.fields),
        ]
    pages, fields, keys, texts = zip(*pieces, strict=True) if pieces else ((), (), (), ())
    words = split_words(texts)
    field = np.array(fields, np.int8)
    box_keys = loose_keys(keys) * (field == Field.BOX)
    return Text(articles, words, np.array(pages, np.int32)[words.text], field[words.text], box_keys[words.text])


def count_terms(text: Text) -> Terms:
    if len(text.articles) > MAX_BATCH:
        raise ValueError(f"a batch holds at most {MAX_BATCH} articles")
    found = [*_word_terms(text), *_name_terms(text.articles)]
    tagged = np.concatenate(
        [(page.astype(np.uint64) << _KEY_BITS) | term_keys(key, field) for page, field, key in found]
    )
    entries, counts = np.unique(tagged, return_counts=True)
    keys, columns = np.unique(entries & np.uint64(KEY_LIMIT - 1), return_inverse=True)
    starts = np.searchsorted(entries >> _KEY_BITS, np.arange(len(text.articles) + 1, dtype=np.uint64))
    matrix = (np.minimum(counts, 255).astype(np.uint8), columns.astype(np.int32), starts.astype(np.int32))
    return Terms(keys, csr_array(matrix, shape=(len(text.articles), len(keys))))


def term_keys(hashes: Keys, field: Field | NDArray[np.int8]) -> Keys:
    return np.asarray((hashes >> np.uint64(16) << _FIELD_BITS) | np.asarray(field).astype(np.uint64))


def field_of(keys: Keys) -> NDArray[np.int8]:
    return (keys & np.uint64(15)).astype(np.int8)


_Found = tuple[NDArray[np.int32], Field | NDArray[np.int8], Keys]


def _word_terms(text: Text) -> list[_Found]:
    words, page, field = text.words, text.page, text.field
    single = field != Field.LINKS
    stems = words.stem.copy()
    boxed = np.flatnonzero(field == Field.BOX)
    stems[boxed] = join(text.box_key[boxed], stems[boxed])
    opening = field <= Field.SENTENCE
    wanted = opening | (words.ideograph & single)  # one ideograph is less than a word
    first = np.flatnonzero(wanted[:-1] & (words.text[:-1] == words.text[1:]))
    # Digits masked, so that the page of a new year resembles the pages of other years.
    numbers = np.flatnonzero((field == Field.TITLE) & (words.number >= 0))
    digits = np.log10(words.number[numbers] + 0.5).astype(np.int64).astype(np.uint64) + np.uint64(1)
    return [
        (page[single], field[single], stems[single]),
        (page[first], field[first], join(words.stem[first], words.stem[first + 1])),
        (page[numbers], Field.TITLE, join(digits, digits)),
    ]


def _name_terms(articles: Sequence[Article]) -> list[_Found]:
    # A page counts as linking to itself, which makes it resemble the pages that link to it.
    links = [(article.title, *article.links[:MAX_LINKS]) for article in articles]
    structure = [
        (*article.templates, *(f"={name}" for name in article.headings), *(f"|{key}" for key, _ in article.fields))
        for article in articles
    ]
    pages = np.arange(len(articles), dtype=np.int32)
    return [
        (np.repeat(pages, [len(row) for row in names]), field, loose_keys(list(chain.from_iterable(names))))
        for field, names in ((Field.LINKS, links), (Field.STRUCTURE, structure))
    ]
