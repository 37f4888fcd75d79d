"""The sources of evidence, one file each. A new one is a subclass of `Source` and a line in `Sources`."""

from typing import TypedDict, cast, get_type_hints

from catscout.model.ranker.evidence.cooccurrence import Cooccurrence
from catscout.model.ranker.evidence.linear import Linear
from catscout.model.ranker.evidence.links import Links
from catscout.model.ranker.evidence.names import NameWords
from catscout.model.ranker.evidence.neighbours import Neighbours
from catscout.model.ranker.evidence.source import Source
from catscout.model.ranker.evidence.terms import TermRules
from catscout.model.ranker.evidence.years import YearStatistics


class Sources(TypedDict, total=False):
    """Fitted sources under their stored names. A model has those that existed when it was trained."""

    neighbours: Neighbours
    terms: TermRules
    linear: Linear
    names: NameWords
    links: Links
    years: YearStatistics
    cooccurrence: Cooccurrence


SOURCE_TYPES: dict[str, type[Source]] = get_type_hints(Sources)


def each_source(sources: Sources) -> list[Source]:
    return cast(list[Source], list(sources.values()))
