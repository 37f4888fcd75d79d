"""The terms of articles: hashed words, word pairs and names, each tagged with the field it stands in."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from catscout.arrays.sparse import run_lengths, run_starts
from catscout.corpus.words import Keys, Words, join, loose_keys, split_words
from catscout.pages.article import Article

MAX_BODY = 10_000  # characters
MAX_LINKS = 300
MAX_BATCH = 2**12  # a page's place in its batch takes the low bits of a key while terms are counted
KEY_LIMIT = 2**52
_MAX_COUNT = 255
_PAGE_BITS = np.uint64(12)
_FIELD_BITS = np.uint64(4)
_FIELD_MASK = np.int8(2**_FIELD_BITS - 1)
_DROPPED_BITS = _PAGE_BITS + _FIELD_BITS  # of a hash, to make room for both


class Field(IntEnum):
    TITLE = 0
    SENTENCE = 1
    LEAD = 2
    BODY = 3
    BOX = 4  # an infobox field's name, paired with a word of its value
    LINKS = 5
    STRUCTURE = 6  # templates, headings and the names of infobox fields


@dataclass(frozen=True)
class Text:
    """The words of a batch of articles, and for each word where it stands."""

    articles: Sequence[Article]
    words: Words
    page: NDArray[np.int32]
    field: NDArray[np.int8]
    box_key: Keys  # 0 outside infoboxes

    @cached_property
    def terms(self) -> Terms:
        return _count_terms(self)


@dataclass(frozen=True, slots=True)
class Terms:
    keys: Keys  # sorted; the low bits are the field
    counts: csr_array  # articles by keys


def split_text(articles: Sequence[Article], *, links: bool = False) -> Text:
    """The words of link targets matter only for matching names of categories, so they are split on request."""
    pieces = [_pieces(article, links) for article in articles]
    fields, box_names, texts = zip(*chain.from_iterable(pieces), strict=True) if pieces else ((), (), ())
    page = np.arange(len(articles), dtype=np.int32).repeat([len(own) for own in pieces])
    field = np.fromiter(fields, np.int8, len(fields))
    box_key = loose_keys(box_names) * (field == Field.BOX)
    words = split_words(texts)
    lengths = np.diff(words.text.searchsorted(np.arange(len(texts) + 1, dtype=np.int32)))
    return Text(articles, words, page.repeat(lengths), field.repeat(lengths), box_key.repeat(lengths))


def _pieces(article: Article, links: bool) -> list[tuple[Field, str, str]]:
    """Each piece of text with its field and, in an infobox, its name."""
    return [
        (Field.TITLE, "", article.title),
        (Field.SENTENCE, "", article.sentence),
        (Field.LEAD, "", article.lead),
        (Field.BODY, "", article.body[:MAX_BODY]),
        (Field.LINKS, "", " | ".join(article.links[:MAX_LINKS]) if links else ""),
        (Field.STRUCTURE, "", " ".join(article.templates)),
        *[(Field.BOX, name, value) for name, value in article.fields],
    ]


def _count_terms(text: Text) -> Terms:
    """One sort of keys that end in their page brings equal terms together, and within them equal pages."""
    pages = len(text.articles)
    if pages > MAX_BATCH:
        raise ValueError(f"a batch holds at most {MAX_BATCH} articles")
    kinds = (_single_words, _word_pairs, _title_numbers, _links, _structure)
    occurrences = np.concatenate([find_terms(text) for find_terms in kinds])
    occurrences.sort()
    firsts = run_starts(occurrences)
    counts = np.minimum(run_lengths(firsts, len(occurrences)), _MAX_COUNT).astype(np.uint8)
    entries = occurrences.take(firsts)
    page = (entries & np.uint64(MAX_BATCH - 1)).astype(np.int32)
    entries >>= _PAGE_BITS
    term_starts = run_starts(entries)
    starts = np.concatenate([term_starts, [len(entries)]]).astype(np.int32)
    by_term = csc_array((counts, page, starts), shape=(pages, len(term_starts)))
    return Terms(entries.take(term_starts), by_term.tocsr())


def term_keys(hashes: Keys, field: Field | NDArray[np.int8]) -> Keys:
    keys = hashes >> _DROPPED_BITS
    keys <<= _FIELD_BITS
    keys |= np.asarray(field).astype(np.uint8)
    return keys


def field_of(keys: Keys) -> NDArray[np.int8]:
    return np.asarray(keys.astype(np.int8) & _FIELD_MASK)


def _occurrences(hashes: Keys, field: Field | NDArray[np.int8], page: NDArray[np.int32]) -> Keys:
    keys = term_keys(hashes, field)
    keys <<= _PAGE_BITS
    keys |= page.view(np.uint32)
    return keys


def _single_words(text: Text) -> Keys:
    stems = text.words.stem
    keys = _occurrences(stems, text.field, text.page)
    boxed = np.flatnonzero(text.field == int(Field.BOX))
    keys[boxed] = _occurrences(join(text.box_key[boxed], stems[boxed]), Field.BOX, text.page[boxed])
    in_link = text.field == int(Field.LINKS)
    return keys[~in_link] if in_link.any() else keys


def _word_pairs(text: Text) -> Keys:
    """In the title and the first sentence, and wherever there are ideographs, since one is less than a word."""
    words = text.words
    paired = (text.field <= int(Field.SENTENCE)) | (words.ideograph & (text.field != int(Field.LINKS)))
    first = np.flatnonzero(paired[:-1] & (words.text[:-1] == words.text[1:]))
    return _occurrences(join(words.stem[first], words.stem[first + 1]), text.field[first], text.page[first])


def _title_numbers(text: Text) -> Keys:
    """Only their number of digits, so that the page of a new year resembles the pages of other years."""
    numbers = np.flatnonzero((text.field == int(Field.TITLE)) & (text.words.number >= 0))
    digits = np.log10(np.maximum(text.words.number[numbers], 1)).astype(np.uint64) + np.uint64(1)
    return _occurrences(join(digits, digits), Field.TITLE, text.page[numbers])


def _links(text: Text) -> Keys:
    """A page counts as linking to itself, which makes it resemble the pages that link to it."""
    return _whole_names([(article.title, *article.links[:MAX_LINKS]) for article in text.articles], Field.LINKS)


def _structure(text: Text) -> Keys:
    names = [
        (*article.templates, *[f"={name}" for name in article.headings], *[f"|{name}" for name, _ in article.fields])
        for article in text.articles
    ]
    return _whole_names(names, Field.STRUCTURE)


def _whole_names(names: Sequence[Sequence[str]], field: Field) -> Keys:
    page = np.arange(len(names), dtype=np.int32).repeat([len(own) for own in names])
    return _occurrences(loose_keys(list(chain.from_iterable(names))), field, page)
