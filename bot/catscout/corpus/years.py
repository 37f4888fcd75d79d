"""The years that open a page."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from catscout.arrays.sparse import rank_within
from catscout.corpus.terms import Field, Text


class _Place(NamedTuple):
    """Where a page's years stand."""

    field: Field
    least: int  # a smaller number is no year there
    kept: int


_PLACES = (
    _Place(Field.SENTENCE, least=100, kept=2),
    _Place(Field.TITLE, least=0, kept=1),
    _Place(Field.BOX, least=1000, kept=2),
    _Place(Field.BODY, least=1000, kept=1),
)


def page_years(text: Text) -> NDArray[np.int32]:
    """One row a page and one column for each year that is kept; -1 where there is none."""
    numeric = np.flatnonzero(text.words.number >= 0)
    number = text.words.number[numeric]
    field = text.field[numeric]
    page = text.page[numeric]
    columns = []
    for place in _PLACES:
        in_place = ((field == int(place.field)) & (number >= place.least)).nonzero()[0]
        rank = rank_within(page[in_place])
        kept = in_place[rank < place.kept]
        years = np.full((len(text.articles), place.kept), -1, np.int32)
        years[page[kept], rank[rank < place.kept]] = number[kept]
        columns.append(years)
    return np.hstack(columns)
