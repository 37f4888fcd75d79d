"""Words that say nothing of a page's subject, in any language."""

from collections.abc import Sequence

import numpy as np
from stop_words import safe_get_stop_words  # type: ignore[import-untyped]

from catscout.arrays.sparse import find
from catscout.corpus.corpus import Corpus
from catscout.corpus.terms import Field, term_keys
from catscout.corpus.words import split_words
from catscout.pages.site import is_english

_MAX_LETTERS = 4
_MIN_SHARE = 0.1  # of the wiki's articles


def stop_words(corpus: Corpus, words: Sequence[str]) -> set[str]:
    """Those among these lower-case words. In a language without a list, they are the words both short and common."""
    language = "en" if is_english(corpus.site.language) else corpus.site.language.partition("-")[0]
    if listed := safe_get_stop_words(language):
        return set(words).intersection(listed)
    short = [word for word in words if len(word) <= _MAX_LETTERS]
    split = split_words(short)
    columns = find(corpus.vocabulary.keys, term_keys(split.stem, Field.BODY))
    pages_with = np.where(columns >= 0, corpus.vocabulary.pages_with[columns], 0)
    # A string in a script without spaces splits into several words, and is a stop word only if they all are.
    rare = set(split.text[pages_with < _MIN_SHARE * len(corpus.ids)].tolist())
    return {word for position, word in enumerate(short) if position not in rare}
