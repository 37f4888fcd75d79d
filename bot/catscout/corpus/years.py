"""The years that open a page."""

import numpy as np
from numpy.typing import NDArray

from catscout.arrays.sparse import rank_within
from catscout.corpus.terms import Field, Text

# Where a page's years stand: the field, the least number that counts there, and how many are kept.
_PLACES = ((Field.SENTENCE, 100, 2), (Field.TITLE, 0, 1), (Field.BOX, 1000, 2), (Field.BODY, 1000, 1))


def page_years(text: Text) -> NDArray[np.int32]:
    """One row a page and one column a place; -1 where there is none."""
    numbers = np.flatnonzero(text.words.number >= 0)
    columns = []
    for field, least, count in _PLACES:
        found = numbers[(text.field[numbers] == field) & (text.words.number[numbers] >= least)]
        rank = rank_within(text.page[found])
        years = np.full((len(text.articles), count), -1, np.int32)
        years[text.page[found][rank < count], rank[rank < count]] = text.words.number[found][rank < count]
        columns.append(years)
    return np.hstack(columns)
